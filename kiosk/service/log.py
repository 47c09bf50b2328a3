"""What goes to the journal. Anybody with a shell can read it in mid-match, so it names no card.

An exception's message may hold one, as in KeyError('7H'), and so may what a library logs. Of those
only the kind and the place are kept.
"""

import faulthandler
import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from kiosk.files import printable
from kiosk.locale import Problem, Words
from kiosk.locale.catalog import Translator
from kiosk.rules.game import Refused
from kiosk.table.effects import ShowSnapshot

LOG = logging.getLogger("gringo")

_PRIORITIES = {logging.INFO: 6, logging.WARNING: 4}
_ERROR = 3
_ABOUT_THE_MACHINE = ("angles", "buttons", "record", "selftest", "settings", "store")
"""Notices whose words are logged. Any other may quote a match."""


@contextmanager
def logging_to_the_journal() -> Iterator[None]:
    """Takes over the process's logging for good. A crash inside ends it with status 1."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet())
    logging.basicConfig(handlers=[handler], force=True)
    LOG.setLevel(logging.INFO)
    threading.excepthook = lambda crash: LOG.error("A thread failed.", exc_info=crash.exc_value)
    sys.unraisablehook = lambda crash: LOG.error("A callback failed.", exc_info=crash.exc_value)
    # The watchdog's SIGABRT then shows where each thread was, by file and line alone.
    faulthandler.enable()
    try:
        yield
    except Exception as crash:
        if isinstance(crash, Problem) and not isinstance(crash, Refused):
            raise
        LOG.exception("The table crashed.")
        raise SystemExit(1) from None


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = f"{record.name} complained, at {record.filename}:{record.lineno}."
        if record.name == LOG.name:
            text = record.getMessage()
        crash = record.exc_info[1] if record.exc_info else None
        lines = "\n".join([text, *_places(crash)]).splitlines()
        priority = _PRIORITIES.get(record.levelno, _ERROR)
        return "\n".join(f"<{priority}>{printable(line)}" for line in lines)


def _places(crash: BaseException | None) -> Iterator[str]:
    seen: list[BaseException] = []
    while crash is not None and crash not in seen:
        yield f"{'After ' if seen else ''}{type(crash).__name__}, raised at:"
        for frame in traceback.extract_tb(crash.__traceback__):
            yield f"  {frame.filename}:{frame.lineno}, in {frame.name}"
        seen.append(crash)
        crash = crash.__cause__ or crash.__context__


class MatchLog:
    """One of the loop's viewers. It logs matches, notices and the dealer's comings and goings."""

    def __init__(self) -> None:
        self._match: int | None = None
        self._dealer: str | None = None
        self._notices: dict[str, Words] = {}

    def __call__(self, show: ShowSnapshot) -> None:
        match, dealer = show.snapshot.match, show.snapshot.dealer.state
        if match and match.serial != self._match:
            LOG.info("Playing %s, at seats %s.", match.header.game, sorted(match.players))
        elif not match and self._match:
            LOG.info("Back in the lobby.")
        if dealer and dealer.status != self._dealer:
            LOG.info("The dealer's state: %s.", dealer.status)
        self._note(show.snapshot.notices)
        self._match = match.serial if match else None
        self._dealer = dealer.status if dealer else None

    def _note(self, notices: dict[str, Words]) -> None:
        for topic, words in notices.items():
            if words == self._notices.get(topic):
                continue
            if topic.startswith(_ABOUT_THE_MACHINE):
                LOG.warning("On the table: %s", Translator("en")(words))
            else:
                LOG.warning("On the table: a notice about %s.", topic)
        self._notices = notices
