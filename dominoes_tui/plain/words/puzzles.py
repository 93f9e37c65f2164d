"""Choosing puzzles by typing a theme or a game."""

from collections.abc import Iterator

from ...engine import DominoesError
from ...engine.errors import quoted
from ...language import tr, usual_spelling
from ...play.plan import OFFERS
from ...training.puzzles import Puzzles, PuzzleTheme
from ...words.grammar import either, listed
from ...words.puzzles import THEME_WORDS, about_theme
from ...words.ways import offer_title
from .vocabulary import ALL, chosen, offer_named


def puzzles_named(name: str, theme: str | None, game: str | None) -> Puzzles:
    """The sitting for a theme and a game as they were typed."""
    return Puzzles(
        name, theme_named(theme) if theme else None, game=game_named(game) if game else None
    )


def game_named(text: str) -> str:
    return OFFERS[offer_named(text)].name


def theme_named(text: str) -> PuzzleTheme:
    typed = {theme: words.typed for theme, words in THEME_WORDS.items()}
    if theme := chosen(text.replace("-", " "), typed):
        return theme
    themes = either(map(usual_spelling, typed.values()))
    raise DominoesError(
        tr("unknown theme {text}: choose {themes}", text=quoted(text), themes=themes)
    )


def theme_lines() -> Iterator[str]:
    for theme in (*THEME_WORDS, None):
        name = usual_spelling(THEME_WORDS[theme].typed if theme else ALL)
        # Translators: "theme" and {name} are what to type. {about} is a sentence.
        yield tr("Theme {name}: {about}", name=name, about=about_theme(theme))


def game_choices(puzzles: Puzzles) -> str:
    games = listed(map(offer_title, puzzles.games))
    return tr("Games: {games}. Type game and one of them, or game all.", games=games)


def greeting(puzzles: Puzzles) -> str:
    return tr(
        "Puzzles for {name}. Type a move, next to skip one, or theme or game to choose a kind.",
        name=puzzles.name,
    )


def no_hints() -> DominoesError:
    return DominoesError(tr("this puzzle has no hint: make your best guess, or go on to the next"))
