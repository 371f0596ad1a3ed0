"""What C and C++ add to the details: macros, arrays, streams, and what no hook can be handed."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridtui.programs.languages.details import (
    FUNCTIONS,
    NOTHING,
    OBJECT,
    Details,
    bare,
    bound_names,
    declarators,
    operator,
)
from gridtui.programs.languages.syntax import enclosing, field, find, parse, parts, text

MACROS = ("preproc_def", "preproc_function_def")
_DECLARING = (
    *("declaration", "field_declaration", "for_range_loop"),
    *("parameter_declaration", "optional_parameter_declaration"),
)
_NOT_AT_RUN_TIME = {"constexpr", "consteval", "constinit", "extern"}
_NUMBER = re.compile(r"-?\d[\w.]*|'.'")
# The bodies of macros that stay in one piece, whatever stands beside them.
_TIGHT = ("parenthesized_expression", "call_expression", "identifier", "subscript_expression")
_SCALARS = ("primitive_type", "sized_type_specifier")


def _plain(function: Node | None) -> str:
    return text(function).removeprefix("std::")


def _is_loose(macro: Node) -> bool:
    """As `#define OUT(x) x < 0 || x >= n` is."""
    root = parse(f"auto it = {text(field(macro, 'value'))}\n;", "cpp")
    value = field(next(find(root, "init_declarator"), None), "value")
    if root.has_error or not value or len(parts(root)) > 1 + len(list(find(root, "comment"))):
        return True
    return not (value.type in _TIGHT or value.type.endswith("literal"))


def _dimensions(name: Node) -> int:
    count, node = 0, name.parent
    while node and node.type.endswith("declarator"):
        count, node = count + (node.type == "array_declarator"), node.parent
    return count


def _is_function(declarator: Node) -> bool:
    """In a function, the parser takes `vector<int> row(n)` for one too."""
    return any(find(declarator, "function_declarator")) and not field(declarator, "value")


def _stream_and_operands(node: Node) -> list[Node]:
    if node.type == "binary_expression" and operator(node) == ">>":
        return [*_stream_and_operands(parts(node)[0]), parts(node)[-1]]
    return [node]


class CppDetails(Details):
    hooks = "gridtui::"
    constant_words = ("const", "constexpr")

    def __init__(self, source: str, root: Node) -> None:
        super().__init__(source, root)
        macros = {text(field(macro, "name")): macro for macro in find(root, *MACROS)}
        self._macros = set(macros)
        self._loose = {name for name, macro in macros.items() if _is_loose(macro)}
        for name, macro in macros.items():
            body = text(field(macro, "value")).partition("//")[0].strip()
            if _NUMBER.fullmatch(body) and not field(macro, "parameters"):
                self.constants.add(name)
            elif body in self._loose:
                self._loose.add(name)
        self._loose -= self.constants
        self._dimensions: dict[str, int] = {}  # by variable; 0 if it is no array
        for variable in self._declared_names():
            known = self._dimensions.get(text(variable), 0)
            self._dimensions[text(variable)] = max(known, _dimensions(variable))
        self._bitfields = {
            text(clause.prev_named_sibling) for clause in find(root, "bitfield_clause")
        }
        self._void_functions = {
            text(name)
            for function in find(root, "function_definition")
            if text(field(function, "type")) == "void"
            for name in bound_names(field(function, "declarator"))
        }

    def _declared_names(self) -> Iterator[Node]:
        for declaration in find(self.root, *_DECLARING):
            for declarator in declarators(declaration):
                if enclosing(declaration, *FUNCTIONS) or not _is_function(declarator):
                    yield from bound_names(declarator)

    def is_own(self, name: Node) -> bool:
        return text(name) in self._dimensions

    def is_left_alone(self, node: Node) -> bool:
        words = {text(child) for child in node.children if child.child_count <= 1}
        if node.type == "function_definition":
            # A constructor or a comparison runs in the middle of a push.
            declarator = field(node, "declarator") or node
            is_plain = field(node, "type") and not any(find(declarator, "operator_name"))
            return not is_plain or bool(words & _NOT_AT_RUN_TIME)
        if node.type == "declaration":
            is_once = "static" in words and enclosing(node, *FUNCTIONS)
            is_exact = "decltype" in text(field(node, "type"))
            return bool(is_once or is_exact or words & _NOT_AT_RUN_TIME or node.has_error)
        if node.type == "expression_statement":
            return node.has_error or not enclosing(node, *FUNCTIONS) or self._is_macro(node)
        if node.type == "call_expression":  # a macro may print the text of its arguments
            return text(field(node, "function")) in self._macros
        if node.type == "binary_expression":
            is_input = operator(node) == ">>" and _plain(_stream_and_operands(node)[0]) == "cin"
            is_statement = node.parent and node.parent.type == "expression_statement"
            return node.has_error or (is_input and not is_statement)
        return node.type == "if_statement" and "constexpr" in words

    def _is_macro(self, statement: Node) -> bool:
        """It may stand for several statements, of which an `if` holds only the first."""
        names = find(statement, "identifier")
        return any(text(name) in self._loose and ";" in self._body_of(name) for name in names)

    def _body_of(self, name: Node) -> str:
        macros = find(self.root, *MACROS)
        return "".join(text(each) for each in macros if text(field(each, "name")) == text(name))

    def is_value(self, node: Node) -> bool:
        """An array is none, since its size may be a variable, which no template takes."""
        if node.type == "call_expression":
            name = _plain(field(node, "function"))
            return name not in ("move", "forward") and self._is_read_well(node)
        if node.type == "field_expression":
            return text(field(node, "field")) not in self._bitfields and self._is_read_well(node)
        if node.type == "update_expression":
            return self.is_value(bare(parts(node)[0]))
        count = 0
        while node.type == "subscript_expression":
            count, node = count + 1, parts(node)[0]
        name = text(node)
        if not count and not (self.is_own(node) or name in self.constants):
            return False
        return name not in self._loose and count >= self._dimensions.get(name, 0)

    def _is_read_well(self, node: Node) -> bool:
        """The parser may take `a < b || c > (d)` for a template."""
        lists = find(node, "template_argument_list")
        return not node.has_error and not any(re.search(r"&&|\|\|", text(each)) for each in lists)

    def can_split(self, expression: Node) -> bool:
        names = map(text, find(expression, "identifier"))
        return self._is_read_well(expression) and self._loose.isdisjoint(names)

    def can_wrap(self, expression: Node) -> bool:
        if expression.type in ("field_expression", "subscript_expression"):
            return self.is_value(expression) or not self._is_result(expression)
        return expression.type not in ("initializer_list", "argument_list", "declaration", "null")

    def _is_result(self, expression: Node) -> bool:
        return bool(enclosing(expression, "return_statement", "init_declarator"))

    def note_value(self, node: Node, site: int) -> None:
        """A name stays a name, so that it is read when it would have been, as in `sum + dfs()`."""
        if node.type == "identifier":
            self.wrap(node, f"({self.note(node, site)}, ", ")")
        else:
            super().note_value(node, site)

    def note(self, value: Node, site: int) -> str:
        if value.type == "identifier" and text(value) in self.constants and self.is_value(value):
            # As a copy: a lambda need not have captured it.
            return f"gridtui::look(static_cast<decltype({text(value)})>({text(value)}), {site})"
        return super().note(value, site).replace("::note(", "::look(", 1)

    def note_truth(self, node: Node, site: int) -> None:
        self.wrap(node, " gridtui::truth((", f") ? true : false, {site})")

    def targets(self, node: Node) -> list[Node]:
        is_tie = _plain(field(node, "function")) == "tie"
        return parts(field(node, "arguments")) if is_tie else [node]

    def inputs(self, expression: Node) -> list[Node]:
        if _plain(field(expression, "function")) == "scanf":
            given = parts(field(expression, "arguments"))[1:]
            return [parts(each)[0] if operator(each) == "&" else each for each in given]
        return _stream_and_operands(expression)[1:]

    def initial_note(self, declarator: Node, name: Node, site: int) -> str:
        is_global = not enclosing(declarator, *FUNCTIONS)
        if is_global and _is_function(declarator):
            return ""
        if is_global:
            return self.note(name, site)
        kind = field(declarator.parent, "type")
        is_unset = kind and kind.type in _SCALARS and not _dimensions(name)
        return "" if is_unset else self.mark(OBJECT, site)

    def result(self, node: Node, site: int) -> None:
        if enclosing(node, *FUNCTIONS):  # a global's value may be needed before the program starts
            super().result(node, site)

    def declare_outside(self, declaration: Node) -> None:
        is_global = declaration.parent and declaration.parent.type == "translation_unit"
        if is_global and (notes := ", ".join(self.declaration_notes(declaration))):
            name = f"gridtui_noted_{len(self.sites)}"
            self.wrap(declaration, "", f" static const bool {name} = ({notes}, true);")

    def visit_return(self, statement: Node, value: Node, site: int) -> None:
        function = enclosing(statement, *FUNCTIONS)
        trailing = next(find(field(function, "declarator") or value, "trailing_return_type"), None)
        kinds = text(field(function, "type")), text(trailing).lstrip("-> ")
        called = text(field(parts(value)[-1] if operator(value) == "," else value, "function"))
        is_pointer = text(field(function, "declarator")).startswith("*")
        if ("void" in kinds and not is_pointer) or called in ("void", *self._void_functions):
            self.wrap(value, " ((", f"), {self.mark(NOTHING, site)})")
        else:
            super().visit_return(statement, value, site)
