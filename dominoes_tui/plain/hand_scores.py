"""The score sheet, a hand a line."""

from collections.abc import Iterator

from ..play.replay import Replay
from ..play.scene import Scene
from ..records.ledger import Ledger
from ..words.results import hand_account
from ..words.spoken import news as spoken_news
from ..words.spoken import table as spoken
from .commands import number_in


def read_out(replay: Replay, text: str) -> Iterator[str]:
    """Every hand, the latest first, or all about the one named."""
    rows = replay.sheet.rows
    hands = range(1, len(rows) + 1)
    chosen = [number_in(text, hands, "hand")] if text else reversed(hands)
    for hand in chosen:
        scene = replay.scene_at(replay.deals[hand - 1] + replay.moves_in(hand))
        yield spoken_news.sheet_row(scene, rows[hand - 1])
        if text and hand <= replay.finished_hands:
            yield from map(spoken.closed, hand_account(scene))
            yield from spoken.open_racks(scene)


def export(scene: Scene, sheet: Ledger) -> list[str]:
    from ..words import sheet as words  # Its table needs Rich, which the first prompt does not.

    return [words.export(scene, sheet)]
