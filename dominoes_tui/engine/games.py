"""The five games, as data: how each scores, and which house rules it starts from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..language import marked

RuleValue = bool | int | str


def _fives(count: int) -> int:
    return 0 if count % 5 else count


def _fives_and_threes(count: int) -> int:
    return sum(count // divisor for divisor in (3, 5) if count % divisor == 0)


@dataclass(frozen=True, slots=True)
class Game:
    """What no house rule can change about a game."""

    name: str
    title: str
    summary: str
    targets: tuple[int, ...]
    """The usual targets; the first is the default."""
    defaults: Mapping[str, RuleValue] = field(repr=False, compare=False)
    points_for: Callable[[int], int] | None = None
    """What a count scores, in the games that score during play."""
    two_player_target: int | None = None
    spinner_word: str = marked("spinner")
    scores_leftovers: bool = True
    going_out_points: int = 0
    exact_finish: bool = False
    both_partners_go_out: bool = False

    # The families of games that a house rule can be for.
    def draws(self) -> bool:
        return self.defaults.get("drawing") != "never"

    def counts_pips(self) -> bool:
        return self.scores_leftovers

    def is_fives(self) -> bool:
        return self.points_for is not None and self.scores_leftovers

    def has_no_count(self) -> bool:
        return self.points_for is None

    def is_block(self) -> bool:
        return self.has_no_count() and not self.draws()


GAMES: Mapping[str, Game] = {
    game.name: game
    for game in (
        Game(
            "block",
            "Block",
            "Match the ends and go out first. No drawing: if you are stuck, you pass.",
            targets=(100, 150),
            defaults={"drawing": "never"},
        ),
        Game(
            "draw",
            "Draw",
            "Match the ends and go out first. If you are stuck, draw until a tile fits.",
            targets=(100, 150),
            defaults={},
        ),
        Game(
            "all-fives",
            "All Fives",
            "Also called Muggins. Score when the open ends add up to 5, 10, 15 and so on.",
            targets=(150, 250),
            defaults={"spinner": True, "round_to_five": True},
            points_for=_fives,
        ),
        Game(
            "sniff",
            "Sniff",
            "Score fives on the ends, lead any tile, and draw whenever you like.",
            targets=(100, 200),
            two_player_target=200,
            defaults={
                "first_lead": "lot",
                "next_lead": "winner",
                "drawing": "any-time",
                "spinner": True,
                "round_to_five": True,
            },
            points_for=_fives,
            spinner_word=marked("sniff"),
        ),
        Game(
            "fives-and-threes",
            "Fives and Threes",
            "The pub game: a point for each five and three in the ends. Finish exactly.",
            targets=(61, 121),
            defaults={"first_lead": "lot", "next_lead": "rotate", "drawing": "never"},
            points_for=_fives_and_threes,
            scores_leftovers=False,
            going_out_points=1,
            exact_finish=True,
            both_partners_go_out=True,
        ),
    )
}
