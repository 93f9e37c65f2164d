"""What the lesson says. Its tiles and moves are in play/lesson.py."""

from typing import NamedTuple

from ..engine import IllegalMoveError
from ..language import marked, tr
from ..play.lesson import PARTS, Lesson
from .grammar import Note


class Question(NamedTuple):
    text: str
    nudge: str = ""
    """For a move that fits but is not the answer. It is a clause, as every refusal is."""


class LessonPart(NamedTuple):
    title: str
    questions: tuple[Question, ...]
    ending: str


_PARTS = {
    "matching": LessonPart(
        marked("Matching"),
        (
            Question(
                marked(
                    "A domino has two halves, each with some dots. I laid a six and a two. "
                    "Which of your tiles has a six or a two? Lay it."
                )
            ),
            Question(
                marked(
                    "Yes! The two twos touch. Then I laid one more. "
                    "Look at the two ends of the line. "
                    ""
                    "Which tile fits now?"
                )
            ),
            Question(marked("Well done! You have one tile left, and it fits. Lay it to win.")),
        ),
        marked("Domino! You laid all your tiles first, so you win."),
    ),
    "doubles": LessonPart(
        marked("Doubles and ends"),
        (
            Question(
                marked(
                    "A double has the same number on both halves. You have two. "
                    "Lay the one that fits."
                ),
                marked("that fits, but it is not a double"),
            ),
            Question(
                marked(
                    "A double lies across the line. Now one of your tiles fits both ends. "
                    "Lay it so that both ends are fives."
                ),
                marked("that fits, but it does not leave a five at both ends"),
            ),
            Question(marked("Good! I could cover only one five, so your last tile still fits.")),
        ),
        marked("Domino! When a tile fits both ends, pick the end that helps your other tiles."),
    ),
    "drawing": LessonPart(
        marked("Drawing and passing"),
        (
            Question(
                marked(
                    "Have you got a six or a one? If nothing fits, draw a new tile from the pile. "
                    "The pile is called the boneyard."
                )
            ),
            Question(marked("Does your new tile fit? If not, draw again.")),
            Question(marked("Lucky you! Now you have a tile that fits. Which one?")),
            Question(
                marked(
                    "I made both ends six. You had no six and the boneyard was empty, so "
                    "you passed: "
                    "you missed a turn. Then I laid again. What fits now?"
                )
            ),
        ),
        marked("When nothing fits, draw. When there is nothing to draw, you pass."),
    ),
    "pips": LessonPart(
        marked("Big tiles first"),
        (
            Question(
                marked(
                    "I have one tile left! If I lay it, I score all the dots that you still hold. "
                    "Two of your tiles fit. Which is better to get rid of?"
                ),
                marked("that fits, but it leaves you holding many more dots"),
            ),
        ),
        marked(
            "I won, but I score only your 3 dots. With the big tile left, it would have been 12. "
            "The dots are called pips."
        ),
    ),
    "blocking": LessonPart(
        marked("Blocking"),
        (
            Question(
                marked(
                    "You laid a five and a four, and I had to pass. So I have no five and no four. "
                    "Which tile keeps me stuck?"
                ),
                marked("that opens a one, and I may have a one"),
            ),
            Question(marked("I had to pass again! Now go out.")),
        ),
        marked("Domino! Remember what the others pass on, and leave those numbers open."),
    ),
    "fives": LessonPart(
        marked("Scoring fives"),
        (
            Question(
                marked(
                    "In All Fives you add up the ends. "
                    "If you make 5, 10 or 15, you score that many. "
                    ""
                    "Which tile makes the ends add up to 10?"
                ),
                marked("that fits, but 6 and 1 make 7"),
            ),
            Question(
                marked(
                    "6 and 4 made ten points! Now one end is blank, which counts 0. Can you make 5?"
                ),
                marked("that fits, but the ends would not add up to 5"),
            ),
            Question(
                marked(
                    "Five points, and I scored five too. "
                    "A double at an end counts both its halves. "
                    ""
                    "Can you make 10?"
                ),
                marked("that fits, but 3 and 5 make 8"),
            ),
        ),
        marked("0 and 5 and 5 make ten more! In All Fives, score whenever you can."),
    ),
    "spinner": LessonPart(
        marked("The spinner"),
        (
            Question(
                marked(
                    "The first double is the spinner. "
                    "At an end it counts both halves, so mine is 8. "
                    ""
                    "Can you make 10?"
                ),
                marked("that fits, but 8 and 5 make 13"),
            ),
            Question(
                marked(
                    "Now the spinner has a tile on each side. It counts no more, and its two tips "
                    "are open as well. The ends make 5. Use a tip to make 10."
                ),
                marked("that fits, but it is not on a tip of the spinner"),
            ),
        ),
        marked("3 and 2 and 5 make ten! With a spinner the line can have four arms."),
    ),
    "partners": LessonPart(
        marked("With a partner"),
        (
            Question(
                marked(
                    "Now I am your partner, and we win or lose together. I led the double five, "
                    "so I have more fives. Which tile leaves a five open for me?"
                ),
                marked("that fits, but it covers my five"),
            ),
        ),
        marked(
            "Now both ends are fives! Keep your partner's number open, repeat your own, "
            "and play for whichever of you has fewer tiles."
        ),
    ),
}


def lesson_note(lesson: Lesson) -> Note:
    """The question to answer, or what the finished part has shown."""
    part, number = _PARTS[lesson.part], PARTS.index(lesson.part) + 1
    text = part.ending if lesson.finished else part.questions[lesson.answered].text
    title = tr(
        "Part {number} of {all}: {title}", number=number, all=len(PARTS), title=tr(part.title)
    )
    return Note(title, tr(text))


def nudge(lesson: Lesson) -> IllegalMoveError:
    return IllegalMoveError(tr(_PARTS[lesson.part].questions[lesson.answered].nudge))


ADVICE = (
    (
        marked("Big tiles first"),
        marked(
            "Lay heavy tiles and doubles early. Left in your rack, they score for the other player."
        ),
    ),
    (
        marked("Keep a mix"),
        marked("The more different numbers you hold, the less often you are stuck."),
    ),
    (
        marked("Count to seven"),
        marked("Every number is on seven tiles. The tracker shows which are still out."),
    ),
    (
        marked("Remember passes"),
        marked(
            "Someone who passed has none of the numbers that were open. Leave those numbers open."
        ),
    ),
    (marked("Take your points"), marked("In All Fives and Sniff, score whenever you can.")),
    (
        marked("Save the repeaters"),
        marked(
            "Some tiles score again straight after a score: 0-0 and 5-5; 6-1, if the end is not a "
            "double; 5-0, unless the count would be 0; 2-1, 4-2 or 6-3 on an end double of the "
            "smaller number; and on a tip, the spinner's number with a 5 or a blank."
        ),
    ),
    (
        marked("Draw on purpose"),
        marked("In Sniff you may draw instead of laying, to keep such a tile for later."),
    ),
)
