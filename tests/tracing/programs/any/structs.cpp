#include <cstdio>
struct Cell { int c, r; } cells[9999];
char board[102][102];
int n, m, down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", board[r]);
    int tail = 0;
    cells[tail++] = {1, 1};
    board[1][1] = '#';
    for (int head = 0; head < tail; head++) {
        // pops cells[head + 0].r, cells[head + 0].c
        for (int i = 0; i < 4; i++) {
            int y = cells[head].r + down[i], x = cells[head].c + across[i];
            if (board[y][x] == '#') continue;
            board[y][x] = '#';
            cells[tail++] = {x, y};
        }
    }
    printf("%d\n", tail);
}
