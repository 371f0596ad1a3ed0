"""Java: how it is built and run, how it crashes, and how a site's method is called."""

import re
from functools import partial
from pathlib import Path

from gridtui.formats.site_arguments import as_tokens
from gridtui.problems.shared.problem import Signature
from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages import syntax
from gridtui.programs.languages.language import (
    Build,
    CompileError,
    Driver,
    Language,
    SiteFunction,
    tool,
)
from gridtui.programs.processes import Limits
from gridtui.translation import Message

# file.encoding does not cover the standard streams. Before Java 19 their names begin with sun.
_JAVA_IN_UTF8 = [
    f"-D{stream}.encoding=UTF-8"
    for stream in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
]

# A message may take several lines. The calls and the causes follow it.
_JAVA_UNCAUGHT = re.compile(
    r'Exception in thread ".*(?:(?:\n.*){0,20}?(?:\n\t.*)+(?:\nCaused by: .*(?:\n\t.*)*)*)?'
)
_JAVA_ERROR = re.compile(
    r'(?:Exception in thread ".*?"|^Caused by:) (?:[\w$]+[.$])*(?P<name>\w+)(?:: (?P<message>.*))?',
    re.MULTILINE,
)
# A frame of the JDK's own begins with its module or its package.
_JAVA_OWN_FRAME = re.compile(
    r"^\tat (?!(?:javax?|jdk|sun|kotlin|gridtui)\.).*:(?P<line>\d+)\)$", re.MULTILINE
)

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
        CELL[][] grid = new CELL[lines.length - 1][];
        for (int row = 0; row < grid.length; row++) {
            char[] cells = lines[row + 1].replace(" ", "").toCharArray();
            grid[row] = new CELL[cells.length];
            for (int column = 0; column < cells.length; column++)
                grid[row][column] = cells[column]TO_NUMBER;
        }
        java.lang.Object result = new Solution().FUNCTION(grid);
        if (result instanceof int[][]) {
            for (int[] row : (int[][]) result)
                answer.println(java.util.Arrays.toString(row).replaceAll("[^-\\\\w ]", ""));
            return;
        }
        answer.println(result instanceof java.lang.String ? "\\"" + result + "\\"" : result);
    }
}
"""
_SITE_DRIVER = Path(__file__).with_name("SiteDriver.java")

_SERVER = Path(__file__).with_name("WarmServer.java")
# As a class file names them: ways to change the JVM itself, or to get past the renewed streams.
_OUTLASTS_A_RUN = re.compile(
    rb"java/lang/(?:Thread|Runtime(?!Exception)|Process|ClassLoader|reflect)"
    rb"|java/io/File|java/nio/(?:file|channels)"
    rb"|java/util/(?:concurrent|logging|prefs|Timer)|java/security|javax/|sun/"
    rb"|\x04exit|parallel|Propert(?:y|ies)|setDefault|setSecurityManager"
)


def java_flags(limits: Limits) -> list[str]:
    """With its defaults the JVM lets garbage pile up to far more than a program needs."""
    heap = max(8, int(limits.megabytes * 0.85))  # the rest is the JVM's own
    return [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        # Only the end of standard error is kept, and the error's name comes before its calls.
        "-XX:MaxJavaStackTraceDepth=32",
        f"-Xmx{heap}m",
        "-Xss512m",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        *_JAVA_IN_UTF8,
    ]


def _public_class(source: str) -> str:
    for each in syntax.find(syntax.parse(source, "java"), "class_declaration"):
        modifiers = [word.type for word in each.children[0].children]
        if "public" in modifiers and not syntax.enclosing(each, "class_body"):
            return syntax.text(syntax.field(each, "name"))
    return "Main"


def _compile(build: Build, classes: Path, *sources: Path | str) -> str:
    """Gives the compiler that it used."""
    classes.mkdir(exist_ok=True)  # javac 8 does not
    # It ends too soon to gain from the optimising compiler, or from a parallel collector.
    quick = "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"
    flags = [f"-J{flag}" for flag in (*quick, *_JAVA_IN_UTF8)]
    javac = tool("javac")
    build.compile(javac, *flags, "-encoding", "UTF-8", "-d", classes, *sources)
    return javac


def build_java(build: Build, *other_sources: Path) -> list[str]:
    name = _public_class(build.source)  # javac wants the file named after it
    classes = build.folder / "classes"
    path = build.write(f"{name}.java")
    javac = _compile(build, classes, path, *other_sources)
    starters = [file for file in classes.rglob("*.class") if b"\0\4main" in file.read_bytes()]
    if not starters:
        raise CompileError(Message("no class has a main method"))
    main = min(starters, key=lambda file: (file.stem != name, len(file.stem)))
    main_class = ".".join(main.relative_to(classes).with_suffix("").parts)
    return [_java_beside(javac), *java_flags(build.limits), "-cp", str(classes), main_class]


def _java_beside(javac: str) -> str:
    """An old runtime often comes first on the PATH, and cannot load what this javac writes."""
    compiler = Path(javac).resolve()
    runtime = compiler.with_stem("java")
    # A version manager's javac may be a link to the manager itself.
    return str(runtime) if compiler.stem == "javac" and runtime.exists() else tool("java")


def _read_crash(errors: str, own: OwnCode) -> Crash | None:
    """Each error comes before its calls, innermost first. The last one is the root cause."""
    traces = _JAVA_UNCAUGHT.findall(errors)
    chain = list(_JAVA_ERROR.finditer(traces[-1])) if traces else []
    if not chain:
        return None
    for error in reversed(chain):  # a cause leaves out the calls that it shares with its effect
        if line := own.first_line(_JAVA_OWN_FRAME.finditer(traces[-1], error.end())):
            return Crash.of(chain[-1], line)
    return Crash.of(chain[-1])


def _declaration(signature: Signature) -> str:
    result = "int[][]" if signature.returns_rows else "int"
    parameter = f"{signature.cell_type}[][] {signature.parameter}"
    return f"class Solution {{ public {result} {signature.function}({parameter}) }}"


def _site_functions(source: str) -> list[SiteFunction]:
    functions = []
    for method in syntax.find(syntax.parse(source, "java"), "method_declaration"):
        owner = method.parent and method.parent.parent
        if syntax.text(syntax.field(owner, "name")) == "Solution":
            parameters = syntax.parts(syntax.field(method, "parameters"))
            function = SiteFunction(
                syntax.text(syntax.field(method, "name")),
                tuple(syntax.text(syntax.field(each, "name")) for each in parameters),
                syntax.text(method),
                in_class=True,
                returns_value=syntax.text(syntax.field(method, "type")) != "void",
            )
            functions.append(function)
    return functions


def _driver(signature: Signature | SiteFunction) -> str:
    if isinstance(signature, SiteFunction):
        driver = _SITE_DRIVER.read_text("utf-8").replace("COUNT", str(len(signature.parameters)))
    else:
        driver = _DRIVER.replace("CELL", signature.cell_type)
        driver = driver.replace("TO_NUMBER", "" if signature.takes_characters else " - '0'")
    return "\n" + driver.replace("FUNCTION", signature.function)


def _as_program(source: str, signature: Signature | SiteFunction) -> str:
    root = syntax.parse(source, "java")
    names = [syntax.field(each, "name") for each in syntax.find(root, "method_declaration")]
    edits = [syntax.around(name, "unused_") for name in names if name and name.text == b"main"]
    driver = _driver(signature)
    if signature.gives_imports:
        start = max((each.end_byte for each in syntax.find(root, "package_declaration")), default=0)
        edits.append(syntax.Wrap(start, start, _GIVEN, ""))
        # The site has JavaFX's Pair, which most JDKs lack.
        imports = syntax.find(root, "import_declaration")
        source = syntax.blank(
            source, (each for each in imports if "javafx.util." in syntax.text(each))
        )
        types = syntax.find(
            root, "class_declaration", "record_declaration", "interface_declaration"
        )
        if all(syntax.text(syntax.field(each, "name")) != "Pair" for each in types):
            driver = _PAIR + driver
    return syntax.insert(source, edits) + driver


def _warm_command(build: Build, command: list[str]) -> list[str]:
    *java, classes, main_class = command
    theirs = (file for file in Path(classes).rglob("*.class") if file.stem != "GridtuiDriver")
    if any(_OUTLASTS_A_RUN.search(file.read_bytes()) for file in theirs):
        return []
    _compile(build, build.folder / "server", _SERVER)
    return [*java, str(build.folder / "server"), "gridtui.WarmServer", classes, main_class]


def _command_environment(limits: Limits) -> dict[str, str]:
    """Java 8 reads only the second, which cannot deepen the main thread's stack."""
    return dict.fromkeys(("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"), " ".join(java_flags(limits)))


def prints_each_cell(source: str) -> bool:
    """Whether `System.out.print` or `printf` is given a cell of a table."""
    for call in syntax.find(syntax.parse(source, "java"), "method_invocation"):
        stream, method = (syntax.text(syntax.field(call, part)) for part in ("object", "name"))
        if stream == "System.out" and method in ("print", "printf"):
            lookups = syntax.find(call, "array_access")
            if any(each.children[0].type == "array_access" for each in lookups):
                return True
    return False


JAVA = Language(
    name="java",
    suffixes=(".java",),
    build=build_java,
    code=partial(syntax.bare_code, grammar="java"),
    advised_print=lambda _source: 'System.err.println(row + " " + col);',
    read_crash=_read_crash,
    read_thread_crash=_read_crash,
    driver=Driver(
        _declaration,
        partial(syntax.defines, grammar="java"),
        _as_program,
        _site_functions,
        as_tokens,
    ),
    recorder=f"{__name__}.recorder",
    warm_command=_warm_command,
    in_commands=r"\b(java|kotlin)\b",
    command_environment=_command_environment,
    no_such_program=r"^Error: (?:Could not find or load main class|Unable to access jarfile) .*",
    time=(2, 1),
    memory=(2, 16),
)
