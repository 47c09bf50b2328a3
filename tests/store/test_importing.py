"""A record with odd extra keys, from `--from` to the store and back."""

from contextlib import closing

import pytest

from kiosk.store import open_store
from kiosk.table import inputs
from tests.table.deals import all_ready, stacked
from tests.table.rig import Rig

HEADER, *DEALT = all_ready(stacked({1: "7S", 3: "7D"}, "7H"))
DISCARDED = [*DEALT, {"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]


@pytest.fixture
def go_on(tmp_path):
    """Gives the table, and its store as the next start finds it."""

    def go_on(*entries):
        table = Rig()
        table.send(inputs.LoadRecord(list(entries)))
        with closing(open_store(tmp_path)) as store:
            store.begin(table.journal, table.summary)
        with closing(open_store(tmp_path)) as store:
            assert store.trouble is None
        return table, store

    return go_on


def test_a_number_that_the_store_cannot_read_is_dropped_and_other_keys_stay(go_on):
    table, _ = go_on(HEADER | {"t": [-(10**4299)], "by": "Rui"}, *DEALT)
    assert ("t" in table.journal[0], table.journal[0]["by"]) == (False, "Rui")


@pytest.mark.parametrize("ms", [float("inf"), 1e300, -5])
def test_a_time_that_cannot_be_is_nobodys_best(go_on, ms):
    table, store = go_on(HEADER, *DISCARDED, {"do": "race", "seats": [1], "ms": {"1": ms}})
    assert [player.best_ms for player in store.players()] == [None, None]
    assert table.done("race")[0]["ms"] == {}


@pytest.mark.parametrize(
    ("bots", "seats"),
    [({"3": "simple"}, ()), ({"3": None}, ()), ({"1": "easy", "3": None}, (1,)), (3, ())],
)
def test_the_table_and_history_agree_on_who_is_a_bot(go_on, bots, seats):
    table, store = go_on(HEADER | {"bots": bots}, *DEALT)
    at_the_table = tuple(seat for seat, player in table.match.players.items() if player.bot)
    assert at_the_table == store.matches(1)[0].bots == seats


@pytest.mark.parametrize("extra", [{}, {"race": {"seconds": 99}}])
def test_the_race_settings_are_fixed_when_the_match_begins(go_on, extra):
    table, _ = go_on(HEADER | extra, *DEALT)
    table.send(inputs.Choose({"seconds": 9, "tie_ms": 50}))
    match = table.restarted().match
    assert (match.race_seconds, match.tie_ms) == (3, 1)
