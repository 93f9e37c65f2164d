"""Puts right what the environment says about the terminal, before Textual and Rich read it."""

import codecs
import os
import sys
from io import TextIOWrapper

from ...catalogues import narrow_encoding
from ...language import UNACCENTED

# These have every colour. They say so in COLORTERM, which ssh and sudo leave behind.
_TRUE_COLOUR = ("alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm", "direct")


def tidy_environment() -> None:
    # A shell may have exported these before the window was resized.
    os.environ.pop("COLUMNS", None)
    os.environ.pop("LINES", None)
    if not os.environ.get("NO_COLOR"):  # By its convention, empty means unset.
        os.environ.pop("NO_COLOR", None)
    if isinstance(sys.__stderr__, TextIOWrapper):
        # Python's UTF-8 mode ignores the locale. A letter that the locale lacks takes one cell.
        sys.__stderr__.reconfigure(encoding=narrow_encoding(), errors=UNACCENTED)
    if _in_gnu_screen():  # It inherits COLORTERM, and then misreads those colours.
        os.environ.pop("COLORTERM", None)
    elif _has_every_colour() and not os.environ.get("COLORTERM"):
        os.environ["COLORTERM"] = "truecolor"


def _in_gnu_screen() -> bool:
    """Screen sets STY. tmux may go by screen's name too, but sets TMUX."""
    term = os.environ.get("TERM", "")
    by_name = term.startswith("screen") and not os.environ.get("TMUX")
    return by_name or (bool(os.environ.get("STY")) and not term.startswith("tmux"))


def _has_every_colour() -> bool:
    named = set(os.environ.get("TERM", "").split("-"))
    # Many terminals go by xterm's name. Only xterm sets its version, and it never sets COLORTERM.
    real_xterm = "xterm" in named and "XTERM_VERSION" in os.environ
    return real_xterm or not named.isdisjoint(_TRUE_COLOUR)


def takes_unicode() -> bool:
    """Whether standard error, where Textual draws, is UTF-8."""
    return not sys.__stderr__ or codecs.lookup(sys.__stderr__.encoding).name == "utf-8"


def pictures_allowed() -> bool:
    return os.environ.get("DOMINOES_PICTURES", "").strip().lower() not in (
        "0",
        "no",
        "off",
        "false",
    )
