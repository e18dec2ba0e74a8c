"""The scene stack."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    def shown(self) -> None: ...
    def hidden(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class SceneStack(Generic[S]):
    """Only the scene on top is shown and gets input. The game ends when the stack is empty."""

    def __init__(self, make: Callable[..., S], changed: Callable[[], None]) -> None:
        """`make` builds the scene for a route. `changed` is called when the top scene changes."""
        self.make = make
        self._changed = changed
        self._scenes: list[S] = []

    def __iter__(self) -> Iterator[S]:
        """From the top down."""
        return reversed(self._scenes)

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> S:
        return self._scenes[-1]

    def open(self, route: Enum, *arguments: object) -> None:
        self.push(self.make(route, *arguments))

    def switch(self, route: Enum, *arguments: object) -> None:
        """Open a route straight above the menu, so that leaving it does not lead back here."""
        self.home(self.make(route, *arguments))

    def push(self, scene: S) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1])

    def replace(self, scene: S) -> None:
        self._become([*self._scenes[:-1], scene])

    def home(self, *scenes: S) -> None:
        """Back to the menu, with these scenes on top of it."""
        self._become([self._scenes[0], *scenes])

    def quit(self) -> None:
        self._become([])

    def abandon(self) -> None:
        """Drop every scene without calling it again, since one of them has crashed."""
        self._scenes = []

    def _become(self, scenes: list[S]) -> None:
        if self._scenes:
            self.top.hidden()
        self._scenes = scenes
        if scenes:
            self._changed()
            self.top.shown()
