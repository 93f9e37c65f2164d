from datetime import date, datetime

import pytest

from dominoes_tui.catalogues import use_language
from dominoes_tui.plain.words.before_match import saved_match
from dominoes_tui.records.history import Summary
from dominoes_tui.words.daily import greeting


@pytest.mark.parametrize(
    ("language", "in_full", "short"),
    [("en", "2 January 2026", "December 27"), ("es", "2 de enero de 2026", "27 de diciembre")],
)
def test_a_date_that_is_read_aloud_names_its_month(language, in_full, short):
    use_language(language)
    saved_ns = int(datetime(2026, 12, 27, 12).timestamp()) * 10**9
    match = Summary("a.json", saved_ns, 1, way="block", names=("Ann", "Bo"), scores=(0, 0))
    assert in_full in greeting(date(2026, 1, 2))
    assert saved_match(1, match).endswith(f"{short}.")
