#include <cstdio>
int n, m, head, tail, rows[9999], columns[9999], dist[102][102];
char board[102][102];
int down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", board[r] + 1);
    rows[tail] = 2, columns[tail++] = 2;
    dist[2][2]++;
    while (head < tail) {
        int r = rows[head], c = columns[head++];  // pops r - 1, c - 1
        for (int i = 0; i < 4; i++) {
            int y = r + down[i], x = c + across[i];
            if (board[y][x] == '#' || dist[y][x]) continue;
            dist[y][x] = dist[r][c] + 1;
            rows[tail] = y;
            columns[tail++] = x;
        }
    }
    printf("%d\n", tail);
}
