"""A name in large letters."""

import pytest
from rich.cells import cell_len

from dominoes_tui.ui.art.lettering import large


def test_a_short_name_is_drawn_at_full_width():
    assert large("An", 76, 8) == (
        " ▄▀▀▄        ",
        "▄▀  ▀▄ █▄▀▀▀▄",
        "█▄▄▄▄█ █    █",
        "█    █ █    █",
        "█    █ █    █",
    )


@pytest.mark.parametrize(
    "name", ["José Ángel", "Дмитрий", "王小明", "さくら", "민준", "Νίκος", "שרה"]
)
def test_every_letter_of_a_name_in_any_script_is_drawn(name):
    assert len(large(name, 76, 8)[0]) > len(large(name[:-1], 76, 8)[0]) > 0


def test_a_name_too_long_is_narrowed_then_cut_to_its_first_word_then_its_initial():
    name = "Maximiliano Gutiérrez"
    assert 60 < cell_len(large(name, 76, 8)[0]) <= 76
    assert large(name, 50, 8) == large("Maximiliano", 50, 8) != ()
    assert large(name, 20, 8) == large("M", 20, 8) != ()


@pytest.mark.parametrize("name", ["محمد", "प्रिया"])
def test_a_script_whose_letters_join_shows_its_initial(name):
    assert large(name, 76, 8) == large(name[0], 76, 8) != ()


def test_an_accent_typed_apart_is_put_on_its_letter():
    assert large("Zoe\u0308", 76, 8) == large("Zoë", 76, 8) != large("Zoe", 76, 8)


def test_capitals_keep_their_accents_in_the_four_rows_of_the_smallest_screen():
    assert large("ñé", 61, 4) == (
        "▄▀▀▄▄▀  ▄▄▀▀ ",
        "▄    ▄ ▄▄▄▄▄▄",
        "█▀▄▄ █ █▄▄▄▄ ",
        "█   ▀█ █▄▄▄▄▄",
    )
    drawn = {large(letter, 61, 4) for letter in "AÁEÉIÍOÓUÚÜNÑ"}
    assert len(drawn) == 13 and all(len(rows) == 4 for rows in drawn)


def test_nothing_is_drawn_without_the_letter_or_the_room():
    assert large("😀", 76, 8) == large("Ann", 76, 3) == ()


def test_the_ascii_look_stays_ascii():
    rows = large("Zoë", 76, 8, ascii=True)
    assert rows and "".join(rows).isascii()
