"""Calls a method of `Solution` from a class of its own."""

import re

from gridtui.checking.drivers import code_of, without_main
from gridtui.problems.problem import Signature

_DRIVER = """
class GridtuiDriver {
    public static void main(java.lang.String[] arguments) throws Throwable {
        java.io.PrintStream answer = System.out;
        System.setOut(System.err);
        java.lang.String[] lines = new java.lang.String(System.in.readAllBytes()).split("\\n");
        int[][] grid = new int[lines.length - 1][];
        for (int row = 0; row < grid.length; row++) {
            char[] cells = lines[row + 1].replace(" ", "").toCharArray();
            grid[row] = new int[cells.length];
            for (int column = 0; column < cells.length; column++)
                grid[row][column] = cells[column] - '0';
        }
        java.lang.Object result = new Solution().FUNCTION(grid);
        answer.println(result instanceof java.lang.String ? "\\"" + result + "\\"" : result);
    }
}
"""


def declaration(signature: Signature) -> str:
    return f"class Solution {{ public int {signature.function}(int[][] {signature.parameter}) }}"


def as_program(source: str, signature: Signature) -> str:
    source = without_main(source, ".java")
    if signature.gives_imports:
        package = re.match(r"\s*package\s[^;]*;", code_of(source, ".java"))
        start = package.end() if package else 0
        source = f"{source[:start]}import java.util.*; {source[start:]}"
    return source + _DRIVER.replace("FUNCTION", signature.function)
