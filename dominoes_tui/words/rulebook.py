"""The rules in force, written out, in the words of the way to play where it has its own."""

from collections.abc import Iterator

from ..engine import Rules
from ..engine.rules import HOUSE_RULES, way_of
from ..language import marked, tr, trn
from .grammar import series
from .house_rules import RULE_WORDS
from .ways import is_jamaican, title

_SPANISH = ("latin", "puerto-rican", "dominican", "cuban")

_LEADS = {
    ("every", "highest"): marked("In each hand whoever holds the highest double leads it."),
    ("every", "lot"): marked("In each hand a player drawn by lot leads any tile."),
    ("first", "highest"): marked("In the first hand whoever holds the highest double leads it."),
    ("first", "lot"): marked("In the first hand a player drawn by lot leads any tile."),
    ("later", "highest"): marked("After that whoever holds the highest double leads it."),
    ("later", "lot"): marked("After that a player drawn by lot leads any tile."),
    ("later", "winner"): marked("After that whoever went out leads any tile."),
    ("later", "rotate"): marked("After that the lead moves on one seat, with any tile."),
    ("blocked", "lot"): marked("After a blocked hand the lead goes by lot."),
    ("blocked", "winner"): marked(
        "After a blocked hand the player whose rack won it leads, or on a tie the highest double."
    ),
    ("blocked", "highest"): marked("After a blocked hand the highest double leads."),
}
_POSES = {
    # Translators: Jamaicans say "pose" for "lead".
    ("first", "highest"): marked("In the first hand whoever holds the highest double poses it."),
    ("later", "winner"): marked("After that whoever went out poses any tile."),
    ("blocked", "winner"): marked(
        "After a blocked hand the player whose rack won it poses, or on a tie the highest double."
    ),
}
_DRAWING = {
    "never": marked("There is no drawing. With no tile that fits, you pass."),
    "when-stuck": marked(
        "With no tile that fits, you draw until one does. If you cannot draw, you pass."
    ),
    "one": marked(
        "With no tile that fits, you draw one. If it fits you must lay it; if not, you pass."
    ),
    "two": marked(
        "With no tile that fits, you draw up to two. If one fits you must lay it; if not, you pass."
    ),
    "any-time": marked(
        "You may draw whenever you like after the lead, even with a tile that fits. "
        "You pass only when you can neither lay nor draw."
    ),
}
_HAND_SCORES = {
    "opponents": marked("Winning a hand scores the pips left in the opponents' racks."),
    "all": marked("Winning a hand scores the pips left in every rack, the winner's side included."),
    "one": marked("Winning a hand scores one point."),
}
_BLOCK_WINNERS = {
    "side": marked("A blocked hand goes to whoever has the fewest pips; in a tie nobody scores."),
    "rack": marked(
        "A blocked hand goes to the lightest single rack; if opponents tie for that, nobody scores."
    ),
    "blocker": marked(
        "In a blocked hand, whoever laid the last tile compares racks with the next player. "
        "The lighter wins, and in a tie the one who blocked it."
    ),
}


def rulebook(rules: Rules) -> list[tuple[str, str]]:
    """Each heading and its paragraph. A spinner's comes last."""
    way, sniff = way_of(rules).name, rules.game.name == "sniff"
    deal = tr("The deal and the pose") if is_jamaican(rules) else tr("The deal and the lead")
    sections = (
        (tr("{game}: the aim", game=title(rules)), _aim(rules)),
        (deal, _deal(rules, way)),
        (tr("A turn"), _turn(rules)),
        (tr("Scoring as you play"), _scoring(rules)),
        (tr("The end of a hand"), _ending(rules, way)),
        (tr("Bonuses"), _bonuses(rules)),
        (tr("The sniff") if sniff else tr("The spinner"), _spinner(rules, sniff)),
    )
    return [(heading, text) for heading, sentences in sections if (text := " ".join(sentences))]


def _aim(rules: Rules) -> Iterator[str]:
    target = rules.target
    if rules.game.exact_finish:
        yield tr("The first to land exactly on {target} wins.", target=target)
        yield tr("A play that would go past it scores nothing.")
    elif rules.finish_hand:
        yield tr(
            "Once a hand is played out, the highest score of {target} or more wins.", target=target
        )
        yield tr("A tie for the highest plays on.")
    elif rules.game.points_for:
        yield tr("The first to reach {target} wins, even in the middle of a hand.", target=target)
    else:
        yield tr("The first to reach {target} wins.", target=target)
    if rules.love:
        if is_jamaican(rules):
            # Translators: "bruk" is the Jamaican word, broken. Keep it.
            yield tr(
                "But whenever every side has points after a hand, the score is bruk: "
                "all go back to 0, and the highest double poses."
            )
        else:
            yield tr(
                "But whenever every side has points after a hand, "
                "all go back to 0 and the highest double leads."
            )
        yield tr("So the winner must keep someone on 0, or love.")
    if rules.teams:
        yield tr("The first and third players are partners, against the second and fourth.")


