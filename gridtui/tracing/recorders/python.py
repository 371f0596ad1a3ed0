"""Records a Python program: its syntax tree is rewritten here, and run by `python_runner`."""

import marshal
import py_compile
import warnings
from pathlib import Path
from types import CodeType

from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.python import python_command, write_python
from gridtui.tracing.recorders.python_rewriting import rewrite

_RUNNER = Path(__file__).with_name("python_runner")
_RUNNER_PACKAGE = "_gridtui_runner"  # its name beside the program, where gridtui is not imported


def build(build: Build) -> list[str]:
    """Everything is compiled now, so that each run starts as fast as the program alone."""
    path = write_python(build)
    code_path = Path(path).with_suffix(".code")
    code_path.write_bytes(marshal.dumps(_compile(build.source, path)))
    for module in _RUNNER.glob("*.py"):
        compiled = build.folder / _RUNNER_PACKAGE / f"{module.stem}.pyc"
        py_compile.compile(str(module), str(compiled), doraise=True)
    starter = f"from {_RUNNER_PACKAGE}.starting import run\nrun({str(code_path)!r})\n"
    return python_command(build, build._replace(source=starter).write("record.py"))


def _compile(source: str, path: str) -> CodeType:
    # Recording a recursion adds a block, and Python limits how deeply blocks may nest.
    for with_recursion in (True, False):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = rewrite(source, with_recursion=with_recursion)
                return compile(tree, path, "exec", dont_inherit=True, optimize=0)
        except (SyntaxError, RecursionError) as error:
            reason = str(error)
    raise CompileError(reason)
