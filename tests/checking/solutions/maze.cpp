#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (auto& row : grid) cin >> row;
    vector<vector<int>> depth(n, vector<int>(m));
    queue<pair<int, int>> waiting;
    waiting.push({0, 0});
    depth[0][0] = 1;
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    for (; !waiting.empty(); waiting.pop()) {
        auto [r, c] = waiting.front();
        for (int way = 0; way < 4; way++) {
            int y = r + down[way], x = c + right[way];
            if (y < 0 || y >= n || x < 0 || x >= m || grid[y][x] == '0' || depth[y][x]) continue;
            depth[y][x] = depth[r][c] + 1;
            waiting.push({y, x});
        }
    }
    cout << depth[n - 1][m - 1] << " \n\n";
}
