"""Every key, declared once. The key bar and the help are made from these.

An id is what `keys` in settings.json remaps. A label with a capital is shown as a button.
"""

from dataclasses import replace

from textual.binding import Binding
from textual.dom import DOMNode

IDS: set[str] = set()


def _key(
    id: str, keys: str, label: str, does: str, action: str = "", *, show: bool = True
) -> Binding:
    IDS.add(id)
    # Priority bindings run in the order they were typed, even across a change of screen.
    return Binding(keys, action or id, label, show, priority=True, tooltip=does, id=id)


def reused(key: Binding, action: str, label: str, does: str = "", *, show: bool = True) -> Binding:
    """The same key, remapped along with it, for another job."""
    return replace(key, action=action, description=label, tooltip=does, show=show)


def _pair(one: Binding, other: Binding) -> tuple[Binding, Binding]:
    """Two keys that share the first one's label."""
    group = Binding.Group(one.description)
    return replace(one, group=group), replace(other, group=group)


# Everywhere.
QUIT = _key("quit", "q", "quit", "quit; the match is saved")
INTERRUPT = Binding("ctrl+c", "quit", show=False, priority=True)
SUSPEND = _key("suspend", "ctrl+z", "", "leave for the shell", "suspend_process", show=False)
MENU = _key("menu", "f2", "", "the letter keys as a menu", show=False)
HELP = _key("help", "question_mark,f1", "help", "this help")
BACK = _key("back", "escape", "back", "go back")
SETTINGS = _key("settings", "o", "settings", "settings", "app.settings")
SETUP = _key("setup", "n", "setup", "leave for the setup screen", "app.setup")
CONFIRM = _key("confirm", "enter", "Done", "go back", "back")
GO_ON = _key("go_on", "space", "Next", "go on")
LEFT, RIGHT = _pair(
    _key("left", "left", "choose", "choose a tile, then an end", "step(-1)"),
    _key("right", "right", "choose", "", "step(1)"),
)
UP, DOWN = _pair(
    _key("up", "up", "choose", "move up or down", "row(-1)"),
    _key("down", "down", "choose", "", "row(1)"),
)
PAGE_UP = _key("page_up", "pageup", "", "", "page(-1)", show=False)
PAGE_DOWN = _key("page_down", "pagedown", "", "", "page(1)", show=False)
FIRST = _key("first", "home", "", "the first", show=False)
LAST = _key("last", "end", "", "the last", show=False)

# At the table.
SHOW = reused(GO_ON, "show", "Show tiles", "show your tiles; go on", show=False)
TO_SHEET = reused(GO_ON, "to_sheet", "Score sheet")
LAY = reused(CONFIRM, "confirm", "lay", "lay it; if stuck, draw")
DRAW_TO_FIT = reused(CONFIRM, "draw_to_fit", "draw")
PASS = reused(CONFIRM, "pass", "pass")
NUMBERS = [Binding(str(n), f"type({n})", show=False, priority=True) for n in range(10)]
DRAW = _key("draw", "d", "Draw", "draw one tile", show=False)
CALL = _key("call", "c", "call", "set your call before laying", "call(1)")
CALL_UP = reused(UP, "call(1)", "", show=False)
CALL_DOWN = reused(DOWN, "call(-1)", "", show=False)
MUGGINS = _key("muggins", "m", "Muggins!", "call Muggins")
HINT = _key("hint", "h", "hint", "hint")
TAKE_BACK = _key("take_back", "u", "take back", "take back a tile")
SORT = _key("sort", "r", "sort", "sort your tiles: by number, by weight, as dealt", show=False)
MOVE_TILE = _pair(
    _key(
        "move_left",
        "comma,shift+left",
        "move",
        "move a tile along your rack",
        "move_tile(-1)",
        show=False,
    ),
    _key("move_right", "full_stop,shift+right", "move", "", "move_tile(1)", show=False),
)
HIDE = reused(BACK, "hide", "hide", "step back; hide your tiles")
SHEET = _key("sheet", "s", "scores", "score sheet")
TRACKER = _key("tracker", "t", "tracker", "tracker and moves")

