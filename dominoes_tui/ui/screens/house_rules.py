"""The house rules of the chosen game, and sets of them saved by name."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from ...engine import DominoesError, Rules
from ...engine.games import GAMES, RuleValue
from ...engine.players import clean_name
from ...engine.rules import RULE_VALUES
from ...records.settings import RuleSet
from ...words.house_rules import HOUSE_RULES, applies, in_force, value_words
from ..art.look import ACCENT, BUTTON, MUTED, PLAIN, WARNING, Ink
from ..text.words import sentence
from ..widgets.bars import HELP, Key, TitleBar
from ..widgets.caption import Caption
from ..widgets.chooser import Chooser
from ..widgets.page import Scroller
from .base import keys
from .form import FormScreen, text_field

_Sets = dict[str, RuleSet]


class HouseRulesScreen(FormScreen):
    """Every change is passed to `changed` at once."""

    BINDINGS: ClassVar[list[BindingType]] = keys(confirm="enter", reset="x", forget="f")

    def __init__(self, rules: RuleSet, seats: int, changed: Callable[[RuleSet], None]) -> None:
        super().__init__()
        self._game, self._house = rules.game, dict(rules.house)
        self._seats, self._changed = seats, changed
        self._title = TitleBar("HOUSE RULES")
        self._sets = Chooser("sets", "Saved sets", (), None)
        self._name_field = text_field("", "set-name", "a name")
        self._notice = Caption()
        self._choosers = {
            key: Chooser(key, rule.label, (), None, rule.explanation).add_class("noted")
            for key, rule in HOUSE_RULES.items()
        }
        rows = (self._sets, *self._choosers.values())
        self._scroller = Scroller(*rows, classes="form", can_focus=False)
        self._more = Caption()
        self._update()

    def content(self) -> ComposeResult:
        label = Caption(([("  Save these as", PLAIN)], ""))
        label.styles.width = 21
        save = Caption(([(" Save ", BUTTON)], "save"), classes="line rest")
        naming = Horizontal(label, self._name_field, save, self._more, classes="row")
        yield self._title
        yield self._scroller
        yield Vertical(naming, self._notice, classes="form foot")

    def on_mount(self) -> None:
        for change in ("scroll_y", "virtual_size"):
            self.watch(self._scroller, change, self._point_to_more)

    def _point_to_more(self) -> None:
        hidden = self._scroller.scroll_y < self._scroller.max_scroll_y
        self._more.pieces = [([("more rules ↓", ACCENT)], "scroll_on")] * hidden

    def action_scroll_on(self) -> None:
        self._scroller.scroll_end(animate=False)

    def rules_for_help(self) -> Rules | None:
        try:
            return Rules.of(self._game, self._seats, self._in_force())
        except DominoesError:
            return None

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

    def action_reset(self) -> None:
        self._house, self._sets.value = {}, None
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
        self._notice.pieces = [([(f" {words}", ink)], "")]

    def _update(self) -> None:
        usual = Rules.of(self._game, self._seats)
        self._title.note = f"{usual.game.title}, {self._seats} players"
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
        self._notice.pieces = ()
        self.key_bar.keys = (
            Key("enter", "Done", "back", main=True),
            Key("arrows", "choose"),
            Key("x", "standard rules", "reset"),
            *[Key("f", "forget this set", "forget")] * (self._sets.value is not None),
            HELP,
        )
        self._changed(RuleSet(self._game, self._in_force()))
