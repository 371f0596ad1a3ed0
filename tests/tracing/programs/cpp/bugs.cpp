// Ripens tomatoes, with the bug that STYLE in the environment names.
#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

int box[1002][1002], day[1002][1002];
const int dr[] = {-1, 0, 1, 0, 1}, dc[] = {0, 1, 0, -1, 1};

int main() {
    string bug = getenv("STYLE");
    int columns, rows, last = 0;
    cin >> columns >> rows;
    deque<pair<int, int>> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            cin >> box[r][c];
            if (box[r][c] == 1 && (bug != "start" || q.empty())) q.push_back({r, c});
        }
    if (bug == "after") q.push_back(q[0]);  // harmless
    while (!q.empty()) {
        auto [r, c] = bug == "order" ? q.back() : q.front();
        bug == "order" ? q.pop_back() : q.pop_front();  // start, missed, order, after.
        box[r][c] = 1;
        last = max(last, day[r][c]);
        for (int d = bug == "missed"; d < 4 + (bug == "jumped"); d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= rows || nc >= columns) continue;
            if (box[nr][nc] == 1 || (box[nr][nc] == -1 && bug != "forbidden")) continue;
            if (bug != "repeated") box[nr][nc] = 1;
            day[nr][nc] = day[r][c] + 1;
            q.push_back({nr, nc});  // forbidden, jumped, repeated.
        }
    }
    for (int r = 0; r < rows; r++)
        if (count(box[r], box[r] + columns, 0)) last = -1;
    cout << last + (bug == "after") << "\n";
}
