#include <iostream>
#include <queue>
using namespace std;

struct Tomato { int y, x, day; };
int box[1000][1000];
const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(false);
    int m, n;
    cin >> m >> n;
    queue<Tomato> q;
    int unripe = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> box[i][j];
            if (box[i][j] == 1) q.push({i, j, 0});
            if (box[i][j] == 0) unripe++;
        }
    }
    int answer = 0;
    while (!q.empty()) {
        Tomato cur = q.front();
        q.pop();
        answer = max(answer, cur.day);
        for (int d = 0; d < 4; d++) {
            int ny = cur.y + dy[d];
            int nx = cur.x + dx[d];
            if (ny >= 0 && ny < n && nx >= 0 && nx < m && box[ny][nx] == 0) {
                box[ny][nx] = 1;
                unripe--;
                q.push({ny, nx, cur.day + 1});
            }
        }
    }
    if (unripe > 0) cout << -1;
    else cout << answer;
}
