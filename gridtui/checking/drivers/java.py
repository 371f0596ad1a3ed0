"""Calls a method of `Solution` from a class of its own."""

import re

from gridtui.checking.drivers import code_of, without_main
from gridtui.problems.shared.problem import Signature

_GIVEN = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
_PAIR = """
class Pair<K, V> {
    private final K key;
    private final V value;
    Pair(K key, V value) { this.key = key; this.value = value; }
    public K getKey() { return key; }
    public V getValue() { return value; }
    public int hashCode() { return java.util.Objects.hash(key, value); }
    public java.lang.String toString() { return key + "=" + value; }
    public boolean equals(java.lang.Object other) {
        return other instanceof Pair
            && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
            && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
    }
}
"""
_DRIVER = """
class GridtuiDriver {
    public static void main(java.lang.String[] arguments) throws Throwable {
        java.io.PrintStream answer = System.out;
        System.setOut(System.err);
        java.util.Scanner input = new java.util.Scanner(System.in).useDelimiter("\\\\A");
        java.lang.String[] lines = input.next().split("\\n");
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
        source = _with_pair(source[:start] + _GIVEN + source[start:])
    return source + _DRIVER.replace("FUNCTION", signature.function)


def _with_pair(source: str) -> str:
    """The site has JavaFX's Pair, which most JDKs lack."""
    source = re.sub(r"\bimport +javafx\.util\.(?:Pair|\*) *;", "", source)
    has_own = re.search(r"\b(?:class|record|interface)\s+Pair\b", code_of(source, ".java"))
    return source if has_own else source + _PAIR
