"""A person's helps: two presets, and then each on its own. Also the badge that opens them."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import MARGIN, Heading, open_sheet
from kiosk.screen.pages.switches import draw_choice
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Key, Picture, Pose, Zone
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.helps import Helps
from kiosk.table.inputs import ChooseHeadStart, ChooseHelps
from kiosk.table.options import HEAD_START, HEAD_STARTS, HELP_SWITCHES, PRESETS, Preset
from kiosk.table.players import Player, name_of
from kiosk.table.racers import HeadStart, HeadStartChoice
from kiosk.table.snapshot import Snapshot

_SIZE, _ROW = (1000, 960), 96
_INNER = _SIZE[0] - 2 * MARGIN


def draw_badge(paint: Painter, host: Host, snapshot: Snapshot, seat: Seat, pose: Pose) -> None:
    """In the lobby it is also the way in. `pose` is its left end."""
    key, side = (seat, "helps"), theme.TOUCH
    enter, helps = partial(host.open, HelpsPage(host, seat)), snapshot.lobby[seat].helps
    if now := snapshot.head_starts.get(seat):
        words = say("+{seconds:.1f} s", seconds=now.ms / 1000) if now.ms else say("Auto")
        paint.add(Box((key, "band"), pose.at(82, 0), 116, 34, paint.colour_of(seat), 17, shadow=3))
        paint.text((key, "head start"), pose.at(92, 0), words, theme.SMALL, theme.INK, bold=True)
    colour = theme.GOLD if now or helps != Helps() else theme.MIST
    paint.button(key, pose.at(side / 2, 0), (side, side), "", enter, colour=colour, icon="star")
    if helps.memory:
        paint.emblem((key, "memory"), pose.at(24, -116), "prizes/elephant", theme.GOLD, side)


class HelpsPage:
    """It faces the seat whose helps it shows. In a match, an emblem turns it to another."""

    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        seat, players = self._seat, snapshot.match.players if snapshot.match else snapshot.lobby
        if not (player := players.get(seat)):  # They have sat down elsewhere.
            self._host.close()
            self._host.stage.wake()
            return
        title = say("Helps: {name}", name=name_of(seat, player))
        heading = Heading("helps", title, picture_of(emblem_of(seat, player)))
        top = open_sheet(paint, self._host, seat, _SIZE, heading).at(0, _SIZE[1] / 2)
        head_start = snapshot.head_starts.get(seat, HeadStart()).choice
        for index, (name, preset) in enumerate(PRESETS.items()):
            is_chosen = (preset.helps, preset.head_start) == (player.helps, head_start)
            self._draw_preset(paint, name, top.at((index - 1) * 314, -168), is_chosen=is_chosen)
        for index, name in enumerate(HELP_SWITCHES):
            self._draw_switch(paint, name, top.at(0, -290 - index * _ROW), player.helps)
        self._draw_head_start(paint, top.at(0, -290 - len(HELP_SWITCHES) * _ROW), head_start)
        if snapshot.match:
            self._draw_others(paint, top.at(_INNER / 2 - 110, -52), players)

    def _draw_preset(self, paint: Painter, name: str, pose: Pose, *, is_chosen: bool) -> None:
        key, preset, size = ("preset", name), PRESETS[name], (300, 120)
        fill, ink = (theme.GOLD, theme.INK) if is_chosen else (theme.QUIET, theme.PAPER)
        paint.add(Box((key, "box"), pose, *size, fill, 32, shadow=5 * is_chosen))
        paint.add(Picture((key, "picture"), pose.at(-90, 0), preset.picture, 100))
        paint.text(key, pose.at(52, 0), preset.title, 32, ink, bold=True, width=176, lines=2)
        paint.zone(Zone(key, pose, *size, tap=partial(self._choose_preset, preset)))

    def _choose_preset(self, preset: Preset) -> None:
        self._host.send(ChooseHelps(self._seat, preset.helps))
        self._choose_head_start(preset.head_start)

    def _choose_head_start(self, choice: HeadStartChoice) -> None:
        self._host.send(ChooseHeadStart(self._seat, choice))

    def _draw_switch(self, paint: Painter, name: str, row: Pose, helps: Helps) -> None:
        """All of the row is the switch, for a hand that shakes."""
        key, is_on, track = ("help", name), getattr(helps, name), row.at(_INNER / 2 - 62, 0)
        _draw_title(paint, key, row, *HELP_SWITCHES[name])
        paint.add(Box((key, "track"), track, 124, 68, theme.GOLD if is_on else theme.QUIET, 34))
        knob = track.at(28 if is_on else -28, 0)
        paint.add(Box((key, "knob"), knob, 56, 56, theme.INK if is_on else theme.GREYED, 28))
        if is_on:
            paint.add(Icon((key, "on"), knob, "check", 36, theme.PAPER))
        switched = ChooseHelps(self._seat, replace(helps, **{name: not is_on}))
        paint.zone(Zone(key, row, _INNER, _ROW, tap=partial(self._host.send, switched)))

    def _draw_head_start(self, paint: Painter, row: Pose, chosen: HeadStartChoice) -> None:
        _draw_title(paint, "head start", row, *HEAD_START)
        key, spot, size = (self._seat, "head start"), row.at(0, -104), (_INNER, 80)
        draw_choice(paint, key, spot, HEAD_STARTS, chosen, self._choose_head_start, size)

    def _draw_others(self, paint: Painter, last: Pose, players: Mapping[Seat, Player]) -> None:
        others = [
            seat for seat, each in players.items() if each.is_a_persons and seat != self._seat
        ]
        for index, seat in enumerate(reversed(others)):
            key, spot = ("helps of", seat), last.at(-index * 64, 0)
            picture = picture_of(emblem_of(seat, players[seat]))
            paint.emblem(key, spot, picture, paint.colour_of(seat), 60)
            paint.zone(Zone(key, spot, 64, 64, tap=partial(self._turn_to, seat)))

    def _turn_to(self, seat: Seat) -> None:
        self._seat = seat


def _draw_title(
    paint: Painter, key: Key, row: Pose, title: Words, what: Words, picture: str
) -> None:
    """With no picture it shows the four suits."""
    spot, left = row.at(42 - _INNER / 2, 0), row.at(104 - _INNER / 2, 0)
    if picture:
        paint.add(Picture((key, "picture"), spot, picture, 82))
    for index, suit in enumerate("" if picture else "SHDC"):
        corner = spot.at(42 * (index % 2) - 21, 21 - 42 * (index // 2))
        paint.add(CardItem((key, suit), corner, 39, 39, f"A{suit}", "tile", four_colours=True))
    paint.text((key, "title"), left.at(0, 18), title, 34, bold=True, align="left")
    paint.text((key, "what"), left.at(0, -20), what, 26, theme.MIST, align="left", width=820)
