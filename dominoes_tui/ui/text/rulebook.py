"""The rules in force, written out. Every sentence and picture is made from the `Rules`."""

from collections.abc import Iterator

from textual.geometry import Offset, Region

from ...engine import Play, Rules, parse_move
from ...engine.line import Line
from ...layout import lay_out
from ..art.canvas import Canvas
from ..art.line import draw_line
from ..art.look import BOLD, MUTED
from ..art.writer import Writer
from .words import count_sum, counted

_LEADS = {
    "highest": "whoever holds the highest double leads it (with no double, the heaviest tile)",
    "lot": "a player drawn by lot leads any tile",
    "winner": "whoever went out leads any tile (by lot after a blocked hand)",
    "rotate": "the lead moves on one seat, with any tile",
}
_DRAWING = {
    "never": "There is no drawing. With no tile that fits, you pass.",
    "when-stuck": "With no tile that fits, you draw until one does. If you cannot draw, you pass.",
    "any-time": "You may draw whenever you like after the lead, even with a tile that fits. "
    "You pass only when you can neither lay nor draw.",
}


def write_rules(page: Writer, rules: Rules) -> None:
    for heading, sentences in (
        (f"{rules.game.title}: the aim", _aim(rules)),
        ("A turn", _turn(rules)),
        ("Scoring as you play", _scoring(rules)),
        ("The end of a hand", _ending(rules)),
    ):
        if text := " ".join(sentences):
            page.heading(heading)
            page.paragraph(text)
    if rules.spinner:
        _write_spinner(page, rules)


def _aim(rules: Rules) -> Iterator[str]:
    side = "side" if rules.teams else "player"
    if rules.game.exact_finish:
        yield f"The first {side} to land exactly on {rules.target} wins."
        yield "A play that would go past it scores nothing."
    else:
        yield f"The first {side} to reach {rules.target} wins, even in the middle of a hand."
    if rules.teams:
        yield "The first and third players are partners, against the second and fourth."
    yield f"Each player is dealt {counted(rules.hand_size, 'tile')}."
    if rules.first_lead == rules.next_lead:
        yield f"In each hand {_LEADS[rules.first_lead]}."
    else:
        yield f"In the first hand {_LEADS[rules.first_lead]}. After that {_LEADS[rules.next_lead]}."


def _turn(rules: Rules) -> Iterator[str]:
    yield "Lay one tile against an open end that shows the same number. Doubles lie crosswise."
    yield _DRAWING[rules.drawing]
    if rules.reserve and rules.drawing != "never":
        yield f"Drawing stops with {counted(rules.reserve, 'tile')} left in the boneyard."


def _scoring(rules: Rules) -> Iterator[str]:
    points_for = rules.game.points_for
    if points_for is None:
        return
    yield "The count is the sum of the open ends; a double at an end counts both its halves."
    highest = 35 if rules.spinner else 20  # No count that can be made scores above these.
    scoring = {count: points_for(count) for count in range(highest + 1) if points_for(count)}
    if all(count == points for count, points in scoring.items()):
        yield f"Make the count {', '.join(map(str, scoring))} and you score it."
    else:
        table = ", ".join(f"{count} scores {points}" for count, points in scoring.items())
        yield f"A count of {table}."
    if rules.claim:
        yield "You score only if you call the right points as you lay the tile."
        yield "If you do not, the next player may call Muggins first thing and take them."
        yield "A wrong call gains nothing. The table does no counting for you."


def _ending(rules: Rules) -> Iterator[str]:
    game = rules.game
    if rules.teams and game.both_partners_go_out:
        yield "A side goes out when both partners have laid all their tiles."
    else:
        yield "A player goes out by laying their last tile."
    yield "The hand is blocked when everyone passes in a row."
    if game.going_out_points:
        yield f"Going out adds {counted(game.going_out_points, 'point')} to that play."
    if not game.scores_leftovers:
        yield "Leftover tiles score nothing."
        return
    own = ", less its own" if rules.subtract_own else ""
    yield "Going out scores the pips left in the opponents' racks."
    yield f"In a blocked hand the side with the fewest pips scores all the others' pips{own};"
    yield "in a tie nobody scores."
    if rules.round_to_five:
        yield "That total is rounded to the nearest five."


def _write_spinner(page: Writer, rules: Rules) -> None:
    word = rules.game.spinner_word
    when = "at once" if rules.tips_at_once else "when tiles touch both of its long sides"
    bare = "each bare tip counts its number" if rules.tips_count else "bare tips count nothing"
    page.heading(f"The {word} ◆")
    page.paragraph(
        f"The first double of a hand is the {word}. Its two tips open {when}, for four arms in all."
    )
    line = Line(rules).after(_play("4-4"))
    for move, caption in (
        ("4-2 right", f"With a long side open, the {word} counts both halves."),
        ("4-3 left", f"With both sides covered, {bare}."),
        ("4-5 up", "An arm on a tip counts like any other."),
    ):
        line = line.after(_play(move))
        page.line()
        _write_example(page, line, caption)


def _play(text: str) -> Play:
    play = parse_move(text)
    assert isinstance(play, Play)
    return play


def _write_example(page: Writer, line: Line, caption: str) -> None:
    layout = lay_out(line, 78, 16)
    assert layout is not None
    bounds = Region.from_union([Region(*placed.rect) for placed in layout.tiles])
    picture = Canvas(26, bounds.height + 1, "felt")
    origin = Offset((picture.width - bounds.width + 1) // 2 - bounds.x, 1 - bounds.y)
    draw_line(picture, origin, line, layout, page.look, show_count=True, mark_last=False)
    top = page.rows(picture.height)
    page.canvas.paste(page.left, top, picture)
    beside = Writer(page.width - picture.width - 2, page.look)
    beside.paragraph(count_sum(line), BOLD)
    beside.paragraph(caption, MUTED)
    page.canvas.paste(page.left + picture.width + 2, top + 1, beside.canvas)
