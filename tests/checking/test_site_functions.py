"""A function under `any`, with its arguments as the site prints them."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.errors import PuzzleError
from gridtui.formats.site_arguments import read_arguments
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.site_functions import site_function

TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node"}
# Each has a helper above it, prints, and uses what the site imports.
LEETCODE = {
    ".py": """class Solution:
    def twice(self, k): return 2 * k
    def f(self, grid: List[List[int]], k, word, board, names):
        print("debug")
        return [(grid[1][0], self.twice(k)), [len(word), ord(board[0][1]), len(deque(names[1]))]]
""",
    ".java": """class Solution {
    int twice(int k) { return 2 * k; }
    public List<List<Integer>> f(int[][] grid, int k, String word,
            char[][] board, List<String> names) {
        System.out.println("debug");
        return Arrays.asList(Arrays.asList(grid[1][0], twice(k)),
            Arrays.asList(word.length(), (int) board[0][1], names.get(1).length()));
    }
}""",
    ".cpp": """class Solution {
    int twice(int k) { return 2 * k; }
public:
    vector<vector<int>> f(vector<vector<int>>& grid, int k, string word,
                          vector<vector<char>>& board, const vector<string>& names) {
        cout << "debug" << endl;
        return {{grid[1][0], twice(k)}, {(int) word.size(), board[0][1], (int) names[1].size()}};
    }
};""",
    ".js": """const twice = k => 2 * k;
var f = function(grid, k, word, board, names) {
    console.log("debug");
    return [[grid[1][0], twice(k)], [word.length, board[0][1].charCodeAt(0), names[1].length]];
};""",
}
PROGRAMMERS = {
    ".py": "def solution(maps, n):\n    return [maps[n]]\nprint(solution(['x'], 0))",
    ".java": "class Solution { public String[] solution(String[] maps, long n) {"
    " return new String[] {maps[(int) n]}; } }",
    ".cpp": "#include <string>\n#include <vector>\nusing namespace std;\n"
    "vector<string> solution(vector<string> maps, long long n) { return {maps[n]}; }",
    ".js": "function solution(maps, n) { return [maps[n]]; }",
}
IN_PLACE = {
    ".py": "class Solution:\n    def solve(self, board):\n        board[0][0] = 'X'",
    ".java": "class Solution { public void solve(char[][] board) { board[0][0] = 'X'; } }",
    ".cpp": "class Solution { public: void solve(vector<vector<char>>& b) { b[0][0] = 'X'; } };",
    ".js": "var solve = function(board) { board.forEach(row => { return 1; }); board[0][0] = 'X' }",
}
ARGUMENTS = 'grid = [[0,1],[-7,0]], k = 2, word = "a b", board = [["a","#"]], names = ["", "xy"]'
CALLS = {
    "leetcode": (LEETCODE, ARGUMENTS, "[[-7,4],[3,35,2]]\n"),
    "programmers": (PROGRAMMERS, '["SOX", "가 \\"E"]\t1\n', '["가 \\"E"]\n'),
    "in place": (IN_PLACE, 'board = [["O","O"]]', '[["X","O"]]\n'),
}


def run(suffix, source, *texts):
    if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
        pytest.skip(f"needs {TOOLS[suffix]}")
    file = Path(f"solution{suffix}")
    file.write_text(source, "utf-8")
    with closing(Judge(Submission(None, file))) as judge:
        judge.build(CancelToken())
        return [judge.run(Input(text), CancelToken()) for text in texts]


@pytest.mark.parametrize("suffix", LEETCODE)
@pytest.mark.parametrize(("sources", "text", "output"), CALLS.values(), ids=CALLS)
def test_every_language_gives_the_same_output(suffix, sources, text, output):
    [attempt] = run(suffix, sources[suffix], text)
    assert (attempt.verdict, attempt.output) == ("AC", output), attempt.errors


@pytest.mark.parametrize("suffix", [".java", ".cpp"])
def test_a_wrong_type_is_not_misread(suffix):
    for attempt in run(suffix, IN_PLACE[suffix], '["OO"]', "[[1,2]]", '[["OO"]]'):
        assert (attempt.verdict, attempt.output) == ("RE", "")
        assert "does not fit" in attempt.errors


def test_a_crash_in_java_has_the_line_of_the_users_file():
    [attempt] = run(".java", "\n" + IN_PLACE[".java"], "[]")
    assert attempt.crash.summary() == "ArrayIndexOutOfBoundsException at line 2"


@pytest.mark.parametrize(
    "text",
    [
        'grid = [["a"]], k = -2',
        'Input: grid = [["a"]], k = -2\nOutput: 5\n',
        'grid =\r\n[["a"]]\r\nk =\r\n-2',
        '\ufeff[["a"]]\n-2\n',
        "k = -2, grid = [\n  ['a']\n]",
        '입력값 〉\t[["a"]], -2\n기댓값 〉\t3',
    ],
)
def test_arguments_are_read_however_they_are_copied(text):
    assert read_arguments(text, "f", ["grid", "k"]) == [[["a"]], -2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[1]]", r"arguments is 1, but the function is f\(grid, k\)"),
        ("[[1],\n[2 3]], 1", "line 2, column 4"),
        ("[[1]], 0.5", "line 1, column 8"),
        ("[" * 100_000, "whole numbers"),
    ],
    ids=["too few", "no comma", "fraction", "deep"],
)
def test_bad_arguments_are_explained(text, words):
    with pytest.raises(PuzzleError, match=words):
        read_arguments(text, "f", ["grid", "k"])


@pytest.mark.parametrize(
    ("suffix", "source", "name"),
    [
        (".py", "def solution(n): return n\nprint(solution(input()))", None),
        (".py", "def solution(n): return n\nprint(solution([*open(0)]))", None),
        (".py", "import sys\ninput = sys.stdin.readline\ndef solution(n): return n", "solution"),
        (".py", "class Solution:\n def go(self, a): self.go(a - 1)\n def f(s): self.go(s)", "f"),
        (".java", "class Solution { void f(int a) {} void main() { System.in.read(); } }", None),
        (".js", "function show(a) {}\nrequire('fs').readFileSync(0)", None),
        (".cpp", "int solution(int a) {} int main() { int a; cin >> a; solution(a); }", None),
    ],
)
def test_a_whole_program_is_told_from_a_function(suffix, source, name):
    found = site_function(source, LANGUAGES[suffix])
    assert (found and found.function) == name
