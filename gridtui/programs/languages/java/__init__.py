"""Java."""

import re
from pathlib import Path

from gridtui.programs.languages.language import Build, CompileError, Language, tool
from gridtui.programs.processes import Limits
from gridtui.translation import Message

# file.encoding does not cover the standard streams. Before Java 19 their names begin with sun.
_JAVA_IN_UTF8 = [
    f"-D{stream}.encoding=UTF-8"
    for stream in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
]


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


def build_java(build: Build, *other_sources: Path) -> list[str]:
    # javac wants the file named after the public class.
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"', " ", build.source)
    public = re.search(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+([\w$]+)", code)
    name = public[1] if public else "Main"
    classes = build.folder / "classes"
    path = build.write(f"{name}.java")
    classes.mkdir(exist_ok=True)  # javac 8 does not
    flags = [f"-J{flag}" for flag in ("-XX:-UsePerfData", *_JAVA_IN_UTF8)]
    javac = tool("javac")
    build.compile(javac, *flags, "-encoding", "UTF-8", "-d", classes, path, *other_sources)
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


JAVA = Language(build_java, r"\b(java|kotlin)\b", (2, 1), (2, 16), recorder=f"{__name__}.recorder")
