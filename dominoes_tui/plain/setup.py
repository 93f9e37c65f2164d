"""Before a match: four questions, each with its last answer ready, and the way to the rest."""

from contextlib import closing
from functools import partial
from itertools import islice

from ..catalogues import AUTO, invitation, language_called, other_languages
from ..engine import DominoesError
from ..language import tr
from ..play.names import sides_in, with_people
from ..play.plan import Company, Plan
from ..records.history import latest_unfinished, saved_matches
from ..records.people import person_key
from ..records.settings import change_settings
from ..records.standings import people_in
from ..words.grammar import listed
from . import lesson, matches, table, training
from .commands import Commands
from .console import Console
from .questions import Questions, said_yes
from .words import before_match, replies
from .words.vocabulary import (
    without_small_words,
)

_RECENT = 10
"""How far back setup looks for an unfinished match and for people, so that nobody waits."""


class Setup(Questions):
    def __init__(self, console: Console) -> None:
        super().__init__(console, Plan(console.settings))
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
            "analyse": lambda rest: training.analyse(console, rest or None),
            "daily": lambda _: training.daily(console),
            "progress": lambda rest: training.progress(console, rest),
        }

    def run(self) -> None:
        self._greet()
        while language_called(self._ask_which_game(self.commands())):
            self._greet()
        self._ask_who_plays()
        self._ask(lambda: before_match.which_target(self._target), self._take_target)
        self._ask_for_rules()
        self._start()

    def _greet(self) -> None:
        console = self.console
        console.say(tr(replies.FIRST_TIME) if self._first_time else tr(before_match.WELCOME))
        if console.settings.language == AUTO:
            console.say(" ".join(map(invitation, other_languages(AUTO))))
        if match := latest_unfinished(among=_RECENT)[0]:
            console.say(before_match.unfinished(match))

    @property
    def _target(self) -> int:
        return int(self._plan.values["target"])

    def _take_game(self, line: str) -> None:
        super()._take_game(line)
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

    def _take_partners(self, line: str) -> None:
        if said_yes(line):
            self._plan.set_company(Company.PARTNERS)

    def _take_target(self, line: str) -> None:
        self._set("target", without_small_words(line) or line or str(self._target))

    def _start(self) -> None:
        session = self._plan.start()
        try:
            change_settings(self._plan.remembered)
        except DominoesError as error:
            self.console.say(error.sentence)
        table.play(self.console, session)
