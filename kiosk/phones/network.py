"""Where phones can reach the table, and the QR codes that tell them."""

import ipaddress

import ifaddr
import segno
from segno.helpers import make_wifi_data

from kiosk.locale import Problem, say
from kiosk.settings import PhoneSettings
from kiosk.table.snapshot import Invitation

_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tap", "wg", "tailscale")


def address(settings: PhoneSettings) -> str:
    """The one to put in a code. For "auto", Wi-Fi comes first: a hotspot is always on it."""
    if settings.address not in ("auto", "0.0.0.0", "::"):
        return settings.address
    found = [
        (not adapter.name.startswith("wl"), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not adapter.name.startswith(_VIRTUAL) and _is_home(ip.ip)
    ]
    if not found:
        raise Problem(
            say("The table is on no home network. Connect it to your Wi-Fi, and ask again.")
        )
    return min(found)[1]


def invitation(settings: PhoneSettings, url: str) -> Invitation:
    if not settings.hotspot_name:
        return Invitation(url, _squares(url))
    password = settings.hotspot_password or None
    wifi = make_wifi_data(settings.hotspot_name, password, "WPA" if password else None)
    return Invitation(url, _squares(url), settings.hotspot_name, _squares(wifi))


def _is_home(ip: str) -> bool:
    """A hand is never served on a public address, unless the settings name it."""
    parsed = ipaddress.ip_address(ip)
    return parsed.is_private and not parsed.is_loopback and not parsed.is_link_local


def _squares(text: str) -> tuple[bytes, ...]:
    return tuple(bytes(row) for row in segno.make_qr(text, error="m").matrix_iter(border=3))
