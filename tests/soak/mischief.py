"""What happens to the table besides touches. Each trick is a gesture, as in `fingers`."""

from kiosk.rules.actions import SEATS
from tests.soak.fingers import wait

NAMES = ("Inês", "Rui", "Avó Lurdes", "[b]Zé[/b]", "{name}", "'; --", "W" * 30, "a\tb\u202e", "🂡")


class Mischief:
    def __init__(self, family, dealer, usb, rng):
        self._family, self._dealer, self._usb, self._rng = family, dealer, usb, rng
        self._window = family.window

    def trick(self):
        tricks = {
            self._mash: 6,
            self._lean: 1,
            self._key: 6,
            self._type: 2,
            self._jam: 1,
            self._unplug: 0.1,
            lambda: self._usb.unplug_one(self._rng): 0.1,
        }
        return self._rng.choices(list(tricks), list(tricks.values()))[0]()

    def press(self, seat, seconds=0.005):
        if seat in self._usb.seats and self._rng.random() < 0.5:
            yield from self._usb.press(seat, seconds)
            return
        button = self._family.button(seat)
        button.drive_low()
        yield from wait(seconds)
        button.drive_high()

    def tie(self, seats):
        buttons = [self._family.button(seat) for seat in seats]
        for button in buttons:
            button.drive_low()
        yield from wait(0.005)
        for button in buttons:
            button.drive_high()

    def tidy_up(self):
        """The fakes remember all that they did, which is not the program's memory."""
        for pin in self._family.pins.pins.values():
            pin.clear_states()
        mechanism = self._dealer.mechanism
        mechanism.thrown.clear()
        mechanism.cards, mechanism.snags = 108, 0

    def _mash(self):
        buttons = [self._family.button(seat) for seat in self._rng.sample(SEATS, 3)]
        for _ in range(self._rng.randint(1, 6)):
            for button in self._rng.choices(buttons, k=4):
                (button.drive_low if button.state else button.drive_high)()
            yield
        for button in buttons:
            button.drive_high()

    def _lean(self):
        return self.press(self._rng.choice(SEATS), self._rng.uniform(0.1, 0.5))

    def _key(self):
        name = self._rng.choice([*"123456", *"123456", "escape", "enter", "backspace", "space"])
        self._window.key(name, frame=False)
        yield from wait(self._rng.choice([0, 0, 0, 0.3]))
        self._window.key(name, down=False, frame=False)

    def _type(self):
        self._window.kivy.dispatch("on_textinput", self._rng.choice(NAMES))
        yield

    def _jam(self):
        mechanism = self._dealer.mechanism
        mechanism.snags, mechanism.cards = self._rng.choice([(1, 108), (2, 108), (0, 0), (0, 3)])
        yield from wait(0.3)
        mechanism.snags, mechanism.cards = 0, 108

    def _unplug(self):
        self._rng.choice([self._dealer.unplug, self._dealer.unplug, self._dealer.reset])()
        yield from wait(self._rng.uniform(0, 0.5))
        self._dealer.plug_in()