# The score sheet.
NEXT_HAND = reused(GO_ON, "next_hand", "Next hand", "deal the next hand")
REMATCH = _key("rematch", "r", "Rematch", "the same match again")
REVIEW = _key("review", "v", "review", "review the finished hands")
EXPORT = _key("export", "e", "export", "write the sheet to a text file")

# The replay viewer and the review.
MOVES = _pair(
    reused(LEFT, "step(-1)", "move", "a move back or on"), reused(RIGHT, "step(1)", "move")
)
HANDS = _pair(reused(UP, "hand(-1)", "hand", "a hand back or on"), reused(DOWN, "hand(1)", "hand"))
DECISIONS = _pair(
    reused(UP, "row(-1)", "decision", "a decision back or on"), reused(DOWN, "row(1)", "decision")
)
REVIEWED_HANDS = _pair(
    reused(LEFT, "hand(-1)", "hand", "a hand back or on"), reused(RIGHT, "hand(1)", "hand")
)
TRY_AGAIN = reused(CONFIRM, "try_again", "try again", "try another move on the table")
LUCK = _key("luck", "l", "luck", "luck and skill")
EVERYONE = _key("everyone", "a", "everyone", "the computer's decisions too, or not")
REORDER = _key("reorder", "c", "costliest first", "costliest first, or in order of play")
NEXT_DECISION = _key("next_decision", "n", "next", "the next decision", "turn_to(1)")
PREVIOUS_DECISION = _key("previous_decision", "p", "previous", "the one before", "turn_to(-1)")

# Setup and its forms.
START = reused(CONFIRM, "start", "Start", "start the match", show=False)
CONTINUE = _key("continue", "c", "Continue", "the latest unfinished match", show=False)
HOUSE_RULES = _key("house_rules", "r", "House rules", "change the house rules", show=False)
LEARN = _key("learn", "l", "learn to play", "a guided hand")
MATCHES = _key("matches", "m", "matches", "saved matches and standings")
NEXT_FIELD = _key("next_field", "tab", "", "the next field", "app.focus_next", show=False)
PREVIOUS_FIELD = _key("previous_field", "shift+tab", "", "", "app.focus_previous", show=False)
FIELDS = (
    *_pair(
        reused(UP, "app.focus_previous", "row", "the row above or below"),
        reused(DOWN, "app.focus_next", "row"),
    ),
    NEXT_FIELD,
    PREVIOUS_FIELD,
)
STANDARD_RULES = _key("standard_rules", "x", "standard rules", "undo every change")
FORGET = _key("forget", "f", "forget this set", "forget the chosen set of rules")

# The list of matches.
REPLAY = _key("replay", "r", "replay", "replay the match")
STANDINGS = _key("standings", "s", "standings", "standings")
DELETE = _key("delete", "d,delete", "delete", "delete the match")

# A question.
YES = _key("yes", "y", "Yes", "")
NO = _key("no", "n", "keep it", "")

# Training.
PUZZLES = _key("puzzles", "p", "puzzles", "solve puzzles", "app.puzzles", show=False)
DAILY = _key("daily", "d", "daily deal", "play today's deal", "app.daily", show=False)
PROGRESS = _key("progress", "g", "progress", "your rating", "app.progress", show=False)
SKIP = _key("skip", "s", "skip", "leave this puzzle for another day")
PICK = _key("pick", "p", "pick", "choose a theme or a player")
COPY = _key("copy", "c", "copy the line", "copy the line to share")
FAIR = _key("fair", "f", "fair deals?", "are the deals fair?")
STOP = _key("stop", "x", "stop grading", "stop grading matches")

SCROLL = _pair(reused(UP, "scroll_up", "scroll", "scroll"), reused(DOWN, "scroll_down", "scroll"))


def declared(node: DOMNode) -> list[Binding]:
    """The keys that a widget, screen or app lists, whether or not they work just now."""
    return [key for key in node.BINDINGS if isinstance(key, Binding)]


def is_button(binding: Binding) -> bool:
    """Whether this key is the way on from here, and so looks like a button."""
    return binding.description[:1].isupper()
