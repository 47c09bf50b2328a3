"""Each state of the dealer, in words that say what to do."""

import errno

from kiosk.dealer.protocol import REVISION, VERSION
from kiosk.locale import say
from kiosk.table.dealing import DealerState


def switched_off() -> DealerState:
    return DealerState("absent", say("The dealer is switched off in the settings."))


def not_found() -> DealerState:
    return DealerState("absent", say("No dealer is plugged in. Plug it in, or deal by hand."))


def connecting(port: str) -> DealerState:
    return DealerState("connecting", say("The dealer is starting up."), port)


def ready(port: str, revision: int) -> DealerState:
    if revision >= REVISION:
        return DealerState("ready", say("The dealer is ready."), port)
    words = say(
        "There is newer firmware for the dealer. Close the table and run: gringo dealer flash"
    )
    return DealerState("ready", words, port, is_outdated=True)


def lost(port: str) -> DealerState:
    words = say("The dealer is not answering. Check its cable, or deal by hand.")
    return DealerState("absent", words, port)


def silent(port: str) -> DealerState:
    words = say(
        "The device on {port} does not answer as a dealer. If it is one, run: gringo dealer flash",
        port=port,
    )
    return DealerState("absent", words, port)


def wrong_firmware(port: str, version: int) -> DealerState:
    if version < VERSION:
        words = say(
            "The dealer's firmware is older than this program. To update the dealer, "
            "close the table and run: gringo dealer flash"
        )
    else:
        words = say(
            "The dealer's firmware is newer than this program. Update the program, "
            "or close the table and run: gringo dealer flash"
        )
    return DealerState("wrong_firmware", words, port)


def busy(port: str) -> DealerState:
    words = say("Another program, perhaps the table, is using {port}. Close it first.", port=port)
    return DealerState("absent", words, port)


def unopened(port: str, error: Exception) -> DealerState:
    match getattr(error, "errno", None):
        case errno.ENOENT | errno.ENODEV | errno.ENXIO:
            words = say("There is no dealer on {port}. Plug it in, or deal by hand.", port=port)
        case errno.EACCES | errno.EPERM:
            words = say(
                "This user may not open {port}. Add it to the group dialout, and log in again.",
                port=port,
            )
        case errno.EAGAIN | errno.EBUSY:
            return busy(port)
        case _:
            words = say("{port} does not work as a serial port. Check its name.", port=port)
    return DealerState("absent", words, port)
