"""Picks the terminal's answers out of its input, so that none is ever read as keys."""

import re
from typing import NamedTuple

from textual.geometry import Size


class Name(NamedTuple):
    """The terminal's name and version, such as `kitty(0.41.1)`."""

    text: str


class Graphics(NamedTuple):
    """Whether the terminal took an image."""

    ok: bool


class CellSize(NamedTuple):
    pixels: Size


class Finished(NamedTuple):
    """The answer to the question that is asked last, and that every terminal answers."""


Reply = Name | Graphics | CellSize | Finished

_TEXT = r"[^\x00-\x1f]{0,256}"
_WHOLE = re.compile(
    rf"\x1bP>\|(?P<name>{_TEXT})(?:\x1b\\|\x07)"
    rf"|\x1b_G(?P<graphics>{_TEXT})(?:\x1b\\|\x07)"
    r"|\x1b\[6;(?P<height>[0-9]{1,9});(?P<width>[0-9]{1,9})t"
    r"|\x1b\[\?[0-9;]{0,256}c"
)
_BEGUN = re.compile(rf"\x1b(?:(?:P>\||_G){_TEXT}\x1b?|P>|\[\?[0-9;]{{0,256}}|\[6;[0-9;]{{0,19}})\Z")
# These may be the start of an answer, or keys: Esc, Alt+P, Page Down.
_MAYBE_BEGUN = re.compile(r"\x1b(?:[P_]|\[6?)?\Z")


class ReplyParser:
    """An answer can come at any time, between keys, and in pieces."""

    def __init__(self) -> None:
        self._held = ""

    @property
    def in_doubt(self) -> bool:
        """What is held back may be a key, and must not wait long."""
        return bool(_MAYBE_BEGUN.match(self._held))

    def feed(self, text: str) -> tuple[str, list[Reply]]:
        """The input without its answers, and the answers."""
        text, keys, replies, at = self._held + text, "", [], 0
        for whole in _WHOLE.finditer(text):
            keys += text[at : whole.start()]
            replies.append(_reply(whole))
            at = whole.end()
        begun = _BEGUN.search(text, at) or _MAYBE_BEGUN.search(text, at)
        end = begun.start() if begun else len(text)
        self._held = text[end:]
        return keys + text[at:end], replies

    def give_up(self) -> str:
        """Nothing more came. Return the held keys; half an answer is dropped."""
        keys = self._held if self.in_doubt else ""
        self._held = ""
        return keys


def _reply(whole: re.Match[str]) -> Reply:
    if whole["name"] is not None:
        return Name(whole["name"])
    if whole["graphics"] is not None:
        return Graphics(whole["graphics"].endswith(";OK"))
    if whole["width"]:
        return CellSize(Size(int(whole["width"]), int(whole["height"])))
    return Finished()
