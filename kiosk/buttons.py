"""The wired buttons and the USB ones as one set, which can be rearranged while it is in use."""

import threading
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from kiosk.locale import Problem, Words
from kiosk.panel import open_panel
from kiosk.panel.opening import by_seat
from kiosk.rules.actions import Seat
from kiosk.settings import Settings, save
from kiosk.settings.keys import differences
from kiosk.settings.learning import AnyButton
from kiosk.table.inputs import Input, Notify
from kiosk.table.wire import Edge, WireMessage
from kiosk.usb import UsbButtons

if TYPE_CHECKING:
    from kiosk.panel.panel import ButtonPanel


class AllButtons:
    """It starts with the USB buttons. `send` is called from any thread, and must only enqueue."""

    def __init__(
        self, settings: Settings, config: Path | None, send: Callable[[Input], None]
    ) -> None:
        self.settings = self._saved = settings
        self.usb = UsbButtons(send)
        self.usb.use(settings.usb.by_seat)
        self.usb.start()
        self._config, self._send = config, send
        self._panel: ButtonPanel | None = None
        self._pin_factory: Any = None
        self._lit: Collection[Seat] = ()
        self._listener: Callable[[AnyButton], None] | None = None
        self._rewiring = threading.Lock()
        self._saver = ThreadPoolExecutor(1, "saving buttons")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Finish saving, put out the lamps, and give back the devices. It may be called twice."""
        self._saver.shutdown()
        self.usb.close()
        if self._panel:
            self._panel.close()

    def claim_pins(self, factory: Any = None) -> None:
        """Add the wired buttons. It raises as `open_panel` does."""
        pins = by_seat(self.settings.panel.buttons)

        def hear(message: WireMessage) -> None:
            self._send(message)
            if (listener := self._listener) and isinstance(message, Edge) and message.closed:
                listener(pins[message.seat])

        self._pin_factory = factory
        self._panel = open_panel(self.settings.panel, hear, factory)

    @property
    def has_pins(self) -> bool:
        return self._panel is not None

    @property
    def alive(self) -> bool:
        panel = self._panel
        return self.usb.alive and (panel is None or panel.alive)

    @property
    def troubles(self) -> list[Words]:
        return self.usb.troubles

    def drain(self) -> None:
        with self._rewiring:
            if self._panel:
                self._panel.drain()
        self.usb.drain()

    def light(self, seats: Collection[Seat]) -> None:
        with self._rewiring:
            self._lit = seats
            if self._panel:
                self._panel.light(seats)
        self.usb.light(seats)

    def listen(self, listener: Callable[[AnyButton], None] | None) -> None:
        """It is given every press of any button, from any thread, and must only enqueue."""
        self._listener = listener
        self.usb.listen(listener)

    def use(self, settings: Settings) -> None:
        """Raises `Problem` if the pins have changed, and cannot be claimed again."""
        old, self.settings = self.settings, settings
        self.usb.use(settings.usb.by_seat)
        if settings.panel == old.panel or self._panel is None:
            return
        with self._rewiring:
            panel, self._panel = self._panel, None
            panel.close()
            self.claim_pins(self._pin_factory)
        self.light(self._lit)

    def save(self) -> Path:
        """Write the buttons that are in use to the settings file, or raise `Problem`."""
        path = save(self._config, differences(self._saved, self.settings))
        self._saved = self.settings
        return path

    def keep(self, settings: Settings) -> None:
        """Use and save these without keeping the caller waiting. The table tells of a failure."""
        self._saver.submit(self._keep, settings)

    def _keep(self, settings: Settings) -> None:
        try:
            self.use(settings)
            self.save()
        except Problem as problem:
            self._send(Notify("learning", problem.words))
        else:
            self._send(Notify("learning", None))
