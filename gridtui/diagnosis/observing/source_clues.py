"""What a program's text shows that its run does not. A clue only ever makes us say less."""

import ast
import warnings
from typing import NamedTuple

from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.syntax import Grammar, field, find, parse, text

_NAMES = (
    "identifier",
    "type_identifier",
    "property_identifier",
    "shorthand_property_identifier_pattern",
)
_MEMBERS = ("field_access", "member_expression")

_READING_ERRORS = {"EOFError", "IOException"}  # no fault of a search raises these
_READERS = {"stdin", "System.in", "cin", "scanf", "getchar", "readFileSync"}
_READERS |= {"input()", "open(0)"}
_INPUT_REPLACERS = {"StringIO", "StringReader", "setIn"}
_ERROR_STREAMS = {"stderr", "cerr", "System.err", "console.error"}


class SourceClues(NamedTuple):
    names: set[str]  # that its code uses
    caught: set[str]  # the exceptions, with "" for any

    @property
    def may_catch_exceptions(self) -> bool:
        return bool(self.caught - _READING_ERRORS) or "suppress()" in self.names

    @property
    def reads_standard_input(self) -> bool:
        return bool(self.names & _READERS) and not self.names & _INPUT_REPLACERS

    @property
    def writes_to_standard_error(self) -> bool:
        return bool(self.names & _ERROR_STREAMS)


def read_clues(source: str, suffix: str) -> SourceClues:
    """Of a program that compiles. A shell command has no suffix, and gives none."""
    clues = SourceClues(set(), set())
    language = LANGUAGES.get(suffix)
    if language is None:
        return clues
    if language.name == "python":
        _read_python(source, clues)
    else:
        _read_tree(source, language.name, clues)
    return clues


def _read_tree(source: str, grammar: Grammar, clues: SourceClues) -> None:
    root = parse(source, grammar)
    macros = [parse(text(body) + ";", grammar) for body in find(root, "preproc_arg")]
    for tree in (root, *macros):
        clues.names.update(map(text, find(tree, *_NAMES, *_MEMBERS)))
        called = (field(call, "function") for call in find(tree, "call_expression"))
        clues.names.update(f"{text(function)}()" for function in called)
    for clause in find(root, "catch_clause"):
        clues.caught.add(text(next(find(clause, "catch_type"), None)))  # only Java has such a node
    if "catch" in clues.names:  # of a promise
        clues.caught.add("")


def _read_python(source: str, clues: SourceClues) -> None:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name):
                clues.names.add(name)
            case ast.Call(ast.Name("open"), [ast.Constant(0 | "/dev/stdin"), *_]):
                clues.names.add("open(0)")
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                clues.names.add(f"{name}()")
            case ast.ExceptHandler(type=caught):
                clues.caught.add(caught.id if isinstance(caught, ast.Name) else "")
