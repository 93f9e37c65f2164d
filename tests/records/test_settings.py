import pytest
from msgspec.structs import replace

from dominoes_tui.records import RecordError
from dominoes_tui.records.settings import Settings, change_settings, load_settings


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
