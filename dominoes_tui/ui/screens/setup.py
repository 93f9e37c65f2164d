"""The setup screen: the game, the players and the target."""

from contextlib import closing, suppress
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Input

from ...engine import DominoesError, Level, Player, Rules, RulesError
from ...engine.errors import quoted
from ...engine.games import GAMES
from ...engine.rules import SEATS
from ...records import Record
from ...records.history import Summary, saved_matches
from ...records.settings import House, RuleSet, Seat, Settings
from ...records.store import MatchFile
from ...session import Session
from ...words.house_rules import changes, in_force
from ..art.canvas import shortened
from ..art.look import ACCENT, BUTTON, GOLD, MUTED, PLAIN, WARNING
from ..text.words import sentence
from ..thinking import Stop, think
from ..widgets.banner import Banner
from ..widgets.bars import HELP, QUIT, Key
from ..widgets.caption import Caption, Piece
from ..widgets.chooser import Chooser
from .base import keys
from .form import FormScreen, text_field

_INDENT = 13
_TABLES = (((2, False), "2"), ((3, False), "3"), ((4, False), "4"), ((4, True), "2 v 2"))
_KINDS = ((None, "a person"), *((level, f"computer: {level}") for level in Level))
_KEYS = (
    Key("arrows", "choose"),
    Key("l", "learn to play", "learn"),
    Key("m", "matches", "matches"),
    Key("o", "settings", "app.settings"),
    HELP,
    QUIT,
)
_TYPING_KEYS = (Key("↑↓", "next row", "row(1)"), Key("esc", "done typing", "back"))
_TO_KIND = Key("tab", "person or computer", "app.focus_next")


def _label(words: str) -> Piece:
    return [(f"  {words}".ljust(_INDENT), PLAIN)], ""


class SetupScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        start="enter",
        resume="c",
        rules="r",
        matches="m",
        learn="l",
        **{"app.settings": "o", "row(1)": "down", "row(-1)": "up"},
    )

    def __init__(self, last: Settings) -> None:
        super().__init__()
        self._houses = {game: dict(last.houses.get(game, {})) for game in GAMES}
        self._unfinished: Summary | None = None
        game = last.game if last.game in GAMES else Settings().game
        count = len(last.seats) if len(last.seats) in SEATS else 2
        seats = [*last.seats, *(Seat(f"Player {n + 1}") for n in range(len(last.seats), 4))][:4]
        games = [(game.name, game.title) for game in GAMES.values()]
        self._game = Chooser("game", "Game", games, game, indent=_INDENT)
        self._table = Chooser("table", "Players", _TABLES, (count, False), indent=_INDENT)
        self._names = [text_field(seat.name, f"name{n}") for n, seat in enumerate(seats)]
        self._kinds = [
            Chooser(f"kind{n}", "", _KINDS, seat.bot, indent=2) for n, seat in enumerate(seats)
        ]
        self._seat_labels = [Caption() for _ in seats]
        self._seat_rows = [
            Horizontal(*row, classes="row")
            for row in zip(self._seat_labels, self._names, self._kinds, strict=True)
        ]
        self._target = text_field("", "target")
        self._banner = Banner()
        self._summary, self._usual = Caption(), Caption(classes="line rest")
        self._rules_line, self._notice = Caption(classes="line spaced"), Caption()
        self._resume_line = Caption()
        self.key_bar.keys = _KEYS
        self._update()

    def content(self) -> ComposeResult:
        start = Caption(
            ([(" " * _INDENT, PLAIN)], ""),
            ([("    Start    ", GOLD), (" enter", MUTED)], "start"),
            classes="line spaced",
        )
        self._table.add_class("spaced")
        target = Horizontal(
            Caption(_label("Target")), self._target, self._usual, classes="row spaced"
        )
        form = (self._game, self._summary, self._table, *self._seat_rows, target, self._rules_line)
        yield self._banner
        yield Vertical(
            Vertical(*form, start, self._notice, self._resume_line, id="form"), id="middle"
        )

    def fit(self, size: Size) -> None:
        self._banner.styles.height = 9 if size.height >= 36 else 5

    def on_screen_resume(self) -> None:
        self.run_worker(self._look_for_unfinished, exclusive=True)  # type: ignore[arg-type]

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def on_descendant_focus(self) -> None:
        hints = _TYPING_KEYS if isinstance(self.focused, Input) else _KEYS
        self.key_bar.keys = (*[_TO_KIND] * (self.focused in self._names), *hints)

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == "table":
            for house in self._houses.values():
                house["teams"] = message.value[1]
        elif message.key.startswith("kind"):
            return
        self._update()

    def on_input_changed(self, message: Input.Changed) -> None:
        self._notice.pieces = ()
        if message.input is self._target and self._target.has_focus:
            with suppress(ValueError):
                self._house["target"] = int(message.value)

    def action_back(self) -> None:
        self._game.focus()

    def action_row(self, by: int) -> None:
        """Keep to a column, so that one name after another can be typed."""
        column = self._kinds if self.focused in self._kinds else self._names
        fields: list[Widget | None] = [
            self._game,
            self._table,
            *column[: self._seats],
            self._target,
        ]
        place = fields.index(self.focused) + by if self.focused in fields else 0
        self.set_focus(fields[place % len(fields)])

    def action_set_target(self, target: int) -> None:
        self._house["target"] = target
        self._update()

    def action_start(self) -> None:
        seats = tuple(
            Seat(name.value, kind.value)
            for name, kind in zip(self._names, self._kinds, strict=True)
        )[: self._seats]
        try:
            players = [Player(seat.name, seat.bot) for seat in seats]
            record = Record.start(self._rules(), players)
        except DominoesError as error:
            self._complain(sentence(str(error)))
            return
        game = self._game.value
        usual, chosen = Rules.of(game, self._seats).house_rules(), record.rules.house_rules()
        house = {key: value for key, value in chosen.items() if value != usual[key]}
        self.app.remember(
            lambda old: replace(old, game=game, seats=seats, houses={**old.houses, game: house})
        )
        self.app.sit_down(Session(record, MatchFile()))

    def action_resume(self) -> None:
        if self._unfinished:
            try:
                file, record = MatchFile.open(self._unfinished.path)
            except DominoesError as error:
                self.app.warn(str(error))
            else:
                self.app.sit_down(Session(record, file))

    def action_rules(self) -> None:
        from .house_rules import HouseRulesScreen

        rules = RuleSet(self._game.value, dict(self._house))
        self.app.push_screen(HouseRulesScreen(rules, self._seats, self._take_rules))

    def action_matches(self) -> None:
        from .history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_learn(self) -> None:
        from .lesson import LessonScreen

        self.app.push_screen(LessonScreen())

    def rules_for_help(self) -> Rules:
        try:
            return self._rules()
        except DominoesError:
            return Rules.of(self._game.value, self._seats)

    @property
    def _seats(self) -> int:
        return int(self._table.value[0])

    @property
    def _house(self) -> House:
        return self._houses[self._game.value]

    def _rules(self) -> Rules:
        game, typed = self._game.value, self._target.value
        try:
            target = int(typed)
        except ValueError:
            raise RulesError(f"the target must be a whole number, not {quoted(typed)}") from None
        house = in_force(game, self._seats, self._house) | {"target": target}
        return Rules.of(game, self._seats, house)

    def _take_rules(self, rules: RuleSet) -> None:
        self._game.value, self._houses[rules.game] = rules.game, dict(rules.house)
        if rules.house.get("teams"):
            self._table.value = (4, True)
        self._update()

    def _complain(self, words: str) -> None:
        self._notice.pieces = [([(f"  {words}", WARNING)], "")]

    def _update(self) -> None:
        game, seats = GAMES[self._game.value], self._seats
        house = in_force(game.name, seats, self._house)
        teams = bool(house.get("teams"))
        self._table.value = (seats, teams)
        self._summary.pieces = [([(f"  {game.summary}", MUTED)], "")]
        for seat, (row, label) in enumerate(zip(self._seat_rows, self._seat_labels, strict=True)):
            row.visible = seat < seats
            words = f"Side {'AB'[seat % 2]}" if teams else f"Seat {seat + 1}"
            label.pieces = [([(f"    {words}", MUTED)], "")]
        self._target.value = str(house.get("target", Rules.of(game.name, seats).target))
        self._usual.pieces = [
            ([("usually", MUTED)], ""),
            *(([(" ", PLAIN), (f" {n} ", BUTTON)], f"set_target({n})") for n in game.targets),
        ]
        differences = shortened(changes(game.name, seats, house) or "standard", 46)
        self._rules_line.pieces = [
            _label("Rules"),
            ([(f"{differences}  ", PLAIN), (" House rules ", BUTTON), (" r", ACCENT)], "rules"),
        ]
        self._notice.pieces = ()

    async def _look_for_unfinished(self) -> None:
        await self.app.first_frame.wait()
        self._unfinished, damaged = await think(_latest_unfinished)
        if damaged:
            self._complain(f"{damaged.file} cannot be opened; see matches (m).")
        match = self._unfinished
        self._resume_line.pieces = (
            [
                ([(" " * _INDENT, PLAIN)], ""),
                ([("  Continue   ", BUTTON), (" c ", ACCENT)], "resume"),
                ([(f" {match.game}: {match.standing}", MUTED)], ""),
            ]
            if match
            else []
        )


def _latest_unfinished(stop: Stop) -> tuple[Summary | None, Summary | None]:
    """The match to offer, and any newer file that could not be read."""
    damaged = None
    with closing(saved_matches()) as matches:
        for match in matches:
            if match.unfinished or stop():
                return match, damaged
            damaged = damaged or (match if match.problem else None)
    return None, damaged
