"""How things are drawn on this terminal: the theme, its colour depth and its characters."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from rich.style import Style
from textual.color import Color

from ...language import unaccented
from .cloths import cloth
from .palettes import FOR_16_COLOURS, FOR_256_COLOURS, THEMES, Palette

Colours = Literal["none", "16", "256", "all"]

_ASCII = {
    "o": "●☆",
    "x": "○×",
    "*": "•★✦",
    "@": "◆",
    "#": "▮█▅▆▇",
    "_": "▁▂▃▄",
    "-": "─–┄",
    "=": "━═▀",
    "|": "│┃║▐▌",
    ":": "╎┆░",
    ".": "∙·╌…",
    "/": "╱",
    "\\": "╲",
    "X": "╳",
    "+": "╋╥╨┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛╔╗╚╝",
    "<": "←◀",
    ">": "→▶",
    "^": "↑▲",
    "v": "↓▼",
}
_LATIN = map(chr, (*range(0xA0, 0x180), *range(0x2010, 0x2020)))  # Letters, dashes and quotes.
TO_ASCII = str.maketrans(
    {char: unaccented(char) for char in _LATIN}
    | {char: plain for plain, chars in _ASCII.items() for char in chars}
)

# With no colour, these stand out by reverse video or recede by dimming.
_REVERSED = {"gold", "counted", "button", "pen", "peg"}
_DIMMED = {"faint", "groove", "faded", "dull_edge", "ruled", *(f"faded{n}" for n in range(10))}
_SHADE = 0.05


class Ink(NamedTuple):
    """A cell's colours, named by role. With no `on`, it takes the colour already there."""

    colour: str = "text"
    on: str | None = None
    bold: bool = False
    underline: bool = False
    """Some terminals drop it, so it may only repeat what is shown in another way."""
    shaded: bool = False
    """The ground is a little darker than `on`. This needs every colour."""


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
    felt: str = "green"
    pictures: bool = False
    """Tiles are images. This needs every colour, and a terminal that has said it can."""
    nines: bool = False
    """The set goes above six."""

    def for_set(self, highest: int) -> "Look":
        """The look for the tiles of a set whose highest number is this."""
        nines = highest > 6
        return self if nines == self.nines else self._replace(nines=nines)

    @property
    def outlined(self) -> bool:
        """Tiles are boxes of lines, since solid ones need both colour and block characters."""
        return self.ascii or self.colours == "none"

    @property
    def small_pips(self) -> bool:
        """Whether a face of two rows has pips.

        ASCII has no dot that keeps a margin, and only a picture has room there for nine.
        """
        return not (self.digits or self.ascii or (self.nines and not self.pictures))

    @property
    def palette(self) -> Palette:
        return _palette(self.theme, self.colours, self.felt)


@cache
def _palette(theme: str, colours: Colours, felt: str) -> Palette:
    if colours == "none":
        return dict.fromkeys(THEMES[theme], "default")
    if colours == "16":
        return FOR_16_COLOURS[theme] | cloth(theme, colours, felt)
    exact = FOR_256_COLOURS[theme] if colours == "256" else {}
    return THEMES[theme] | exact | cloth(theme, colours, felt)


@lru_cache(maxsize=2048)
def style_of(ink: Ink, look: Look) -> Style:
    bold, underline = ink.bold or None, ink.underline or None
    if look.colours == "none":
        reverse, dim = ink.on in _REVERSED or None, ink.colour in _DIMMED or None
        return Style(bold=bold, underline=underline, reverse=reverse, dim=dim)
    # A picture tile's cells have the picture's number for a colour.
    colour = ink.colour if ink.colour.startswith("#") else look.palette[ink.colour]
    ground = look.palette[ink.on or "backdrop"]
    if ink.shaded:
        ground = Color.parse(ground).darken(_SHADE).hex
    if look.colours == "16" and not colour.startswith("bright"):
        bold = None  # Many terminals brighten a bold colour, which turns black to grey.
    return Style(color=colour, bgcolor=ground, bold=bold, underline=underline)
