import pytest

from gridtui.diagnosis.observing.source_clues import read_clues


@pytest.mark.parametrize(
    ("suffix", "source", "catches"),
    [
        (".py", "try: f()\nexcept EOFError as error: pass", False),
        (".py", "try: f()\nexcept: pass", True),
        (".py", "with suppress(IndexError): f()", True),
        (".py", "print('except')", False),
        (".java", "class A { void f() { try { } catch (IOException e) { } } }", False),
        (".java", "class A { void f() { try { } catch (Exception e) { } } }", True),
        (".cpp", "void f() { try { } catch (...) { } }", True),
        (".js", "f().catch(g)", True),
        (".js", "f(`catch`) // catch", False),
    ],
)
def test_whether_a_fault_may_have_been_caught(suffix, source, catches):
    assert read_clues(source, suffix).may_catch_exceptions is catches


@pytest.mark.parametrize(
    ("suffix", "source", "reads"),
    [
        (".py", "open(0).read()", True),
        (".py", "from sys import stdin", True),
        (".py", "sys.stdin = StringIO(example); input()", False),
        (".py", "input = 'stdin'", False),
        (".java", "class A { Scanner s = new Scanner(System.in); }", True),
        (".cpp", "#define READ(n) std::cin >> n\n", True),
        (".c", 'int main() { puts("scanf"); }', False),
        (".js", "const { readFileSync: read } = require('fs')", True),
    ],
)
def test_whether_it_reads_its_input(suffix, source, reads):
    assert read_clues(source, suffix).reads_standard_input is reads
