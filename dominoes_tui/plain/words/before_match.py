"""The typed game before a match: its questions, the saved matches and the settings."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from ...catalogues import AUTO, languages, own_name
from ...engine import Player
from ...language import marked, tr, trn, usual_spelling
from ...play.plan import OFFERS, Plan
from ...records.history import Summary
from ...records.standings import Standing
from ...words.dates import day_and_month
from ...words.grammar import either, level_name, listed
from ...words.house_rules import RULE_WORDS, allowed_values, rule_and_value, rules_and_values
from ...words.setup import match_score, side_name
from ...words.ways import about, offer_title
from .vocabulary import AUTOMATIC, SETTINGS

WELCOME = marked("Dominoes. Type games to hear the games, or help for more.")
RULES_HELP = marked(
    "Type a rule and its value, such as tiles dealt 5. Type usual to undo every change."
)
HOW_TO_SET = marked("To change one, type for example settings hints off.")
NO_MATCHES = marked("There are no saved matches.")
NO_STANDINGS = marked("The standings begin when a match has been finished.")
DELETED, KEPT = marked("Deleted."), marked("Kept.")
_SETTINGS = {
    "speech": (marked("Speech"), marked("Tiles are said like this: 5-2.")),
    "preview": (marked("Preview"), marked("With it, moves tells what each play scores.")),
    "tracker": (marked("Tracker"), ""),
    "hints": (marked("Hints"), ""),
    "review": (marked("Review"), ""),
    "bell": (marked("Bell"), marked("It rings when the computer has played.")),
}


def players_help(plan: Plan) -> tuple[str, ...]:
    levels = either(map(level_name, plan.levels))
    return (
        tr("Type together, computer or partners, or 2 to 4 names with commas between them."),
        tr("For a computer player type its level: {levels}.", levels=levels),
        tr("Computer players fill any empty seats. Partners sit first and third."),
    )


def which_game(plan: Plan) -> str:
    return tr("Which game? Enter for {game}", game=offer_title(plan.offer))


def who_plays(plan: Plan) -> str:
    if plan.values["teams"]:
        one, other = map(_players, plan.sides)
        return tr("Who plays? Enter for {side} against {other}", side=one, other=other)
    return tr("Who plays? Enter for {players}", players=_players(plan.players))


def are_they_partners(people: Sequence[Player]) -> str:
    return tr("Are {names} partners? Type yes, or Enter for no", names=_players(people))


def sides(plan: Plan) -> str:
    one, other = map(_players, plan.sides)
    return tr("{side} play against {other}.", side=one, other=other)


def _players(players: Sequence[Player]) -> str:
    return listed(
        tr("{level} computer {name}", level=level_name(it.bot), name=it.name) if it.bot else it.name
        for it in players
    )


def which_target(target: int) -> str:
    return tr("Target? Enter for {target}", target=target)


def which_rule(plan: Plan) -> str:
    if changes := rules_and_values(plan.changes):
        return tr("Changed: {rules}. Type rules to hear them all, or Enter to go on", rules=changes)
    return tr("House rules: the usual. Type rules to hear them, or Enter to go on")


def games() -> Iterator[str]:
    for offer in OFFERS:
        game, home = offer_title(offer), tr(about(offer).home)
        yield tr("{game} ({home}).", game=game, home=home) if home else f"{game}."
        yield tr(about(offer).special)


def house_rules(plan: Plan) -> Iterator[str]:
    changeable, values = plan.changeable, plan.values
    yield from (f"{rule_and_value(key, values[key])}." for key in RULE_WORDS if key in changeable)
    yield " ".join((tr(RULES_HELP), tr("A rule alone explains it.")))


def house_rule(key: str) -> str:
    does = tr(RULE_WORDS[key].explanation) if key in RULE_WORDS else ""
    return f"{does} {allowed_values(key)}".strip()


def setting(name: str, on: bool) -> str:
    label, does = map(tr, _SETTINGS[name])
    state = tr("{setting}: on.", setting=label) if on else tr("{setting}: off.", setting=label)
    return f"{state} {does}".strip()


def language(code: str) -> str:
    choices = either([usual_spelling(AUTOMATIC), *map(own_name, languages())])
    if code == AUTO:
        return tr(
            "Language: as the system's. Type settings language, then {choices}.", choices=choices
        )
    return tr(
        "Language: {name}. Type settings language, then {choices}.",
        name=own_name(code),
        choices=choices,
    )


def not_a_setting(names: Iterable[str]) -> str:
    words = either(usual_spelling(SETTINGS[name]) for name in names)
    return tr("type settings, then {names}, then on or off", names=words)


def unfinished(match: Summary) -> str:
    game, score = offer_title(match.way), match_score(match)
    return tr("Type continue to go on with {game}: {score}.", game=game, score=score)


def saved_match(number: int, match: Summary) -> str:
    if match.problem:
        return tr("Match {number} cannot be opened: {why}.", number=number, why=match.problem)
    game, day = offer_title(match.way), datetime.fromtimestamp(match.saved_ns / 1e9)
    if match.winner is None:
        which = tr("Match {number}: {game}, unfinished.", number=number, game=game)
    else:
        name = side_name(match, match.winner)
        which = tr("Match {number}: {game}, won by {name}.", number=number, game=game, name=name)
    return f"{which} {match_score(match)}. {day_and_month(day)}."


def more_matches(number: int | None) -> str:
    more = tr("Type matches {number} for more.", number=number) if number else ""
    return " ".join((tr("Type continue, replay or delete, and a number."), more)).strip()


def really_delete(number: int) -> str:
    return tr("Delete match {number} for good? Type yes or no", number=number)


def standing(player: Standing) -> str:
    figures = {"name": player.name, "won": player.won, "played": player.played}
    if not player.assisted:
        return tr("{name} won {won} of {played}.", **figures)
    return trn(
        "{name} won {won} of {played}, {n} assisted.",
        "{name} won {won} of {played}, {n} assisted.",
        player.assisted,
        **figures,
    )


def no_standing(name: str) -> str:
    return tr("No finished match has a player named {name}.", name=name)


def standing_in_full(player: Standing) -> Iterator[str]:
    yield standing(player)
    yield trn(
        "Won {won} of {n} hand.", "Won {won} of {n} hands.", player.hands, won=player.hands_won
    )
    if player.points_a_hand is not None:
        yield tr("{points:.1f} points a hand.", points=player.points_a_hand)
    if player.best_play:
        yield trn("Best play {n} point.", "Best play {n} points.", player.best_play)
    for rival, _ in (player.beat + player.lost_to).most_common():
        won, lost = player.beat[rival], player.lost_to[rival]
        yield tr("Against {rival}: won {won}, lost {lost}.", rival=rival, won=won, lost=lost)
