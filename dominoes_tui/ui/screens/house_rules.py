"""The house rules of the chosen game, and sets of them saved by name."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Label, Static

from ...engine import DominoesError, Rules
from ...engine.games import GAMES, RuleValue
from ...engine.players import clean_name
from ...engine.rules import RULE_VALUES
from ...records.settings import RuleSet
from ...words.grammar import sentence
from ...words.house_rules import HOUSE_RULES, applies, in_force, value_words
from .. import keys
from ..art.look import MUTED, WARNING, Ink
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from ..widgets.fields import KeyButton, text_field
from ..widgets.page import Page
from .base import BaseScreen
from .help import HelpScreen

_Sets = dict[str, RuleSet]
_SAVE = keys.reused(keys.CONFIRM, "save", "Save")
_MORE = keys.reused(keys.LAST, "more", "more rules ↓", show=False)


class HouseRulesScreen(BaseScreen):
    """Every change is passed to `changed` at once."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "confirm", "Done", "go back, or save the set being named"),
        *(*keys.FIELDS, _MORE, keys.STANDARD_RULES, keys.FORGET, keys.BACK, keys.HELP),
    ]

    def __init__(self, rules: RuleSet, seats: int, changed: Callable[[RuleSet], None]) -> None:
        super().__init__()
        self._game, self._house = rules.game, dict(rules.house)
        self._seats, self._changed = seats, changed
        self._title = TitleBar("House rules")
        self._sets = Chooser("sets", "Saved sets", (), None)
        self._name_field = text_field("", "set-name", "a name")
        self._notice = Static(classes="line")
        self._choosers = {
            key: Chooser(key, rule.label, (), None, rule.explanation).add_class("noted")
            for key, rule in HOUSE_RULES.items()
        }
        self._page = Page(self._sets, *self._choosers.values(), classes="form", can_focus=False)
        self._more = KeyButton(_MORE)
        self._update()

    def content(self) -> ComposeResult:
        naming = (Label("Save as"), self._name_field, KeyButton(_SAVE), self._more)
        yield self._title
        yield self._page
        yield Vertical(Horizontal(*naming, classes="row"), self._notice, classes="form foot")

    def on_mount(self) -> None:
        self.set_focus(next((c for c in self.query(Chooser) if c.display), None), False)
        for change in ("scroll_y", "virtual_size"):
            self.watch(self._page, change, self._point_to_more)

    def _point_to_more(self) -> None:
        # The last row's note may be below the fold with no rule below it.
        self._more.visible = self._page.max_scroll_y - self._page.scroll_y > 1

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "forget" or self._sets.value is not None

    def action_more(self) -> None:
        self._page.scroll_end(animate=False)

    def action_help(self) -> None:
        try:
            rules = Rules.of(self._game, self._seats, self._in_force())
        except DominoesError:
            rules = None
        self.app.push_screen(HelpScreen(self, rules))

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == "sets":
            self._load(self.app.settings.rule_sets[message.value])
        else:
            self._house[message.key] = message.value
            self._sets.value = None
            self._update()

    def action_confirm(self) -> None:
        if self._name_field.has_focus:
            self.action_save()
        else:
            self.action_back()

    def action_standard_rules(self) -> None:
        self._house = {key: value for key, value in self._house.items() if key == "target"}
        self._sets.value = None
        self._update()

    def action_save(self) -> None:
        try:
            name = clean_name(self._name_field.value)
        except DominoesError as error:
            self._tell(sentence(str(error)), WARNING)
            return
        saved = RuleSet(self._game, self._in_force())
        self._name_field.value = ""
        self._change_sets(lambda sets: {**sets, name: saved}, name, f"Saved as {name}.")

    def action_forget(self) -> None:
        if (name := self._sets.value) is not None:
            done = f"{name} is forgotten. Its rules stay chosen."
            self._change_sets(lambda sets: {n: s for n, s in sets.items() if n != name}, None, done)

    def _change_sets(self, change: Callable[[_Sets], _Sets], chosen: str | None, done: str) -> None:
        kept = self.app.remember(lambda old: replace(old, rule_sets=change(old.rule_sets)))
        self._sets.value = chosen
        self._update()
        if kept:
            self._tell(done, MUTED)
        else:
            self._tell("This lasts only until you quit: the settings cannot be saved.", WARNING)

    def _load(self, saved: RuleSet) -> None:
        seats = 4 if saved.house.get("teams") else self._seats
        try:
            game = Rules.of(saved.game, seats, saved.house).game
        except DominoesError as error:
            self._tell(sentence(str(error)), WARNING)
            return
        self._game, self._house, self._seats = game.name, dict(saved.house), seats
        self._update()

    def _in_force(self) -> dict[str, RuleValue]:
        return in_force(self._game, self._seats, self._house)

    def _tell(self, words: str, ink: Ink) -> None:
        self._notice.update(content([(words, ink)]))

    def _update(self) -> None:
        usual = Rules.of(self._game, self._seats)
        self._title.note = f"{usual.game.title}, {self._seats} players, from the next match on"
        for key, chooser in self._choosers.items():
            values = RULE_VALUES[key]
            if key == "hand_size":
                values = values[: len(usual.tiles) // self._seats]
            chooser.display = applies(key, self._game, self._seats, self._house)
            chooser.options = [(value, value_words(value, key)) for value in values]
            chooser.value = self._house.get(key, getattr(usual, key))
        other_games = {g.name: f" ({g.title})" for g in GAMES.values() if g.name != self._game}
        self._sets.options = [
            (name, name + other_games.get(saved.game, ""))
            for name, saved in self.app.settings.rule_sets.items()
        ]
        self._sets.display = bool(self._sets.options)
        self._notice.update()
        self.refresh_bindings()
        self._changed(RuleSet(self._game, self._in_force()))
