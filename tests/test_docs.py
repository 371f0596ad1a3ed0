"""The manual agrees with the product, and its links lead somewhere."""

import re
from contextlib import suppress

import pytest

from gridtui.cli import main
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


def test_the_manual_has_exactly_the_flags_that_exist(commands, capsys):
    existing = set(FLAG.findall(help_text(capsys)))
    for command in commands:
        existing.update(FLAG.findall(help_text(capsys, command)))
    manual = COMMANDS_PAGE.read_text("utf-8").replace("python -m ", "")  # -m is Python's flag
    assert set(FLAG.findall(manual)) == existing


def test_the_python_example_runs():
    blocks = CODE_BLOCK.findall(COMMANDS_PAGE.read_text("utf-8"))
    [example] = [code for language, code in blocks if language == "python"]
    assert "assert" in example  # it checks its own results
    exec(example, {})
