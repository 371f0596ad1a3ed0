import ast
import inspect
import re
import subprocess
import sys
import textwrap
from collections import defaultdict, namedtuple
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import gridtui
from gridtui.problems import PROBLEMS
from tests.grids import CASES

PACKAGE = Path(gridtui.__file__).parent
LAYERS = ["translation", "engine", "problems", "formats", "generating", "samples", "lessons"]
LAYERS += [
    "editing",
    "settings",
    "programs",
    "checking",
    "tracing",
    "diagnosis",
    "viewing",
    "export",
    "ui",
    "cli",
]
LANGUAGE_PACKAGES = {"python", "cpp", "java", "javascript"}


def modules():
    for path in PACKAGE.rglob("*.py"):
        if (layer := path.relative_to(PACKAGE).parts[0].removesuffix(".py")) in LAYERS:
            yield layer, path.read_text("utf-8")


def test_imports_point_towards_the_engine():
    for layer, source in modules():
        assert set(re.findall(r"from gridtui\.(\w+)", source)) <= set(
            LAYERS[: LAYERS.index(layer) + 1]
        )


def test_only_the_ui_imports_textual():
    assert {layer for layer, source in modules() if re.search("(from|import) textual", source)} == {
        "ui"
    }


def code_words(source):
    """Its names and its strings, but not its comments and docstrings."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in docstrings:
            yield str(node.value)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_nothing_outside_problems_names_a_problem_or_picks_one_out():
    names = {word for each in PROBLEMS for word in (each.name, each.title, str(each.number))}
    names -= {str(number) for number in range(1000)}  # as likely a limit as a problem
    packages = "|".join(type(each).__module__ for each in PROBLEMS)
    for layer, source in modules():
        if layer != "problems":
            for word in code_words(source):
                assert word not in names and not re.match(rf"({packages})\b", word), (layer, word)
            assert not re.search(r"PROBLEMS\[|problem\.(name|number) (==|!=|in )", source), layer


def test_tracing_knows_no_problem():
    for layer, source in modules():
        if layer == "tracing":
            assert not re.search(r"gridtui\.problems|Puzzle|\.problem\b", source)


def test_viewers_never_see_a_search():
    searches = re.compile(r"gridtui\.engine\.(search\.Search|bfs|tuned|variations|zero_one)\b")
    for layer, source in modules():
        if layer in ("viewing", "export", "ui", "cli"):
            assert not any(map(searches.match, code_words(source))), layer


@cache
def trees():
    """By dotted name. A package's name stands for its `__init__`."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        found[name.removesuffix(".__init__")] = ast.parse(path.read_text("utf-8"))
    return found


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def imported_names(module):
    """Wherever the import stands: in a function and under TYPE_CHECKING too."""
    for node in nodes(trees()[module], ast.Import):
        yield from (alias.name for alias in node.names)
    for node in nodes(trees()[module], ast.ImportFrom):
        source = node.module
        if node.level:
            is_package = PACKAGE.parent.joinpath(*module.split(".")).is_dir()
            package = module if is_package else module.rpartition(".")[0]
            source = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{source}.{alias.name}" for alias in node.names)


def test_no_imports_go_in_a_circle():
    imports = {
        module: {
            name if name in trees() else name.rpartition(".")[0] for name in imported_names(module)
        }
        for module in trees()
    }
    circles = []
    while True:
        try:
            TopologicalSorter(imports).prepare()
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            circles.append(" -> ".join(circle))
            imports[circle[0]].remove(circle[1])
    assert not circles, "\n".join(circles)


def repeated(names_and_places):
    places = defaultdict(list)
    for name, place in names_and_places:
        places[name].append(place)
    return {name: found for name, found in places.items() if len(found) > 1}


def described(repeats):
    return "\n".join(f"{name}: {', '.join(places)}" for name, places in repeats.items())


def test_no_class_name_is_defined_twice():
    """A class inside another, such as a widget's message, goes by the outer one's name."""
    repeats = repeated(
        (node.name.lstrip("_"), module)
        for module, tree in trees().items()
        for node in tree.body
        if isinstance(node, ast.ClassDef)
        if module != "gridtui.programs.windows"  # it stands in for posix, name for name
    )
    assert not repeats, described(repeats)


def test_no_module_name_is_used_twice():
    """But each language's package may have a file for the same role, and a problem's file
    takes the problem's name."""
    named_freely = set(trees()) - {type(problem).__module__ for problem in PROBLEMS}
    repeats = repeated((module.rpartition(".")[2], module) for module in named_freely)
    repeats = {
        name: places
        for name, places in repeats.items()
        if not all(place.split(".")[-2] in LANGUAGE_PACKAGES for place in places)
    }
    assert not repeats, described(repeats)


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def members_defined(tree):
    """Its methods, its class attributes and what it stores on an object."""
    names = {
        node.attr
        for node in nodes(tree, ast.Attribute)
        if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
    }
    for statement in [each for node in nodes(tree, ast.ClassDef) for each in node.body]:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            names |= {node.id for node in nodes(statement, ast.Name) if type(node.ctx) is ast.Store}
    return names


@cache
def members_of(textual_class):
    source = textwrap.dedent(inspect.getsource(textual_class))
    return members_defined(ast.parse(source))


def attributes_used(tree):
    """But not `os._exit`, which is public, and only shares its name with a member of `App`."""
    return {each.attr for each in nodes(tree, ast.Attribute) if ast.unparse(each) != "os._exit"}


def private_members_of_textual(module, ours):
    """Those that it imports, reaches on any object, or inherits and then uses or replaces."""
    tree = trees()[module]
    for name in imported_names(module):
        if name.startswith("textual") and any(map(is_private, name.split("."))):
            yield name
    yield from set(filter(is_private, attributes_used(tree))) - ours
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            used = members_defined(node) | attributes_used(node)
            for base in getattr(import_module(module), node.name).__mro__:
                if base.__module__.startswith("textual"):
                    yield from filter(is_private, used & members_of(base))


def test_no_private_member_of_textual_is_used():
    ours = set(dir(namedtuple("Any", []))).union(*map(members_defined, trees().values()))
    used = {
        f"{module}: {name}"
        for module in trees()
        if module.startswith("gridtui.ui")
        for name in private_members_of_textual(module, ours)
    }
    assert not used, "\n".join(sorted(used))


def test_solve_imports_only_what_it_needs():
    script = "import sys, gridtui.cli; gridtui.cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "solve", CASES / "clean/maze-sample.in"]
    answer, *imported = subprocess.check_output(command, text=True).split()
    later_layers = "|".join(LAYERS[LAYERS.index("formats") + 1 : LAYERS.index("cli")])
    needless = re.compile(rf"tree_sitter\w*|textual|rich|PIL|gridtui\.({later_layers})")
    assert (answer, list(filter(needless.fullmatch, imported))) == ("9", [])


def test_the_app_starts_without_the_code_that_follows_a_program():
    script = "import sys, gridtui.cli.launching, gridtui.ui.app; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    needless = re.compile(r"tree_sitter\w*|gridtui\.(checking|tracing|diagnosis)")
    assert list(filter(needless.fullmatch, imported)) == []
