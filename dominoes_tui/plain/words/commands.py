"""Each command of the typed game: the words that call it, and its line of help."""

from collections.abc import Collection
from typing import NamedTuple

from ...language import folded, marked, spellings, typeable, usual_spelling


class CommandWords(NamedTuple):
    typed: str
    help: str


COMMANDS = {
    "show": CommandWords(
        typeable("show"), marked("Show: your tiles. Show 5 gives those with a 5.")
    ),
    "rack": CommandWords(
        typeable("rack, s, hand, tiles, what do I have"),
        marked("Rack: your tiles, except at a hand-over."),
    ),
    "ends": CommandWords(
        typeable("ends, e, count"), marked("Ends: each open end, by name, and the count.")
    ),
    "moves": CommandWords(typeable("moves, m"), marked("Moves: the moves you can make now.")),
    "score": CommandWords(
        typeable("score, scores, who is winning"), marked("Score: the score and the target.")
    ),
    "table": CommandWords(
        typeable("table, status, board"),
        marked("Table: the ends, everyone's number of tiles and the score, all at once."),
    ),
    "lead": CommandWords(typeable("lead, who led"), marked("Lead: who led this hand, and what.")),
    "line": CommandWords(
        typeable("line"), marked("Line: every tile on the table, from left to right.")
    ),
    "boneyard": CommandWords(
        typeable("boneyard, others"),
        marked("Boneyard: how many tiles each player and the boneyard have."),
    ),
    "history": CommandWords(
        typeable("history, last"),
        marked("History: this hand's turns, the latest first. History 3 gives the last three."),
    ),
    "tracker": CommandWords(
        typeable("tracker, t"),
        marked(
            "Tracker: what is unseen, who lacks what, and who is sure or likely to hold what. "
            "Tracker 5 goes through the fives."
        ),
    ),
    "racks": CommandWords(
        typeable("racks"), marked("Racks: everyone's tiles, once the hand has ended.")
    ),
    "sheet": CommandWords(
        typeable("sheet"),
        marked("Sheet: the score of each hand, the latest first. Sheet 2 gives all of hand 2."),
    ),
    "export": CommandWords(
        typeable("export"), marked("Export: writes the score sheet to a text file.")
    ),
    "dig": CommandWords(typeable("dig"), marked("Dig: draws until a tile fits.")),
    "hint": CommandWords(
        typeable("hint, h"),
        marked(
            "Hint: the coach's move, and why. Hint 42 says why not 4-2. Hint all ranks them all."
        ),
    ),
    "watch": CommandWords(
        typeable("watch, w"),
        marked(
            "Watch: after a hint, a review or a puzzle, plays both moves out. "
            "Watch 3 takes decision 3 of the review."
        ),
    ),
    "held": CommandWords(
        typeable("held, hindsight, i"),
        marked(
            "Held: after a review, or a puzzle from your match, what everyone really held. "
            "Held 3 takes decision 3."
        ),
    ),
    "try": CommandWords(
        typeable("try, play on"),
        marked(
            "Try: plays on from here against the computer, for practice. "
            "After a review, try 3 plays on from decision 3."
        ),
    ),
    "sort": CommandWords(
        typeable("sort"), marked("Sort: orders your tiles: sort number, sort weight or sort dealt.")
    ),
    "undo": CommandWords(typeable("undo, u"), marked("Undo: takes back the last tile.")),
    "review": CommandWords(
        typeable("review"),
        marked("Review: the coach on the last finished hand. Also review 2, or review all."),
    ),
    "next": CommandWords(
        typeable("next, n"),
        marked("Next: goes on: to the next hand or puzzle, or to the next move."),
    ),
    "back": CommandWords(typeable("back, b"), marked("Back: goes back one move.")),
    "hand": CommandWords(typeable("hand"), marked("Hand: goes to a hand, as in hand 3.")),
    "result": CommandWords(typeable("result"), marked("Result: goes to the end of this hand.")),
    "rematch": CommandWords(
        typeable("rematch"), marked("Rematch: starts the same match again, with new deals.")
    ),
    "new": CommandWords(
        typeable("new, menu"), marked("New: leaves this match, saved, and sets up another.")
    ),
    "rules": CommandWords(typeable("rules"), marked("Rules: the rules in force.")),
    "start": CommandWords(
        typeable("start"), marked("Start: starts a match like the last one, with no questions.")
    ),
    "continue": CommandWords(
        typeable("continue, resume"),
        marked(
            "Continue: goes on with the latest unfinished match. "
            "Continue 2 takes match 2 of the list."
        ),
    ),
    "learn": CommandWords(
        typeable("learn"), marked("Learn: the lesson, in short parts. Learn 3 starts at the third.")
    ),
    "skip": CommandWords(typeable("skip"), marked("Skip: goes on to the next one.")),
    "usual": CommandWords(typeable("usual"), marked("Usual: puts every house rule back.")),
    "games": CommandWords(typeable("games"), marked("Games: each game and way to play.")),
    "matches": CommandWords(
        typeable("matches"),
        marked("Matches: your saved matches, five at a time. Matches 6 starts at the sixth."),
    ),
    "replay": CommandWords(
        typeable("replay"), marked("Replay: steps through a saved match, as in replay 2.")
    ),
    "delete": CommandWords(
        typeable("delete"), marked("Delete: deletes a saved match, as in delete 2.")
    ),
    "standings": CommandWords(
        typeable("standings"), marked("Standings: each player's wins. Add a name for more.")
    ),
    "puzzles": CommandWords(
        typeable("puzzles"),
        marked(
            "Puzzles: your own mistakes to put right, then new puzzles. "
            "Add a name for someone else's."
        ),
    ),
    "theme": CommandWords(
        typeable("theme"),
        marked("Theme: lists the kinds of puzzle. Theme block gives only that kind."),
    ),
    "analyse": CommandWords(
        typeable("analyse, analyze"),
        marked("Analyse: enter a hand from a real table, and hear what the coach says."),
    ),
    "dealt": CommandWords(
        typeable("dealt"), marked("Dealt: corrects the tiles you were dealt. List them all.")
    ),
    "daily": CommandWords(
        typeable("daily"),
        marked("Daily: today's deal, the same for everybody, against the expert."),
    ),
    "progress": CommandWords(
        typeable("progress"),
        marked("Progress: your rating, accuracy and mistakes. Add a name for someone else's."),
    ),
    "game": CommandWords(
        typeable("game"), marked("Game: puzzles or progress in another game, as in game block.")
    ),
    "player": CommandWords(
        typeable("player"), marked("Player: somebody else's progress, as in player Ann.")
    ),
    "deals": CommandWords(
        typeable("deals"),
        marked("Deals: how tiles are shuffled, and what you have been dealt beside chance."),
    ),
    "grade": CommandWords(
        typeable("grade"),
        marked("Grade: has the coach grade all your matches, which takes several seconds each."),
    ),
    "settings": CommandWords(
        typeable("settings"),
        marked("Settings: the settings. To change one, type for example settings hints off."),
    ),
    "speech": CommandWords(
        typeable("speech"),
        marked("Speech: switches tiles between figures and words, which some voices read better."),
    ),
    "repeat": CommandWords(typeable("repeat, again"), marked("Repeat: the last thing said.")),
    "help": CommandWords(
        typeable("help, ?"), marked("Help: the commands. Help and a command says what it does.")
    ),
    "done": CommandWords(
        typeable("done"),
        marked("Done: goes back to where you came from."),
    ),
    "quit": CommandWords(typeable("quit, q, exit"), marked("Quit: leaves. Every move is saved.")),
}


def command_word(name: str) -> str:
    """What a player is told to type."""
    return usual_spelling(COMMANDS[name].typed)


def command_named(word: str, among: Collection[str]) -> str | None:
    """A command's own name comes before another's synonym: `hand` is the rack only at the table."""
    word = folded(word)
    usual = (name for name in among if word in (name, folded(command_word(name))))
    other = (name for name in among if word in spellings(COMMANDS[name].typed))
    return next(usual, None) or next(other, None)
