"""Icons and suits, as SVG on a grid of 24 with y down."""

from typing import NamedTuple


class Symbol(NamedTuple):
    stroke: str = ""
    fill: str = ""


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0z"


_SPEAKER = "M3 9.5h3.5L11 5.5v13l-4.5-4H3z"
_PLAY = "M7.5 4.5v15L19.5 12z"
_BARS = "M6.5 5h3v14h-3zM14.5 5h3v14h-3z"
_CROWN = "M3 7.5l5 4.5 4-7.5 4 7.5 5-4.5-2 9H5z"

ICONS = {
    "pause": Symbol(_BARS, _BARS),
    "play": Symbol(_PLAY, _PLAY),
    "eye": Symbol("M1.5 12C6 3.5 18 3.5 22.5 12 18 20.5 6 20.5 1.5 12z", _circle(12, 12, 3.6)),
    "exchange": Symbol("M3.5 7.5h17M16.5 3.5l4 4-4 4M20.5 16.5h-17M7.5 12.5l-4 4 4 4"),
    "lock": Symbol("M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2"),
    "robot": Symbol(
        "M7 8h10q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5H7q-2.5 0-2.5-2.5v-7Q4.5 8 7 8z"
        "M12 8V4M1.5 12.5v3M22.5 12.5v3M10 16.7h4",
        _circle(9, 12.5, 1.5) + _circle(15, 12.5, 1.5) + _circle(12, 3.5, 1.8),
    ),
    "person": Symbol(_circle(12, 7.5, 4) + "M4.5 21c0-8 15-8 15 0"),
    "rock": Symbol("M2.5 15l3-7.5L12 4l7 3.5 2.5 8-4 4.5H6.5zM12 4l1.5 7 8 4.5M13.5 11L9 14.5"),
    "paper": Symbol("M5 2.5h9l5 5v14H5zM14 2.5v5h5M8.5 12.5h7M8.5 16.5h7"),
    "scissors": Symbol(
        _circle(6.5, 18, 3) + _circle(17.5, 18, 3) + "M8.3 15.5L17.5 2.5M15.7 15.5L6.5 2.5"
    ),
    "plus": Symbol("M12 5v14M5 12h14"),
    "minus": Symbol("M5 12h14"),
    "close": Symbol("M6 6l12 12M18 6L6 18"),
    "check": Symbol("M4.5 12.5l5 5.5 10-11.5"),
    "back": Symbol("M15 4.5L7.5 12l7.5 7.5"),
    "next": Symbol("M9 4.5l7.5 7.5L9 19.5"),
    "backspace": Symbol("M8 5h14v14H8l-6.5-7zM11.5 9.2l5.6 5.6M17.1 9.2l-5.6 5.6"),
    "shift": Symbol("M12 3.5l8.5 9H16V20H8v-7.5H3.5z"),
    "sound": Symbol(_SPEAKER + "M15 9q2.4 3 0 6M18.3 6q5 6 0 12", _SPEAKER),
    "mute": Symbol(_SPEAKER + "M15.5 9l6 6M21.5 9l-6 6", _SPEAKER),
    "book": Symbol("M12 6.5Q8 3.5 2.5 4.5v14Q8 17.5 12 20.5q4-3 9.5-2v-14Q16 3.5 12 6.5v14"),
    "globe": Symbol(
        _circle(12, 12, 9.5) + "M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19z"
    ),
    "history": Symbol("M4 15.5A9 9 0 1 0 4 8.5M3 3.8v5h5M12.5 7.5v5l3.3 2"),
    "tools": Symbol(
        "M17 3.2a5.8 5.8 0 0 0-7 7.4l-6.7 6.7a2.4 2.4 0 0 0 3.4 3.4L13.4 14"
        "a5.8 5.8 0 0 0 7.4-7l-3.6 3.3-2.9-.6-.6-2.9z"
    ),
    "power": Symbol("M12 2.5v9M7 6a8.5 8.5 0 1 0 10 0"),
    "phone": Symbol("M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2zM11 18.3h2"),
    "bulb": Symbol("M9 17.5c0-3.5-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8.5zM10 21.2h4"),
    "crown": Symbol(_CROWN + "M5 20.2h14", _CROWN),
    "shield": Symbol("M12 2.5q3.5 2.7 8 3c.5 8-2 13-8 16-6-3-8.5-8-8-16q4.5-.3 8-3z"),
    "sort": Symbol("M6 4v16M2.5 16.5L6 20l3.5-3.5M13 5h3M13 11.5h6M13 18h9"),
    "undo": Symbol("M8.5 4l-5 5 5 5M3.5 9h11a5.5 5.5 0 0 1 0 11H10"),
    "warning": Symbol("M12 3l10 17.5H2zM12 9.8v4.2", _circle(12, 17.2, 1.25)),
    "dealer": Symbol("M2.5 13h14v8h-14zM6 13V3.5h7V13M6.5 17h6M19.5 14l2.5-1.2M19.5 17.5H22"),
    "pencil": Symbol("M3.5 20.5l1.2-5.4L16.5 3.3l4.2 4.2L8.9 19.3zM13.8 6l4.2 4.2"),
}

SUITS = {
    "H": "M12 23C9 18 1 13.5 1 7.5 1 .5 10-.5 12 6.5c2-7 11-6 11 1 0 6-8 10.5-11 15.5z",
    "D": "M12 0q4 6.8 9.5 12Q16 17.2 12 24 8 17.2 2.5 12 8 6.8 12 0z",
    "S": "M12 .5c3 4.5 10.3 8.5 10.3 13.7 0 5.6-7.3 6.5-9.4 2.2.2 3.1 1.1 5.1 3.1 6.9H8"
    "c2-1.8 2.9-3.8 3.1-6.9-2.1 4.3-9.4 3.4-9.4-2.2C1.7 9 9 5 12 .5z",
    "C": "M8.7 9.9a5.2 5.2 0 1 1 6.6 0 5.2 5.2 0 1 1-2.4 6.2c.2 3.4 1.1 5.4 3.1 7.2H8"
    "c2-1.8 2.9-3.8 3.1-7.2A5.2 5.2 0 1 1 8.7 9.9z",
}
STAR = "M12 .5l3 8.3 8.8.3-6.9 5.4 2.4 8.5L12 18l-7.3 5 2.4-8.5L.2 9.1 9 8.8z"


def icon(name: str, ink: str, weight: float = 2) -> str:
    stroke, fill = ICONS[name]
    pen = f'stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{stroke}" fill="none" stroke="{ink}" {pen}/>' + solid(fill, ink)


def solid(path: str, ink: str) -> str:
    return f'<path d="{path}" fill="{ink}"/>' if path else ""


def placed(symbol: str, x: float, y: float, size: float) -> str:
    """With its centre there, and its grid so wide."""
    return (
        f'<g transform="translate({x - size / 2} {y - size / 2}) scale({size / 24})">{symbol}</g>'
    )
