"""Keeps the terminal's images to exactly those that are on the screen."""

from collections.abc import Set

from textual.geometry import Size

from ..art.painter import paint
from ..art.pictures import numbered
from . import kitty


class ImageStore:
    """No image goes ahead of its tile, and none stays behind when a rack is covered."""

    def __init__(self, cell: Size) -> None:
        self.cell = cell
        self._held: Set[int] = set()

    def show(self, numbers: Set[int]) -> str:
        """The commands that leave the terminal with these pictures and no others."""
        commands = [kitty.free(number) for number in sorted(self._held - numbers)]
        for number in sorted(numbers - self._held):
            picture = numbered(number)
            png = paint(picture, self.cell)
            commands.append(kitty.send(number, png, picture.columns, picture.rows))
        self._held = numbers
        return "".join(commands)

    def clear(self) -> str:
        return self.show(set())
