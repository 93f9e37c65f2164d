"""The rules in force, written out. Every sentence is made from the `Rules`."""

from collections.abc import Iterator

from ..engine import Rules
from ..engine.ending import EARLY_HANDS
from ..engine.tiles import SET_NAMES
from .grammar import counted, listed
from .ways import title

_LEADS = {
    "highest": "whoever holds the highest double leads it (with no double, the heaviest tile)",
    "lot": "a player drawn by lot leads any tile",
    "winner": "whoever went out leads any tile",
    "rotate": "the lead moves on one seat, with any tile",
}
_LEADS_AFTER_BLOCK = {
    "lot": "the lead goes by lot",
    "winner": "the player whose rack won it leads, or on a tie the highest double",
    "highest": "the highest double leads",
}
_DRAWING = {
    "never": "There is no drawing. With no tile that fits, you pass.",
    "when-stuck": "With no tile that fits, you draw until one does. If you cannot draw, you pass.",
    "one": "With no tile that fits, you draw one. If it fits you must lay it; if not, you pass.",
    "any-time": "You may draw whenever you like after the lead, even with a tile that fits. "
    "You pass only when you can neither lay nor draw.",
}
_HAND_SCORES = {
    "opponents": "the pips left in the opponents' racks",
    "all": "the pips left in every rack, the winner's side included",
    "one": "one point",
}
_BLOCK_WINNERS = {
    "side": "A blocked hand is won by the {side} with the fewest pips; in a tie nobody scores.",
    "rack": "A blocked hand is won by the {side} with the lightest single rack; "
    "if opponents tie for that, nobody scores.",
    "blocker": "In a blocked hand, whoever laid the last tile compares racks with the next "
    "player. The lighter wins, and in a tie the one who blocked it.",
}
_TIE_TO_LEADER = "But if the {side} that led the hand is in that tie, it is theirs."


def rulebook(rules: Rules) -> list[tuple[str, str]]:
    """Each heading and its paragraph. A spinner's comes last."""
    sections = (
        (f"{title(rules)}: the aim", _aim(rules)),
        ("The deal and the lead", _deal(rules)),
        ("A turn", _turn(rules)),
        ("Scoring as you play", _scoring(rules)),
        ("The end of a hand", _ending(rules)),
        ("Bonuses", _bonuses(rules)),
        (f"The {rules.game.spinner_word}", _spinner(rules)),
    )
    return [(heading, text) for heading, sentences in sections if (text := " ".join(sentences))]


def _side(rules: Rules) -> str:
    return "side" if rules.teams else "player"


def _aim(rules: Rules) -> Iterator[str]:
    side, target = _side(rules), rules.target
    if rules.game.exact_finish:
        yield f"The first {side} to land exactly on {target} wins."
        yield "A play that would go past it scores nothing."
    elif rules.finish_hand:
        yield f"Once a hand is played out, the highest score of {target} or more wins."
        yield "A tie for the highest plays on."
    elif rules.game.points_for:
        yield f"The first {side} to reach {target} wins, even in the middle of a hand."
    else:
        yield f"The first {side} to reach {target} wins."
    if rules.love:
        yield f"But whenever every {side} has points after a hand, all go back to 0"
        yield "and the highest double leads. So the winner must keep someone on 0, or love."
    if rules.teams:
        yield "The first and third players are partners, against the second and fourth."


def _deal(rules: Rules) -> Iterator[str]:
    dealt = counted(rules.hand_size, "tile")
    name, tiles = SET_NAMES[rules.set], len(rules.tiles)
    if rules.double_blank:
        yield f"Each player is dealt {dealt} of the {name} set's {tiles}."
    else:
        yield f"The 0-0 is taken out of the {name} set. Each player gets {dealt} of the {tiles}."
    if rules.open_racks:
        yield "All racks lie face up, but the computer does not look at them."
    if rules.first_lead == rules.next_lead:
        yield f"In each hand {_LEADS[rules.first_lead]}."
    else:
        yield f"In the first hand {_LEADS[rules.first_lead]}. After that {_LEADS[rules.next_lead]}."
    if rules.next_lead == "winner":
        yield f"After a blocked hand {_LEADS_AFTER_BLOCK[rules.lead_after_block]}."


def _turn(rules: Rules) -> Iterator[str]:
    yield "Lay one tile against an open end that shows the same number. Doubles lie crosswise."
    yield _DRAWING[rules.drawing]
    if rules.extra_draws and rules.drawing == "any-time":
        yield f"You get {counted(rules.extra_draws, 'draw')} a hand while holding a tile that fits."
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
    if rules.entry:
        yield f"It takes {rules.entry} at once to get on the board: until then, anything"
        yield "worth less scores nothing, a won hand included."


def _ending(rules: Rules) -> Iterator[str]:
    game = rules.game
    if rules.teams and game.both_partners_go_out:
        yield "A side goes out when both partners have laid all their tiles."
    else:
        yield "A player goes out, and wins the hand, by laying their last tile."
    spent = " with nothing left to draw" if rules.drawing == "one" else ""
    yield f"The hand is blocked when everyone passes in a row{spent}."
    if game.going_out_points:
        yield f"Going out adds {counted(game.going_out_points, 'point')} to that play."
    if not game.scores_leftovers:
        yield "Leftover tiles score nothing."
        return
    yield _BLOCK_WINNERS[rules.block_winner].format(side=_side(rules))
    if rules.block_tie == "leader":
        yield _TIE_TO_LEADER.format(side=_side(rules))
    yield f"Winning a hand scores {_HAND_SCORES[rules.hand_scores]}."
    if rules.replay_two:
        yield "Straight after a hand that nobody won, it scores two."
    if rules.subtract_own:
        yield "After a block, the winner's own pips are taken off."
    if rules.round_to_five:
        yield "That total is rounded to the nearest five."


def _bonuses(rules: Rules) -> Iterator[str]:
    both_ends = "going out with a tile whose two different numbers are those of the two ends"
    if rules.capicu:
        yield f"Capicú, {both_ends}, adds {rules.capicu}."
        if rules.capicu_equal_ends:
            yield "So does going out with any tile but a double when both ends show one number."
    if rules.key_bone:
        yield f"The key bone, {both_ends} when every other tile with either number is down,"
        yield f"adds {rules.key_bone}."
    if rules.chuchazo:
        yield f"Chuchazo, going out with 0-0, adds {rules.chuchazo}."
    if rules.early_hands:
        yield f"Going out in the first four hands adds {listed(EARLY_HANDS.values())}."
    if rules.first_pass:
        yield "If the next player passes on the lead and the leader's partner then lays a tile,"
        if rules.first_pass_flat:
            yield f"that scores {rules.first_pass}, whatever the lead was."
        else:
            yield f"that scores {rules.first_pass}, or twice that if the lead was not a double."
    if rules.all_pass:
        yield f"If all three others pass on your tile, your next one scores {rules.all_pass}."
    if rules.first_pass or rules.all_pass:
        yield "A bonus for passes is not paid if it would reach the target."


def _spinner(rules: Rules) -> Iterator[str]:
    if rules.spinner:
        word = rules.game.spinner_word
        when = "at once" if rules.tips_at_once else "when tiles touch both of its long sides"
        bare = "each bare tip counts its number" if rules.tips_count else "bare tips count nothing"
        yield f"The first double of a hand is the {word}."
        yield f"Its two tips open {when}, for four arms in all."
        yield f"It counts both halves until both long sides are covered, and {bare}."
