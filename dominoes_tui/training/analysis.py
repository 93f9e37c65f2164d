"""What has been worked out from the saved matches, and the cache that spares doing it again."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from threading import Lock
from zlib import crc32

import msgspec

from ..engine import DominoesError
from ..play.replay import Replay
from ..records.cache import read_cache, write_cache
from ..records.files import about, data_folder, read_limited
from ..records.format import parse_unchecked
from ..records.history import Summary, saved_matches
from ..records.people import person_key, shown_name
from ..records.store import matches_folder
from .match_result import MatchResult, result_of
from .mistakes import MatchGrades, grade_match

_writing = Lock()  # A worker that was called off may still be saving when the next one does.


class _Known(msgspec.Struct, array_like=True):
    result: MatchResult
    graded: dict[int, MatchGrades]
    """By seat."""
    checksum: int
    """Of the file. Copying the folder changes every stamp, and must not cost the grades."""


def cache_path() -> Path:
    return data_folder() / "progress-2.cache"


class Analysis:
    """The results and grades of every saved match. Use it from one thread at a time."""

    def __init__(self) -> None:
        """Read the matches that are new or changed. What is read stays, even if cancelled."""
        self.problems: list[str] = []
        """A message for each file that was passed over."""
        self._known = {known.result.file: known for known in read_cache(cache_path(), list[_Known])}
        before, present = dict(self._known), set()
        try:
            with closing(saved_matches()) as summaries:
                for summary in summaries:
                    if self._read(summary):
                        present.add(summary.file)
            # A name starts with the time its match began, and survives a copy of the folder.
            self._known = {file: self._known[file] for file in sorted(present)}
        finally:
            if self._known != before:
                self._save()

    @property
    def matches(self) -> list[MatchResult]:
        """Every match that could be read, the oldest first."""
        return [known.result for known in self._known.values()]

    @property
    def people(self) -> list[str]:
        """Everybody who has played, the latest first."""
        names: dict[str, str] = {}
        for match in reversed(self.matches):
            for seat in match.seats:
                if not seat.bot:
                    names.setdefault(seat.key, shown_name(seat.name))
        return list(names.values())

    def finished(self, name: str) -> Iterator[tuple[MatchResult, MatchGrades | None]]:
        """One person's matches that can be graded, the latest first, with any grades so far."""
        key = person_key(name)
        for known in reversed(list(self._known.values())):
            if known.result.gradable and (seat := known.result.seat_of(key)) is not None:
                yield known.result, known.graded.get(seat)

    def ungraded(self, name: str) -> list[MatchResult]:
        return [match for match, graded in self.finished(name) if graded is None]

    def grade(self, match: MatchResult, name: str) -> MatchGrades | None:
        """Grade this person's moves, slowly. None if the file can no longer be read."""
        seat, replay = match.seat_of(person_key(name)), self.replay(match)
        if seat is None or replay is None:
            return None
        graded = self._known[match.file].graded[seat] = grade_match(replay, seat)
        self._save()
        return graded

    def replay(self, match: MatchResult) -> Replay | None:
        """None, and the match is forgotten, if its file has been spoilt or deleted."""
        try:
            return Replay.open(matches_folder() / match.file)
        except DominoesError as error:
            self.problems.append(str(error))
            self._known.pop(match.file, None)
            return None

    def _read(self, summary: Summary) -> bool:
        known, problem = self._known.get(summary.file), summary.problem
        if not problem and not (known and known.result.stamp == (summary.saved_ns, summary.size)):
            try:
                data = read_limited(summary.path)
                result = result_of(summary, parse_unchecked(data))  # Listing it checked it.
                graded = known.graded if known and known.checksum == crc32(data) else {}
                self._known[summary.file] = _Known(result, graded, crc32(data))
            except DominoesError as error:
                problem = str(error)
        if problem:
            self.problems.append(about(summary.path, problem))
        return not problem

    def _save(self) -> None:
        # JSON cannot hold a file name that is not text.
        kept = [known for file, known in self._known.items() if file.isprintable()]
        with _writing:
            write_cache(cache_path(), kept)
