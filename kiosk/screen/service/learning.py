"""Setting up the buttons: each seat's place lights in turn, and somebody presses its button."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import Heading, draw_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.places import NEIGHBOUR, PLACES, sides
from kiosk.screen.scene import Pose
from kiosk.settings.learning import AnyButton, Learning
from kiosk.table.inputs import OverrideLamps
from kiosk.table.snapshot import Snapshot

_SHEET = 860, 480
_PLACE = 480, 200
_MARGIN = 20
_HOLD_NS = 2_000_000_000
_LOOK_AGAIN_S = 0.5
"""A device that cannot be read may be plugged in at any time, and nothing else would show it."""


class LearningPage:
    """Each answer is used and saved at once, so leaving at any point loses nothing."""

    def __init__(self, host: Host, seat: Seat) -> None:
        assert host.services.buttons
        self._host, self._buttons = host, host.services.buttons
        self._pose = sides(host.upright)[-1 if seat in (3, 4) else 0]
        self._learning = Learning(self._buttons.settings)
        self._presses: SimpleQueue[AnyButton] = SimpleQueue()
        self._taken_by: Seat | None = None
        self._lit: frozenset[Seat] | None = None
        self._down_ns: dict[Seat, int] = {}
        self._buttons.listen(self._hear)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        while not self._presses.empty():
            self._answer(self._presses.get())
        lit = frozenset(
            seat for seat, pressed in self._learning.learned.items() if pressed is not None
        )
        if lit != self._lit:
            self._lit = lit
            self._host.send(OverrideLamps(lit))
        self.draw_question(paint, snapshot)
        self._host.stage.wake(_LOOK_AGAIN_S)
        self._close_if_held(snapshot, paint.now_ns)

    def draw_question(self, paint: Painter, snapshot: Snapshot) -> None:
        self._draw_sheet(paint)
        for seat in SEATS:
            self._draw_place(paint, seat, snapshot)

    def _close_if_held(self, snapshot: Snapshot, now_ns: int) -> None:
        """The way out on a television, which cannot be touched."""
        down = (seat for seat in self._lit or () if snapshot.buttons[seat].down)
        self._down_ns = {seat: self._down_ns.get(seat, now_ns) for seat in down}
        if now_ns - min(self._down_ns.values(), default=now_ns) >= _HOLD_NS:
            self._host.close()

    def _hear(self, button: AnyButton) -> None:
        self._presses.put(button)
        self._host.stage.wake()

    def _answer(self, button: AnyButton | None) -> None:
        learning = self._learning
        owner = None if button is None else learning.owner(button)
        if learning.asked and not owner:
            learning.answer(button)
            self._buttons.keep(learning.settings)
        # The button that was just learned may only be bouncing.
        self._taken_by = owner if owner not in [*learning.learned][-1:] else None

    def _draw_sheet(self, paint: Painter) -> None:
        pose, seat, width = self._pose, self._learning.asked, _SHEET[0] - 80
        heading = Heading("learn", say("Set up the buttons"), "moments/button")
        draw_sheet(paint, pose, _SHEET, heading, self._host.close)
        ask = say("Press the button for seat {seat}", seat=seat) if seat else say("All set!")
        paint.text("ask", pose.at(0, 72), ask, 46, theme.GOLD, bold=True, width=width)
        trouble = self._trouble()
        colour = theme.ALARM if trouble else theme.MIST
        advice = trouble or (
            say("An arcade button, a gamepad, a buzzer or a key will do.")
            if seat
            else say("Try them now. To change one, tap its place.")
        )
        paint.text("advice", pose.at(0, -30), advice, colour=colour, width=width, lines=3)
        if self._lit:
            hold = say("To finish, you can also hold a button down.")
            paint.text("hold", pose.at(0, -100), hold, theme.SMALL, theme.MIST, width=width)
        size, none = (380, 80), partial(self._answer, None) if seat else None
        paint.button("no button", pose.at(-200, -166), size, say("No button there"), none)
        paint.button(
            "learned",
            pose.at(200, -166),
            size,
            say_in("learning", "Done"),
            self._host.close,
            colour=None if seat else theme.GOLD,
            icon="check",
        )

    def _trouble(self) -> Words:
        if self._taken_by and self._learning.asked:
            return say("That one is seat {seat}'s. Press another.", seat=self._taken_by)
        return next(iter(self._buttons.troubles), "")

    def _draw_place(self, paint: Painter, seat: Seat, snapshot: Snapshot) -> None:
        pose, key = _place(seat, self._host.upright), ("place", seat)
        is_asked, button = seat == self._learning.asked, snapshot.buttons[seat]
        colour = paint.colour_of(seat) if is_asked or button.down else None
        ink = theme.INK if colour else theme.PAPER
        paint.button(key, pose, _PLACE, "", partial(self._learning.ask_from, seat), colour=colour)
        paint.badge((key, "seat"), pose.at(-170, 0), seat, 88)
        words = say("Press this one!") if is_asked else self._described(seat, snapshot)
        size = theme.LARGE if is_asked else theme.BODY
        paint.text(key, pose.at(58, 0), words, size, ink, bold=True, width=320, lines=3)

    def _described(self, seat: Seat, snapshot: Snapshot) -> Words:
        button = snapshot.buttons[seat]
        if usb := self._learning.settings.usb.by_seat.get(seat):
            name = usb.device_name
            return name if button.usb else say("Unplugged: {name}", name=name)
        if button.proven or isinstance(self._learning.learned.get(seat), int):
            return say("Wired button")
        return say("Button on the screen")


def draw_learning_door(paint: Painter, host: Host, corner: Pose, enter: Callable[[], None]) -> None:
    """Beside the close button of the sheet that has this top right corner."""
    if host.services.buttons:
        label = say("Set up the buttons")
        paint.button("learning", corner.at(-280, -48), (360, 60), label, enter, icon="gamepad")


def _place(seat: Seat, upright: bool) -> Pose:
    """At the seat's edge, in line with its button."""
    width, depth = _PLACE
    from_edge = width if upright and seat not in NEIGHBOUR else depth
    pose = PLACES[seat].at(0, _MARGIN + from_edge / 2)
    return pose._replace(angle=0) if upright else pose
