#include <bits/stdc++.h>
using namespace std;
int n, m, moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
int main() {
    cin >> n >> m;
    vector<string> board(n);
    for (auto& row : board) cin >> row;
    vector<bool> seen(n * m);
    map<pair<int, int>, int> ways;
    queue<pair<int, int>> waiting;
    waiting.push({1, 1});
    seen[m + 1] = true;
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop(); // pops r, c
        for (int i = 0; i < 4; i++) {
            int y = r + moves[i][0], x = c + moves[i][1];
            ways[{y, x}] = i;
            if (board[y][x] == '#' || seen[y * m + x]) continue;
            seen[y * m + x] = true;
            waiting.push({y, x});
        }
    }
    cout << board[0][0] << endl;
}
