#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int maze[101][101], dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%1d", &maze[r][c]);
    vector<vector<bool>> seen(n, vector<bool>(m));
    priority_queue<pair<int, pair<int, int>>> heap;
    heap.push({0, {0, 0}});
    while (true) {
        int walls = -heap.top().first, r = heap.top().second.first, c = heap.top().second.second;
        heap.pop(); // pops r, c
        if (r == n - 1 && c == m - 1) return printf("%d\n", walls), 0;
        if (seen[r][c]) continue;
        seen[r][c] = true;
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m || seen[y][x]) continue;
            heap.push({-walls - maze[y][x], {y, x}});
        }
    }
}
