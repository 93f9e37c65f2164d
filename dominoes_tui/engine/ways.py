"""The ways to play, as data: a game with house rules set, under the name its players know."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..language import tr
from .errors import RulesError, quoted
from .games import GAMES, Game, RuleValue


@dataclass(frozen=True, slots=True)
class Way:
    name: str
    title: str
    game: Game
    seats: int
    """How many usually play."""
    house: Mapping[str, RuleValue] = field(repr=False, compare=False)
    for_three: Mapping[str, RuleValue] = field(default_factory=dict, repr=False, compare=False)
    """What changes when three play."""
    before_correction: Mapping[str, RuleValue] = field(
        default_factory=dict, repr=False, compare=False
    )
    """The values that earlier releases had for the rules that have since been corrected."""

    def house_for(self, seats: int) -> dict[str, RuleValue]:
        """Its house rules for this many players."""
        return {**self.house, **(self.for_three if seats == 3 else {})}


_Rules = dict[str, RuleValue]
_PARTNERS: _Rules = {"teams": True, "hand_size": 7}
_WINNER_LEADS: _Rules = {"next_lead": "winner", "lead_after_block": "winner"}
_LATIN: _Rules = {**_PARTNERS, "next_lead": "rotate", "target": 100}
_PUERTO_RICAN: _Rules = {
    **_PARTNERS,
    **_WINNER_LEADS,
    "hand_scores": "all",
    "capicu": 100,
    "capicu_equal_ends": True,
    "chuchazo": 100,
    "early_hands": True,
    "target": 500,
}
_DOMINICAN: _Rules = {
    **_PARTNERS,
    **_WINNER_LEADS,
    "block_winner": "blocker",
    "hand_scores": "all",
    "capicu": 25,
    "capicu_equal_ends": True,
    "first_pass": 25,
    "all_pass": 25,
    "target": 200,
}
_JAMAICAN: _Rules = {
    **_PARTNERS,
    **_WINNER_LEADS,
    "block_winner": "rack",
    "hand_scores": "one",
    "love": True,
    "key_bone": 1,
    "target": 6,
}
_CUBAN: _Rules = {
    **_PARTNERS,
    **_WINNER_LEADS,
    "set": 9,
    "hand_size": 10,
    "first_lead": "lot",
    "block_winner": "rack",
    "target": 100,
}
_BONES: _Rules = {
    "hand_size": 7,
    "next_lead": "winner",
    "lead_after_block": "highest",
    "entry": 10,
    "target": 150,
}

WAYS: Mapping[str, Way] = {
    way.name: way
    for way in (
        Way("latin", "Latin", GAMES["block"], 4, _LATIN),
        Way(
            "puerto-rican",
            "Puerto Rican",
            GAMES["block"],
            4,
            _PUERTO_RICAN,
            before_correction={"capicu_equal_ends": False},
        ),
        Way(
            "dominican",
            "Dominican",
            GAMES["block"],
            4,
            _DOMINICAN,
            before_correction={"capicu_equal_ends": False},
        ),
        Way("jamaican", "Jamaican", GAMES["block"], 4, _JAMAICAN),
        Way(
            "cut-throat",
            "Cut-throat",
            GAMES["block"],
            4,
            {**_JAMAICAN, "teams": False},
            for_three={"hand_size": 9, "double_blank": False},
            before_correction={"hand_size": 7, "double_blank": True},
        ),
        Way("cuban", "Cuban", GAMES["block"], 4, _CUBAN),
        Way("bones", "Bones", GAMES["all-fives"], 2, _BONES),
    )
}
CHOICES: Mapping[str, Way] = {
    **{game.name: Way(game.name, game.title, game, 2, {}) for game in GAMES.values()},
    **WAYS,
}
"""All that a match can start from: each game with no house rule, then the ways to play."""


def _letters(name: str) -> str:
    return "".join(name.lower().replace("&", "and").replace("-", " ").replace("_", " ").split())


_SPELLINGS = {_letters(name): way for name, way in CHOICES.items()}
_SPELLINGS["muggins"] = CHOICES["all-fives"]


def find_way(name: str) -> Way:
    """The game or way to play of this name, whatever its letter case and spacing."""
    try:
        return _SPELLINGS[_letters(name)]
    except KeyError:
        raise RulesError(
            tr("unknown game {text}: choose {games}", text=quoted(name), games=", ".join(CHOICES))
        ) from None
