"""The dealer, its port and its sensors. Nothing moves, and no card is thrown."""

from msgspec.structs import replace

from kiosk.checks.check import Check
from kiosk.dealer import states
from kiosk.dealer.blocking import BlockingDealer
from kiosk.dealer.protocol import Sensors
from kiosk.dealer.simulator import Simulator
from kiosk.settings import DealerSettings
from kiosk.table.dealing import DealerState


def check_dealer(
    settings: DealerSettings, simulate: bool = False, *, table_may_run: bool = False
) -> list[Check]:
    """A table with no dealer fails only if the settings name a port."""
    if simulate:
        with Simulator(speed=50) as simulator:
            return check_dealer(replace(settings, port=simulator.port))
    with BlockingDealer(settings) as dealer:
        state, sensors = dealer.state, dealer.sensors
    if table_may_run and state.port and state == states.busy(state.port):
        found = f"Another program, perhaps the table, is using {state.port}."
        return [Check("dealer.port", "skip", found, "To check the dealer, close it first.")]
    if state.status == "wrong_firmware":
        return [_answered(state), Check("dealer.firmware", "fail", state.words)]
    if state.status != "ready" or sensors is None:
        return [_missing(settings, state)]
    return [_answered(state), _firmware(state), _barrier(sensors), _hopper(sensors)]


def _answered(state: DealerState) -> Check:
    return Check("dealer.port", "pass", f"A dealer answers on {state.port}.")


def _firmware(state: DealerState) -> Check:
    if state.is_outdated:
        return Check("dealer.firmware", "warn", state.words)
    return Check("dealer.firmware", "pass", "The dealer's firmware matches this program.")


def _missing(settings: DealerSettings, state: DealerState) -> Check:
    if state == states.switched_off():
        return Check("dealer.port", "skip", state.words)
    if state == states.not_found():
        return Check("dealer.port", "skip", "No dealer is plugged in. The table needs none.")
    return Check("dealer.port", "warn" if settings.port == "auto" else "fail", state.words)


def _barrier(sensors: Sensors) -> Check:
    if Sensors.BARRIER_CUT not in sensors:
        return Check("dealer.barrier", "pass", "The light barrier is clear.")
    remedy = "Take any card out of the mouth. If there is none, line up the barrier's two halves."
    return Check("dealer.barrier", "fail", "The light barrier is cut.", remedy)


def _hopper(sensors: Sensors) -> Check:
    if Sensors.HAS_CARDS in sensors:
        return Check("dealer.hopper", "pass", "There are cards in the hopper.")
    remedy = "If it does hold cards, turn the trimmer of the sensor under them."
    return Check("dealer.hopper", "warn", "The hopper seems empty.", remedy)
