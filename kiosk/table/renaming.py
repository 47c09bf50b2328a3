"""Changing or deleting a person, in the history and then at the table."""

from collections.abc import Callable
from concurrent.futures import Future

from kiosk.table.archive import Archive
from kiosk.table.inputs import Rename
from kiosk.table.people import Person


def change_person(
    archive: Archive, send: Callable[..., None], old: Person, new: Person | None
) -> Future[None]:
    """The table is told once the history has it, even if the page has been closed meanwhile."""

    def when_done(change: Future[None]) -> None:
        if not change.exception():
            send(Rename(old, new))

    change = archive.rename(old, new)
    change.add_done_callback(when_done)
    return change
