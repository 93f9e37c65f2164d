"""Before a match: four questions, each with its last answer ready, and the way to the rest."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain, islice
from typing import NoReturn

from ..catalogues import AUTO, invitation, language_called, other_languages
from ..engine import DominoesError, Level, Player, Rules
from ..engine.errors import quoted
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES, check_value
from ..language import tr
from ..play.names import computer_name, sides_in, with_people
from ..play.plan import Company, Plan
from ..records.history import latest_unfinished, saved_matches
from ..records.people import person_key
from ..records.settings import change_settings
from ..records.standings import people_in
from ..records.values import as_rule
from ..words.grammar import either, level_name, listed
from ..words.house_rules import refusal, rule_label, value_words
from . import lesson, matches, settings, table, training
from .commands import Commands, obey, with_general
from .console import Console
from .words import before_match, replies
from .words.commands import command_word
from .words.vocabulary import (
    COMPANY,
    ME,
    THE_COMPUTER,
    by_label,
    chosen,
    means,
    offer_named,
    typed_key,
    without_small_words,
    yes_or_no,
)

_RECENT = 10
"""How far back setup looks for an unfinished match and for people, so that nobody waits."""


class Setup:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._plan = Plan(console.settings)
        self._first_time = not console.settings.seats
        self._seat_a_newcomer()

    def commands(self) -> Commands:
        console = self.console
        return {
            "start": lambda _: self._start(),
            "games": lambda _: before_match.games(),
            "learn": lambda rest: lesson.learn(console, rest),
            "continue": lambda rest: matches.resume(console, rest),
            "matches": matches.read_out,
            "replay": lambda rest: matches.replay(console, rest),
            "delete": lambda rest: matches.delete(console, rest),
            "standings": matches.read_standings,
            "puzzles": lambda rest: training.puzzles(console, rest),
            "daily": lambda _: training.daily(console),
            "progress": lambda rest: training.progress(console, rest),
        }

    def run(self) -> None:
        self._greet()
        which_game = self._which_game, self._take_game, self.commands()
        while language_called(self._ask(*which_game, is_answer=_names_a_game)):
            self._greet()
        self._ask_who_plays()
        self._ask(lambda: before_match.which_target(self._target), self._take_target)
        rules: Commands = {"rules": self._read_rules, "usual": lambda _: self._plan.reset_rules()}
        while self._ask(self._which_rule, self._take_rule, rules, (tr(before_match.RULES_HELP),)):
            pass
        self._start()

    def _greet(self) -> None:
        console = self.console
        console.say(tr(replies.FIRST_TIME) if self._first_time else tr(before_match.WELCOME))
        if console.settings.language == AUTO:
            console.say(" ".join(map(invitation, other_languages(AUTO))))
        if match := latest_unfinished(among=_RECENT)[0]:
            console.say(before_match.unfinished(match))

    def _ask(
        self,
        question: Callable[[], str],
        take: Callable[[str], None],
        commands: Commands | None = None,
        about: tuple[str, ...] = (),
        is_answer: Callable[[str], bool] = lambda line: False,
    ) -> str:
        """Ask until `take` accepts a line, and return it. One that `is_answer` is no command."""
        table = with_general(self.console, commands or {}, about)
        while True:
            line = self.console.ask(question())
            # Among names, only a command typed alone and in full is one: Q and Set are people.
            may_be_command = _is_in_full(line, table) or not is_answer(line)
            if may_be_command and obey(self.console, line, table):
                continue
            try:
                take(line)
            except DominoesError as error:
                self.console.say(refusal(error))
            else:
                return line

    @property
    def _target(self) -> int:
        return int(self._plan.values["target"])

    def _which_game(self) -> str:
        return before_match.which_game(self._plan.offer)

    def _take_game(self, line: str) -> None:
        if code := language_called(line):
            self.console.say_all(settings.speak(self.console, code))
        elif line:
            self._plan.choose(offer_named(line))
        self._plan.reword()
        self._seat_a_newcomer()

    def _seat_a_newcomer(self) -> None:
        if self._first_time:
            self._plan.seat(with_people([], 1))

    def _ask_who_plays(self) -> None:
        console, plan = self.console, self._plan
        about = before_match.players_help(plan)
        console.say_all(about if self._first_time else ())
        with closing(saved_matches()) as matches:
            seated = {person_key(player.name) for player in plan.players}
            known = [
                it for it in people_in(islice(matches, _RECENT)) if person_key(it) not in seated
            ]
        console.say(tr("Others who have played: {names}.", names=listed(known)) if known else "")
        question = partial(before_match.who_plays, plan)
        answer = self._ask(question, self._take_players, about=about, is_answer=bool)
        if answer and plan.values["teams"]:
            people = [player for player in plan.players if not player.bot]
            if [len(people)] == [2] == [*map(len, sides_in(answer))]:
                self._ask(partial(before_match.are_they_partners, people), self._take_partners)
            console.say(before_match.sides(plan))

    def _take_players(self, line: str) -> None:
        if company := chosen(line, COMPANY):
            self._plan.set_company(company)
            return
        sides, players = sides_in(line), list[Player]()
        partners = [*map(len, sides)] == [2, 2]
        for part in chain(*zip(*sides, strict=True) if partners else sides):
            players.append(self._player_called(part, players))
        if players:
            Rules.of(self._plan.way.game.name, max(2, len(players)))
            check_typed(players)
            self._plan.seat(players)
        if partners:
            self._plan.set_rule("teams", True)

    def _player_called(self, text: str, seated: list[Player]) -> Player:
        plan, levels = self._plan, by_label(Level, level_name)
        name, colon, level = text.rpartition(":")
        if colon:
            return Player(name.strip(), levels.get(typed_key(level)) or _unknown_level(level))
        if means(text, ME):
            return with_people([it for it in plan.players if not it.bot], 1)[0]
        bot = plan.usual_level if means(text, THE_COMPUTER) else levels.get(typed_key(text))
        return Player(computer_name(seated), bot) if bot else Player(text)

    def _take_partners(self, line: str) -> None:
        partners = yes_or_no(line) if line else False
        if partners is None:
            raise DominoesError(tr("type yes or no"))
        if partners:
            self._plan.set_company(Company.PARTNERS)

    def _take_target(self, line: str) -> None:
        self._set("target", without_small_words(line) or line or str(self._target))

    def _which_rule(self) -> str:
        return before_match.which_rule(self._plan)

    def _take_rule(self, line: str) -> None:
        if not line:
            return
        words = typed_key(line.replace("=", " ").replace(":", " "))
        names = by_label(RULE_VALUES, rule_label) | {key: key for key in RULE_VALUES}
        name = max((n for n in names if f"{words}_".startswith(f"{n}_")), key=len, default=None)
        if name is None:
            check_value(words.rpartition("_")[0] or words, None)
        elif value := words.removeprefix(name).strip("_"):
            self._set(names[name], value)
        else:
            self.console.say(before_match.house_rule(names[name]))

    def _set(self, key: str, text: str) -> None:
        """A value is typed as it is read out, or as a record spells it."""
        read_out = {} if text.isdigit() else by_label(RULE_VALUES[key], partial(value_words, key))
        answer = yes_or_no(text) if isinstance(RULE_VALUES[key][0], bool) else None
        spelt = as_rule(key, text)[1] if answer is None else answer
        self._plan.set_rule(key, read_out.get(typed_key(text), spelt))

    def _read_rules(self, _: str) -> Iterator[str]:
        return before_match.house_rules(self._plan)

    def _start(self) -> None:
        session = self._plan.start()
        try:
            change_settings(self._plan.remembered)
        except DominoesError as error:
            self.console.say(error.sentence)
        table.play(self.console, session)


def _is_in_full(line: str, commands: Commands) -> bool:
    return line == "?" or typed_key(line) in by_label(commands, command_word)


def _names_a_game(line: str) -> bool:
    with suppress(DominoesError):
        return bool(offer_named(line))
    return False


def _unknown_level(text: str) -> NoReturn:
    levels = either(map(level_name, Level))
    raise DominoesError(
        tr("unknown level {text}: choose {levels}", text=quoted(text), levels=levels)
    )
