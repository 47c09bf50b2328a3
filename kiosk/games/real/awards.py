"""The awards that need no card to be known. Gringo on the screen gives those for calls too."""

from collections import Counter
from collections.abc import Iterable, Iterator

from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.real.events import Did, Undid
from kiosk.table.tallies import Deeds, Facts, TallyAward


def of_calls(right: Deeds, wrong: Deeds) -> Iterator[TallyAward]:
    yield TallyAward(
        "prizes/elephant",
        say("An elephant's memory"),
        right,
        lambda n: counted("{n} call, and it was right", "{n} calls, and none wrong", n),
        best=None,
        unless=wrong,
    )
    yield TallyAward(
        "prizes/target",
        say("Best aim"),
        right,
        lambda n: counted("{n} right call", "{n} right calls", n),
    )
    yield TallyAward(
        "prizes/lion",
        say("Bravest caller"),
        lambda facts: (*right(facts), *wrong(facts)),
        lambda n: counted("Risked {n} call", "Risked {n} calls", n),
    )


def _did(do: str) -> Deeds:
    """Less what was undone."""

    def seats(events: Iterable[Event]) -> Counter[Seat]:
        return Counter(did.seat for did in events if isinstance(did, Did) and did.do == do)

    def deeds(facts: Facts) -> Iterator[Seat]:
        undone = (event.what for event in facts.events if isinstance(event, Undid))
        return (seats(facts.events) - seats(undone)).elements()

    return deeds


TALLIES = (
    *of_calls(_did("right"), _did("wrong")),
    TallyAward(
        "hands/rock",
        say("Duellist"),
        _did("win"),
        lambda n: counted("Won {n} tie", "Won {n} ties", n),
        best=None,
    ),
)
