"""Finds the sites of a program in C, C++, Java or JavaScript, and has it note their values.

Each language has three hooks. `note(value, site)` and `truth(test, site)` give back what they are
given, and `mark(word, site)` writes a value of one letter. Only a plain variable or a constant is
ever read a second time. What is not known here is left as it is.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tree_sitter import Node

from gridtui.programs.languages.sites import NO_LINES, Site, SiteKind
from gridtui.programs.languages.syntax import (
    Wrap,
    enclosing,
    field,
    find,
    inside,
    line,
    parts,
    text,
)

FUNCTIONS = (
    *("function_definition", "lambda_expression", "method_declaration", "method_definition"),
    *("function_declaration", "function_expression", "arrow_function"),
    *("generator_function", "generator_function_declaration"),
)
BLOCKS = ("compound_statement", "block", "statement_block")
SUBSCRIPTS = ("subscript_expression", "array_access")
ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression")
CALLS = ("call_expression", "method_invocation")
_FIELDS = ("field_expression", "field_access", "member_expression")
_TERNARIES = ("conditional_expression", "ternary_expression")
_SEQUENCES = ("comma_expression", "sequence_expression")
_PARENTHESES = ("parenthesized_expression", "condition_clause")
_OPERATIONS = ("binary_expression", "unary_expression", "parenthesized_expression")
# Each of their children may be wrapped.
_COMPOSITES = (
    *_OPERATIONS,
    *("argument_list", "arguments", "subscript_argument_list", "cast_expression"),
    *("initializer_list", "compound_literal_expression", "array_initializer", "array", "object"),
    *("object_creation_expression", "array_creation_expression", "dimensions_expr", "pair"),
    *("spread_element", "template_string", "template_substitution", "await_expression"),
)
_PATTERNS = (
    *("array_pattern", "object_pattern", "rest_pattern", "structured_binding_declarator"),
    *("reference_declarator", "parenthesized_declarator", "spread_parameter"),
    *("parameter_list", "formal_parameters", "inferred_parameters"),
)
_DECLARATIONS = (
    *("declaration", "local_variable_declaration", "field_declaration"),
    *("lexical_declaration", "variable_declaration"),
)
_STATEMENT_LISTS = (
    *BLOCKS,
    *("program", "case_statement", "switch_block_statement_group", "switch_case", "switch_default"),
)
_LOOPS_OVER_ITEMS = ("for_range_loop", "enhanced_for_statement", "for_in_statement")
_LOOPS = ("while_statement", "do_statement", "for_statement", *_LOOPS_OVER_ITEMS)
_SWITCHES = ("switch_statement", "switch_expression")
_JUMPS = ("break_statement", "continue_statement", "goto_statement")
_NOTHINGS = ("null", "null_literal", "undefined")
_EXITS = ("exit", "std::exit", "_exit", "_Exit", "System.exit", "process.exit")
_JOINS, _NEGATIONS = ("&&", "||", "and", "or"), ("!", "not")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
NOTHING, OBJECT = "-", "?"


def operator(node: Node | None) -> str:
    return text(field(node, "operator"))


def bare(node: Node) -> Node:
    """Without its parentheses."""
    while node.type in _PARENTHESES and parts(node):
        node = parts(node)[-1]
    return node


def bound_names(pattern: Node | None) -> Iterator[Node]:
    """Of a declarator, or of parameters, which may be taken apart and may have defaults."""
    if not pattern or pattern.type == "qualified_identifier":
        return
    inner = field(pattern, "declarator") or field(pattern, "name") or field(pattern, "left")
    if pattern.type in ("identifier", "field_identifier", "shorthand_property_identifier_pattern"):
        yield pattern
    elif inner or pattern.type == "pair_pattern":
        yield from bound_names(inner or field(pattern, "value"))
    elif pattern.type in _PATTERNS:
        for part in parts(pattern):
            yield from bound_names(part)


def declarators(declaration: Node) -> list[Node]:
    named = declaration.children_by_field_name("declarator")
    return named or [part for part in parts(declaration) if part.type == "variable_declarator"]


def is_compound(test: Node) -> bool:
    test = bare(test)
    if operator(test) in _NEGATIONS:
        return is_compound(parts(test)[0])
    return test.type == "binary_expression" and operator(test) in _JOINS


def _last_token(node: Node) -> Node:
    """A statement with no semicolon may take in the comment after it."""
    while children := [child for child in node.children if not child.is_extra]:
        node = children[-1]
    return node


def _lines(*nodes: Node) -> range:
    return range(line(nodes[0]), _last_token(nodes[-1]).end_point[0] + 2) if nodes else NO_LINES


def _lines_within(side: Node | None) -> range:
    """Of the statements on one side of an `if`: a brace may share its line with the other side."""
    if side and side.type == "else_clause":
        side = parts(side)[-1]
    if not side:
        return NO_LINES
    return _lines(*parts(side)) if side.type in BLOCKS else _lines(side)


def _label(statement: Node | None) -> str:
    return text(parts(statement)[0]) if statement and statement.type == "labeled_statement" else ""


def _loop_left_by(jump: Node) -> Node | None:
    """None for the `break` of a `switch`, and for a `goto` that leaves no loop."""
    label, outermost = "".join(map(text, parts(jump))), None
    node = jump.parent
    while node and node.type not in FUNCTIONS:
        if jump.type == "goto_statement":
            if node.type in _LOOPS and label not in map(_label, find(node, "labeled_statement")):
                outermost = node
        elif label:
            if _label(node.parent) == label:
                return node
        elif node.type in _LOOPS:
            return node
        elif node.type in _SWITCHES and jump.type == "break_statement":
            return None
        node = node.parent
    return outermost


def _name_of(target: Node) -> str:
    """Of the variable, the table or the field."""
    while target.type in SUBSCRIPTS:
        target = parts(target)[0]
    name = text(parts(target)[-1] if target.type in _FIELDS else target)
    return name if name.isidentifier() else ""


class Details:
    """A language adds what is its own, by the methods that have no underscore."""

    hooks = ""  # what goes before a hook's name
    constant_words: tuple[str, ...] = ()  # that make a variable one that the compiler works out

    def __init__(self, source: str, root: Node) -> None:
        self.sites: list[Site] = []
        self.wraps: list[Wrap] = []  # of two around the same node, the outer comes first
        self.constants: set[str] = set()
        self._source, self.root = source.encode(), root

    def rewrite(self, root: Node) -> list[Wrap]:
        with suppress(RecursionError):
            self._find_constants()
            self._visit(root)
            return self.wraps
        self.sites.clear()
        return []

    # What a language may change.

    def is_left_alone(self, node: Node) -> bool:
        return False

    def is_value(self, node: Node) -> bool:
        """Whether a name, a field, a cell or a call can be handed to a hook."""
        return True

    def is_variable(self, node: Node) -> bool:
        """Whether it is a name, which can be read again."""
        return node.type.startswith(("identifier", "shorthand")) and self.is_value(node)

    def can_split(self, expression: Node) -> bool:
        """Whether its leaves are what the syntax tree says."""
        return True

    def can_wrap(self, expression: Node) -> bool:
        """Whether a test or a result means the same as the argument of a hook."""
        return True

    def note_value(self, node: Node, site: int) -> None:
        self.wrap(node, f" {self.hooks}note((", f"), {site})")

    def note_truth(self, node: Node, site: int) -> None:
        self.wrap(node, f" {self.hooks}truth((", f"), {site})")

    def targets(self, node: Node) -> list[Node]:
        """What the left side of an assignment stands for."""
        return [node]

    def inputs(self, expression: Node) -> list[Node]:
        """What a statement reads into, with no assignment."""
        return []

    def initial_note(self, declarator: Node, name: Node, site: int) -> str:
        """For a variable that is declared with no value."""
        return ""

    def declare_outside(self, declaration: Node) -> None:
        """One that is no statement, such as a global's."""

    def visit_function(self, function: Node, body: Node) -> None:
        if body.type in BLOCKS:
            self._begin_with(body, self.parameter_notes(function))
        self._visit(body)

    def visit_return(self, statement: Node, value: Node, site: int) -> None:
        if self.is_variable(value) or (self._is_constant(value) and "\n" not in text(value)):
            own = [self._old_value(value, site)] if self.is_variable(value) else []
            self._surround(statement, [*own, self.note(value, site)])
        elif self.can_wrap(value):
            self.wrap(value, f" {self.hooks}note((", f"), {site})")
            self.result(value, site)
        else:
            self._surround(statement, [self.mark(OBJECT, site)])

    # Sites, and the text that writes them.

    def add(self, kind: SiteKind, node: Node, parent: int | None = None, **facts: object) -> int:
        before = self._source[node.start_byte - node.start_point[1] : node.start_byte].decode()
        code = self._source[node.start_byte : _last_token(node).end_byte].decode().rstrip("; ")
        function = enclosing(node, *FUNCTIONS)
        lines = _lines(function) if function else NO_LINES
        site = Site(kind, line(node), len(before), code, parent, function=lines)
        self.sites.append(site._replace(**facts))  # type: ignore[arg-type]
        return len(self.sites) - 1

    def wrap(self, node: Node, before: str, after: str) -> None:
        self.wraps.append(Wrap(node.start_byte, _last_token(node).end_byte, before, after))

    def mark(self, word: str, site: int) -> str:
        return f"{self.hooks}mark('{word}', {site})"

    def note(self, value: Node, site: int) -> str:
        """Of a variable or a constant, which it reads again."""
        if self.is_variable(value) or self._is_constant(value):
            return f"{self.hooks}note({text(value)}, {site})"
        return self.mark(OBJECT, site)

    def _old_value(self, variable: Node, parent: int) -> str:
        return self.note(variable, self.add(SiteKind.VALUE, variable, parent, name=text(variable)))

    def _surround(self, node: Node, before: Sequence[str], after: Sequence[str] = ()) -> None:
        """Of a statement, or of an expression whose value is not used."""
        if node.parent and node.parent.type == "expression_statement":
            node = node.parent
        if node.type.endswith(("statement", "loop")) or node.type in BLOCKS:
            last = "".join(f"; {each}" for each in after) + ";" * bool(after)
            self.wrap(node, "{ " + "".join(f"{each}; " for each in before), last + " }")
        else:
            first = "".join(f" {each}, " for each in before)
            self.wrap(node, first, "".join(f", {each}" for each in after))

    def _begin_with(self, body: Node, notes: Sequence[str]) -> None:
        if body.type in BLOCKS:
            has_directive = text(next(iter(parts(body)), None)).startswith(("'use ", '"use '))
            if not has_directive:  # which counts only if it comes first
                self.wraps.append(inside(body, "".join(f" {each};" for each in notes) + " "))
        else:
            self._surround(body, notes)

    # Expressions.

    def _find_constants(self) -> None:
        declared = [
            (declarator, text(name), declaration)
            for declaration in find(self.root, *_DECLARATIONS)
            for declarator in declarators(declaration)
            for name in bound_names(declarator)
        ]
        for declarator, name, declaration in declared:
            words = self._source[declaration.start_byte : declarators(declaration)[0].start_byte]
            value = field(declarator, "value")
            if value and any(word in self.constant_words for word in words.decode().split()):
                used = find(value, "identifier")
                used = (each for each in used if not enclosing(each, "sizeof_expression"))
                if all(text(each) in self.constants or not self.is_own(each) for each in used):
                    self.constants.add(name)

    def is_own(self, name: Node) -> bool:
        """Whether the program has a variable of that name."""
        return True

    def _is_constant(self, node: Node) -> bool:
        if node.type in _OPERATIONS:
            return all(map(self._is_constant, parts(node)))
        is_literal = node.type.endswith("literal") or node.type in ("true", "false", "number")
        return is_literal or (node.type == "identifier" and text(node) in self.constants)

    def _parts(self, node: Node, parent: int) -> None:
        """Gives a site to each value that it is made of."""
        if self.is_left_alone(node):
            return
        if self._is_constant(node):
            # Elsewhere, as in `char c = ok ? LIMIT : 'a'`, a type may depend on its being constant.
            is_operand = node.parent and node.parent.type == "binary_expression"
            if not (is_operand and node.type == "identifier"):
                return
        if node.type in _TERNARIES:
            self._ternary(node, parent)
            for side in parts(node)[1:]:
                self._parts(side, parent)
        elif node.type in _COMPOSITES:
            for part in parts(node):
                self._parts(part, parent)
        elif node.type in (*_SEQUENCES, *ASSIGNMENTS, "new_expression"):
            for part in parts(node)[1:][-1:]:
                self._parts(part, parent)
        elif self.is_variable(node):
            self.note_value(node, self.add(SiteKind.VALUE, node, parent, name=text(node)))
        elif node.type in (*SUBSCRIPTS, *_FIELDS, *CALLS, "update_expression"):
            if self.is_value(node):
                self.note_value(node, self.add(SiteKind.VALUE, node, parent))
            self._inner_parts(node, parent)
        else:
            self._visit(node)

    def _inner_parts(self, node: Node, parent: int) -> None:
        """A table, a row of it and a function are no values."""
        node = bare(node)
        if self.is_left_alone(node):
            return
        if node.type in (*SUBSCRIPTS, *_FIELDS, *CALLS, "update_expression"):
            self._inner_parts(parts(node)[0], parent)
            for role in ("index", "indices", "arguments"):
                if part := field(node, role):
                    self._parts(part, parent)
        elif not self.is_variable(node):
            self._parts(node, parent)

    def _conditions(self, node: Node, parent: int) -> None:
        node = bare(node)
        if is_compound(node) and self.can_split(node):
            for operand in parts(node):
                self._conditions(operand, parent)
        elif not self._is_constant(node):
            site = self.add(SiteKind.CONDITION, node, parent)
            self.note_truth(node, site)
            self._parts(node, site)

    def _test(self, kind: SiteKind, test: Node, parent: int | None = None, **sides: range) -> None:
        test = bare(test)
        if self.can_wrap(test) and not self._is_constant(test):
            site = self.add(kind, test, parent, **sides)
            self.note_truth(test, site)
            self._conditions(test, site)

    def _ternary(self, node: Node, parent: int | None) -> None:
        if field(node, "consequence") and self.can_split(node):
            self._test(SiteKind.BRANCH, parts(node)[0], parent)

    def result(self, node: Node, site: int) -> None:
        """Of a return or an assignment, which may be a test that is used elsewhere."""
        is_logical = operator(bare(node)) in (*_JOINS, *_NEGATIONS, *_COMPARISONS)
        if not is_logical:
            self._parts(node, site)
        elif self.can_wrap(node) and self.can_split(node):
            self._conditions(node, site)

    def _effect(self, node: Node) -> None:
        """Of an expression whose value is not used."""
        if self.is_left_alone(node):
            return
        if node.type in _SEQUENCES:
            for part in parts(node):
                self._effect(part)
        elif node.type in (*ASSIGNMENTS, "update_expression") or self.inputs(node):
            self._assignment(node)
        elif node.type in CALLS and text(node).partition("(")[0].strip() in _EXITS:
            self._surround(node, [self.mark(NOTHING, self.add(SiteKind.EXIT, node))])
        elif node.type in CALLS or operator(node) == "<<":
            site = self.add(SiteKind.CALL, node)
            self._surround(node, [], [self.mark(NOTHING, site)])
            self._inner_parts(node, site)
        elif node.type in _TERNARIES:
            self._ternary(node, None)
        else:
            self._visit(node)

    def _assignment(self, node: Node) -> None:
        targets, value = [*self.inputs(node)], None
        if node.type == "update_expression":
            targets = parts(node)
        elif not targets:
            value = node
            while value.type in ASSIGNMENTS:  # a = b = 0
                targets, value = targets + self.targets(parts(value)[0]), parts(value)[-1]
        sites = [self.add(SiteKind.ASSIGNMENT, node, name=_name_of(each)) for each in targets]
        if not sites:
            return
        is_changed = node.type == "update_expression" or operator(node)[:-1] not in ("", ">")
        has_old = is_changed and self.is_variable(targets[0])
        before = [self._old_value(targets[0], sites[0])] if has_old else []
        after = [
            self.note(target, site) if self.is_variable(target) else self.mark(NOTHING, site)
            for target, site in zip(targets, sites, strict=True)
        ]
        self._surround(node, before, after)
        for target, site in zip(targets, sites, strict=True):
            self._inner_parts(target, site)
        if value:
            self._results(value, sites)

    def _results(self, value: Node, sites: Sequence[int]) -> None:
        """A value that is taken apart goes with the first, unless each has its own."""
        is_paired = value.type == "array" and len(parts(value)) == len(sites) > 1
        for each, site in zip(parts(value) if is_paired else [value], sites, strict=False):
            self.result(each, site)

    # Statements.

    def _visit(self, node: Node) -> None:
        if self.is_left_alone(node):
            return
        if node.type in FUNCTIONS:
            if body := field(node, "body"):
                self.visit_function(node, body)
        elif node.type == "if_statement":
            self._if(node)
        elif node.type in _LOOPS_OVER_ITEMS:
            self._loop_over_items(node)
        elif node.type in _LOOPS:
            self._loop(node)
        elif node.type in _DECLARATIONS:
            self._declaration(node)
        elif node.type == "expression_statement":
            for expression in parts(node):
                self._effect(expression)
        elif node.type == "return_statement":
            self._return(node)
        elif node.type in _JUMPS:
            self._jump(node)
        else:
            for part in parts(node):
                self._visit(part)

    def _if(self, node: Node) -> None:
        sides = field(node, "consequence"), field(node, "alternative")
        body, otherwise = map(_lines_within, sides)
        if test := field(node, "condition"):
            self._test(SiteKind.BRANCH, test, body=body, otherwise=otherwise)
        for side in filter(None, sides):
            self._visit(side)

    def _loop(self, node: Node) -> None:
        test, body = field(node, "condition"), field(node, "body")
        if not body or self._only_fills(node):
            return
        for role in ("initializer", "init", "update", "increment"):
            for part in node.children_by_field_name(role):
                (self._declare_in_loop if part.type in _DECLARATIONS else self._effect)(part)
        if test and node.type == "while_statement" and self._is_constant(bare(test)):
            # Java must still see that `while (true)` never ends.
            site = self.add(SiteKind.LOOP, bare(test), body=_lines(node))
            leaf = self.add(SiteKind.CONDITION, bare(test), site)
            self._begin_with(body, [self.mark("T", leaf), self.mark("T", site)])
        elif test and test.type != "empty_statement":
            self._test(SiteKind.LOOP, test, body=_lines(node))
        self._visit(body)

    def _only_fills(self, node: Node | None) -> bool:
        """Whether it sets the cells of an array of a fixed size, which could use up the details."""
        if node and node.type == "for_statement":
            limit = field(node, "condition", "right")
            return bool(limit and self._is_constant(limit)) and self._only_fills(parts(node)[-1])
        if node and node.type in (*BLOCKS, "expression_statement"):
            return all(map(self._only_fills, parts(node)))
        if node and node.type == "assignment_expression" and parts(node)[0].type in SUBSCRIPTS:
            return self._is_constant(parts(node)[-1]) or self._only_fills(parts(node)[-1])
        return False

    def _loop_over_items(self, node: Node) -> None:
        items, body = field(node, "right") or field(node, "value"), field(node, "body")
        if not (items and body):
            return
        breaks = find(body, "break_statement")
        if all(_loop_left_by(each) != node for each in breaks):
            site = self.add(SiteKind.LOOP, items, body=_lines(node))
            whole = node.parent if node.parent and _label(node.parent) else node
            self._surround(whole, [], [self.mark("F", site)])
        notes = []
        for name in bound_names(node):
            heading = self._source[name.start_byte : items.end_byte].decode()
            site = self.add(SiteKind.ASSIGNMENT, name, name=text(name), is_local=True, text=heading)
            notes.append(self.note(name, site))
        self._begin_with(body, notes)
        self._visit(body)

    def _declaration(self, node: Node) -> None:
        if node.parent and node.parent.type in _STATEMENT_LISTS:
            self.wrap(node, "", "".join(f"; {each};" for each in self.declaration_notes(node)))
        else:
            self.declare_outside(node)

    def declaration_notes(self, declaration: Node) -> Iterator[str]:
        for declarator in declarators(declaration):
            names, value = list(bound_names(declarator)), field(declarator, "value")
            sites = [self._declared(declarator, name) for name in names]
            for name, site in zip(names, sites, strict=True):
                if value:
                    yield self.note(name, site)
                elif note := self.initial_note(declarator, name, site):
                    yield note
            if value and names and text(names[0]) not in self.constants:
                self._results(value, sites)

    def _declared(self, declarator: Node, name: Node) -> int:
        return self.add(SiteKind.ASSIGNMENT, declarator, name=text(name), is_local=True)

    def _declare_in_loop(self, declaration: Node) -> None:
        """No statement can follow it, so the value is noted on its way in."""
        for declarator in declarators(declaration):
            names, value = list(bound_names(declarator)), field(declarator, "value")
            sites = [self._declared(declarator, name) for name in names]
            if value and len(sites) == 1 and self.can_wrap(value):
                self.wrap(value, f" {self.hooks}note((", f"), {sites[0]})")
                self.result(value, sites[0])

    def parameter_notes(self, function: Node) -> list[str]:
        declarator = field(function, "declarator")
        lists = find(declarator, "parameter_list") if declarator else iter(())
        parameters = field(function, "parameters") or field(function, "parameter")
        return [
            self.note(name, self.add(SiteKind.PARAMETER, name, name=text(name), is_local=True))
            for name in bound_names(parameters or next(lists, None))
        ]

    def _return(self, node: Node) -> None:
        site = self.add(SiteKind.RETURN, node)
        value = next(map(bare, parts(node)), None)
        if value and value.type not in _NOTHINGS:
            self.visit_return(node, value, site)
        else:
            self._surround(node, [self.mark(NOTHING, site)])

    def _jump(self, node: Node) -> None:
        if loop := _loop_left_by(node):
            kind = SiteKind.CONTINUE if node.type == "continue_statement" else SiteKind.BREAK
            self._surround(node, [self.mark(NOTHING, self.add(kind, node, body=_lines(loop)))])
