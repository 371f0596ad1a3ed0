"""What Java adds to the details: fields, and what its compiler must still see for itself."""

from tree_sitter import Node

from gridtui.programs.languages.details import Details, declarators, is_compound
from gridtui.programs.languages.syntax import enclosing, field, find, parts, text

# A container or a hook may call these, in the middle of something else.
_CALLED_UNSEEN = ("compareTo", "compare", "equals", "hashCode", "toString")
# Their types come from where they stand.
_LAMBDAS = ("lambda_expression", "method_reference")
_TYPED_BY_PLACE = (
    *_LAMBDAS,
    "switch_expression",
    "array_initializer",
    "object_creation_expression",
)
_NARROW_TYPES = ("byte", "short", "char", "Byte", "Short", "Character")  # that take a constant int


def _modifiers(declaration: Node | None) -> list[str]:
    first = parts(declaration)[:1]
    return [word.type for each in first if each.type == "modifiers" for word in each.children]


def _binds_a_pattern(expression: Node) -> bool:
    """As `item instanceof Cell cell` does."""
    tests = find(expression, "instanceof_expression")
    return any(field(test, "name") or field(test, "pattern") for test in tests)


class JavaDetails(Details):
    hooks = "gridtui.Details."
    constant_words = ("final",)

    def is_own(self, name: Node) -> bool:
        return not text(name.parent).startswith(("Integer.M", "Long.M"))

    def is_left_alone(self, node: Node) -> bool:
        if node.type == "method_declaration":
            return text(field(node, "name")) in _CALLED_UNSEEN
        if node.type == "expression_statement":  # in `case 1 -> value;` it may be no statement
            return bool(node.parent and node.parent.type == "switch_rule")
        return node.type in ("constructor_declaration", "compact_constructor_declaration")

    def is_value(self, node: Node) -> bool:
        arguments = parts(field(node, "arguments"))
        return not any(each.type in _LAMBDAS for each in arguments)

    def can_wrap(self, expression: Node) -> bool:
        """In `ok && (x = next()) > 0`, the compiler knows that x is assigned if it is true."""
        if is_compound(expression) and any(find(expression, "assignment_expression")):
            return False
        if expression.parent and expression.parent.type == "variable_declarator":
            kind = text(field(expression.parent.parent, "type"))
            if kind in _NARROW_TYPES and expression.type != "character_literal":
                return False
        is_typed = expression.type not in _TYPED_BY_PLACE and self.is_value(expression)
        return is_typed and not _binds_a_pattern(expression)

    def initial_note(self, declarator: Node, name: Node, site: int) -> str:
        modifiers = _modifiers(declarator.parent)
        return self.note(name, site) if "static" in modifiers and "final" not in modifiers else ""

    def declare_outside(self, declaration: Node) -> None:
        """A field of a class that is in no other is noted by a block after it."""
        owner = declaration.parent and declaration.parent.parent
        if not owner or owner.type != "class_declaration" or enclosing(owner, "class_body"):
            return
        is_static = "static" in _modifiers(declaration)
        if is_static or any(field(each, "value") for each in declarators(declaration)):
            notes = "".join(f"{each}; " for each in self.declaration_notes(declaration))
            self.wrap(declaration, "", f" {'static' * is_static} {{ {notes}}}")
