"""The setup screen: the game, the players and the target."""

from contextlib import closing, suppress
from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label
from textual.worker import get_current_worker

from ...engine import DominoesError, Level, Player, Rules, RulesError
from ...engine.errors import quoted
from ...engine.games import GAMES
from ...engine.rules import SEATS
from ...play.session import Session
from ...records.history import Summary, saved_matches
from ...records.settings import House, RuleSet, Seat, Settings
from ...words.grammar import sentence
from ...words.house_rules import changes, in_force
from .. import keys
from ..art.look import GOLD
from ..widgets.banner import Banner
from ..widgets.chooser import Chooser
from ..widgets.fields import KeyButton, text_field
from .base import BaseScreen

_INDENT = 13
_TABLES = (((2, False), "2"), ((3, False), "3"), ((4, False), "4"), ((4, True), "2 v 2"))
_KINDS = ((None, "a person"), *((level, f"computer: {level}") for level in Level))


@dataclass
class _Looked(Message, bubble=False):
    unfinished: Summary | None
    damaged: Summary | None
    """A newer file that could not be read."""


class SetupScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.START, keys.UP, keys.DOWN, keys.NEXT_FIELD, keys.PREVIOUS_FIELD),
        *(keys.CONTINUE, keys.HOUSE_RULES, keys.LEARN, keys.MATCHES, keys.SETTINGS, keys.HELP),
        keys.reused(keys.BACK, "back", "done typing", "leave a name or the target"),
    ]

    def __init__(self) -> None:
        super().__init__()
        last = self.settings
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
        self._seat_labels = [Label(classes="muted") for _ in seats]
        self._seat_rows = [
            Horizontal(*row, classes="row")
            for row in zip(self._seat_labels, self._names, self._kinds, strict=True)
        ]
        self._target = text_field("", "target")
        self._usual = Chooser("usual", "usually", (), None, indent=10)
        self._usual.can_focus = False
        self._summary, self._changes = Label(classes="line muted"), Label(id="changes")
        self._notice, self._saved = Label(classes="line problem"), Label(id="saved")
        self._resume = Horizontal(KeyButton(keys.CONTINUE), self._saved, classes="row indented")
        self._resume.visible = False
        self._update()

    def content(self) -> ComposeResult:
        yield Banner()
        with Vertical(id="middle"), Vertical(id="form"):
            yield from (self._game, self._summary, self._table.add_class("spaced"))
            yield from self._seat_rows
            yield Horizontal(Label("Target"), self._target, self._usual, classes="row spaced")
            rules = (Label("Rules"), self._changes, KeyButton(keys.HOUSE_RULES))
            yield Horizontal(*rules, classes="row spaced")
            yield Horizontal(KeyButton(keys.START, GOLD), classes="row indented spaced")
            yield from (self._notice, self._resume)

    def on_screen_resume(self) -> None:
        self._look_after_the_first_frame()

    @work(exclusive=True)
    async def _look_after_the_first_frame(self) -> None:
        await self.app.first_frame.wait()
        self._look_for_unfinished()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "back": isinstance(self.focused, Input),
            "continue": self._unfinished is not None,
        }.get(action, True)

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == "table":
            for house in self._houses.values():
                house["teams"] = message.value[1]
        elif message.key == "usual":
            self._house["target"] = message.value
        elif message.key.startswith("kind"):
            return
        self._update()

    def on_input_changed(self, message: Input.Changed) -> None:
        self._notice.update(layout=False)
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

    def action_start(self) -> None:
        if self.focused in self._names[: self._seats - 1]:
            self.action_row(1)  # After a name, people expect the next name.
            return
        seats = tuple(
            Seat(name.value, kind.value)
            for name, kind in zip(self._names, self._kinds, strict=True)
        )[: self._seats]
        try:
            players = [Player(seat.name, seat.bot) for seat in seats]
            rules = self._rules()
            session = Session.start(rules, players)
        except DominoesError as error:
            self._complain(sentence(str(error)))
            return
        game = self._game.value
        usual, chosen = Rules.of(game, self._seats).house_rules(), rules.house_rules()
        house = {key: value for key, value in chosen.items() if value != usual.get(key)}
        self.app.remember(
            lambda old: replace(old, game=game, seats=seats, houses={**old.houses, game: house})
        )
        self.app.sit_down(session)

    def action_continue(self) -> None:
        assert self._unfinished
        try:
            self.app.sit_down(Session.resume(self._unfinished.path))
        except DominoesError as error:
            self.app.warn(str(error))

    def action_house_rules(self) -> None:
        from .house_rules import HouseRulesScreen

        rules = RuleSet(self._game.value, dict(self._house))
        self.app.push_screen(HouseRulesScreen(rules, self._seats, self._take_rules))

    def action_matches(self) -> None:
        from .history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_learn(self) -> None:
        from .lesson import LessonScreen

        self.app.push_screen(LessonScreen())

    def action_help(self) -> None:
        from .help import HelpScreen

        try:
            rules = self._rules()
        except DominoesError:
            rules = Rules.of(self._game.value, self._seats)
        self.app.push_screen(HelpScreen(self, rules))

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
        if rules.house != self.app.settings.houses.get(rules.game, {}):
            kept = {rules.game: dict(rules.house)}
            self.app.remember(lambda old: replace(old, game=rules.game, houses=old.houses | kept))
        if rules.house.get("teams"):
            self._table.value = (4, True)
        self._update()

    def _complain(self, words: str) -> None:
        self._notice.update(Content(words))

    def _update(self) -> None:
        game, seats = GAMES[self._game.value], self._seats
        house = in_force(game.name, seats, self._house)
        teams = bool(house.get("teams"))
        self._table.value = (seats, teams)
        self._summary.update(game.summary)
        for seat, (row, label) in enumerate(zip(self._seat_rows, self._seat_labels, strict=True)):
            row.visible = seat < seats
            words = f"Side {'AB'[seat % 2]}" if teams else f"Seat {seat + 1}"
            label.update(f"  {words}")
        self._target.value = str(house.get("target", Rules.of(game.name, seats).target))
        self._usual.options = [(target, str(target)) for target in game.targets]
        self._usual.value = int(self._target.value)
        self._changes.update(Content(changes(game.name, seats, house) or "standard"))
        self._notice.update(layout=False)

    @work(thread=True, group="search", exclusive=True)
    def _look_for_unfinished(self) -> None:
        found = _Looked(None, None)
        with closing(saved_matches()) as matches:
            for match in matches:
                if get_current_worker().is_cancelled:
                    return
                if match.unfinished:
                    found.unfinished = match
                    break
                found.damaged = found.damaged or (match if match.problem else None)
        self.post_message(found)

    @on(_Looked)
    def _offer(self, found: _Looked) -> None:
        self._unfinished = match = found.unfinished
        if found.damaged:
            self._complain(f"{found.damaged.file} cannot be opened; see the matches.")
        self._resume.visible = match is not None
        if match:
            self._saved.update(Content(f"{match.game}: {match.standing}"))
