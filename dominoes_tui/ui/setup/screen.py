"""The first screen: what to play, and with whom."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.message import Message

from ...catalogues import other_languages, own_name
from ...engine import DominoesError, Rules
from ...engine.players import clean_name
from ...engine.rules import SEATS
from ...language import marked, tr, trn
from ...play.plan import FIRST_GAME, Company, Plan
from ...records.history import Summary, latest_unfinished, saved_matches
from ...records.standings import people_in, series_between
from ...words.house_rules import refusal
from ...words.results import series_words
from .. import keys
from ..art.look import ACCENT, GOLD, PLAIN, WARNING
from ..background import BackgroundJob
from ..history.screen import HistoryScreen
from ..screens.base import BaseScreen
from ..theme import content
from ..training.train_screen import TrainScreen
from ..widgets.chooser import Chooser
from ..widgets.key_button import ActionText, KeyButton
from .form import SeatsForm
from .game_list import GameList
from .house_rules_screen import HouseRulesScreen
from .menu_bar import MENU_KEYS, MenuBar
from .poster import Poster
from .seating import Seating, company_name

_OPEN_FORM = keys.reused(
    keys.NEXT_FIELD, "open_form", marked("names"), marked("names, levels and the target")
)


class SetupScreen(BaseScreen):
    DEFAULT_CSS = """
    SetupScreen {
        layout: grid;
        grid-size: 3;
        grid-columns: 22 1fr 22;
        grid-rows: 1 1fr 2 2 5 3 1;
        &.-wide { grid-columns: 28 1fr 28; }
        &.-tall { grid-rows: 3 1fr 3 2 6 5 1; }
        MenuBar, KeyBar { column-span: 3; height: 100%; }
        GameList { row-span: 5; height: 100%; }
        Poster, SeatsForm, Seating, #table { column-span: 2; height: 100%; }
        #company { column-span: 2; margin: 1 0 0 1; }
        #table > Chooser { width: 23; }
        #table > #series { width: 1fr; height: 2; color: $accent; }
        #rules { height: 3; padding: 0 1 0 2; content-align: left middle; }
        #start { width: 1fr; height: 3; margin: 0 2 0 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "next_name", marked("next name")),
        *(keys.START, *keys.PLAYERS, _OPEN_FORM, keys.NEXT_FIELD, keys.PREVIOUS_FIELD),
        keys.reused(keys.SHEET, "standings", marked("standings"), marked("standings")),
        keys.reused(keys.BACK, "back", marked("games"), marked("go back to the list of games")),
        *(keys.CONTINUE, keys.HOUSE_RULES, *MENU_KEYS),
        keys.LANGUAGE,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._plan = Plan(self.settings)
        self._menu_bar, self._games, self._poster = MenuBar(), GameList(), Poster()
        self._company = Chooser("company", "", (), None, indent=0)
        self._company.can_focus = False  # Left and Right work it from the list of games.
        self._seats = Chooser("seats", "", [(count, str(count)) for count in SEATS], None)
        self._seats.can_focus = False  # Until the form opens, its figures are keys.
        self._seating, self._series = Seating(self._plan), ActionText("standings", id="series")
        self._matches: list[Summary] = []
        self._rules = ActionText(keys.HOUSE_RULES.action, id="rules")
        self._form: SeatsForm | None = None
        self._looking = True  # For an unfinished match. Until that ends, there may be one.
        self._offer_a_language()
        self._show()

    @property
    def rules(self) -> Rules:
        return self._plan.readable_rules()

    def content(self) -> ComposeResult:
        yield from (self._menu_bar, self._games, self._poster, self._company)
        yield from (Horizontal(self._seats, self._series, id="table"), self._seating)
        yield from (self._rules, KeyButton(keys.START, GOLD, id="start"))

    async def reword(self) -> None:
        self._plan.reword()
        self._offer_a_language()
        if self._form:
            self._form.reword()
        self._show()

    def on_screen_resume(self) -> None:
        self._read_the_matches()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "back": self.focused is not self._games,
            "seats": self._plan.offer != FIRST_GAME and not self._plan.needs_partners,
            "standings": any(match.winner is not None for match in self._matches),
            "open_form": bool(parameters) or self.focused is self._games,
            "next_name": bool(self._form and self._form.next_name),
            "language": bool(self._other_language),
            "continue": self._looking or self._games.unfinished is not None,
        }.get(action, True)

    def on_game_list_chose(self, message: GameList.Chose) -> None:
        self._choose(message.offer)

    def on_game_list_company_stepped(self, message: GameList.CompanyStepped) -> None:
        companies = list(Company)
        place = companies.index(self._plan.company) + message.by
        self._plan.set_company(companies[place % len(companies)])
        self._show()

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        if message.key == self._seats.key:
            self._plan.set_seats(message.value)
        else:
            self._plan.set_company(message.value)
        self._show()

    def action_seats(self, count: int) -> None:
        self._plan.set_seats(count)
        self._show()

    async def action_standings(self) -> None:
        await self.app.run_action(keys.STANDINGS.action)

    def on_seats_form_changed(self, _: Message) -> None:
        self._show_choices()
        try:  # A name that outgrows its box is told at once.
            for name in filter(str.strip, (player.name for player in self._plan.players)):
                clean_name(name)
        except DominoesError as error:
            self._complain(refusal(error))

    async def action_open_form(self, row: int = 0) -> None:
        if not self._form:
            self._form, self._seating.display = SeatsForm(self._plan), False
            await self.mount(self._form, before=self._seating)
            self._seats.can_focus, self._form.people = True, people_in(self._matches)
        self._form.focus_row(row)

    def action_house_rules(self) -> None:
        self.app.push_screen(HouseRulesScreen(self._plan, self._show))

    def action_back(self) -> None:
        self.set_focus(self._games)

    def action_step_target(self, by: int) -> None:
        self._plan.step_target(by)
        self._show()

    def action_next_name(self) -> None:
        self.set_focus(self._form and self._form.next_name)

    def action_start(self) -> None:
        try:
            if self._form:
                self._form.take_target()
            session = self._plan.start()
        except DominoesError as error:
            self._complain(refusal(error))
        else:
            self.app.remember(self._plan.remembered)
            self.app.sit_down(session)

    async def action_continue(self) -> None:
        match = None if self._looking else self._games.unfinished
        await self.app.resume(match.path if match else None)

    def action_matches(self) -> None:
        self.app.push_screen(HistoryScreen())

    def action_learn(self) -> None:
        from ..training.lesson_screen import LessonScreen

        self.app.push_screen(LessonScreen(partial(self._choose, FIRST_GAME)))

    def action_train(self) -> None:
        self.app.push_screen(TrainScreen())

    async def action_language(self) -> None:
        self.app.remember(lambda old: replace(old, language=self._other_language))
        await self.follow_settings()

    def _offer_a_language(self) -> None:
        code = self._other_language = next(iter(other_languages(self.settings.language)), "")
        self._menu_bar.other_language = code and own_name(code)

    def _choose(self, offer: str) -> None:
        self._plan.choose(offer)
        self._show()

    def _show(self) -> None:
        self._games.chosen = self._poster.offer_name = self._plan.offer
        self._show_choices()
        if self._form:
            self._form.show()
        else:
            self._seating.redraw()

    def _show_choices(self) -> None:
        plan = self._plan
        self._company.options = [(each, company_name(each, plan)) for each in Company]
        self._company.value = plan.company
        self._seats.label, self._seats.value = tr("Players"), plan.seats
        self._seats.visible = self.check_action("seats", ())
        self._seats.redraw()
        self._show_series()
        self.refresh_bindings()
        rules = tr("Standard rules")
        if changed := len(plan.changes):
            rules = trn("{n} house rule changed", "{n} house rules changed", changed)
        key = self.app.get_key_display(keys.HOUSE_RULES)
        self._rules.update(content([(f"{key} ", ACCENT), (rules, PLAIN)]), layout=False)

    def _show_series(self) -> None:
        sides = self._plan.sides
        self._series.update(series_words(sides, series_between(sides, self._matches)), layout=False)

    def _complain(self, words: str) -> None:
        self._rules.update(content([(words, WARNING)]), layout=False)

    @work(exclusive=True)
    async def _read_the_matches(self) -> None:
        await self.app.first_frame.wait()
        self._games.unfinished, damaged = await BackgroundJob(latest_unfinished)
        self._looking = False
        if damaged:
            self._complain(tr("{file} cannot be opened; see the matches.", file=damaged[0].file))
        self.refresh_bindings()
        self._matches = await BackgroundJob(lambda: [*saved_matches()])
        if self._form:
            self._form.people = people_in(self._matches)
        self._show_series()
        self.refresh_bindings()
