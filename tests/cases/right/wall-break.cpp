#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int n, m;
string board[1000];
int dist[1000][1000][2];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int bfs() {
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [x, y, broken] = q.front();
        q.pop();
        if (x == n - 1 && y == m - 1) return dist[x][y][broken];
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir];
            int ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (board[nx][ny] == '0' && dist[nx][ny][broken] == 0) {
                dist[nx][ny][broken] = dist[x][y][broken] + 1;
                q.push({nx, ny, broken});
            }
            if (board[nx][ny] == '1' && broken == 0 && dist[nx][ny][1] == 0) {
                dist[nx][ny][1] = dist[x][y][broken] + 1;
                q.push({nx, ny, 1});
            }
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    cout << bfs() << '\n';
}
