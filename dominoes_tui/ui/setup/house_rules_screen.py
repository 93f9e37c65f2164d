"""The house rules of the chosen game, and sets of them saved by name."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from ...engine import DominoesError, Rules
from ...engine.players import typed_name
from ...language import marked, tr, trn
from ...play.plan import OFFERS, Plan
from ...records.settings import RuleSet, load_settings
from ...words.house_rules import GROUPS, RULE_WORDS, explanation, options, refusal, rule_label
from ...words.rulebook import rulebook
from ...words.ways import offer_title
from .. import keys
from ..art.look import BOLD, MUTED, PLAIN, WARNING, Ink
from ..screens.ask import AskScreen
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import KeyBar, TitleBar
from ..widgets.chooser import Chooser
from ..widgets.fields import text_field
from ..widgets.key_button import KeyButton
from ..widgets.page import Page
from .choices import Choices

_Sets = dict[str, RuleSet]
_SAVE = keys.button(keys.reused(keys.CONFIRM, "save", marked("Save")))
_MORE = keys.reused(keys.LAST, "more", marked("more rules ↓"), show=False)


class HouseRulesScreen(BaseScreen):
    """Edits the plan in place, and calls `changed` after each change."""

    DEFAULT_CSS = """
    HouseRulesScreen {
        Choices { width: 1fr; }
        &.-wide Choices { width: 76; }
        #book { display: none; width: 1fr; background: $bar; }
        #book > Static { padding: 1; }
        &.-wide #book { display: block; }
        #naming { margin: 1 0 0 1; }
        #save-as { width: auto; padding: 0 2; }
        Input { width: 22; margin-right: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(
            keys.reused(
                keys.CONFIRM,
                "confirm",
                marked("Done"),
                marked("go back, or save the set being named"),
            )
        ),
        *(*keys.FIELDS, _MORE, keys.STANDARD_RULES, keys.FORGET, keys.BACK),
    ]

    def __init__(self, plan: Plan, changed: Callable[[], None]) -> None:
        super().__init__()
        self._plan, self._changed = plan, changed
        self._title = TitleBar(tr("House rules"))
        indent = 5 + max(len(rule_label(key)) for key in RULE_WORDS)
        self._sets = Chooser("sets", tr("Saved sets"), (), None, indent)
        self._choosers: dict[str, Chooser] = {}
        groups = {tr("Your own"): [self._sets]}
        for heading, group in GROUPS.items():
            self._choosers |= {
                key: Chooser(key, rule_label(key), (), None, indent) for key in group
            }
            groups[tr(heading)] = [self._choosers[key] for key in group]
        self._choices, self._book = Choices(groups), Static()
        self._name_field, self._more = text_field("", "set-name", tr("a name")), KeyButton(_MORE)
        self._explanation = Static(classes="explanation")
        self._save = KeyButton(_SAVE)
        self._more.visible = self._save.visible = False
        self._show()

    @property
    def rules(self) -> Rules:
        return self._plan.readable_rules()

    def content(self) -> ComposeResult:
        naming = (
            Static(Content(tr("Save as")), id="save-as"),
            self._name_field,
            self._save,
            self._more,
        )
        yield self._title
        yield Horizontal(self._choices, Page(self._book, id="book", can_focus=False))
        yield self._explanation
        yield Horizontal(*naming, id="naming", classes="row")

    def on_mount(self) -> None:
        self.set_focus(next((c for c in self.query(Chooser) if c.display), None), False)
        for change in ("scroll_y", "virtual_size"):
            self.watch(self._choices, change, self.on_resize)

    def on_resize(self) -> None:
        # The page knows how far it can scroll only once it is laid out.
        self.call_after_refresh(self._point_to_more)

    def _point_to_more(self) -> None:
        self._more.visible = self._choices.scroll_y < self._choices.max_scroll_y

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "forget" or self._sets.value is not None

    def on_descendant_focus(self) -> None:
        self._save.visible = naming = self.focused is self._name_field
        for bar in self.query(KeyBar):  # There is none while the screen is coming or going.
            bar.labels = {"confirm": tr(_SAVE.description)} if naming else {}
        self._explain()

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        self._sets.value = None
        if message.key != "sets":
            self._plan.set_rule(message.key, message.value)
            self._keep()
            return
        name = message.value
        load = partial(self._load, name)
        if self._has_unsaved_changes(self.app.settings.rule_sets[name].game):
            question = tr("Give up your changes for the rules saved as {name}?", name=name)
            self._ask(question, tr("Give them up"), load)
        else:
            load()

    def _load(self, name: str) -> None:
        self._sets.value = name
        try:
            self._plan.load(self.app.settings.rule_sets[name])
        except DominoesError as error:
            self._tell(refusal(error), WARNING)
        else:
            self._keep()

    def _has_unsaved_changes(self, offer: str) -> bool:
        """Whether this game has changed rules that none of its saved sets would bring back."""
        if offer not in OFFERS:
            return False
        plan = copy(self._plan)
        if offer != plan.offer:
            plan.choose(offer)
        changes = plan.changes
        saved = (it.house for it in self.app.settings.rule_sets.values() if it.game == offer)
        return not any(changes.items() <= it.items() for it in ({}, *saved))

    def _ask(self, question: str, verb: str, then: Callable[[], None]) -> None:
        self.app.push_screen(AskScreen(question, tr("This cannot be undone."), verb, then))

    def action_more(self) -> None:
        self._choices.scroll_page_down(animate=False)

    def action_confirm(self) -> None:
        if self._name_field.has_focus:
            self.action_save()
        else:
            self.action_back()

    def action_standard_rules(self) -> None:
        if self._has_unsaved_changes(self._plan.offer):
            self._ask(tr("Undo every change to these rules?"), tr("Undo them"), self._reset)
        else:
            self._reset()

    def _reset(self) -> None:
        self._plan.reset_rules()
        self._sets.value = None
        self._keep()

    def action_save(self) -> None:
        try:
            name = typed_name(self._name_field.value)
        except DominoesError as error:
            self._tell(refusal(error), WARNING)
            return
        save = partial(self._save_as, name)
        sets = self.app.settings.rule_sets
        with suppress(DominoesError):  # Another copy of the game may have saved one since.
            sets = sets | load_settings().rule_sets
        if sets.get(name) in (None, self._plan.rule_set()):
            save()
        else:
            self._ask(tr("Replace the rules saved as {name}?", name=name), tr("Replace"), save)

    def _save_as(self, name: str) -> None:
        saved = self._plan.rule_set()
        self._name_field.value = ""
        done = tr("Saved as {name}.", name=name)
        self._change_sets(lambda sets: {**sets, name: saved}, name, done)

    def action_forget(self) -> None:
        name = self._sets.value
        question = tr("Forget the rules saved as {name}?", name=name)
        self._ask(question, tr("Forget"), partial(self._forget, name))

    def _forget(self, name: str) -> None:
        done = tr("{name} is forgotten. Its rules stay chosen.", name=name)
        self._change_sets(lambda sets: {n: s for n, s in sets.items() if n != name}, None, done)

    def _change_sets(self, change: Callable[[_Sets], _Sets], chosen: str | None, done: str) -> None:
        kept = self.app.remember(lambda old: replace(old, rule_sets=change(old.rule_sets)))
        self._sets.value = chosen
        self._show()
        if kept:
            self._tell(done, PLAIN)
        else:
            self._tell(tr("This lasts only until you quit: the settings cannot be saved."), WARNING)

    def _keep(self) -> None:
        self.app.remember(self._plan.rules_remembered)
        self._changed()
        self._show()

    def _show(self) -> None:
        plan, values, usual = self._plan, self._plan.values, self._plan.usual
        self._title.note = trn(
            "{game}, {n} player, from the next match on",
            "{game}, {n} players, from the next match on",
            plan.seats,
            game=offer_title(plan.offer),
        )
        changeable = plan.changeable
        for key, chooser in self._choosers.items():
            chooser.display = key in changeable
            chooser.options, chooser.value = options(key, plan.seats, values), values[key]
            chooser.unusual = values[key] != usual[key]
        other_games = {game: f" ({offer_title(game)})" for game in OFFERS if game != plan.way.name}
        self._sets.options = [
            (name, name + other_games.get(saved.game, ""))
            for name, saved in self.app.settings.rule_sets.items()
        ]
        self._sets.display = bool(self._sets.options)
        self._choices.hide_empty_groups()
        sections = (
            span
            for heading, text in rulebook(plan.readable_rules())
            for span in ((f"{heading.upper()}\n", BOLD), (f"{text}\n\n", MUTED))
        )
        self._book.update(content(list(sections)))
        self._explain()
        self.refresh_bindings()

    def _explain(self) -> None:
        key, plan = self.focused.id if self.focused else None, self._plan
        if key in RULE_WORDS:
            self._tell(explanation(key, plan.values[key], plan.usual[key]), PLAIN)
        else:
            self._tell(tr("Rules saved under a name come back with their game."), PLAIN)

    def _tell(self, words: str, ink: Ink) -> None:
        self._explanation.update(content([(words, ink)]), layout=False)
