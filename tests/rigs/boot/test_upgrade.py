"""The first release is running as the table, in mid-match, when the installer is run over it."""

import pytest

from tests.rigs.boot import hotspot
from tests.rigs.boot.image import fresh_debian
from tests.rigs.boot.kiosk import INSTALL, PYTHON, Kiosk
from tests.rigs.install.first_release import PLAY, unpack_release

pytestmark = pytest.mark.long

AS_THE_TABLE = "runuser -u gringo -- env XDG_CONFIG_HOME=/etc XDG_DATA_HOME=/var/lib"


def test_an_upgrade_keeps_the_settings_the_matches_and_the_hotspot(tmp_path):
    with Kiosk(tmp_path, "bookworm", "amd64") as kiosk:
        the_first_release_is_installed(kiosk)
        kiosk.switch_on()
        the_upgraded_table_goes_on_with_the_match(kiosk)
        kiosk.shut_down()
        kiosk.switch_on()
        hotspot.is_up_and_its_password_private(kiosk)
        hotspot.a_phone_joins_and_any_name_leads_to_the_table(kiosk)


def the_first_release_is_installed(kiosk):
    kiosk.build(fresh_debian(kiosk.suite, kiosk.architecture, also_offered="libmtdev1"))
    kiosk.offer_wheels()
    kiosk.offer_wheels(unpack_release(kiosk.folder / "host/release"))
    kiosk.switch_on()
    kiosk.add_the_users()
    kiosk.install("/srv/host/release/systemd/install --hotspot")
    kiosk.run(f"cd /srv/host/release; umask 7; {AS_THE_TABLE} {PYTHON} -c '{PLAY}'")
    kiosk.shut_down()


def the_upgraded_table_goes_on_with_the_match(kiosk):
    def kept():
        records = [kiosk.as_builder(f"history export {number}") for number in (1, 2)]
        return kiosk.run("cat /etc/gringo/gringo.toml"), kiosk.as_builder("history --json"), records

    old = kiosk.until_running()
    kiosk.until_logged("Playing gringo")
    kiosk.until(lambda: kiosk.screenshot("release").getbbox(), "the release's picture")
    before = kept()

    assert "upgraded" in kiosk.install(INSTALL)

    kiosk.until_running(other_than=old)
    kiosk.until_logged("Playing gringo", times=2)
    kiosk.until_logged("Sound goes to HDA Intel")
    kiosk.until(lambda: kiosk.screenshot("upgraded").getbbox(), "the new picture")
    assert kept() == before
    assert "Failed with result" not in kiosk.journal()
    assert len(kiosk.run("ls -d /opt/gringo/2*").split()) == 1
