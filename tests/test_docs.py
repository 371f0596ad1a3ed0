"""The manual agrees with the product, and its links lead somewhere."""

import re
from contextlib import suppress

import pytest

from gridtui.cli import main
from gridtui.problems import PROBLEMS
from tests.conftest import PROJECT

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
COMMANDS_PAGE = PROJECT / "docs" / "commands.md"

CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
INLINE_CODE = re.compile(r"`[^`\n]+`")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
RELATIVE_LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")
FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
COMMAND_IN_HELP = re.compile(r"^ {2,4}([a-z]+) {2,}\S", re.MULTILINE)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = HEADING.findall(prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def help_text(capsys, *command):
    with suppress(SystemExit):
        main([*command, "--help"])
    return capsys.readouterr().out


@pytest.fixture
def commands(capsys):
    names = COMMAND_IN_HELP.findall(help_text(capsys))
    assert "solve" in names
    return names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    links = RELATIVE_LINK.findall(INLINE_CODE.sub("", prose(page)))
    assert [link for link in links if not resolves(link, page)] == []


def test_the_manual_has_exactly_the_commands_that_exist(commands):
    documented = re.findall(r"^\| `gridtui ([a-z]+)", prose(COMMANDS_PAGE), re.MULTILINE)
    assert set(documented) == set(commands)


def section(page, heading):
    return prose(page).partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def first_column(text):
    return " ".join(re.findall(r"^\| (.*?) \|", text, re.MULTILINE))


def test_the_manual_has_exactly_the_flags_that_exist(commands, capsys):
    existing = set(FLAG.findall(help_text(capsys)))
    for command in commands:
        existing.update(FLAG.findall(help_text(capsys, command)))
    manual = COMMANDS_PAGE.read_text("utf-8").replace("python -m ", "")  # -m is Python's flag
    assert set(FLAG.findall(manual)) == existing


def test_each_command_is_listed_with_its_own_flags(commands, capsys):
    rows = dict(re.findall(r"^\| `(\w+)` (.*)", section(COMMANDS_PAGE, "Flags"), re.MULTILINE))
    for command in commands:
        own = set(FLAG.findall(help_text(capsys, command))) - {"-h", "--help", "--lang"}
        assert set(FLAG.findall(rows.get(command, ""))) == own, command


def test_the_manual_has_exactly_the_problems_that_exist():
    listed = INLINE_CODE.findall(first_column(section(COMMANDS_PAGE, "Problems")))
    assert sorted(listed) == sorted(f"`{problem.name}`" for problem in PROBLEMS)


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`([\w/]+\.py)`", prose(PROJECT / "docs" / "architecture.md"))
    files = [*(PROJECT / "gridtui").rglob("*.py"), *(PROJECT / "tests").glob("*.py")]
    assert named
    assert [name for name in named if not any(file.match(name) for file in files)] == []


def test_both_readmes_install_in_the_same_way():
    english, korean = (
        re.findall(r"^(?:python3|pipx) [^#\n]+", page.read_text("utf-8"), re.MULTILINE)
        for page in (PROJECT / "README.md", PROJECT / "docs" / "README.ko.md")
    )
    assert english
    assert korean == english


def test_the_python_example_runs():
    blocks = CODE_BLOCK.findall(COMMANDS_PAGE.read_text("utf-8"))
    [example] = [code for language, code in blocks if language == "python"]
    assert "assert" in example  # it checks its own results
    exec(example, {})