def _deal(rules: Rules, way: str) -> Iterator[str]:
    if not rules.double_blank:
        yield tr("The 0-0 is taken out of the set.")
    yield trn(
        "Each player is dealt {n} tile of the {all}, which go up to {highest}.",
        "Each player is dealt {n} tiles of the {all}, which go up to {highest}.",
        rules.hand_size,
        all=len(rules.tiles),
        highest=rules.tiles[-1],
    )
    if rules.open_racks:
        yield tr("All racks lie face up, but the computer does not look at them.")
    leads = [("first", rules.first_lead), ("later", rules.next_lead)]
    if rules.first_lead == rules.next_lead:
        leads = [("every", rules.first_lead)]
    elif rules.next_lead == "winner":
        leads.append(("blocked", rules.lead_after_block))
    words = _LEADS | _POSES if is_jamaican(rules) else _LEADS
    yield from (tr(words[lead]) for lead in leads)
    may_lack_a_double = rules.seats * rules.hand_size <= len(rules.tiles) - len(rules.numbers)
    if may_lack_a_double and any(how == "highest" for _, how in leads):
        yield tr("If nobody has a double, the heaviest tile takes its place.")
    if way in _SPANISH:
        # Translators: in Spanish, say instead that whoever leads is "mano".
        yield tr("The lead is called la salida.")


def _turn(rules: Rules) -> Iterator[str]:
    yield tr("Lay one tile against an open end that shows the same number. Doubles lie crosswise.")
    yield tr(_DRAWING[rules.drawing])
    if rules.extra_draws and rules.drawing == "any-time":
        yield trn(
            "You get {n} draw a hand while holding a tile that fits.",
            "You get {n} draws a hand while holding a tile that fits.",
            rules.extra_draws,
        )
    if rules.reserve and rules.drawing != "never":
        yield trn(
            "Drawing stops with {n} tile left in the boneyard.",
            "Drawing stops with {n} tiles left in the boneyard.",
            rules.reserve,
        )


def _scoring(rules: Rules) -> Iterator[str]:
    points_for = rules.game.points_for
    if points_for is None:
        return
    yield tr("The count is the sum of the open ends; a double at an end counts both its halves.")
    highest = 35 if rules.spinner else 20  # No count that can be made scores above these.
    scoring = {count: points_for(count) for count in range(highest + 1) if points_for(count)}
    if all(count == points for count, points in scoring.items()):
        yield tr("Make the count {counts} and you score it.", counts=series(scoring))
    else:
        table = (tr("{count} scores {points}", count=c, points=p) for c, p in scoring.items())
        # Translators: {table} is a list such as "3 scores 1, 5 scores 1".
        yield tr("By the count: {table}.", table=series(table))
    if rules.claim:
        yield tr("You score only if you call the right points as you lay the tile.")
        yield tr("If you do not, the next player may call Muggins first thing and take them.")
        yield tr("A wrong call gains nothing. The table does no counting for you.")
    if rules.entry:
        yield tr(
            "It takes {points} at once to get on the board: until then, anything "
            "worth less scores nothing, a won hand included.",
            points=rules.entry,
        )


def _ending(rules: Rules, way: str) -> Iterator[str]:
    game = rules.game
    if rules.teams and game.both_partners_go_out:
        yield tr("A side goes out when both partners have laid all their tiles.")
    else:
        yield tr("A player goes out, and wins the hand, by laying their last tile.")
    if rules.draws_a_turn:
        yield tr("The hand is blocked when everyone passes in a row with nothing left to draw.")
    elif way in _SPANISH:
        yield tr("The hand is blocked, a tranque, when everyone passes in a row.")
    else:
        yield tr("The hand is blocked when everyone passes in a row.")
    if game.going_out_points:
        yield trn(
            "Going out adds {n} point to that play.",
            "Going out adds {n} points to that play.",
            game.going_out_points,
        )
    if not game.scores_leftovers:
        yield tr("Leftover tiles score nothing.")
        return
    yield tr(_BLOCK_WINNERS[rules.block_winner])
    if rules.teams and rules.block_winner == "side":
        yield tr("Partners add their pips together.")
    if rules.block_tie == "leader":
        yield tr("But if the side that led the hand is in that tie, it is theirs.")
    yield tr(_HAND_SCORES[rules.hand_scores])
    if rules.replay_two:
        yield tr("Straight after a hand that nobody won, it scores two.")
    if rules.subtract_own:
        yield tr("After a block, the winner's own pips are taken off.")
    if rules.round_to_five:
        yield tr("That total is rounded to the nearest five.")


def _bonuses(rules: Rules) -> Iterator[str]:
    values = {key: getattr(rules, key) for key in HOUSE_RULES}
    for key, words in RULE_WORDS.items():
        idle = not all(need.is_met(rules.seats, values) for need in HOUSE_RULES[key].idle_without)
        if words.in_force and values[key] and not idle:
            yield tr(words.in_force, points=values[key])
        if key == "first_pass" and values[key] and not rules.first_pass_flat:
            yield tr("It scores twice that if the lead was not a double.")
    if rules.first_pass or rules.all_pass:
        yield tr("A bonus for passes is not paid if it would reach the target.")


def _spinner(rules: Rules, sniff: bool) -> Iterator[str]:
    if not rules.spinner:
        return
    if sniff:
        yield tr("The first double of a hand is the sniff.")
    else:
        yield tr("The first double of a hand is the spinner.")
    if rules.tips_at_once:
        yield tr("Its two tips open at once, for four arms in all.")
    else:
        yield tr("Its two tips open when tiles touch both of its long sides, for four arms in all.")
    yield tr("It counts both halves until both long sides are covered.")
    if rules.tips_count:
        yield tr("Each bare tip counts its number.")
    else:
        yield tr("Bare tips count nothing.")
