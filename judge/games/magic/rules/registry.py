"""Ties each kind of part in the ability model to the function that gives it meaning."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from judge.games.magic.model.base import Node

R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])


class Registry(Generic[R]):
    """Register with `@registry.case(SomeNode)`; call with a node and the function's other arguments."""

    def __init__(self) -> None:
        self.cases: dict[type[Node], Callable[..., R]] = {}

    def case(self, *kinds: type[Node]) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.cases.update(dict.fromkeys(kinds, function))
            return function

        return register

    def __call__(self, node: Node, *arguments: Any) -> R:
        return self.cases[type(node)](node, *arguments)
