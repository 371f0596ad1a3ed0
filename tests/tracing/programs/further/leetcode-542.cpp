class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int rows = mat.size(), columns = mat[0].size(), turn[] = {0, 1, 0, -1, 0};
        vector<vector<int>> steps(rows, vector<int>(columns, -1));
        queue<pair<int, int>> waiting;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++)
                if (mat[r][c] == 0) {
                    steps[r][c] = 0;
                    waiting.push({r, c});
                }
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop(); // pops r, c
            for (int i = 0; i < 4; i++) {
                int y = r + turn[i], x = c + turn[i + 1];
                if (y < 0 || x < 0 || y >= rows || x >= columns || steps[y][x] >= 0) continue;
                steps[y][x] = steps[r][c] + 1;
                waiting.push({y, x});
            }
        }
        return steps;
    }
};
