"""How things are drawn on this terminal: the theme, its colour depth and its characters."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.style import Style

from .palettes import FOR_16_COLOURS, FOR_256_COLOURS, THEMES, Palette

Colours = Literal["none", "16", "256", "all"]

_ASCII = {
    "o": "●",
    "*": "•★✦",
    "@": "◆",
    "#": "▮█",
    "-": "─–┄",
    "=": "━═",
    "|": "│┃║",
    ":": "╎┆░",
    ".": "·╌…",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛╔╗╚╝",
    "<": "←◀",
    ">": "→▶",
    "^": "↑▲",
    "v": "↓▼",
}
TO_ASCII = str.maketrans({char: plain for plain, chars in _ASCII.items() for char in chars})

# With no colour, these stand out by reverse video or recede by dimming.
_REVERSED = {"gold", "counted", "button"}
_DIMMED = {"faint", "groove", "faded", "dull_edge"}


class Ink(NamedTuple):
    """A cell's colours, named by role. With no `on`, it takes the colour already there."""

    colour: str = "text"
    on: str | None = None
    bold: bool = False
    underline: bool = False


PLAIN = Ink()
BOLD = Ink(bold=True)
MUTED = Ink("muted")
ACCENT = Ink("accent", bold=True)
WARNING = Ink("warning", bold=True)
GOLD = Ink("on_gold", "gold", bold=True)
BUTTON = Ink("on_button", "button", bold=True)


class Look(NamedTuple):
    theme: str = "felt"
    colours: Colours = "all"
    ascii: bool = False
    digits: bool = False

    @property
    def outlined(self) -> bool:
        """Tiles are boxes of lines, since solid ones need both colour and block characters."""
        return self.ascii or self.colours == "none"

    @property
    def palette(self) -> Palette:
        if self.colours == "none":
            return dict.fromkeys(THEMES[self.theme], "default")
        if self.colours == "16":
            return FOR_16_COLOURS[self.theme]
        return THEMES[self.theme] | (FOR_256_COLOURS[self.theme] if self.colours == "256" else {})


@lru_cache(maxsize=2048)
def style_of(ink: Ink, look: Look) -> Style:
    bold, underline = ink.bold or None, ink.underline or None
    if look.colours == "none":
        reverse, dim = ink.on in _REVERSED or None, ink.colour in _DIMMED or None
        return Style(bold=bold, underline=underline, reverse=reverse, dim=dim)
    colour, ground = look.palette[ink.colour], look.palette[ink.on or "room"]
    return Style(color=colour, bgcolor=ground, bold=bold, underline=underline)
