"""What must hold of a kiosk's hotspot, whether it is new or has been upgraded."""

import tomllib

from kiosk.settings import Settings
from tests.rigs.boot.kiosk import RIG


def is_up_and_its_password_private(kiosk):
    phones = _settings(kiosk)
    fields = "802-11-wireless.ssid,802-11-wireless-security.psk,GENERAL.STATE"
    ask = f"nmcli --show-secrets --get-values {fields} connection show gringo-hotspot"
    expected = [phones["hotspot_name"], phones["hotspot_password"], "activated"]
    kiosk.until(lambda: kiosk.attempt(ask)[1].split() == expected, "the hotspot")
    assert phones["hotspot_name"] in kiosk.as_builder("config")
    search = f"grep -rls {phones['hotspot_password']} /etc /var/log /var/lib/gringo /run"
    assert kiosk.attempt(f"runuser -u visitor -- {search}")[1] == ""


def a_phone_joins_and_any_name_leads_to_the_tables_port(kiosk):
    """A plain web server stands in for the table's, and gives the phone /etc/hostname."""
    phones = _settings(kiosk)
    port = phones.get("port", Settings().phones.port)
    kiosk.run("systemctl stop gringo")
    kiosk.run(f"systemd-run python3 -m http.server --bind 10.42.0.1 --directory /etc {port}")
    kiosk.until(lambda: kiosk.run(f"ss -Hltn sport = {port}"), "the web server")
    seen = kiosk.run(f"{RIG}/phone.sh {phones['hotspot_name']} {phones['hotspot_password']}")
    assert "Capabilities:" in seen
    assert "MFP" not in seen, "Protected management frames are on offer."
    assert seen.endswith("table")


def _settings(kiosk):
    return tomllib.loads(kiosk.run("cat /etc/gringo/gringo.toml"))["phones"]
