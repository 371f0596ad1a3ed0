#include <cstdio>
struct Cell { int r, c; } cells[9999];
char board[102][102];
int n, m, down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", board[r]);
    int head = 0, tail = 0;
    cells[tail].r = 1, cells[tail++].c = 1;
    board[1][1] = '#';
    while (head < tail) {
        Cell at = cells[head++]; // pops at.r, at.c
        for (int i = 0; i < 4; i++) {
            int y = at.r + down[i], x = at.c + across[i];
            if (board[y][x] == '#') continue;
            board[y][x] = '#';
            cells[tail].r = y;
            cells[tail++].c = x;
        }
    }
    printf("%d\n", tail);
}
