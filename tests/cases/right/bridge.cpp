#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int n;
int board[100][100], dist[100][100];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool inside(int x, int y) {
    return x >= 0 && x < n && y >= 0 && y < n;
}

void label(int x, int y, int id) {
    board[x][y] = id;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (inside(nx, ny) && board[nx][ny] == 1) label(nx, ny, id);
    }
}

int bridge(int id) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j] == id) {
                dist[i][j] = 0;
                q.push({i, j});
            }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (!inside(nx, ny) || dist[nx][ny] != -1) continue;
            if (board[nx][ny] != 0) return dist[x][y];
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return n * n;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);
    int id = 2;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j] == 1) label(i, j, id++);
    int best = n * n;
    for (int k = 2; k < id; k++) best = min(best, bridge(k));
    printf("%d\n", best);
}
