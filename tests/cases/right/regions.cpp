#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, houses;
char town[25][26];
bool visited[25][25];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};

void dfs(int r, int c) {
    visited[r][c] = true;
    houses++;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i];
        int nc = c + dc[i];
        if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
        if (town[nr][nc] == '1' && !visited[nr][nc]) dfs(nr, nc);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%s", town[i]);
    vector<int> sizes;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (town[i][j] == '1' && !visited[i][j]) {
                houses = 0;
                dfs(i, j);
                sizes.push_back(houses);
            }
        }
    }
    sort(sizes.begin(), sizes.end());
    printf("%d\n", (int)sizes.size());
    for (int size : sizes) printf("%d\n", size);
}
