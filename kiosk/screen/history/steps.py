"""Replays a match's finished deals into still pictures, with every card face up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from kiosk.locale import Phrase
from kiosk.rules.actions import Action, Deal, Move, Race, Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Game, Names, Position
from kiosk.rules.real.events import Undid
from kiosk.rules.record import action_of, header_of
from kiosk.rules.rulebooks import Rulebooks
from kiosk.rules.stock import Got, Took
from kiosk.table import notes
from kiosk.table.journal import Entry, is_note
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.race_log import with_loser

_Played: TypeAlias = tuple[Entry, Action | None, list[Event]]
"""A note has no action."""


@dataclass(frozen=True)
class ReplayStep:
    lines: list[Phrase]
    position: Position
    actor: Seat | None
    held: tuple[Seat, Card] | None
    """A card that has been picked up, and is in no hand yet."""
    finish: RaceTimes | None
    """Of a race in which somebody pressed. A record from elsewhere may have no times."""


def points_by_deal(entries: Sequence[Entry], books: Rulebooks) -> list[dict[Seat, int]]:
    game = books.start(header_of(entries[0]))
    for _ in _played(game, entries, books):
        pass
    return game.position().deals


def race_pressed_in(entries: Sequence[Entry], seat: Seat, ms: float) -> RaceTimes | None:
    """The first in which this seat took this time, with those who pressed after it was written."""
    found = None
    for entry in entries:
        if entry.get("do") == "race":
            if found:
                break
            race = notes.race_times(entry)
            found = race if race.after_ms.get(seat) == ms else None
        elif found and isinstance(note := notes.note_of(entry), notes.Behind):
            found = with_loser(found, note)
    return found


def steps_of(
    entries: Sequence[Entry], deal: int, names: Names, books: Rulebooks
) -> list[ReplayStep]:
    """Of one deal, counting from 1. An action that shows nothing new has no step."""
    header = header_of(entries[0])
    game, tell = books.start(header), books[header.game].tell
    steps: list[ReplayStep] = []
    held, raced, own = None, 0, deal - len(header.earlier_deals)
    for entry, action, events in _of_deal(own, _played(game, entries, books)):
        if action is None:
            note = notes.note_of(entry)
            if isinstance(note, notes.Behind) and raced and (race := steps[raced].finish):
                steps[raced] = replace(steps[raced], finish=with_loser(race, note))
            continue
        position = game.position()
        held = _held(events, position) or (None if isinstance(action, Move) else held)
        shown = None
        if isinstance(action, Race):
            race = notes.race_times(entry)
            shown = race if race.first or race.after_ms.keys() & names else None
            raced = len(steps) if shown else 0
        lines = [line for event in events if (line := tell(event, names))]
        if lines or shown or not steps or position.hands != steps[-1].position.hands:
            actor = action.seat if isinstance(action, Move) else None
            steps.append(ReplayStep(lines, position, actor, held, shown))
    return steps


def _of_deal(number: int, played: Iterator[_Played]) -> Iterator[_Played]:
    """The deals are counted here, because each view of a match takes longer as the match grows."""
    openings: list[list[Event]] = []
    for entry, action, events in played:
        if isinstance(action, Deal):
            openings.append(events)
        elif any(isinstance(event, Undid) and event.what in openings[-1] for event in events):
            openings.pop()
        if len(openings) == number:
            yield entry, action, events


def _played(game: Game, entries: Sequence[Entry], books: Rulebooks) -> Iterator[_Played]:
    book = books[entries[0]["game"]]
    for entry in entries[1:]:
        action = None if is_note(entry) else action_of(entry, book)
        yield entry, action, game.apply(action) if action else []


def _held(events: list[Event], position: Position) -> tuple[Seat, Card] | None:
    for event in events:
        if isinstance(event, Got | Took) and event.card not in position.hands[event.seat]:
            return event.seat, event.card
    return None
