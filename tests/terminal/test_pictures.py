import pytest
from msgspec.structs import replace

from dominoes_tui.records.settings import change_settings
from tests.ui.sitting import dealt

from .kitty import PLACEHOLDER, Kitty

ANNS, BOS = "6-6 6-1 2-2", "6-5 3-3 4-0"


@pytest.fixture
def match(on_disk):
    return on_disk(dealt("draw", ANNS, BOS))


def with_pictures(game):
    game.wait_for(PLACEHOLDER)
    game.settle()
    assert set(game.images) == game.placed


def step(game, keys, words):
    game.type(keys)
    game.wait_for(words)
    with_pictures(game)


def pixels(game):
    return {image.tobytes() for image in game.images.values()}


def test_the_terminal_holds_the_pictures_on_the_screen_and_no_others(match):
    with Kitty("resume", match, TERM="xterm-256color", COLORTERM="") as game:
        game.wait_for("Show tiles")
        step(game, " ", "enter lay")
        assert "•" not in game.text
        anns = pixels(game)
        assert len(anns) >= 4  # Three tiles and a ghost.
        step(game, "\r", "Show tiles")
        assert not anns & pixels(game)
        step(game, " ", "enter lay")
        game.type("q")
        assert game.wait_for_exit() == 0
        assert not game.images
        assert game.is_as_it_was_found()


def test_the_pictures_sent_do_not_depend_on_hidden_tiles(on_disk):
    def sent(bos_rack, top):
        with Kitty("resume", on_disk(dealt("draw", ANNS, bos_rack, top=top))) as game:
            game.wait_for("Show tiles")
            step(game, " ", "enter lay")
            step(game, "\r", "Show tiles")
            return sorted(game.graphics), game.text

    assert sent(BOS, "1-0") == sent("6-3 5-2 0-0", "5-5")


def test_a_new_font_size_redraws_every_picture(match):
    with Kitty("resume", match) as game:
        game.wait_for("Show tiles")
        step(game, " ", "enter lay")
        before = {number: image.size for number, image in game.images.items()}
        game.cell = (20, 40)
        game.type("\x1b[48;24;80;960;1600t")  # As many cells as before, in more pixels.
        doubled = {number: (2 * width, 2 * height) for number, (width, height) in before.items()}
        while {number: image.size for number, image in game.images.items()} != doubled:
            assert game.read(30)


def test_a_late_answer_is_no_key_and_still_brings_the_pictures(match):
    with Kitty("resume", match, answering=False) as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("•")
        game.settle()
        before = game.screen.display[-1]
        game.answering = True
        with_pictures(game)
        # Read as keys, "kitty(0.41.1)" would open the tracker and choose another tile.
        assert game.screen.display[-1] == before
        game.type("\r")
        game.wait_for("Ann led 6-6")


@pytest.mark.parametrize(
    ("terminal", "graphics_commands"),
    [
        ({"name": "kitty(0.26.5)"}, 0),
        ({"name": "tmux 3.5a"}, 0),
        ({"answering": False}, 0),
        ({"verdict": "EINVAL:no"}, 1),
        ({"DOMINOES_PICTURES": "0"}, 0),
    ],
    ids=["old kitty", "tmux", "no answer", "refusal", "turned off"],
)
def test_anything_but_a_clear_yes_keeps_the_character_tiles(match, terminal, graphics_commands):
    with Kitty("resume", match, **terminal) as game:
        game.wait_for("Show tiles")
        while "DOMINOES_PICTURES" not in terminal and len(game.commands) < 2 + graphics_commands:
            assert game.read(30)
        game.type(" ")
        game.wait_for("•")
        game.settle()
        game.type("q")
        assert game.wait_for_exit() == 0
        assert PLACEHOLDER not in game.written.decode()
        assert len(game.graphics) == graphics_commands


def test_the_setting_turns_pictures_on_and_off_at_once(match):
    change_settings(lambda old: replace(old, pictures=False))
    with Kitty("resume", match) as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("•")
        game.settle()
        assert not game.commands
        game.type("o")
        game.wait_for("Picture tiles")
        step(game, "\x1b[B" * 3 + "\x1b[C", "Picture tiles")
        step(game, "\r", "enter lay")
        game.type("o")
        game.wait_for("Picture tiles")
        game.type("\x1b[B" * 3 + "\x1b[D\r")
        game.wait_for("enter lay")
        game.settle()
        assert not game.images
        assert not game.placed


def test_an_answer_that_is_due_on_leaving_is_not_left_for_the_shell(match):
    patient = (
        "from dominoes_tui.ui.terminal import picture_query; picture_query._SECONDS_TO_ANSWER = 50"
    )
    program = ("-c", f"{patient}; from dominoes_tui.cli import main; main()")
    with Kitty("resume", match, python_args=program, answering=False) as game:
        while len(game.commands) < 2:
            assert game.read(30)
        game.type("q")
        game.settle(1)
        assert game.process.poll() is None
        game.answer()
        assert game.wait_for_exit() == 0
        assert "kitty(" not in game.text
        assert not game.graphics
