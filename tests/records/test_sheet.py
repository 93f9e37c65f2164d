from dominoes_tui.engine import parse_move
from dominoes_tui.records.ledger import Ledger
from tests.positions import deal_of, recorded


def test_the_sheet_keeps_points_in_play_apart_from_leftover_pips_hand_by_hand():
    record = recorded("sniff", "5-5", "6-6", play="5-5", next_lead="rotate")
    sheet = Ledger.of(
        record.with_deal(deal_of("4-3", "1-1", leader=1)).with_move(parse_move("1-1"))
    )
    assert [(row.in_play, row.at_end, row.totals) for row in sheet.rows] == [
        ([10, 0], [10, 0], [20, 0]),
        ([0, 0], [0, 5], [20, 5]),
    ]
