from .sitting import dealt, sitting


def calling(*racks, **more):
    return dealt("all-fives", *racks, claim=True, **more)


async def test_the_table_gives_no_sign_that_a_play_scores(little_effort):
    async with sitting(calling("6-1 3-3", "4-1 2-2", moves=["6-1"]), size=(120, 40)) as table:
        await table.press("space", "h", "h")
        await table.wait_for("Hint: 4-1")
        above_the_rail = "\n".join(table.lines[:29])
        assert "10" not in above_the_rail
        assert "=" not in table.text
        assert "calling" not in table.text
        assert "+" not in "".join(table.lines[:-1])


async def test_the_right_call_scores():
    async with sitting(calling("6-1 3-3", "4-1 2-2", moves=["6-1"])) as table:
        await table.press("space", "plus", "plus", "enter")
        assert table.moves[-1] == "4-1 right call 10"
        assert table.session.scene.view.scores == (0, 10)


async def test_the_next_player_takes_uncalled_points():
    async with sitting(calling("6-1 6-3", "4-1 2-2", moves=["6-1", "4-1 right"])) as table:
        await table.press("space", "exclamation_mark")
        assert table.session.scene.view.scores == (10, 0)
        assert "Ann called Muggins and scored 10" in table.text


async def test_there_is_time_to_call_on_the_tile_that_ends_the_hand():
    async with sitting(calling("5-5", "2-1")) as table:
        await table.press("space", "enter", "enter")
        assert "Bo: any points missed?" in table.text
        await table.click("Muggins!")
        assert table.session.scene.view.scores == (5, 10)
        assert "Score sheet" in table.text


async def test_a_computer_player_calls_muggins_on_the_last_tile():
    async with sitting(calling("5-5", "2-1", names=("Ann", "Bo:expert"))) as table:
        await table.press("enter")
        await table.wait_for("Score sheet")
        await table.press("space")
        assert table.moves == ["5-5", "muggins"]
        assert "Bo called Muggins and scored 10." in table.text


async def test_the_call_to_be_checked_is_never_cut_off_by_the_choice_of_calls():
    moves = ["6-1", "draw", "draw", "4-1 right call 10"]
    async with sitting(calling("6-1 6-3", "3-3 2-2", moves=moves, top="0-0 4-1")) as table:
        await table.press("space")
        assert "Bo drew 2 tiles, laid 4-1, called 10 and scored 10" in table.text
        await table.click((table.lines[17].index(" + "), 17))
        await table.press("enter")
        assert table.moves[-1] == "6-3 left call 5"


async def test_a_review_names_the_call_that_was_missed(little_effort):
    async with sitting(calling("5-5", "2-1", moves=["5-5", "muggins"])) as table:
        await table.wait_for("Score sheet")
        await table.press("space")
        await table.press("v")
        await table.wait_for("Why")
        assert "5-5 makes 10, but points count only if they are called." in table.words


async def test_a_missed_muggins_can_be_called_in_practice(little_effort):
    record = calling("5-5 5-0", "5-1 2-2", moves=["5-5", "5-1 right", "5-0 left"])
    async with sitting(record) as table:
        await table.press("space", "space", "v")
        await table.wait_for("Why")
        await table.wait_for(lambda: table.app.screen.cursor.complete)
        await table.press("down", "a", "exclamation_mark")
        assert table.scene.view.scores == (0, 10)
