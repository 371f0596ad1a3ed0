#include <stdio.h>

static int steps[1002][1002], queue[1000000];

int main(void) {
    int n, m, value, head = 0, tail = 0, *flat = &steps[0][0];
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m && scanf("%d", &value) == 1; c++) {
            steps[r][c] = value == 1 ? -1 : 0;
            if (value == 2) queue[tail++] = r * 1002 + c;
        }
    const int moves[] = {-1002, 1002, -1, 1};
    for (; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            int next = queue[head] + moves[way];
            if (flat[next] == -1) flat[queue[tail++] = next] = flat[queue[head]] + 1;
        }
    for (int r = 1; r <= n; r++, puts(""))
        for (int c = 1; c <= m; c++) printf("%d ", steps[r][c]);
}
