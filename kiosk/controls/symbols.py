"""The symbol on each button, for a child who cannot read."""

from kiosk.controls.offer import Tap

_SYMBOLS: dict[str | int, str] = {
    **{name: name for name in ("draw", "take", "discard", "keep", "ready", "pass", "next", "lay")},
    **{name: name for name in ("back", "undo", "pause", "phone", "leave")},
    **dict.fromkeys(("load", "give", "manual", "enter"), "cards"),
    **dict.fromkeys(("stock", "penalty"), "draw"),
    **dict.fromkeys(("stay", "take back"), "undo"),
    "pile": "take",
    "block": "lock",
    "confirm": "swap",
    "cancel": "back",
    "anyway": "warning",
    "without them": "pass",
    "hint": "bulb",
    "recap": "history",
    "stop": "pause",
    "retry": "rematch",
    "arrived": "ready",
    "skip": "pass",
    "accident": "close",
    "count": "star",
}


def symbol_of(tap: Tap) -> str:
    """The name of a drawing in `assets/art/symbols`, or nothing."""
    return _SYMBOLS.get(tap[0], "")
