"""What a phone that has joined the hotspot asks, to learn whether to stay on it.

Every name leads to the table there. A phone that got no answer, or was sent to the page, would take
it for a network that is broken or wants a sign-in, and would go on using its mobile data.
"""

_APPLE = 200, b"<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>", "text/html"
_ANDROID = 204, None, "text/plain"

PROBES: dict[str, tuple[int, bytes | None, str]] = {
    "/hotspot-detect.html": _APPLE,
    "/library/test/success.html": _APPLE,
    "/generate_204": _ANDROID,
    "/gen_204": _ANDROID,
}
"""By path, since each maker has hosts of its own: the status, the body and its type."""
