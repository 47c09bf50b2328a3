import subprocess
import sys

import pytest

from kiosk.settings import DealerSettings, load


def test_status_tells_the_sensors(gringo, plug):
    dealer = plug()
    dealer.mechanism.cards = 0
    done = gringo("dealer", "status", "--port", dealer.port)
    assert done.returncode == 0
    assert done.stdout.splitlines()[1:] == [
        "Hopper: empty",
        "Light barrier: clear",
        "Home switch: open",
    ]


def test_deal_goes_round_the_seats_and_says_where_it_stopped(gringo, plug):
    dealer = plug()
    dealer.mechanism.cards = 3
    done = gringo("dealer", "deal", "--seats", "1,4", "--cards", 2, "--port", dealer.port)
    assert done.returncode == 1
    assert "Stopped at seat 4, after 3 cards. The dealer is out of cards." in done.stderr
    angles = DealerSettings().angles
    assert dealer.mechanism.thrown == pytest.approx([angles[0], angles[3], angles[0]], abs=0.7)


def test_calibrate_keeps_the_seats_that_were_done(gringo, plug, tmp_path):
    dealer, config = plug(), tmp_path / "gringo.toml"
    config.write_text(
        "# ours\n[dealer]\nangles = [\n  74,  # by the window\n  88, 116, 126, 27, 45]"
    )
    typed = "100\n-2,5\nnan\n400\n5%\n70%\nt\n\n33\n"
    done = gringo("dealer", "calibrate", "--port", dealer.port, "--config", config, input=typed)
    assert done.returncode == 0
    assert done.stdout.count(f"Saved to {config}.") == 1
    assert "Stopped at seat 2, which stays as it was. The seats before it are saved." in done.stdout
    assert (dealer.mechanism.thrown, dealer.mechanism.strength) == (
        [pytest.approx(97.5, abs=0.7)],
        70,
    )
    saved, before = load(config).dealer, DealerSettings()
    assert saved.angles == (97.5, *before.angles[1:])
    assert saved.strengths == (70, *before.strengths[1:])
    assert config.read_text().startswith("# ours\n[dealer]\nangles = [\n  97.5,  # by the window\n")


def test_calibrate_says_what_is_wrong_and_writes_whole_angles_whole(gringo, plug, tmp_path):
    mistakes = {
        "400": "400 degrees is out of range: an angle is from 0 to 320.",
        "+200": "326 degrees is out of range",
        "abc": "'abc' is not an angle",
        "10%": "10% is out of range: a strength is from 20% to 100%.",
    }
    config, typed = tmp_path / "gringo.toml", "\n".join([*mistakes, "-1", "", ""])
    config.touch()
    options = "--seats", 4, "--port", plug().port, "--config", config
    done = gringo("dealer", "calibrate", *options, input=typed)
    assert done.returncode == 0
    assert [words for words in mistakes.values() if words not in done.stdout] == []
    assert "angles = [74, 88, 116, 125, 27, 45]" in config.read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["status", "--port", "gone"], "There is no dealer on gone"),
        (["status", "--port", "notes"], "notes does not work as a serial port"),
        (["status", "--port", "\x1b[2J"], "--port takes a path"),
        (["deal", "--port", "gone", "--seats", "1,7"], "seats from 1 to 6"),
        (["deal", "--port", "gone", "--seats", "1,1"], "each once"),
    ],
)
def test_a_mistake_gets_a_plain_message(gringo, tmp_path, arguments, words):
    (tmp_path / "notes").write_text("mine")
    done = gringo("dealer", *arguments, cwd=tmp_path)
    assert (done.returncode, (tmp_path / "notes").read_text()) == (1, "mine")
    assert words in done.stderr


def test_simulate_names_its_port_jams_and_is_refilled(connect):
    command = [sys.executable, "-m", "kiosk", "dealer", "simulate", "--cards=1", "--jam-every=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            port = simulator.stdout.readline().strip()
            assert f'port = "{port}" under [dealer]' in simulator.stdout.readline()
            table = connect(port).until("ready")
            outcomes = [table.throw(1) for _ in range(5)]
        finally:
            simulator.terminate()
        assert outcomes == ["dealt", "empty", "dealt", "empty", "jam"]
        assert "Card 2: 30 degrees, 100%" in simulator.stdout.read()
    assert simulator.returncode == 0
