#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int moves[301][301];
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int cases, n, sx, sy, gx, gy;
    cin >> cases;
    while (cases--) {
        cin >> n >> sx >> sy >> gx >> gy;
        memset(moves, -1, sizeof moves);
        queue<pair<int, int>> q;
        q.push({sx, sy});
        moves[sx][sy] = 0;
        while (!q.empty()) {
            auto [x, y] = q.front();
            q.pop(); // pops x, y
            for (int i = 0; i < 8; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n || moves[nx][ny] >= 0) continue;
                moves[nx][ny] = moves[x][y] + 1;
                q.push({nx, ny});
            }
        }
        cout << moves[gx][gy] << "\n";
    }
}
