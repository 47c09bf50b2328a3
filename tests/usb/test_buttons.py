"""What the table is told of USB buttons. The adapter's thread is never started here."""

import pytest

from kiosk.evdev import Nodes
from kiosk.settings import UsbButton
from kiosk.table.inputs import Notify, Plugged, Press, Release, Unplugged
from kiosk.table.presses import MS, Source
from kiosk.table.wire import Overflow
from kiosk.usb import UsbButtons
from tests.gadgets import BUZZ, ENCODER, KEYBOARD, MOUSE, PANEL

USB = Source("usb", late_ns=8 * MS)


class Rig:
    def __init__(self):
        self._sent, self.offered = [], []
        self.usb = UsbButtons(self._sent.append)

    def use(self, *buttons):
        """Each is a gadget and a switch, for seats 1 onwards."""
        nodes = {node.folder: node for node in Nodes().scan()}
        places = [(switch, nodes[gadget.folder]) for gadget, switch in buttons]
        self.usb.use({i: UsbButton(s, n.model, n.port) for i, (s, n) in enumerate(places, 1)})
        return self.told()

    def listen(self):
        self.usb.listen(self.offered.append)
        self.usb.scan()

    def told(self):
        self.usb.drain()
        self.usb.scan()
        sent, self._sent[:] = [*self._sent], []
        return sent

    def pressed(self):
        return [message.seat for message in self.told() if isinstance(message, Press)]


@pytest.fixture
def rig(ports):
    rig = Rig()
    yield rig
    rig.usb.close()


def test_two_presses_in_one_report_have_its_one_time(ports, rig):
    encoder = ports.plug(ENCODER)
    assert rig.use((encoder, "BTN_TOP"), (encoder, "BTN_THUMB")) == [
        Plugged(1, USB),
        Plugged(2, USB),
    ]
    encoder.send(("BTN_TRIGGER", 1), ("BTN_THUMB", 1), ("BTN_TOP", 1), at_ns=5 * MS)
    assert rig.told() == [Press(seat, 5 * MS, held=True, source=USB) for seat in (1, 2)]


@pytest.mark.parametrize(
    ("interval", "late_ms"), [("1ms", 1), ("10ms", 8), ("125us", 0.125), ("0ms", 8), (None, 8)]
)
def test_a_press_may_be_as_late_as_its_device_is_polled(ports, rig, interval, late_ms):
    [plugged] = rig.use((ports.plug(ENCODER, interval=interval), "BTN_TOP"))
    assert plugged.source.late_ns == late_ms * MS


def test_a_key_that_repeats_makes_one_press(ports, rig):
    keyboard = ports.plug(KEYBOARD)
    rig.use((keyboard, "KEY_A"))
    for at_ms, value in ((8, 1), (300, 2), (330, 2), (400, 0)):
        keyboard.send(("KEY_A", value), at_ns=at_ms * MS)
    assert rig.told() == [Press(1, 8 * MS, held=True, source=USB), Release(1, 400 * MS, "usb")]


def test_each_end_of_a_stick_or_a_hat_is_a_button_and_a_tremble_is_not(ports, rig):
    encoder, times_ns = ports.plug(ENCODER), iter(range(MS, 9999 * MS, 50 * MS))
    rig.use((encoder, "ABS_X-"), (encoder, "ABS_X+"), (encoder, "ABS_HAT0Y-"))
    for value in (127, 131, 120, 255, 200, 210, 0, 127):
        encoder.send(("ABS_X", value), at_ns=next(times_ns))
    encoder.send(("ABS_HAT0Y", -1))
    assert rig.pressed() == [2, 1, 3]


def test_a_button_that_is_down_when_it_is_plugged_in_is_no_press(ports, rig):
    encoder = ports.plug(ENCODER)
    encoder.send(("BTN_TOP", 1))
    rig.use((encoder, "BTN_TOP"))
    encoder.send(("BTN_TOP", 0))
    assert rig.told() == []


def test_an_overflow_is_told_and_invents_no_press(ports, rig):
    encoder = ports.plug(ENCODER)
    rig.use((encoder, "BTN_TOP"), (encoder, "BTN_THUMB"))
    encoder.send(("BTN_TOP", 1), at_ns=MS)
    encoder.send(("BTN_TOP", 0), ("BTN_THUMB", 1), at_ns=90 * MS, is_state=True)
    assert rig.told()[1:] == [Overflow(90 * MS), Release(1, 90 * MS, "usb")]


