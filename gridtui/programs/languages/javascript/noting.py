"""What JavaScript adds to the details: patterns, arrows, and names that cannot be wrapped."""

from tree_sitter import Node

from gridtui.programs.languages.details import BLOCKS, Details, bound_names, operator
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.languages.syntax import field, parts, text

_FUNCTION_VALUES = ("arrow_function", "function_expression", "class")  # these take their names


class JavaScriptDetails(Details):
    hooks = "__gridtui."

    def is_left_alone(self, node: Node) -> bool:
        if node.type == "method_definition":  # it runs in the middle of a push
            return text(field(node, "name")) == "constructor"
        return node.type == "unary_expression" and operator(node) in ("typeof", "delete")

    def can_wrap(self, expression: Node) -> bool:
        return expression.type not in _FUNCTION_VALUES

    def note_value(self, node: Node, site: int) -> None:
        if node.type == "shorthand_property_identifier":  # { row, column }
            self.wrap(node, f"{text(node)}: ", "")
        super().note_value(node, site)

    def targets(self, node: Node) -> list[Node]:
        if node.type == "array_pattern":
            return [target for part in parts(node) for target in self.targets(part)]
        return list(bound_names(node)) if node.type.endswith("pattern") else [node]

    def visit_function(self, function: Node, body: Node) -> None:
        """An arrow with no block and no name, as in `map`, is only a way to write a loop."""
        if body.type in BLOCKS:
            super().visit_function(function, body)
        elif function.parent and function.parent.type == "variable_declarator":
            parameters = "".join(f"{each}, " for each in self.parameter_notes(function))
            site = self.add(SiteKind.RETURN, body)
            self.wrap(body, f"({parameters}{self.hooks}note((", f"), {site}))")
            self.result(body, site)
