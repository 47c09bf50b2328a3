"""The parts of a seat's panel that every game has."""

from collections.abc import Sequence
from functools import partial

from kiosk.controls.names import points_of
from kiosk.controls.offer import HINT, PAUSE, PHONE, Choice
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.places import TAB, Panel
from kiosk.screen.pressing import press
from kiosk.screen.scene import Box, Pose, Stamp, Zone
from kiosk.table.inputs import OnPhone

_ICONS = {PAUSE: "pause", HINT: "bulb", PHONE: "phone"}

TOOL = 44
"""The side of a small square button."""
BADGE_ROOM = 48
"""What a nameplate's badge takes of its width."""


def draw_ground(paint: Painter, seat: Seat, panel: Panel, *, lit: bool) -> None:
    colour = theme.SEAT[seat]
    fill, line = (theme.faded(colour, 0.13), colour) if lit else (theme.PANEL, None)
    paint.add(Box((seat, "ground"), panel.pose, panel.width, panel.depth - 6, fill, 22, line, 4))


def draw_nameplate(
    paint: Painter, board: Board, seat: Seat, left: Pose, width: float, status: Words
) -> None:
    """56 high. `left` is the middle of its left side."""
    paint.badge((seat, "badge"), left.at(20, 0), seat)
    if board.match.players[seat].away:
        status = say("robot · {points}", points=points_of(board.match.view.totals[seat]))
    name, room = board.names[seat], width - BADGE_ROOM
    paint.text((seat, "name"), left.at(48, 13), name, bold=True, align="left", width=room)
    paint.text(
        (seat, "status"),
        left.at(48, -14),
        status,
        theme.SMALL,
        theme.MIST,
        align="left",
        width=room,
    )


def draw_tools(paint: Painter, board: Board, seat: Seat, first: Pose, step: float) -> None:
    """Up to three small buttons in a row, `step` apart."""
    for index, tool in enumerate(board.match.seats[seat].tools):
        key, pose, icon = (seat, *tool.tap), first.at(index * step, 0), _ICONS[tool.tap]
        colour = theme.GOLD if tool.main else None
        paint.button(key, pose, (TOOL, TOOL), "", None, colour=colour, icon=icon, greyed=False)
        take_back = partial(board.host.send, OnPhone(seat, False))
        hold = take_back if tool.tap == PHONE and tool.main else None
        paint.zone(Zone(key, pose, TOOL, TOOL, board.tapper(seat, tool.tap), hold, group=seat))


def draw_choices(
    paint: Painter,
    board: Board,
    seat: Seat,
    choices: Sequence[Choice],
    poses: Sequence[Pose],
    size: tuple[float, float],
) -> None:
    for choice, pose in zip(choices, poses, strict=False):
        paint.button(
            (seat, "choice", choice.tap),
            pose,
            size,
            choice.label,
            board.tapper(seat, choice.tap),
            colour=theme.SEAT[seat] if choice.main else None,
            hold=choice.hold,
            text_size=theme.BODY if size[0] > 170 else 21,
            group=seat,
        )


def draw_race_button(
    paint: Painter, board: Board, seat: Seat, pose: Pose, size: tuple[float, float], label: Words
) -> None:
    """Bright exactly while a press counts. It goes once the seat's real button has been pressed."""
    race, key, colour = board.match.race, (seat, "race"), theme.SEAT[seat]
    running = race is not None and race.phase != "closed" and seat in race.entitled
    live = running and race is not None and race.phase == "open"
    width, height = size
    if board.snapshot.buttons[seat].proven:
        if live:
            hint = say("Press your button!")
            paint.text((key, "real"), pose, hint, 22, colour, bold=True, width=width, lines=2)
        return
    fill, ink = (colour, theme.INK) if live else (theme.faded(colour, 0.14), theme.OUTLINE)
    paint.add(Box((key, "box"), pose, width, height, fill, height / 2))
    middle = pose.at(0, 9 if board.host.upright else 0)
    paint.text((key, "label"), middle, label, theme.BODY, ink, bold=True, width=width - 20)
    if board.host.upright:
        paint.text((key, "key"), middle.at(0, -23), say("key {seat}", seat=seat), 17, ink)
    # It still takes a press when dark, which is then too early, or noted as behind.
    paint.zone(Zone(key, pose, width, height, race=partial(_press, board, seat), group=seat))


def draw_tab(
    paint: Painter, board: Board, seat: Seat, prompt: Words, pose: Pose | None = None
) -> None:
    """What the seat is told, just inside its panel: a refusal, a margin, or else its prompt."""
    panel, fill = board.panels[seat], theme.SEAT[seat]
    state, hand = board.match.seats[seat], board.match.hand(seat)
    if remark := state.remark or hand.remark:
        prompt, fill = remark.words, theme.ALARM
    elif seat in board.match.on_phone and board.match.view.asks.get(seat):
        prompt = say("Play on your phone, or hold its button to play here")
    elif hand.offer.warns:
        fill = theme.ALARM
    elif not board.match.view.asks.get(seat):
        prompt, fill = prompt or state.tip, theme.MIST
    text = paint.translate(prompt)
    if not text:
        return
    pose = pose or panel.pose.at(0, panel.inward * (panel.depth + TAB) / 2)
    width = min(panel.width, board.host.stage.measure(text, 23, True) + 40)
    paint.add(Box((seat, "tab", "box"), pose, width, TAB, fill, 14))
    paint.text((seat, "tab"), pose, text, 23, theme.INK, bold=True, width=panel.width - 20)


def _press(board: Board, seat: Seat, stamp: Stamp) -> None:
    board.host.send(press(seat, stamp))
