// One maze search in many styles. STYLE in the environment chooses.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <queue>
#include <stack>
#include <tuple>
#include <vector>
#define pb push_back
using Cell = std::pair<int, int>;

int rows, columns, map[102][102], visit[102][102], end, y1, queue, stack;
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
const char* decoy = "q.push({9, 9}); void f() { f(); }";

// Calls push(row, column) for each new neighbour.
template <class Push> void spread(int r, int c, Push push) {
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= columns || !map[nr][nc] || visit[nr][nc]) continue;
        visit[nr][nc] = visit[r][c] + 1;
        push(nr, nc);
    }
}

struct Padded {
    bool fresh;
    int row, column;
    Padded(int row, int column) : fresh(true), row(row), column(column) {}
    bool operator<(const Padded& other) const { return row < other.row; }
};

void pairs() {
    std::queue<Cell> q;
    q.push({0, 0});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();  // pairs
        spread(r, c, [&](int r, int c) { q.push({r, c}); });
    }
}

void tuples() {
    std::deque<std::tuple<int, int, long long>> q = {{0, 0, 1}};
    while (!q.empty()) {
        auto [r, c, depth] = q.front();
        q.pop_front();  // tuples
        spread(r, c, [&](int r, int c) { q.emplace_back(r, c, visit[r][c]); });
    }
}

void structs() {
    auto* q = new std::queue<Padded>;
    q->emplace(0, 0);
    while (!q->empty()) {
        Padded here = q->front();
        q->pop();  // structs
        spread(here.row, here.column, [&](int r, int c) { q->emplace(r, c); });
    }
}

void pointer() {
    auto* q = new std::queue<Cell>;
    (*q).push({0, 0});
    while (!(*q).empty()) {
        Cell here = (*q).front();
        (*q).pop();  // pointer
        spread(here.first, here.second, [&](int r, int c) { (*q).push({r, c}); });
    }
}

#define TIMES(i, n) for (int i = 0; i < (n); i++)
#define PUSH(r, c) q.push({r, c})
#define NOTHING (void)0;
void macros() {
    NOTHING
    std::queue<Cell> q;  // 한글
    TIMES(i, 1) q.push({0, 0});
    std::vector<int>().push_back(1);
    while (!q.empty()) {
        Cell here = q.front();
        TIMES(i, 1) q.pop();  // macros
        spread(here.first, here.second, [&](int r, int c) { PUSH(r, c); });
    }
}

void flat() {
    std::queue<int> q;
    for (q.push(0); !q.empty();) {
        int index = q.front(); q.pop();  // flat
        spread(index / columns, index % columns, [&](int r, int c) { q.push(r * columns + c); });
    }
}

void two_queues() {
    std::queue<int> ys, xs;
    ys.push(0), xs.push(0);
    while (!ys.empty()) {
        int r = ys.front(), c = xs.front();
        ys.pop(), xs.pop();  // two_queues
        spread(r, c, [&](int r, int c) { ys.push(r), xs.push(c); });
    }
}

void swapped() {
    std::queue<std::array<int, 2>> now, next;
    now.push({0, 0});
    while (!now.empty()) {
        auto here = now.front();
        now.pop();  // swapped
        spread(here[0], here[1], [&](int r, int c) { next.push({r, c}); });
        if (now.empty()) std::swap(now, next), next = {};
    }
}

void layers() {
    std::vector<Cell> layer = {{0, 0}};
    while (!layer.empty()) {
        std::vector<Cell> next;
        for (auto& here : layer)  // layers
            spread(here.first, here.second, [&](int r, int c) { next.pb({r, c}); });
        layer = next;
    }
}

void growing() {
    std::vector<std::vector<int>> q;
    q.push_back({0, 0});
    for (size_t head = 0; head < q.size(); head++)
        spread(q[head][0], q[head][1], [&](int r, int c) { q.push_back({r, c}); });  // growing
}

void heap() {
    std::priority_queue<std::pair<int, Cell>> q;
    int order = 0;
    q.push({order, {0, 0}});
    while (!q.empty()) {
        Cell here = q.top().second;
        q.pop();  // heap
        spread(here.first, here.second, [&](int r, int c) { q.push({--order, {r, c}}); });
    }
}

void late_pop() {
    std::queue<Cell> q;
    q.push({0, 0});
    while (!q.empty()) {
        Cell here = q.front(); spread(here.first, here.second, [&](int r, int c) { q.push({r, c}); }); q.pop();  // late_pop
    }
}

void stacked() {
    std::stack<Cell> q;
    q.push({0, 0});
    while (!q.empty()) {
        Cell here = q.top();
        q.pop();  // stacked
        spread(here.first, here.second, [&](int r, int c) { q.push({r, c}); });
    }
}

void recursion(int r, int c);
void recursion(int r, int c) {  // recursion
    spread(r, c, [&](int r, int c) { recursion(r, c); });
}

int main() {
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) scanf("%1d", &map[r][c]);
    visit[0][0] = 1;
#define STYLE(name) if (!strcmp(getenv("STYLE"), #name)) name
    STYLE(pairs)(); STYLE(tuples)(); STYLE(structs)(); STYLE(flat)(); STYLE(two_queues)();
    STYLE(swapped)(); STYLE(layers)(); STYLE(growing)(); STYLE(heap)(); STYLE(late_pop)();
    STYLE(pointer)(); STYLE(macros)(); STYLE(stacked)(); STYLE(recursion)(0, 0);
    printf("%d\n", visit[rows - 1][columns - 1]);
}
