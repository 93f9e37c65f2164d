"""Keeps a held key or a double click from running on into someone's rack."""

from enum import Enum, auto
from math import inf

from textual.app import App

REPEAT_GAP = 0.16
"""Longer than the gap between the repeats of a held key, at ten a second."""
_REPEAT_DELAY = 1.25
"""Longer than any wait before the first repeat."""
_BOUNCE = 0.4
"""A second tap sooner than this is too quick for anyone to have passed the keyboard."""
_MODIFIERS = {
    *(
        f"{side}_{modifier}"
        for side in ("left", "right")
        for modifier in ("shift", "control", "alt", "super", "hyper", "meta")
    ),
    *("iso_level3_shift", "iso_level5_shift", "caps_lock", "num_lock", "scroll_lock"),
}


def is_modifier(key: str) -> bool:
    """Whether this is Shift, Caps Lock or the like, which kitty's protocol reports as keys."""
    return _unmodified(key) in _MODIFIERS


def _unmodified(key: str) -> str:
    return "space" if key == "ctrl+@" else key.rpartition("+")[2]  # Ctrl+Space sends a NUL.


class Press(Enum):
    NEW = auto()
    REPEAT = auto()
    DOUBTFUL = auto()
    """A second tap, unless more follow within `REPEAT_GAP`."""


class HeldKeyGuard:
    """A terminal reports no key's release, so a held key is known only by its rhythm."""

    def __init__(self) -> None:
        self._key = ""
        self._last = self._first = -inf

    def judge(self, key: str, time: float) -> Press:
        """Every key is shown to this, since another key ends a held one's repeats."""
        key = _unmodified(key)  # A held key goes on repeating while Shift comes and goes.
        gap = time - self._last if key == self._key else inf
        self._key, self._last = key, time
        if gap > _REPEAT_DELAY:
            self._first = time
            return Press.NEW
        if gap < REPEAT_GAP or time - self._first < _BOUNCE:
            return Press.REPEAT
        self._first = time
        return Press.DOUBTFUL


class ClickGuard:
    """The later clicks of a double click may only repeat the first, on the same widget."""

    def __init__(self) -> None:
        self._meant: object = None
        self._time = -inf

    def allows(self, meaning: object, chain: int, time: float) -> bool:
        began_here = time - self._time <= App.CLICK_CHAIN_TIME_THRESHOLD
        if chain > 1 and not (began_here and meaning == self._meant):
            return False
        self._meant, self._time = meaning, time
        return True
