"""The codes that phones scan: everybody's, large or small, and one that is for one seat.

No address is written out, because the part of it that lets a phone in is too long to type.
"""

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Bitmap, Box, Colour, Key, Picture, Pose
from kiosk.screen.tv.layout import Spot
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Invitation

_INSET = 14


def draw_welcome(
    paint: Painter, spot: Spot, invitation: Invitation, whose: tuple[Seat, Player] | None = None
) -> None:
    """A code, large: everybody's, or one seat's. The hotspot's comes first."""
    (pose, width, height), key = spot, "welcome"
    title, rim = say("Play on your phone") if invitation.wifi else say("Scan to play"), theme.GOLD
    if whose:
        title, rim = say("Only for {name}", name=_name(paint, *whose)), paint.colour_of(whose[0])
    top, room = pose.at(0, height / 2 - 62), width - 48
    paint.add(Box((key, "box"), *spot, theme.WHITE, 44, rim, 8, shadow=8))
    if not invitation.url:
        paint.add(Picture((key, "phone"), top.at(0, -90), "moments/phone", 220))
        _write(paint, key, pose.at(0, -110), _why_not(invitation), 44, room, lines=7)
    elif invitation.wifi:
        _write(paint, key, top, title, 68, room)
        steps = (
            (say("1. Join the Wi-Fi"), invitation.wifi_code, invitation.wifi),
            (say("2. Scan to play"), invitation.code, ""),
        )
        for side, (step, rows, words) in zip((-1, 1), steps, strict=True):
            middle, half = pose.at(side * (width / 4 - 4), -56), width / 2 - 28
            _write(paint, (key, side), middle.at(0, 236), step, 42, half, theme.BLUE)
            paint.add(Bitmap((key, side, "code"), middle, 380, rows))
            _write(paint, (key, side, "words"), middle.at(0, -242), words, 36, half, lines=2)
    else:
        _write(paint, key, top, title, 68, room)
        paint.add(Bitmap((key, "code"), pose.at(0, -16), 540, invitation.code))
        note, foot = say("Use the same Wi-Fi as this screen"), pose.at(0, 50 - height / 2)
        _write(paint, (key, "note"), foot, note, 40, room, theme.BLUE)
        if whose:
            face = pose.at(96 - width / 2, -16)
            paint.emblem((key, "who"), face, picture_of(emblem_of(*whose)), rim, 160)


def draw_shared_code(paint: Painter, spot: Spot, invitation: Invitation) -> None:
    """Everybody's code, small."""
    pose, room = _draw_small(paint, "shared", spot, invitation, theme.GOLD, say("2. Scan to play"))
    if room:
        paint.add(Picture(("shared", "phone"), pose.at(0, 66), "moments/phone", 130))
        _write(paint, ("shared", "title"), pose.at(0, -66), say("Scan to play"), 50, room, lines=2)


def draw_seats_code(
    paint: Painter, spot: Spot, invitation: Invitation, seat: Seat, player: Player
) -> None:
    """A code that can be used once, for this seat."""
    key, colour, name = (seat, "invitation"), paint.colour_of(seat), _name(paint, seat, player)
    pose, room = _draw_small(paint, key, spot, invitation, colour, say("2. {name}", name=name))
    face, size = (pose.at(0, 64), 140) if room else (pose, 112)
    paint.emblem((key, "who"), face, picture_of(emblem_of(seat, player)), colour, size)
    if room:
        words = say("Only for {name}", name=name)
        _write(paint, (key, "whose"), pose.at(0, -70), words, 42, room, lines=2)


def _draw_small(
    paint: Painter, key: Key, spot: Spot, invitation: Invitation, rim: Colour, second: Words
) -> tuple[Pose, float]:
    """Gives the middle and the width of the room that is left. At 0 only a small picture fits."""
    pose, width, height = spot
    paint.add(Box((key, "box"), *spot, theme.WHITE, 32, rim, 8, shadow=6))
    if not invitation.url:
        _write(paint, key, pose.at(62, 0), _why_not(invitation), 40, width - 170, lines=6)
        return pose.at(76 - width / 2, 0), 0
    if invitation.wifi:
        size = height - 64
        steps = (say("1. Wi-Fi"), invitation.wifi_code), (second, invitation.code)
        for side, (step, rows) in zip((-1, 1), steps, strict=True):
            middle = pose.at(side * 190, (height - size) / 2 - 9)
            paint.add(Bitmap((key, side, "code"), middle, size, rows))
            _write(paint, (key, side), middle.at(0, -size / 2 - 20), step, 36, 300)
        return pose.at(0, 20), 0
    size = height - 2 * _INSET
    code = pose.at(_INSET + 4 + (size - width) / 2, 0)
    paint.add(Bitmap((key, "code"), code, size, invitation.code))
    return pose.at(size / 2 - 4, 0), width - size - 2 * _INSET


def _name(paint: Painter, seat: Seat, player: Player) -> Words:
    name = name_of(seat, player)
    return name if paint.can_write(name) else say("Player {seat}", seat=seat)


def _why_not(invitation: Invitation) -> Words:
    return invitation.trouble or say("One moment…")


def _write(
    paint: Painter,
    key: Key,
    pose: Pose,
    words: Words,
    size: float,
    width: float,
    ink: Colour = theme.INK,
    *,
    lines: int = 1,
) -> None:
    paint.text(key, pose, words, size, ink, bold=True, width=width, lines=lines)
