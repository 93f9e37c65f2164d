"""The settings as they are offered."""

from typing import NamedTuple

Options = tuple[tuple[bool | str, str], ...]


class Setting(NamedTuple):
    label: str
    options: Options
    explanation: str


def _named(*values: str) -> Options:
    return tuple((value, value) for value in values)


_OFF_ON: Options = ((False, "off"), (True, "on"))
_SPEEDS = _named("fast", "normal", "slow")

SETTINGS = {
    "The look": {
        "theme": Setting(
            "Theme",
            _named("felt", "light", "contrast"),
            "A dark room, a light one, or the strongest contrast there is.",
        ),
        "felt": Setting(
            "Felt",
            _named("green", "blue", "red", "slate"),
            "The colour of the table. The contrast theme keeps it black.",
        ),
        "digits": Setting(
            "Tiles show",
            ((False, "pips"), (True, "digits")),
            "The smallest tiles show digits either way, unless they are pictures.",
        ),
        "pictures": Setting(
            "Picture tiles", _OFF_ON, "Real images, in terminals that can: kitty and Ghostty."
        ),
        "ascii": Setting("ASCII only", _OFF_ON, "For terminals in which these tiles look broken."),
    },
    "The table": {
        "animation": Setting(
            "Animations", (("off", "off"), *_SPEEDS), "How tiles slide and points float."
        ),
        "pace": Setting(
            "Computer's pace", _SPEEDS, "How long a computer player takes over a turn."
        ),
        "bell": Setting("Bell", _OFF_ON, "Rings when it is your turn."),
        "mouse": Setting(
            "Mouse",
            ((True, "plays"), (False, "selects text")),
            "Left to the terminal, it selects text, and only the keys play.",
        ),
    },
    "The coach": {
        "preview": Setting(
            "Points preview", _OFF_ON, "The count that a tile would make, before it is laid."
        ),
        "tracker": Setting("Tracker", _OFF_ON, "The tiles still unseen, and what the others lack."),
        "hints": Setting("Hints", _OFF_ON, "The best move and the reason for it, when you ask."),
        "review": Setting("Review", _OFF_ON, "Grades for each decision, after the hand."),
    },
}
