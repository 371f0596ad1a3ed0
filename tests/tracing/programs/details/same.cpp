#include <cstdio>
#include <queue>
using namespace std;
int n, m;
int maze[9][9], dist[9][9];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};
bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}
int bfs() {
    queue<pair<int, int>> queue; queue.push({0, 0});
    dist[0][0] = 1;
    while (!queue.empty()) {
        auto [x, y] = queue.front(); queue.pop();
        if (x == n - 1 && y == m - 1)
            return dist[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (!inside(nx, ny))
                continue;
            if (maze[nx][ny] == 1 && dist[nx][ny] == 0) {
                dist[nx][ny] = dist[x][y] + 1;
                queue.push({nx, ny});
            }
        }
    }
    return -1;
}
void answer() { printf("%d\n", bfs()); }
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &maze[i][j]);
    answer();
}
