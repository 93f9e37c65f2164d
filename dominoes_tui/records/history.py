"""The list of saved matches. An index spares replaying the files that have not changed."""

import os
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

import msgspec

from ..engine import DominoesError, Drew, HandEnded, Level, Play, Played, Scored
from ..engine.rules import way_of
from ..jobs import counted
from ..language import tr
from .cache import read_cache, write_cache
from .files import about, data_folder, read_limited
from .format import parse_unchecked
from .record import Record
from .store import matches_folder


class Summary(msgspec.Struct, frozen=True, array_like=True):
    """One saved match in brief, or with `problem` a file that cannot be opened."""

    file: str
    saved_ns: int
    size: int
    problem: str | None = None
    way: str = ""
    """The name of its game or way to play."""
    names: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()
    winner: int | None = None
    hands: int = 0
    best_plays: tuple[int, ...] = ()
    assisted: bool = False
    hands_won: tuple[int, ...] = ()
    """By side, those wiped out under `love` included."""
    scores_hands: bool = False
    """Whether `scores` count hands won, and not pips."""
    love: bool = False
    bots: tuple[Level | None, ...] = ()
    begun: bool = False
    """Whether a person has made a move. A forced pass is not one."""

    @property
    def people(self) -> list[str]:
        return [name for name, bot in zip(self.names, self.bots, strict=True) if not bot]

    @property
    def path(self) -> Path:
        return matches_folder() / self.file

    @property
    def unfinished(self) -> bool:
        return self.problem is None and self.winner is None


def saved_matches() -> Generator[Summary, None, None]:
    """Every saved match, the latest first. Reads a file only when the caller gets to it."""
    index = {known.file: known for known in read_cache(_index_path(), list[Summary])}
    files = _files()
    changed = not index.keys() <= {name for _, _, name in files}
    try:
        for saved_ns, size, name in counted(files, tr("Reading saved matches")):
            known = index.get(name)
            if not known or (known.saved_ns, known.size) != (saved_ns, size):
                known = _read(name, saved_ns, size)
                # A bad file is read again each time: a newer release, or new permissions, may
                # open it. So is one whose name is not text, which the index cannot hold.
                if not known.problem and name.isprintable():
                    index[name], changed = known, True
            yield known
    finally:
        if changed:
            write_cache(_index_path(), [index[name] for _, _, name in files if name in index])


def latest_unfinished(
    among: int | None = None, *, begun: bool = True
) -> tuple[Summary | None, list[Summary]]:
    """The match to go on with, and the newer files that cannot be opened.

    With `among`, only that many of the latest are read. A match in which no person has moved is
    passed over, unless it need not have `begun`.
    """
    damaged: list[Summary] = []
    with closing(saved_matches()) as matches:
        for match in islice(matches, among):
            if match.unfinished and (match.begun or not begun):
                return match, damaged
            if match.problem:
                damaged.append(match)
    return None, damaged


def match_to_resume(tell_of_damaged: Callable[[list[str]], object], *, begun: bool = True) -> Path:
    """The latest unfinished match. First tells what is wrong with each newer file that is bad."""
    match, damaged = latest_unfinished(begun=begun)
    if damaged:
        tell_of_damaged([about(each.path, each.problem) for each in damaged])
    if match is None:
        raise DominoesError(tr("there is no unfinished match to resume"))
    return match.path


def _index_path() -> Path:
    return data_folder() / "index-1.cache"


def _files() -> list[tuple[int, int, str]]:
    files = []
    with suppress(OSError), os.scandir(matches_folder()) as entries:
        for entry in entries:
            with suppress(OSError):  # It may be deleted while we look.
                if entry.name.endswith(".json") and entry.is_file():
                    found = entry.stat()
                    files.append((found.st_mtime_ns, found.st_size, entry.name))
    return sorted(files, key=lambda file: (file[0], file[2]), reverse=True)


def _read(name: str, saved_ns: int, size: int) -> Summary:
    try:
        record = parse_unchecked(read_limited(matches_folder() / name))
        return _summarise(record, name, saved_ns, size)
    except DominoesError as error:
        return Summary(name, saved_ns, size, problem=str(error))


def _summarise(record: Record, name: str, saved_ns: int, size: int) -> Summary:
    best = [0] * len(record.players)
    hands_won = [0] * record.rules.sides
    scores, winner, begun = (0,) * record.rules.sides, None, False
    for match, move, events in record.replay():
        scores, winner = match.scores, match.winner
        for event in events:
            if isinstance(event, Played | Drew):
                begun = begun or not record.players[event.seat].bot
            elif isinstance(event, Scored) and isinstance(move, Play):
                best[event.seat] = max(best[event.seat], event.points)
            elif isinstance(event, HandEnded) and event.winner is not None:
                hands_won[event.winner] += 1
    return Summary(
        name,
        saved_ns,
        size,
        way=way_of(record.rules).name,
        names=tuple(player.name for player in record.players),
        scores=scores,
        winner=winner,
        hands=len(record.hands),
        best_plays=tuple(best),
        assisted=record.assisted,
        hands_won=tuple(hands_won),
        scores_hands=record.rules.hand_scores == "one",
        love=record.rules.love,
        bots=tuple(player.bot for player in record.players),
        begun=begun,
    )
