"""Jinja, less the costs that were a third of a long page. What a template gives is the same."""

import operator
import re
from collections.abc import MutableMapping
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup

_has_special = re.compile("[&<>\"']").search


def escape(value: object) -> str:
    """For text that goes straight into the page, and so need not be made `Markup`."""
    if type(value) is str:
        return markupsafe.escape(value) if _has_special(value) else value
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else markupsafe.escape(value)


class _Context(Context):
    # Jinja asks each function whether it wants the context. None that a template can reach does.
    call: Any = operator.call


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Without the loop's variables, which only a function that wants the context is given."""
        self.write("context.call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Jinja is asked only when there is no such attribute."""
        self.write("(found if (found := getattr(holder := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(holder, {node.attr!r}))")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """`{{ a if b }}` would make an `Undefined`, only to print nothing."""
        for part in node.nodes:
            if isinstance(part, nodes.CondExpr) and part.expr2 is None:
                part.expr2 = nodes.Const("", lineno=part.lineno, environment=self.environment)
        super().visit_Output(node, frame)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of them is slow to copy, and every page and `include` copies it."""
        return {**self.globals, **(d or {})}
