#include <cstdio>
#include <queue>
using namespace std;

char board[1000][1001];
int burn[1000][1000];
int dist[1000][1000];
int n, m;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    queue<pair<int, int>> fires, q;
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            burn[i][j] = -1;
            dist[i][j] = -1;
            if (board[i][j] == 'F') {
                fires.push({i, j});
                burn[i][j] = 0;
            }
            if (board[i][j] == 'J') {
                q.push({i, j});
                dist[i][j] = 0;
            }
        }
    }
    while (!fires.empty()) {
        int x = fires.front().first, y = fires.front().second;
        fires.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (burn[nx][ny] >= 0 || board[nx][ny] == '#') continue;
            burn[nx][ny] = burn[x][y] + 1;
            fires.push({nx, ny});
        }
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) {
                printf("%d\n", dist[x][y] + 1);
                return 0;
            }
            if (dist[nx][ny] >= 0 || board[nx][ny] == '#') continue;
            if (burn[nx][ny] != -1 && burn[nx][ny] <= dist[x][y] + 1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    printf("IMPOSSIBLE\n");
}
