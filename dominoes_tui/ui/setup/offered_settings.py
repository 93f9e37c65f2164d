"""The settings as they are offered."""

from typing import NamedTuple

from ...catalogues import AUTO, languages, own_name
from ...language import tr, trc


class Setting(NamedTuple):
    label: str
    options: dict[bool | str, str]
    explanation: str


def offered_settings() -> dict[str, dict[str, Setting]]:
    """The settings that a player can change, by heading and then by the field of `Settings`."""
    off_on: dict[bool | str, str] = {False: trc("setting", "off"), True: trc("setting", "on")}
    speeds: dict[bool | str, str] = {
        "fast": trc("speed", "fast"),
        "normal": trc("speed", "normal"),
        "slow": trc("speed", "slow"),
    }
    return {
        tr("The look"): {
            "theme": Setting(
                tr("Theme"),
                {
                    "felt": trc("theme", "felt"),
                    "light": trc("theme", "light"),
                    "contrast": trc("theme", "contrast"),
                },
                tr("A dark room, a light one, or the strongest contrast there is."),
            ),
            "felt": Setting(
                tr("Felt"),
                {"green": tr("green"), "blue": tr("blue"), "red": tr("red"), "slate": tr("slate")},
                tr("The colour of the table. The contrast theme keeps it black."),
            ),
            "digits": Setting(
                tr("Tiles show"),
                {False: trc("on a tile", "pips"), True: trc("on a tile", "digits")},
                tr("Digits make the tiles small, so the line has more room."),
            ),
            "pictures": Setting(
                tr("Picture tiles"),
                off_on,
                tr("Real images, in terminals that can, such as kitty."),
            ),
            "ascii": Setting(
                tr("ASCII only"), off_on, tr("For terminals in which these tiles look broken.")
            ),
            "language": Setting(
                tr("Language"),
                {AUTO: trc("language", "auto"), **{code: own_name(code) for code in languages()}},
                tr("With auto, the game speaks the language of your system if it can."),
            ),
        },
        tr("The table"): {
            "animation": Setting(
                tr("Animations"),
                {"off": off_on[False], **speeds},
                tr("How tiles slide and points float."),
            ),
            "pace": Setting(
                tr("Computer's pace"), speeds, tr("How long a computer player takes over a turn.")
            ),
            "bell": Setting(tr("Bell"), off_on, tr("Rings when it is your turn.")),
            "mouse": Setting(
                tr("Mouse"),
                {True: trc("the mouse", "plays"), False: trc("the mouse", "selects text")},
                tr("Left to the terminal, it selects text, and only the keys play."),
            ),
        },
        tr("The coach"): {
            "preview": Setting(
                tr("Points preview"),
                off_on,
                tr("The count that a tile would make, before it is laid."),
            ),
            "tracker": Setting(
                tr("Tracker"), off_on, tr("The tiles still unseen, and what the others lack.")
            ),
            "hints": Setting(
                tr("Hints"), off_on, tr("The best move and the reason for it, when you ask.")
            ),
            "review": Setting(
                tr("Review"), off_on, tr("Grades for each decision, after the hand.")
            ),
        },
    }
