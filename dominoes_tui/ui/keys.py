"""Every key, declared once. The key bar, the menu and the help are made from these.

A letter has one meaning on every screen. An id is what `keys` in settings.json remaps, so it
never changes. Labels are marked here and translated when they are shown.
"""

from dataclasses import replace

from textual.binding import Binding
from textual.dom import DOMNode

from ..engine.rules import SEATS
from ..language import marked

DEFAULTS: dict[str, str] = {}
"""By id, the action's usual keys, separated by commas."""
_DELETE_KEYS = "delete,backspace"  # The key that a Mac calls delete is a backspace.


class _Button(Binding.Group):
    """Marks a key as a button. Textual copies each Binding, and keeps only its fields."""


def _key(
    id: str,
    keys: str,
    label: str,
    does: str,
    action: str = "",
    *,
    show: bool = True,
) -> Binding:
    DEFAULTS[id] = keys
    # Priority bindings run in the order they were typed, even across a change of screen.
    return Binding(keys, action or id, label, show, priority=True, tooltip=does, id=id)


def reused(key: Binding, action: str, label: str, does: str = "", *, show: bool = True) -> Binding:
    """The same key, remapped along with it, for another job."""
    group = None if is_button(key) else key.group
    return replace(key, action=action, description=label, tooltip=does, show=show, group=group)


def button(key: Binding) -> Binding:
    """The key as the way on from its screen: it comes first in the bar and looks like a button."""
    return replace(key, group=_Button())


def in_the_menu(key: Binding) -> Binding:
    """The key works, but the bar leaves it to the menu."""
    return replace(key, show=False)


def is_button(key: Binding) -> bool:
    return isinstance(key.group, _Button)


def pair(one: Binding, other: Binding) -> tuple[Binding, Binding]:
    """Two keys that share the first one's label."""
    group = Binding.Group(one.description)
    return replace(one, group=group), replace(other, group=group)


# Everywhere.
QUIT = _key("quit", "q", marked("quit"), marked("leave the game"))
INTERRUPT = Binding("ctrl+c", "quit", show=False, priority=True)
SUSPEND = _key(
    "suspend", "ctrl+z", "", marked("leave for the shell"), "suspend_process", show=False
)
MENU = _key("menu", "f2", marked("menu"), marked("every key as a menu"), show=False)
OPEN_MENU = reused(MENU, "app.menu", MENU.description)
"""For a screen whose bar leaves keys to the menu."""
HELP = _key("help", "question_mark,f1", marked("help"), marked("this help"))
BACK = _key("back", "escape", marked("back"), marked("go back"))
SETTINGS = _key("settings", "o", marked("settings"), marked("settings"), "app.settings")
SETUP = _key("setup", "n", marked("new match"), marked("leave for the setup screen"), "app.setup")
CONFIRM = button(_key("confirm", "enter", marked("Done"), marked("go back"), "back"))
GO_ON = button(_key("go_on", "space", marked("Next"), marked("go on")))
LEFT, RIGHT = pair(
    _key("left", "left", marked("choose"), marked("choose a tile, then an end"), "step(-1)"),
    _key("right", "right", marked("choose"), "", "step(1)"),
)
UP, DOWN = pair(
    _key("up", "up", marked("choose"), marked("move up or down"), "row(-1)"),
    _key("down", "down", marked("choose"), "", "row(1)"),
)
PAGE_UP = _key("page_up", "pageup", "", "", "page(-1)", show=False)
PAGE_DOWN = _key("page_down", "pagedown", "", "", "page(1)", show=False)
FIRST = _key("first", "home", "", marked("the first"), show=False)
LAST = _key("last", "end", "", marked("the last"), show=False)

# At the table.
SHOW = button(
    reused(GO_ON, "show", marked("Show tiles"), marked("show your tiles; go on"), show=False)
)
TO_SHEET = button(reused(GO_ON, "to_sheet", marked("Score sheet")))
LAY = reused(CONFIRM, "confirm", marked("lay"), marked("lay it; if stuck, draw"))
DRAW_TO_FIT = reused(CONFIRM, "draw_to_fit", marked("draw"))
PASS = reused(CONFIRM, "pass", marked("pass"))
NUMBERS = [Binding(str(n), f"type({n})", show=False, priority=True) for n in range(10)]
DRAW = button(_key("draw", "d", marked("Draw"), marked("draw one tile"), show=False))
CALL = _key("call", "plus", marked("call"), marked("set your call before laying"), "call(1)")
CALL_UP = reused(UP, "call(1)", "", show=False)
CALL_DOWN = reused(DOWN, "call(-1)", "", show=False)
MUGGINS = button(_key("muggins", "exclamation_mark", marked("Muggins!"), marked("call Muggins")))
HINT = _key("hint", "h", marked("hint"), marked("hint"))
TAKE_BACK = _key("take_back", "u", marked("take back"), marked("take back a tile"))
SORT = _key(
    "sort",
    "z",
    marked("sort"),
    marked("sort your tiles: by number, by weight, as dealt"),
    show=False,
)
MOVE_TILE = pair(
    _key(
        "move_left",
        "comma,shift+left",
        marked("move"),
        marked("move a tile along your rack"),
        "move_tile(-1)",
        show=False,
    ),
    _key("move_right", "full_stop,shift+right", marked("move"), "", "move_tile(1)", show=False),
)
HIDE = reused(BACK, "hide", marked("hide"), marked("step back; hide your tiles"))
SHEET = _key("sheet", "s", marked("scores"), marked("score sheet"))
TRACKER = _key("tracker", "t", marked("tracker"), marked("tracker and moves"))

