"""Learn to play, typed."""

from collections.abc import Iterator

from ..engine import Move
from ..language import marked, tr
from ..play.lesson import PARTS, Lesson
from ..words import lesson as words
from .asking import ask_move
from .commands import Commands, number_in
from .console import Console
from .words import describe

PROMPT = marked("Your move")


HOW_TO_TYPE = marked(
    "A tile is written as its two numbers, such as 6-2. To lay one, type its numbers, such as 62. "
    "Type skip for the next part, or done to leave the lesson."
)


NOW_YOU_CAN_PLAY = marked("Now you can play. Here is how to play well.")


def learn(console: Console, text: str) -> Iterator[str]:
    """Teach the lesson from its first part, or from the one that `text` numbers."""
    first = number_in(text, range(1, len(PARTS) + 1)) if text else 1
    yield tr(HOW_TO_TYPE)
    for part in PARTS[first - 1 :]:
        if not _teach(console, Lesson(part)):
            return
    yield tr(NOW_YOU_CAN_PLAY)
    yield from (f"{tr(title)}. {tr(advice)}" for title, advice in words.ADVICE)


def _teach(console: Console, lesson: Lesson) -> bool:
    """Whether to go on to the next part."""
    leaving: list[str] = []
    commands: Commands = {"skip": lambda _: None, "done": leaving.append}

    def make(move: Move) -> None:
        if not lesson.is_right(move):
            raise words.nudge(lesson)
        lesson.answer(move)

    console.say(f"{words.lesson_note(lesson).title}.")
    while not lesson.finished:
        scene = lesson.scene
        console.say(words.lesson_note(lesson).text, describe.ends(scene.view), describe.rack(scene))
        # The tracker counts a full set, which the lesson does not deal.
        if ask_move(console, scene, commands, make, tr(PROMPT), without=["tracker"]) is None:
            return not leaving
    console.say(words.lesson_note(lesson).text)
    if lesson.enough_for_a_child:
        console.say(tr("That is enough for a child's first game: type done, and then child."))
    return True
