import json

from kiosk.checks import commentary
from kiosk.checks.races import Finish, Races
from kiosk.settings import Settings
from kiosk.table.latch import Spoiled
from kiosk.table.wire import Edge, Overflow

MS = 1_000_000


def taps(*presses):
    return [
        Edge(seat, round((at_ms + after_ms) * MS), closed)
        for seat, at_ms in presses
        for after_ms, closed in ((0, True), (30, False))
    ]


def lines(news):
    return [commentary.json_line(item) for item in news if isinstance(item, Finish)]


def test_a_race_closes_half_a_second_after_its_first_press():
    races = Races(1 * MS, 0)
    assert lines(races.step(taps((3, 100), (1, 104.2)), 599 * MS)) == []
    assert lines(races.step([], 603 * MS)) == ['{"order":[3,1],"margins_ms":[0,4.2],"tie":false}']


def test_the_next_race_opens_at_once_even_if_both_are_read_together():
    news = Races(1 * MS, 0).step(taps((3, 100), (2, 599), (5, 601), (4, 601.5)), 5000 * MS)
    assert lines(news) == [
        '{"order":[3,2],"margins_ms":[0,499.0],"tie":false}',
        '{"order":[5,4],"margins_ms":[0,0.5],"tie":true}',
    ]


def test_a_seat_that_tied_is_not_behind():
    news = Races(1 * MS, 0).step(taps((3, 100), (5, 100.5), (1, 120)), 5000 * MS)
    (said,) = (commentary.sentence(item) for item in news if isinstance(item, Finish))
    assert said == "Seats 3 and 5 tie. Behind: seat 1 +20.00 ms."


def test_what_survives_an_overflow_wins_nothing():
    races = Races(1 * MS, 0)
    news = races.step([Overflow(900 * MS), *taps((2, 800), (4, 1000))], 5000 * MS)
    assert Spoiled() in news
    assert [json.loads(line)["order"] for line in lines(news)] == [[4]]


def test_simulated_players_race(capsys, monkeypatch):
    monkeypatch.setattr(commentary, "_SIMULATED_PACE_NS", 0)
    commentary.commentate(Settings(), simulate=True, as_json=True)
    ready, *races = map(json.loads, capsys.readouterr().out.splitlines())
    assert ready == {"ready": True}
    assert [len(race["order"]) for race in races] == [3] * 8
    assert all(race["margins_ms"] == sorted(race["margins_ms"]) for race in races)


def test_a_missing_chip_is_said_plainly_and_never_faked(gringo, tmp_path):
    config = tmp_path / "gringo.toml"
    config.write_text(f'[panel]\nchip = "{tmp_path}/gpiochip9"\n')
    for option in ("--json", "--lamps-off"):
        done = gringo("buttons", option, "--config", config)
        assert (done.returncode, done.stdout) == (1, "")
        assert "gpiochip9 is missing" in done.stderr
