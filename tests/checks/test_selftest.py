import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from kiosk.checks import probe, report
from kiosk.checks.check import Check
from kiosk.checks.probe import SimulatedProbe
from kiosk.checks.selftest import check_panel
from kiosk.cli.selftest import app
from kiosk.locale import Problem
from kiosk.locale.catalog import Translator
from kiosk.panel.simulator import Fault
from kiosk.settings import PanelSettings, load


def selftest(part, *faults, offer=lambda _: False, **settings):
    wiring = SimulatedProbe(PanelSettings(**settings), [Fault.parse(text) for text in faults])
    checks = list(check_panel(wiring, [part], offer))
    assert wiring.simulator.lit == set()
    return checks


def troubles(checks):
    return [(check.name, check.seat) for check in checks if check.status in ("fail", "warn")]


@pytest.mark.parametrize(
    ("part", "fault", "named"),
    [
        ("unattended", "no-chip", [("chip.found", None)]),
        ("unattended", "busy", [("line.claimed", None)]),
        ("unattended", "stuck:3", [("button.stuck", 3)]),
        ("unattended", "noisy:6", [("button.noisy", 6)]),
        ("unattended", "jumper:2", [("button.jumper", 2)]),
        ("guided", "stuck:3", [("button.stuck", 3)]),
        ("guided", "noisy:6", [("button.noisy", 6)]),
        ("guided", "dead:4", [("button.dead", 4)]),
        ("guided", "dead-lamp:1", [("lamp.dead", 1)]),
        ("guided", "worn:5", [("button.bounce", 5)]),
        ("guided", "swapped:2,5", [("button.swapped", 2), ("button.swapped", 5)]),
        ("guided", "swapped-lamps:1,6", [("lamp.swapped", 1), ("lamp.swapped", 6)]),
        ("guided", "shorted:3,4", [("button.shorted", 3), ("button.shorted", 4)]),
        ("loopback", "dead:4", [("loopback.jumper", 4)]),
        ("loopback", "slow:2", [("loopback.order", 2), ("loopback.spread", None)]),
    ],
)
def test_each_fault_is_found_and_named_and_nothing_else_is_blamed(part, fault, named):
    assert troubles(selftest(part, fault)) == named


def test_a_missing_jumper_is_named_by_the_pins_of_the_header():
    remedy = selftest("loopback", "dead:3")[-1].remedy
    assert remedy == "Join GPIO 24 (header pin 18) to GPIO 16 (header pin 36), through 1 kΩ."


def test_each_switchs_bounce_is_measured():
    checks = selftest("guided", "worn:2")
    bounces = [check.figures["bounce_ms"] for check in checks if check.name == "button.bounce"]
    assert bounces == [0.572, 14, 0.572, 0.572, 0.572, 0.572]


def test_a_child_who_presses_a_button_while_the_table_starts_is_no_fault():
    wiring = SimulatedProbe(PanelSettings())
    wiring.simulator.press(2, after_ns=300_000_000)
    assert troubles(check_panel(wiring, ["unattended"], None)) == []


def test_a_table_with_three_buttons_and_no_lamps_can_be_tested():
    sparse = {"buttons": (5, None, 16, None, 22, None), "lamps": ()}
    offered = []
    selftest("guided", "swapped:1,5", offer=offered.append, **sparse)
    assert offered == [{"panel.buttons": [22, None, 16, None, 5, None]}]
    assert troubles(selftest("loopback", **sparse)) == [("loopback.jumper", None)]


@pytest.mark.parametrize("panel", ["lamps = []", f"buttons = {[5, *['none'] * 5]}"])
def test_a_panel_too_small_for_the_loopback_fails_only_if_that_is_asked_for(
    monkeypatch, tmp_path, panel
):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    config = tmp_path / "gringo.toml"
    config.write_text(f"[panel]\n{panel}\n")
    simulate = ["--simulate", "--config", str(config)]
    done = CliRunner().invoke(app, simulate)
    assert (done.exit_code, "skip  loopback.jumper" in done.stdout) == (0, True)
    assert CliRunner().invoke(app, [*simulate, "--loopback"]).exit_code == 1


