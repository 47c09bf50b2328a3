"""What firmware/dealer.c does. The tests hold the two to the same cases."""

from kiosk.dealer import protocol
from kiosk.dealer.protocol import Greeting, MoveOrder, MoveResult, Poll, Sensors, Status
from kiosk.dealer.simulator.mechanism import Motors
from kiosk.dealer.simulator.motion import MotorControl

_QUIET_MS, _GREETING_MS, _GAP_MS = 1000, 250, 50


class Twin:
    def __init__(self, version: int = protocol.VERSION, revision: int = protocol.REVISION) -> None:
        self._version, self._revision = version, revision
        self._boot = 0xFFFF  # as a blank EEPROM
        self.reset()

    @property
    def result(self) -> MoveResult:
        return self._motion.result

    def reset(self) -> None:
        self._is_booted = False
        self._parser = protocol.Parser()
        self._motion = MotorControl(0)
        self._number = 0
        self._quiet_ms = _QUIET_MS
        self._gap_ms = 0
        self._output = b""

    def receive(self, data: bytes) -> None:
        if not self._is_booted:
            return
        self._gap_ms = 0
        for message in self._parser.take(data):
            if isinstance(message, MoveOrder):
                self._consider(message)
            elif not isinstance(message, Poll):
                continue
            self._quiet_ms = 0
            sensors = Sensors(self._motion.sensors)
            self._output += protocol.encode(Status(self._boot, self._number, self.result, sensors))

    def transmit(self) -> bytes:
        output, self._output = self._output, b""
        return output

    def tick(self, sensors: int) -> Motors:
        if not self._is_booted:
            self._is_booted, self._boot = True, protocol.after(self._boot)
        self._motion.sensors = sensors
        self._gap_ms += 1
        if self._gap_ms == _GAP_MS:
            self._parser.clear()
        if self._quiet_ms >= _QUIET_MS and (self._quiet_ms - _QUIET_MS) % _GREETING_MS == 0:
            self._output += protocol.encode(Greeting(self._version, self._boot, self._revision))
        self._quiet_ms += 1
        if self._quiet_ms == _QUIET_MS:
            self._motion.stop()
        return self._motion.tick()

    def _consider(self, move: MoveOrder) -> None:
        is_next = (move.boot, move.number) == (self._boot, protocol.after(self._number))
        is_possible = move.tenths <= protocol.TENTHS_MAX and move.strength <= protocol.STRENGTH_MAX
        if is_next and is_possible and self.result is not MoveResult.BUSY:
            self._number = move.number
            self._motion.start(move.tenths, move.strength)
