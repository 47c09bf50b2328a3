import configparser
import stat

import pytest

from kiosk.settings import ScreenSettings, Settings, load
from tests.systemd.scratch import Scratch

SETTINGS = "etc/gringo/gringo.toml"
MATCHES = "var/lib/gringo/gringo.sqlite"
PROFILE = "etc/NetworkManager/system-connections/gringo-hotspot.nmconnection"
REDIRECTION = "etc/systemd/system/gringo-hotspot.service"
QUESTIONS = ("dpkg", "getent", "nmcli", "python3 -c", "id ")


@pytest.fixture
def pi(tmp_path):
    return Scratch(tmp_path)


@pytest.fixture
def table(pi):
    """Installed, set up and played on."""
    pi.install()
    (pi.root / SETTINGS).write_text('language = "pt" # ours\n')
    (pi.root / MATCHES).write_text("matches")
    return pi


def changes(pi):
    lines = (call for call in pi.calls if "is-active" not in call and not call.startswith("print"))
    return [call for call in lines if not call.startswith((*QUESTIONS, " "))]


def versions(pi):
    return sorted((pi.root / "opt/gringo").glob("[0-9]*"))


def test_a_television_can_be_chosen_and_the_other_settings_stay(table):
    table.install("--tv")
    settings = load(table.root / SETTINGS)
    assert (settings.language, settings.screen.facing) == ("pt", "tv")
    (table.root / SETTINGS).write_text("langage = 1\n")
    assert "gringo config" in table.install("--tv", status=1)


def test_a_first_install_sets_the_table_to_start_at_boot(pi):
    assert "sudo reboot" in pi.install(SUDO_USER="ines", INSTALLED="libgl1 libasound2t64")

    [apt] = [call.split() for call in pi.calls if call.startswith("apt-get -qy")]
    assert {"libgbm1", "libgl1", "libasound2"} & set(apt) == {"libgbm1"}
    assert "groupadd --system gpio" in pi.calls
    assert "usermod --append --groups gringo,gpio,video,render,input,audio,dialout ines" in pi.calls
    assert "systemctl enable gringo-selftest.service gringo.service" in pi.calls
    assert [(pi.root / "opt/gringo/current").resolve()] == versions(pi)
    assert load(pi.root / SETTINGS) == Settings(screen=ScreenSettings(setup=True))


@pytest.mark.parametrize("options", [[], ["--hotspot"], ["--undo"]])
def test_a_dry_run_needs_no_root_and_changes_nothing(table, options):
    before = table.files()
    said = table.install("--dry-run", *options, USER_ID="1000", ACTIVE="gringo.service")
    assert "+ systemctl daemon-reload" in said
    assert (table.files(), changes(table)) == (before, [])


def test_an_upgrade_replaces_the_program_and_keeps_the_rest(table):
    before, [old] = table.files(), versions(table)
    assert "upgraded" in table.install(ACTIVE="gringo.service")

    assert versions(table) == [(table.root / "opt/gringo/current").resolve()] != [old]
    assert all(table.files()[name] == before[name] for name in (SETTINGS, MATCHES))
    order = [call.split(" -m ")[-1] for call in table.calls]
    built, stopped = order.index("gringo --version"), order.index("systemctl stop gringo.service")
    assert built < stopped < order.index("systemctl --no-block start gringo.service")


def test_an_upgrade_that_fails_leaves_the_table_playing(table):
    before = table.files()
    said = table.install(ACTIVE="gringo.service", PIP_STATUS="1", status=1)
    assert "nothing was replaced" in said
    assert table.files() == before
    assert "systemctl stop gringo.service" not in table.calls


def test_undoing_leaves_only_the_settings_and_the_matches(table):
    table.install("--hotspot")
    table.install("--undo")
    assert "systemctl disable --now gringo.service" in table.calls
    assert table.files().keys() == {SETTINGS, MATCHES}
    assert load(table.root / SETTINGS) == Settings(language="pt")
    assert "undone" in table.install("--undo")


def test_the_hotspot_gets_a_new_password_that_others_cannot_read(table):
    passwords = set()
    for _ in range(2):
        (table.root / SETTINGS).chmod(0o644)
        said = table.install("--hotspot")
        phones, profile = load(table.root / SETTINGS).phones, configparser.ConfigParser()
        profile.read(table.root / PROFILE)
        assert profile["wifi"]["ssid"] == phones.hotspot_name
        assert profile["wifi"].getint("channel") <= 11
        assert profile["wifi-security"]["pmf"] == "1"
        assert profile["wifi-security"]["psk"] == phones.hotspot_password
        assert phones.hotspot_password not in said + "".join(table.calls)
        passwords.add(phones.hotspot_password)

    assert [len(password) for password in passwords] == [16, 16]
    modes = [stat.S_IMODE((table.root / name).stat().st_mode) for name in (SETTINGS, PROFILE)]
    assert modes == [0o660, 0o600]
    assert "# ours" in (table.root / SETTINGS).read_text()


def test_the_hotspot_stays_until_it_is_taken_away(table):
    table.install("--hotspot")
    before = table.files()
    table.install()
    assert all(table.files()[name] == before[name] for name in (SETTINGS, PROFILE))
    table.install("--no-hotspot")
    assert not {PROFILE, REDIRECTION} & table.files().keys()
    assert load(table.root / SETTINGS).phones.hotspot_name == ""


def test_port_80_follows_the_phones_port_at_each_install(table):
    table.install("--hotspot")
    assert f"to :{Settings().phones.port};" in (table.root / REDIRECTION).read_text()
    assert "systemctl enable gringo-hotspot.service" in table.calls
    (table.root / SETTINGS).write_text("[phones]\nport = 8123\n")
    table.install()
    assert "to :8123;" in (table.root / REDIRECTION).read_text()
    (table.root / SETTINGS).write_text("[phones]\nport = 0\n")
    assert "port 80 cannot be led to the table" in table.install()


def test_broken_settings_get_no_hotspot_and_the_table_starts_again(table):
    (table.root / SETTINGS).write_text("langage = 1\n")
    assert "line 1" in table.install("--hotspot", ACTIVE="gringo.service", status=1)
    assert PROFILE not in table.files()
    assert table.calls[-1] == "systemctl --no-block start gringo.service"


@pytest.mark.parametrize(
    ("options", "machine", "advice"),
    [
        ([], {"USER_ID": "1000"}, "Run: sudo"),
        ([], {"ARCHITECTURE": "armhf"}, "64-bit"),
        ([], {"ACTIVE": "display-manager.service"}, "a desktop holds the screen"),
        (["--hotspot"], {"DEVICE": "ethernet"}, "lists no Wi-Fi"),
        (["--hotspot"], {"RADIO": "disabled"}, "do_wifi_country"),
        (["--undo", "--hotspot"], {}, "cannot go together"),
        (["--dryrun"], {}, "no option '--dryrun'"),
    ],
)
def test_a_mistake_is_refused_before_any_change(pi, options, machine, advice):
    assert advice in pi.install(*options, status=1, **machine)
    assert (pi.files(), changes(pi)) == ({}, [])
