"""The parts of a seat's panel that every game has. On a television its controls are left out."""

from collections.abc import Sequence
from functools import partial

from kiosk.controls.offer import PHONE, Choice
from kiosk.controls.symbols import symbol_of
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.effects import Glow
from kiosk.screen.painter import PADDING, Painter, holds_two_lines
from kiosk.screen.places import Panel
from kiosk.screen.pressing import press
from kiosk.screen.scene import HEIGHT, Box, Icon, Picture, Pose, Stamp, Zone
from kiosk.screen.wrap import lines_of
from kiosk.table.inputs import OnPhone

TOOL = 54
"""The size of a small round button."""
_CORNER = 44
_ROOM_FOR_A_SYMBOL, _BADGE, _TAB_PICTURE = 70, 40, 64


def draw_light(paint: Painter, board: Board, seat: Seat | None) -> None:
    """It lies under the seat that must act, and travels to the next. Draw it first."""
    if seat is None or board.is_calm:
        return
    last = board.lit[1] if board.lit[1] != seat else board.lit[0]
    board.lit = last, seat
    timeline, pose = board.since("light", seat), board.panels[seat].pose._replace(angle=0)
    tweens = timeline.appear(0, 0.3)
    if last:
        tweens = timeline.move(board.panels[last].pose._replace(angle=0), pose, 0, 0.4)
    is_turned = board.panels[seat].pose.angle % 180
    size = (900, 1240) if is_turned else (1240, 900)
    paint.add(Glow("light", pose, *size, theme.faded(paint.colour_of(seat), 0.6), tweens=tweens))
    if board.is_person(seat) and last:
        board.cue("turn", timeline)


def draw_ground(paint: Painter, seat: Seat, panel: Panel, *, lit: bool) -> None:
    """It is open towards its player, if it lies at an edge."""
    colour, pose = paint.colour_of(seat), panel.pose.at(0, -panel.inward * _CORNER)
    line, width = (colour, 8) if lit else (theme.faded(colour, 0.6), 3)
    fill = theme.faded(theme.SHEET, 0.93) if lit else theme.PANEL
    size = panel.width, panel.depth + 2 * _CORNER * abs(panel.inward)
    paint.add(Box((seat, "ground"), pose, *size, fill, _CORNER, line, width))


def draw_menu(paint: Painter, board: Board, seat: Seat, pose: Pose, side: int) -> None:
    """One button, whose tools open out to its left (-1) or its right (1). Draw it last."""
    is_a_robots = not board.match.players[seat].is_a_persons
    if board.is_on_tv or (is_a_robots and any(map(board.is_person, board.panels))):
        return
    is_open, tools = seat in board.menus, board.match.seats[seat].tools
    if is_open:
        length = len(tools) * (TOOL + 22)
        tray, size = pose.at(side * length / 2, 0), (length + TOOL + 16, TOOL + 22)
        paint.add(Box((seat, "tray"), tray, *size, theme.INK, size[1] / 2, theme.OUTLINE, shadow=5))
        paint.zone(Zone((seat, "tray"), tray, *size, group=seat))
        for index, tool in enumerate(tools, 1):
            _draw_tool(paint, board, seat, tool, pose.at(side * index * (TOOL + 20), 0))
    toggle, icon = partial(board.menus.symmetric_difference_update, [seat]), "menu"
    icon = "close" if is_open else icon
    paint.button((seat, "menu"), pose, (TOOL, TOOL), "", toggle, icon=icon, group=seat)


def _draw_tool(paint: Painter, board: Board, seat: Seat, tool: Choice, pose: Pose) -> None:
    key, size, colour = (seat, *tool.tap), TOOL + 8, theme.GOLD if tool.main else theme.PAPER
    paint.button(key, pose, (size, size), "", None, colour=colour, icon=symbol_of(tool.tap))
    take_back = partial(board.host.send, OnPhone(seat, False))
    hold = take_back if tool.tap == PHONE and tool.main else None
    paint.zone(Zone(key, pose, size, size, board.tapper(seat, tool.tap), hold, group=seat))


def draw_choices(
    paint: Painter,
    board: Board,
    seat: Seat,
    choices: Sequence[Choice],
    poses: Sequence[Pose],
    size: tuple[float, float],
) -> None:
    """Each has a symbol, for a child who cannot read: beside its words, or else on its corner."""
    for choice, pose in () if board.is_on_tv else zip(choices, poses, strict=False):
        scale, label = board.print_size(seat), paint.translate(choice.label)
        words = board.host.stage.measure(label, theme.SMALL, True)
        if not holds_two_lines(size[1], theme.SMALL * scale) and words > size[0] - PADDING:
            scale = 1  # Large print would have one line, which is too short.
        words *= scale
        key, symbol = (seat, "choice", choice.tap), symbol_of(choice.tap)
        has_room = size[0] >= words + _ROOM_FOR_A_SYMBOL
        paint.button(
            key,
            pose,
            size,
            choice.label,
            board.tapper(seat, choice.tap),
            colour=paint.colour_of(seat) if choice.main else None,
            icon=symbol if has_room else "",
            hold=choice.hold,
            text_size=(28 if words < size[0] * 0.45 else theme.SMALL) * scale,
            group=seat,
        )
        if symbol and not has_room:
            corner = pose.at(9 - size[0] / 2, size[1] / 2 + 5)
            corner = corner if corner.y < HEIGHT - _BADGE / 2 else corner.at(0, -size[1] - 10)
            paint.add(Box((key, "badge"), corner, _BADGE, _BADGE, theme.PAPER, _BADGE / 2))
            paint.add(Icon((key, "icon"), corner, symbol, _BADGE * 0.7, theme.INK))


