"""The questions before a hand from a real table is entered."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Input, Static

from ...engine import DominoesError, Player, Rules
from ...engine.ways import CHOICES
from ...language import marked, tr
from ...play.names import names_in_order
from ...records.position import latest_position
from ...training.entry import Entry, EntryPlan
from ...words.entry import which_rack
from ...words.grammar import series
from ...words.house_rules import refusal
from ...words.results import side_names
from ...words.ways import offer_title
from .. import keys
from ..art.look import MUTED, WARNING
from ..screens.base import BaseScreen
from ..setup.house_rules_screen import HouseRulesScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from ..widgets.fields import text_field
from ..widgets.page import Page
from .screen import EntryScreen
from .tiles_screen import TilesScreen

_INDENT = 22


class EntryFormScreen(BaseScreen):
    DEFAULT_CSS = f"""
    EntryFormScreen {{
        Chooser, HorizontalGroup {{ margin-top: 1; }}
        HorizontalGroup > Static {{ width: {_INDENT}; padding-left: 2; }}
        Input {{ width: 1fr; max-width: 54; }}
        .below {{ padding-left: {_INDENT}; }}
    }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.CONFIRM, "pick_rack", marked("Next"), marked("go on"))),
        keys.reused(keys.CONTINUE, "continue", marked("last hand"), marked("the last one entered")),
        keys.reused(keys.HOUSE_RULES, "house_rules", marked("house rules")),
        *(*keys.FIELDS, keys.BACK),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._plan, self._latest = EntryPlan(self.settings), latest_position()
        games = [(name, offer_title(name)) for name in CHOICES]
        leads = [(False, tr("any tile")), (True, tr("the highest dealt"))]
        self._game = Chooser("game", tr("Game"), games, self._plan.offer, _INDENT)
        self._leader = Chooser("leader", tr("Who led"), (), 0, _INDENT)
        self._lead = Chooser("lead", tr("The lead had to be"), leads, False, _INDENT)
        self._names, self._scores = text_field("", "names"), text_field("", "scores")
        self._about = Static(classes="below")

    @property
    def rules(self) -> Rules:
        return self._plan.readable_rules()

    def content(self) -> ComposeResult:
        yield TitleBar(tr("A hand from a real table"))
        with Page(can_focus=False):
            yield self._game
            yield HorizontalGroup(Static(Content(tr("Players"))), self._names)
            order = tr("You first, then the others in the order of play.")
            yield Static(content([(order, MUTED)]), classes="below")
            yield from (self._leader, self._lead)
            yield HorizontalGroup(Static(Content(tr("Scores before it"))), self._scores)
            yield self._about

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"continue": bool(self._latest), "back": self.can_go_back}.get(action, True)

    def _show(self) -> None:
        plan, names = self._plan, [player.name for player in self._plan.players]
        if not self._names.has_focus:
            self._names.offer(series(names))
        self._leader.options, self._leader.value = [*enumerate(names)], plan.leader % plan.seats
        sides = side_names(plan.readable_rules(), names) if plan.seats == self.rules.seats else []
        about = tr("Optional. In this order: {sides}.", sides=series(sides))
        self._about.update(content([(about, MUTED)]))

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == "game":
            self._plan.choose(message.value)
        self._plan.leader, self._plan.highest_led = self._leader.value, self._lead.value
        self._show()

    def on_input_changed(self, message: Input.Changed) -> None:
        if message.input is self._names and self._names.has_focus:
            with suppress(DominoesError):
                self._take_names()
            self._show()

    def _take_names(self) -> None:
        names, partners = names_in_order(self._names.value)
        self._plan.seat_typed([*map(Player, names)], partners)

    def action_house_rules(self) -> None:
        self.app.push_screen(HouseRulesScreen(self._plan, self._show))

    def action_pick_rack(self) -> None:
        try:
            self._take_names()
            position = self._plan.position(self._scores.value)
        except DominoesError as error:
            self._about.update(content([(refusal(error), WARNING)]))
            return
        rules = position.rules
        self.app.push_screen(
            TilesScreen(
                which_rack(rules.hand_size),
                rules,
                rules.hand_size,
                lambda rack: self._open(Entry(replace(position, rack=rack))),
            )
        )

    def action_continue(self) -> None:
        try:
            if self._latest:
                self._open(Entry.open(self._latest))
        except DominoesError as error:
            self.app.warn(str(error))

    def _open(self, entry: Entry) -> None:
        self._latest = entry.path
        self.app.push_screen(EntryScreen(entry))
