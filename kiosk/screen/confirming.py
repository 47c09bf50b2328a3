"""For somebody who cannot hold: whatever takes a hold takes a tap, and then a yes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.locale import say
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Box, Key, Pose, Zone
from kiosk.table.snapshot import Snapshot

_SIZE = 300, 168


def tapping_groups(snapshot: Snapshot) -> frozenset[int]:
    """The seats with this help. If there is any, also group 0: the buttons that are everybody's."""
    players = snapshot.match.players if snapshot.match else snapshot.lobby
    seats = {seat for seat, player in players.items() if player.helps.no_holds}
    return frozenset(seats | {0} if seats else ())


class Confirmations:
    """The question lies beside the button, so that a finger that taps twice answers nothing."""

    def __init__(self) -> None:
        self._asked: dict[int, Key] = {}

    def draw(self, paint: Painter) -> None:
        """Call it last. A question goes away with the button that it is about."""
        zones, asked, self._asked = paint.scene.zones, self._asked, {}
        for index, zone in enumerate(list(zones)):
            if zone.hold and zone.group in paint.tapping:
                zones[index] = replace(zone, hold=None, tap=partial(self._ask, zone))
                if asked.get(zone.group) == zone.key:
                    self._ask(zone)
                    self._draw_question(paint, zone, zone.hold)

    def _ask(self, zone: Zone) -> None:
        self._asked[zone.group] = zone.key

    def _answer(self, group: int, action: Callable[[], None] | None) -> None:
        if self._asked.pop(group, None) and action:
            action()

    def _draw_question(self, paint: Painter, zone: Zone, action: Callable[[], None]) -> None:
        group, pose = zone.group, _beside(zone)
        paint.add(Box((group, "sure"), pose, *_SIZE, theme.PAPER, 32, theme.GOLD, 5, shadow=6))
        paint.zone(Zone((group, "sure"), pose, *_SIZE, group=group, discreet=True))
        question = say("Are you sure?")
        paint.text(
            (group, "ask if sure"), pose.at(0, 52), question, 32, theme.INK, bold=True, width=280
        )
        answers = ("no", -72, "close", theme.ALARM, None), ("yes", 72, "check", theme.GOLD, action)
        for name, x, icon, colour, then in answers:
            answer, spot = partial(self._answer, group, then), pose.at(x, -26)
            paint.button(
                (group, name), spot, (130, 88), "", answer, colour=colour, icon=icon, group=group
            )


def _beside(zone: Zone) -> Pose:
    """Beyond it or before it, whichever is nearer the middle, and wholly on the table."""
    away = (zone.height + _SIZE[1]) / 2 + 10
    pose = zone.pose.at(0, away if zone.pose.local(CENTRE.x, CENTRE.y)[1] >= 0 else -away)
    across, up = _SIZE[::-1] if pose.angle % 180 else _SIZE
    x = min(max(pose.x, across / 2), WIDTH - across / 2)
    return pose._replace(x=x, y=min(max(pose.y, up / 2), HEIGHT - up / 2))
