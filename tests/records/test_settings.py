import json

import pytest
from msgspec.structs import replace

from dominoes_tui.engine import Level
from dominoes_tui.records import RecordError
from dominoes_tui.records.settings import SeatChoice, Settings, change_settings, load_settings
from tests.platforms import posix_only


def test_without_a_file_the_defaults_hold_and_nothing_is_written(home):
    assert (load_settings(), home.exists()) == (Settings(), False)


def test_a_change_keeps_what_another_game_changed():
    change_settings(lambda old: replace(old, theme="light"))
    change_settings(lambda old: replace(old, digits=True))
    assert load_settings() == Settings(theme="light", digits=True)


def test_a_partial_file_from_a_windows_editor_is_read(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{\r\n"theme": "light"\r\n}\r\n')
    assert load_settings() == Settings(theme="light")


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"theme": "li',
        '{"format": 2}',
        '{"theme": "' + "x" * 9000 + '"}',
        '{"seats": [{"name": "\\u001b[2J"}]}',
        '{"rule_sets": {"\\u001b[2J": {"game": "draw", "house": {}}}}',
        '{"houses": {"draw": {"drawing": "\\u001b[2J"}}}',
        '{"rule_sets": {"Gran": {"game": "draw", "house": {"reserve": 9}}}}',
    ],
    ids=lambda text: text[:40],
)
def test_a_damaged_file_is_named_and_never_written_over(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    for attempt in (load_settings, lambda: change_settings(lambda old: old)):
        with pytest.raises(RecordError, match=r"settings\.json: ") as refusal:
            attempt()
        assert str(refusal.value).isprintable()
        assert len(str(refusal.value)) < len(str(home)) + 300
    assert (home / "settings.json").read_text() == text


def test_a_change_that_could_not_be_read_back_is_not_written():
    change_settings(lambda old: replace(old, theme="light"))
    with pytest.raises(RecordError, match="target must be"):
        change_settings(lambda old: replace(old, houses={"draw": {"target": 5000}}))
    assert load_settings() == Settings(theme="light")


def test_a_data_folder_that_is_a_file_refuses_only_the_saving(home):
    home.write_text("in the way")
    assert load_settings() == Settings()
    with pytest.raises(RecordError, match=r"settings\.json: "):
        change_settings(lambda old: old)


def write(home, settings):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps(settings))


@posix_only
def test_a_linked_file_stays_linked_and_keeps_its_permissions(home, tmp_path):
    write(tmp_path / "dotfiles", {"digits": True})
    real = tmp_path / "dotfiles" / "settings.json"
    real.chmod(0o600)
    home.mkdir()
    (home / "settings.json").symlink_to(real)
    change_settings(lambda old: replace(old, theme="light"))
    assert (home / "settings.json").is_symlink()
    assert (json.loads(real.read_bytes())["theme"], real.stat().st_mode & 0o777) == ("light", 0o600)


def test_what_a_newer_release_wrote_is_kept(home):
    newer = {"sound": {"volume": 3}, "seats": [{"name": "Ann", "colour": "red"}]}
    write(home, newer)
    change_settings(lambda old: replace(old, theme="light"))
    assert json.loads((home / "settings.json").read_bytes()).items() >= newer.items()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"theme": "LIGHT"}, {"theme": "light"}),
        ({"theme": " light "}, {"theme": "light"}),
        ({"theme": "ｌｉｇｈｔ"}, {"theme": "light"}),
        ({" Theme": "light"}, {"theme": "light"}),
        (
            {"digits": "Yes", "hints": 0, "ascii": "true"},
            {"digits": True, "hints": False, "ascii": True},
        ),
        ({"animation": False}, {"animation": "off"}),
        (
            {"seats": [{"name": " Bo", "bot": "Expert "}]},
            {"seats": (SeatChoice("Bo", Level.EXPERT),)},
        ),
        (
            {"houses": {"Fives & Threes": {"Hand size": "5", "target": "1,000", "teams": 1}}},
            {"houses": {"fives-and-threes": {"hand_size": 5, "target": 1000, "teams": True}}},
        ),
        ({"game": " All Fives"}, {"game": "all-fives"}),
    ],
    ids=str,
)
def test_a_value_is_read_as_people_type_it(home, typed, meant):
    write(home, typed)
    assert load_settings() == Settings(**meant)
    change_settings(lambda old: replace(old, theme="contrast"))
    assert load_settings() == Settings(**meant | {"theme": "contrast"})


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ({"pace": "brisk"}, "pace must be fast or normal or slow, not 'brisk'"),
        ({"digits": "maybe"}, "digits must be false or true, not 'maybe'"),
        ({"seats": [{"name": "Bo", "bot": "genius"}]}, "bot must be beginner or casual or "),
        ({"format": 2}, "newer dominoes-tui"),
    ],
    ids=str,
)
def test_a_refused_value_gets_the_choices(home, typed, choices):
    write(home, typed)
    with pytest.raises(RecordError, match=choices):
        load_settings()


def test_settings_too_large_to_open_again_are_not_written():
    with pytest.raises(RecordError, match="limit of 5 MB"):
        change_settings(lambda old: replace(old, keys={"quit": "q" * 6_000_000}))
    assert load_settings() == Settings()


def test_a_newer_releases_keys_outlast_a_change_beside_them(home):
    gran = {"game": "draw", "house": {}, "note": "Sundays"}
    write(home, {"rule_sets": {"Gran": gran, "Old": {"game": "block", "house": {}}}})
    change_settings(lambda old: replace(old, rule_sets={"Gran": old.rule_sets["Gran"]}))
    assert json.loads((home / "settings.json").read_bytes())["rule_sets"] == {"Gran": gran}
