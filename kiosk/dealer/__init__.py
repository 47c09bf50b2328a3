"""The card dealer on its serial port. The only importer of pyserial."""

from kiosk.dealer.link import Link, open_dealer

__all__ = ["Link", "open_dealer"]