# The score sheet.
NEXT_HAND = button(reused(GO_ON, "next_hand", marked("Next hand"), marked("deal the next hand")))
REMATCH = button(_key("rematch", "a", marked("Play again"), marked("the same match again")))
MORE = _key("more", "b", marked("every hand"), marked("a row for every hand, or not"))
REVIEW = _key("review", "v", marked("review"), marked("review the finished hands"))
EXPORT = _key("export", "e", marked("export"), marked("write the sheet to a text file"))

# The replay viewer and the review.
MOVES = pair(
    reused(LEFT, "step(-1)", marked("move"), marked("a move back or on")),
    reused(RIGHT, "step(1)", marked("move")),
)
HANDS = pair(
    reused(UP, "hand(-1)", marked("hand"), marked("a hand back or on")),
    reused(DOWN, "hand(1)", marked("hand")),
)
DECISIONS = pair(
    reused(UP, "row(-1)", marked("decision"), marked("a decision back or on")),
    reused(DOWN, "row(1)", marked("decision")),
)
REVIEWED_HANDS = pair(
    reused(LEFT, "hand(-1)", marked("hand"), marked("a hand back or on")),
    reused(RIGHT, "hand(1)", marked("hand")),
)
PLAY_ON = reused(
    REMATCH, "play_on", marked("play on"), marked("play on from here, against the computer")
)
LUCK = _key("luck", "end", marked("luck"), marked("luck and skill"))
EVERYONE = _key(
    "everyone", "tab", marked("everyone"), marked("the computer's decisions too, or not")
)
REORDER = _key(
    "reorder", "z", marked("costliest first"), marked("costliest first, or in order of play")
)
HELD = _key("held", "i", marked("their tiles"), marked("what they really held, or not"))

# Setup and its forms.
START = button(reused(CONFIRM, "start", marked("Start"), marked("start the match"), show=False))
_PLAYERS = Binding.Group(marked("players"))
PLAYERS = [
    replace(
        reused(NUMBERS[n], f"seats({n})", _PLAYERS.description, marked("how many play") * (n == 2)),
        group=_PLAYERS,
        key_display=f"{n} " if n < SEATS[-1] else None,
    )
    for n in SEATS
]
CONTINUE = button(
    _key("continue", "c", marked("Continue"), marked("the latest unfinished match"), show=False)
)
HOUSE_RULES = button(
    _key("house_rules", "r", marked("House rules"), marked("change the house rules"), show=False)
)
LEARN = _key("learn", "l", marked("Learn"), marked("the lesson"), show=False)
TRAIN = _key(
    "train", "p", marked("Train"), marked("puzzles, the daily deal and progress"), show=False
)
MATCHES = _key("matches", "m", marked("Matches"), marked("saved matches and standings"), show=False)
SETUP_SETTINGS = reused(SETTINGS, SETTINGS.action, marked("Settings"), SETTINGS.tooltip, show=False)
LANGUAGE = _key("language", "f3", "", marked("another language"), show=False)
NEXT_FIELD = _key("next_field", "tab", "", marked("the next field"), "app.focus_next", show=False)
PREVIOUS_FIELD = _key("previous_field", "shift+tab", "", "", "app.focus_previous", show=False)
FIELDS = (
    *pair(
        reused(UP, "app.focus_previous", marked("row"), marked("the row above or below")),
        reused(DOWN, "app.focus_next", marked("row")),
    ),
    NEXT_FIELD,
    PREVIOUS_FIELD,
)
STANDARD_RULES = _key("standard_rules", "u", marked("standard rules"), marked("undo every change"))
FORGET = _key(
    "forget", _DELETE_KEYS, marked("forget this set"), marked("forget the chosen set of rules")
)

# The list of matches.
REPLAY = _key("replay", "w", marked("watch"), marked("watch the match played"))
WATCH = reused(REPLAY, "watch", marked("watch"), marked("watch both moves played out"))
STANDINGS = _key("standings", "tab", marked("standings"), marked("standings"), "app.standings")
DELETE = _key("delete", _DELETE_KEYS, marked("delete"), marked("delete the match"))

# A question.
YES = button(_key("yes", "y", marked("Yes"), ""))
NO = _key("no", "escape", marked("keep it"), "")

# Training.
PUZZLES = _key(
    "puzzles", "p", marked("puzzles"), marked("solve puzzles"), "app.puzzles", show=False
)
DAILY = _key(
    "daily", "asterisk", marked("daily deal"), marked("play today's deal"), "app.daily", show=False
)
PROGRESS = _key(
    "progress", "g", marked("progress"), marked("your rating"), "app.progress", show=False
)
ANALYSE = reused(
    EXPORT, "app.analyse", marked("analyse"), marked("enter a hand from a real table"), show=False
)
SKIP = _key("skip", "x", marked("skip"), marked("leave this puzzle for another day"))
PICK = _key("pick", "p", marked("other puzzles"), marked("choose a theme, a game or a player"))
COPY = _key("copy", "e", marked("copy the line"), marked("copy the line to share"))
FAIR = _key("fair", "f", marked("fair deals?"), marked("are the deals fair?"))
NEXT_PART = _key("next_decision", "pagedown", marked("skip"), marked("the next part"), "part(1)")
PREVIOUS_PART = _key(
    "previous_decision", "pageup", marked("previous"), marked("the part before"), "part(-1)"
)
STOP = _key("stop", "x", marked("stop grading"), marked("stop grading matches"))

SCROLL = pair(
    reused(UP, "scroll_up", marked("scroll"), marked("scroll")),
    reused(DOWN, "scroll_down", marked("scroll")),
)


def declared(node: DOMNode) -> list[Binding]:
    """The keys that a widget, screen or app lists, whether or not they work just now."""
    return [key for key in node.BINDINGS if isinstance(key, Binding)]
