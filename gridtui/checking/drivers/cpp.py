"""Calls the function from a `main` of its own."""

from gridtui.checking.drivers import without_main
from gridtui.problems.shared.problem import Signature

_HEADERS = (
    *("algorithm", "array", "bitset", "climits", "cmath", "cstdint", "cstdio", "cstdlib"),
    *("cstring", "deque", "functional", "iostream", "limits", "list", "map", "memory", "numeric"),
    *("queue", "set", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set"),
    *("utility", "vector"),
)
# An #include needs a line to itself. A lone carriage return ends one for the compiler, which
# #line then corrects, but not for the recorder, which counts line feeds.
_GIVEN = "".join(f"#include <{name}>\r" for name in _HEADERS) + "using namespace std;\r#line 1\r"
_DRIVER = """

#undef int
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>
#include <unistd.h>
template <typename Result> std::string gridtui_shown(const Result& result) {
    std::ostringstream shown;
    shown << std::boolalpha << std::showpoint << result;
    return std::is_convertible<Result, std::string>::value ? '"' + shown.str() + '"' : shown.str();
}
int main() {
    std::FILE* answer = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::string sizes;
    std::getline(std::cin, sizes);
    int rows = std::stoi(sizes), columns = std::stoi(sizes.substr(sizes.find(' ') + 1));
    std::vector<std::vector<int>> grid(rows, std::vector<int>(columns));
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            grid[row][column] = (std::cin >> std::ws).get() - '0';
    std::fprintf(answer, "%s\\n", gridtui_shown(FUNCTION(grid)).c_str());
}
"""


def declaration(signature: Signature) -> str:
    name, parameter = signature.function, signature.parameter
    if signature.in_class:
        return f"class Solution {{ public: int {name}(vector<vector<int>>& {parameter}) }};"
    return f"int {name}(vector<vector<int>> {parameter})"


def as_program(source: str, signature: Signature) -> str:
    given = _GIVEN if signature.gives_imports else ""
    owner = "(new Solution())->" if signature.in_class else ""
    driver = _DRIVER.replace("FUNCTION", owner + signature.function)
    return given + without_main(source, ".cpp") + driver
