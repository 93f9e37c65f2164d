"""Computer players and the coach. They are given one seat's view and nothing else."""

from .coach import Grade, Hint, accuracy, advise, grade, is_decision
from .levels import choose_move, should_call_muggins
from .reasons import Fact, Kind, Reason, Theme, contrast
from .tracker import Lack, Tracker, track
from .weighing import Option, Verdict

__all__ = [
    "Fact",
    "Grade",
    "Hint",
    "Kind",
    "Lack",
    "Option",
    "Reason",
    "Theme",
    "Tracker",
    "Verdict",
    "accuracy",
    "advise",
    "choose_move",
    "contrast",
    "grade",
    "is_decision",
    "should_call_muggins",
    "track",
]
