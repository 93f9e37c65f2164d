"""Computer players and the coach. They are given one seat's view and nothing else."""

from .coach import WORTH_UNIT, Grade, Hint, Option, accuracy, advise, grade
from .levels import choose_move, should_call_muggins
from .stopping import Stopped
from .tracker import Lack, Tracker, track

__all__ = [
    "WORTH_UNIT",
    "Grade",
    "Hint",
    "Lack",
    "Option",
    "Stopped",
    "Tracker",
    "accuracy",
    "advise",
    "choose_move",
    "grade",
    "should_call_muggins",
    "track",
]