def draw_race_button(
    paint: Painter, board: Board, seat: Seat, pose: Pose, size: tuple[float, float], label: Words
) -> None:
    """Bright exactly while a press counts. A seat with a real button is only pointed to that."""
    if board.is_on_tv:
        return
    race, key, colour = board.match.race, (seat, "race"), paint.colour_of(seat)
    is_live = race is not None and race.phase == "open" and seat in race.entitled - race.out
    (width, height), pop = size, board.since(key, is_live).pulse(0, 0.25, 1.12) * is_live
    if race and seat in race.out and race.phase != "closed":
        paint.add(Picture((key, "out"), pose, "moments/no-pressing", min(size)))
        return
    if board.snapshot.buttons[seat].proven:
        if is_live:
            paint.add(Picture((key, "real"), pose, "moments/button", min(size), tweens=pop))
        return
    fill, ink = (colour, theme.INK) if is_live else (theme.WELL, theme.GREYED)
    is_leading = race is not None and seat in race.leading
    with paint.together(pose, pop):
        line = theme.PAPER if is_leading else None
        paint.add(Box((key, "box"), pose, width, height, fill, min(40, height / 2), line, 8))
        is_low = board.host.upright and height < 70
        rise = 14 if (board.host.upright and not is_low) or height > 100 else 0
        middle, room = pose.at(-15 * is_low, rise), width - 14 - 30 * is_low
        paint.text((key, "label"), middle, label, 28, ink, bold=True, width=room)
        if is_low:
            cap = pose.at(width / 2 - 21, 0)
            paint.add(Box((key, "cap"), cap, 26, 30, None, 6, ink, 2))
            paint.text((key, "key"), cap, str(seat), 22, ink)
        elif board.host.upright:
            paint.text((key, "key"), pose.at(0, -16), say("key {seat}", seat=seat), 22, ink)
        elif rise:
            paint.add(
                Picture(
                    (key, "icon"),
                    pose.at(0, -28),
                    "moments/button",
                    48,
                    opacity=1 if is_live else 0.4,
                )
            )
    # It still takes a press when dark, which is then too early, or noted as behind.
    paint.zone(Zone(key, pose, width, height, race=partial(_press, board, seat), group=seat))


def draw_tab(
    paint: Painter, board: Board, seat: Seat, prompt: Words, *, is_covered: bool = False
) -> None:
    """What a person is told, on their panel's rim: a refusal, their prompt, or the last move.

    If their hand `is_covered`, its warnings do not colour the tab.
    """
    match, panel = board.match, board.panels[seat]
    state, hand = match.seats[seat], match.hand(seat)
    fill, ink = paint.colour_of(seat), theme.INK
    if remark := state.remark:
        prompt, fill = remark.words, theme.ALARM
    elif seat in match.on_phone and match.view.asks.get(seat):
        prompt = say("Play on your phone, or hold its button to play here")
        if seat in paint.tapping:
            prompt = say("Play on your phone, or tap its button to play here")
    elif (state if is_covered else hand).offer.warns:
        fill = theme.ALARM
    elif not match.view.asks.get(seat) or not prompt:
        # For more than two, a line at every seat would crowd the pictures that tell the same.
        story = match.story[0] if match.story and len(match.people) <= 2 else ""
        prompt, fill, ink = prompt or state.tip or story, theme.INK, theme.PAPER
    text, room = paint.translate(prompt), panel.width - 2 * _CORNER
    if board.is_on_tv or not text or not match.players[seat].is_a_persons or match.keeps_a_secret:
        return
    scale = board.print_size(seat)
    width = board.host.stage.measure(text, 24 * scale, True)
    taken = _TAB_PICTURE if remark and remark.picture else 0
    room -= taken
    lines = _lines_on_tab(board, text, room, scale)
    size, height = 24 if lines == 1 else theme.SMALL, max(42, 8 + 27 * lines) * scale
    pose = panel.pose.at(0, panel.inward * (panel.depth + height - 34) / 2)
    if match.coaching:
        # A lesson's note lies on the rim, so only a warning is told, just inside it.
        if fill != theme.ALARM:
            return
        pose = pose.at(0, -panel.inward * (height - 6))
    line = theme.OUTLINE if fill == theme.INK else None
    paint.add(
        Box((seat, "tab", "box"), pose, min(width, room) + 36 + taken, height, fill, 21, line, 2)
    )
    middle = pose.at(taken / 2, 0)
    paint.text(
        (seat, "tab"), middle, text, size * scale, ink, bold=True, width=room + 4, lines=lines
    )
    if remark and remark.picture:
        spot = pose.at(-min(width, room) / 2 - 14, panel.inward * 8)
        pop = board.since((seat, "told"), remark).pop(0)
        paint.add(Picture((seat, "tab", "picture"), spot, remark.picture, 76, tweens=pop))


def _lines_on_tab(board: Board, text: str, room: float, scale: float) -> int:
    """A third line lies over the table, so large print shrinks before it takes one."""
    chosen, smallest = (
        len(lines_of(board.host.stage, text, theme.SMALL * each, room, bold=True))
        for each in (scale, 1)
    )
    return min(chosen, 2 if smallest <= 2 else 3)


def _press(board: Board, seat: Seat, stamp: Stamp) -> None:
    board.host.send(press(seat, stamp))
