#include <algorithm>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int n, m, lab[8][8], room[8][8], dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
vector<pair<int, int>> spaces, viruses;

void spread(int r, int c) { // pops r, c
    for (int i = 0; i < 4; i++) {
        int y = r + dr[i], x = c + dc[i];
        if (y < 0 || x < 0 || y >= n || x >= m || room[y][x]) continue;
        room[y][x] = 2;
        spread(y, x);
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> lab[r][c];
            if (lab[r][c] == 0) spaces.push_back({r, c});
            if (lab[r][c] == 2) viruses.push_back({r, c});
        }
    int best = 0;
    for (size_t i = 0; i < spaces.size(); i++)
        for (size_t j = 0; j < i; j++)
            for (size_t k = 0; k < j; k++) {
                memcpy(room, lab, sizeof lab);
                for (size_t wall : {i, j, k}) room[spaces[wall].first][spaces[wall].second] = 1;
                for (auto virus : viruses) spread(virus.first, virus.second);
                int safe = 0;
                for (auto space : spaces) safe += !room[space.first][space.second];
                best = max(best, safe);
            }
    cout << best << "\n";
}