def test_a_button_is_missed_once_and_found_again_even_in_another_port(ports, rig):
    encoder = ports.plug(ENCODER)
    rig.use((encoder, "BTN_TOP"))
    ports.unplug(encoder)
    assert (rig.told(), rig.told(), encoder.readers) == ([Unplugged(1)], [], [])
    encoder = ports.plug(ENCODER, port="usb-4/input0")
    assert rig.told()[-1] == Plugged(1, USB)
    encoder.tap("BTN_TOP")
    assert rig.pressed() == [1]


def test_a_button_that_is_given_up_is_no_longer_missed(ports, rig):
    encoder = ports.plug(ENCODER)
    rig.use((encoder, "BTN_TOP"))
    ports.unplug(encoder)
    rig.told()
    assert rig.use() == [Unplugged(1, is_missed=False)]


def test_twins_are_told_apart_by_their_ports_in_whatever_order_they_come(ports, rig):
    left, right = ports.plug(ENCODER, port="left"), ports.plug(ENCODER, port="right")
    rig.use((left, "BTN_TOP"), (right, "BTN_TOP"))
    ports.unplug(left)
    ports.unplug(right)
    for seat, port in ((2, "right"), (1, "left")):
        encoder = ports.plug(ENCODER, port=port)
        rig.told()
        encoder.tap("BTN_TOP")
        assert rig.pressed() == [seat]


def test_twins_that_have_both_moved_are_not_guessed_at(ports, rig):
    twins = [ports.plug(ENCODER, port=port) for port in "ab"]
    rig.use(*((twin, "BTN_TOP") for twin in twins))
    for twin, port in zip(twins, "cd", strict=True):
        ports.unplug(twin)
        ports.plug(ENCODER, port=port)
    assert rig.told() == [Unplugged(1), Unplugged(2)]


def test_a_spare_twin_does_not_take_the_seat_of_one_that_is_unplugged(ports, rig):
    mine, _ = ports.plug(ENCODER, port="left"), ports.plug(ENCODER, port="right")
    rig.use((mine, "BTN_TOP"))
    ports.unplug(mine)
    assert rig.told() == [Unplugged(1)]


def test_the_halves_of_an_encoder_for_two_players_are_told_apart(ports, rig):
    first, second = ports.plug(ENCODER), ports.plug(ENCODER)
    rig.use((first, "BTN_TOP"), (second, "BTN_TOP"))
    second.tap("BTN_TOP")
    assert rig.pressed() == [2]


def test_a_forbidden_device_gets_its_remedy_until_it_can_be_read(ports, rig):
    encoder = ports.plug(ENCODER)
    encoder.is_forbidden = True
    [notice] = rig.use((encoder, "BTN_TOP"))
    assert "sudo adduser $USER input" in str(notice.words)
    encoder.is_forbidden = False
    assert rig.told() == [Plugged(1, USB), Notify("usb", None)]


def test_a_buzzer_lights_with_its_seat_and_goes_dark_at_the_end(ports):
    buzz, rig = ports.plug(BUZZ), Rig()
    rig.use(
        (buzz, "BTN_TRIGGER_HAPPY16"), (buzz, "BTN_TRIGGER_HAPPY5"), (buzz, "BTN_TRIGGER_HAPPY6")
    )
    rig.usb.light({1, 3, 6})
    assert buzz.lamps() == {4, 2}
    rig.usb.close()
    assert (buzz.lamps(), buzz.readers) == (set(), [])


def test_other_devices_are_read_only_while_somebody_listens(ports, rig):
    keyboard, panel = ports.plug(KEYBOARD), ports.plug(PANEL)
    rig.use((ports.plug(ENCODER), "BTN_TOP"))
    assert not keyboard.readers
    rig.listen()
    assert (len(keyboard.readers), panel.readers) == (1, [])
    rig.usb.listen(None)
    rig.told()
    assert not keyboard.readers


def test_one_press_offers_one_button_and_a_mouse_offers_none(ports, rig):
    pad, mouse = ports.plug(ENCODER), ports.plug(MOUSE)
    rig.listen()
    mouse.send(("BTN_LEFT", 1), ("ABS_X", 255))
    for values in (
        [("BTN_TL2", 1), ("ABS_Z", 40)],
        [("ABS_Z", 255)],
        [("BTN_TL2", 0), ("ABS_Z", 0)],
    ):
        pad.send(*values)
    pad.send(("ABS_X", 0), ("ABS_HAT0Y", 1))
    pad.send(("ABS_X", 127), ("ABS_HAT0Y", 0))
    pad.send(("ABS_X", 255))
    rig.told()
    assert [button.switch for button in rig.offered] == ["BTN_TL2", "ABS_X+"]
