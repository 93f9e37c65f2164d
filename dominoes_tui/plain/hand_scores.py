"""The score sheet, a hand a line."""

from collections.abc import Iterator

from ..language import in_voice
from ..play.replay import Replay
from ..play.scene import Scene
from ..records.ledger import Ledger
from ..words.sheet import export
from .commands import number_in
from .words import describe, news


def read_out(replay: Replay, text: str) -> Iterator[str]:
    """Every hand, the latest first, or all about the one named."""
    rows = replay.sheet.rows
    hands = range(1, len(rows) + 1)
    chosen = [number_in(text, hands)] if text else reversed(hands)
    for hand in chosen:
        scene = replay.scene_at(replay.deals[hand - 1] + replay.moves_in(hand))
        yield news.sheet_row(scene, rows[hand - 1])
        if text and hand <= replay.finished_hands:
            yield from news.account(scene)
            yield from describe.open_racks(scene)


def write_out(scene: Scene, sheet: Ledger) -> list[str]:
    with in_voice(None):  # The file is for the eye.
        return [export(scene, sheet)]
