"""What must hold of a kiosk's hotspot, whether it is new or has been upgraded."""

import tomllib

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


def a_phone_joins_and_any_name_leads_to_the_table(kiosk):
    phones = _settings(kiosk)
    kiosk.until(lambda: kiosk.run("ss -Hltnp | grep gringo || true"), "the table's web server")
    seen = kiosk.run(f"{RIG}/phone.sh {phones['hotspot_name']} {phones['hotspot_password']}")
    assert "Capabilities:" in seen
    assert "MFP" not in seen, "Protected management frames are on offer."
    assert "<BODY>Success</BODY>" in seen


def _settings(kiosk):
    return tomllib.loads(kiosk.run("cat /etc/gringo/gringo.toml"))["phones"]
