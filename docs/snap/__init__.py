"""Snap: the manual's example of a whole game. What it imports from `kiosk` may change."""

from pathlib import Path

from kiosk.table.games import Description

from .controls import SnapControls, lay_out, moment
from .rules import RULEBOOK

SNAP = Description(
    rules=RULEBOOK,
    folder=Path(__file__).parent,
    controls=SnapControls,
    board=f"{__name__}.board:SnapBoard",
    phone=lay_out,
    moment=moment,
)
