"""The house rules of the chosen game, and sets of them saved by name."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal

from ...engine import DominoesError, Rules
from ...engine.games import RuleValue
from ...engine.players import clean_name
from ...engine.rules import RULE_VALUES
from ...engine.tiles import FULL_SET
from ...records.settings import RuleSet, Settings
from ..art.look import BUTTON, MUTED, PLAIN, WARNING, Ink
from ..text.house_rules import HOUSE_RULES, applies, in_force, value_words
from ..text.words import sentence
from ..widgets.bars import HELP, Key, TitleBar
from ..widgets.caption import Caption
from ..widgets.chooser import Chooser
from ..widgets.page import Scroller
from .base import keys
from .form import FormScreen, text_field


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
        self._update()

    def content(self) -> ComposeResult:
        label = Caption(([("  Save these as", PLAIN)], ""))
        label.styles.width = 21
        save = Caption(([(" Save ", BUTTON)], "save"), classes="line rest")
        naming = Horizontal(label, self._name_field, save, classes="row spaced")
        yield self._title
        yield Scroller(
            self._sets, *self._choosers.values(), naming, classes="form", can_focus=False
        )
        yield self._notice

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
        self.app.remember(lambda old: replace(old, rule_sets={**old.rule_sets, name: saved}))
        self._sets.value, self._name_field.value = name, ""
        self._update()
        self._tell(f"Saved as {name}.", MUTED)

    def action_forget(self) -> None:
        name = self._sets.value

        def without(old: Settings) -> Settings:
            return replace(old, rule_sets={n: s for n, s in old.rule_sets.items() if n != name})

        if name is not None:
            self.app.remember(without)
            self._sets.value = None
            self._update()
            self._tell(f"{name} is forgotten. Its rules stay chosen.", MUTED)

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
                values = values[: len(FULL_SET) // self._seats]
            chooser.display = applies(key, self._game, self._seats, self._house)
            chooser.options = [(value, value_words(value)) for value in values]
            chooser.value = self._house.get(key, getattr(usual, key))
        self._sets.options = [(name, name) for name in self.app.settings.rule_sets]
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
