"""Saved matches and the standings. A match's number is its place in the list, latest first."""

from collections.abc import Iterator

from ..engine.players import typed_name
from ..language import tr
from ..play.replay import Replay
from ..play.session import Session
from ..records.history import Summary, match_to_resume, saved_matches
from ..records.people import person_key
from ..records.standings import standings
from ..records.store import delete_match
from ..words.grammar import skipped
from . import table
from .commands import number_in
from .console import Console
from .replay import Viewer
from .words import before_match
from .words.vocabulary import yes_or_no

_AT_A_TIME = 5


def read_out(text: str) -> Iterator[str]:
    matches = list(saved_matches())
    if not matches:
        yield tr(before_match.NO_MATCHES)
        return
    first = number_in(
        text or "1", range(1, len(matches) + 1), if_none=tr("there is no saved match yet")
    )
    for number, match in enumerate(matches[first - 1 :][:_AT_A_TIME], first):
        yield before_match.saved_match(number, match)
    following = first + _AT_A_TIME
    yield before_match.more_matches(following if following <= len(matches) else None)


def resume(console: Console, text: str) -> None:
    path = (
        _numbered(text)[1].path if text else match_to_resume(lambda bad: console.say(skipped(bad)))
    )
    table.play(console, Session.resume(path))


def replay(console: Console, text: str) -> None:
    Viewer(console, Replay.open(_numbered(text or "1")[1].path)).run()


def delete(console: Console, text: str) -> Iterator[str]:
    number, match = _numbered(text)
    yield before_match.saved_match(number, match)
    if yes_or_no(console.ask(before_match.really_delete(number))):
        delete_match(match.path)
        yield tr(before_match.DELETED)
    else:
        yield tr(before_match.KEPT)


def read_standings(name: str) -> list[str]:
    players = standings(saved_matches())
    if not name:
        return [*map(before_match.standing, players)] or [tr(before_match.NO_STANDINGS)]
    named = (it for it in players if person_key(it.bare_name) == person_key(name))
    lines = [line for player in named for line in before_match.standing_in_full(player)]
    return lines or [before_match.no_standing(typed_name(name))]


def _numbered(text: str) -> tuple[int, Summary]:
    matches = list(saved_matches())
    number = number_in(text, range(1, len(matches) + 1), if_none=tr("there is no saved match yet"))
    return number, matches[number - 1]