def test_an_order_that_would_give_two_seats_one_pin_is_not_offered():
    offered = []
    checks = selftest("guided", "swapped:1,2", "dead:1", offer=offered.append)
    assert (troubles(checks), offered) == ([("button.dead", 1), ("button.swapped", 2)], [])


@pytest.mark.parametrize(("answer", "status"), [("y\n", 0), ("n\n", 1), ("", 1)])
def test_crossed_wires_are_saved_only_if_the_builder_agrees(monkeypatch, tmp_path, answer, status):
    faults = [Fault("swapped", (1, 2)), Fault("swapped-lamps", (2, 3))]
    monkeypatch.setattr(probe, "RealProbe", lambda settings: SimulatedProbe(settings, faults))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    config = tmp_path / "gringo.toml"
    config.write_text("# Ours\n")
    done = CliRunner().invoke(app, ["--guided", "--config", str(config)], input=answer)
    mended = PanelSettings(buttons=(6, 5, 16, 17, 22, 23), lamps=(12, 24, 13, 25, 26, 27))
    assert done.exit_code == status
    assert load(config).panel == (PanelSettings() if status else mended)


def test_a_sound_simulation_passes_all_three_parts_without_kivy(gringo):
    done = gringo("selftest", "--simulate", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    result = json.loads(done.stdout)
    names = {check["name"] for check in result["checks"]}
    assert (done.returncode, result["ok"]) == (0, True)
    assert names >= {"button.stuck", "button.bounce", "loopback.order", "dealer.port"}
    assert "gpiozero" in done.stderr
    assert "kivy" not in done.stderr


def test_a_failure_reaches_the_status_the_report_and_the_junit_file(gringo, tmp_path):
    junit, config = tmp_path / "report.xml", tmp_path / "gringo.toml"
    config.touch()
    faults = ("--fault", "dead:4", "--fault", "swapped:1,2")
    done = gringo(
        "selftest",
        "--simulate",
        "--guided",
        *faults,
        "--junit",
        junit,
        "--config",
        config,
        input="y",
    )
    failed = ElementTree.parse(junit).findall(".//testcase[failure]")
    assert done.returncode == 1
    assert "Seat 4's button is dead: nothing came on GPIO 17." in done.stdout
    assert failed[-1].get("name") == "button.dead[seat 4]"
    assert config.read_text() == ""


@pytest.mark.parametrize(
    "text", ["stuck", "stuck:7", "stuck:1,2", "swapped:1,1", "busy:1", "wet:1"]
)
def test_a_fault_that_does_not_exist_is_refused_with_those_that_do(text):
    with pytest.raises(Problem, match="stuck:N, "):
        Fault.parse(text)


def test_the_table_tells_players_what_failed_at_start_up(tmp_path):
    saved = tmp_path / "selftest.json"
    assert report.failures(saved) == []
    saved.write_text(report.as_json(selftest("unattended", "stuck:3", "jumper:5")))
    assert [Translator("pt")(words) for words in report.failures(saved)] == [
        "No arranque, o botão do lugar 3 estava preso.",
        "Ficou um fio de teste no botão do lugar 5. Tira-o.",
    ]


@pytest.mark.parametrize(
    "data", [b"", b'{"checks":[{"name"', b"[]", b"\xff\x00", b"[" * 100_000], ids=len
)
def test_a_report_that_cannot_be_read_is_said_to_be_unfinished(tmp_path, data):
    (tmp_path / "selftest.json").write_bytes(data)
    (words,) = report.failures(tmp_path / "selftest.json")
    assert "did not finish" in str(words)


def test_a_devices_name_cannot_drive_the_terminal_or_spoil_the_xml():
    check = Check("line.claimed", "fail", "held by \x1b[2J<fan>")
    assert "\x1b" not in report.as_text(check)
    assert "<fan>" in ElementTree.fromstring(report.as_junit([check])).find(".//failure").get(
        "message"
    )
