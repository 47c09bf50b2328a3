"""What is going on, in words, for the table and the phones alike."""

from itertools import islice

from kiosk.locale import Words, listed, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Rulebook
from kiosk.table.snapshot import MatchState


def last_moves(match: MatchState, book: Rulebook) -> tuple[Words, ...]:
    """Two lines, the latest first."""
    if match.card_is_coming or match.keeps_a_secret:
        return ()
    lines = (book.tell(event, match.names) for event in reversed(match.events))
    return tuple(islice(filter(None, lines), 2))


def who_is_awaited(match: MatchState) -> Words:
    view, race, names = match.view, match.race, match.names
    if match.keeps_a_secret:
        return ""
    if race and race.phase == "latched" and race.waiting_on:
        first, name = listed(names[seat] for seat in race.first), names[race.waiting_on]
        return say("{first} pressed first · waiting on {name}", first=first, name=name)
    if view.asks and list(view.asks) != [view.turn]:
        return say("Waiting for {names}", names=listed(names[seat] for seat in view.asks))
    if match.awaited:
        return say("Waiting for {names}", names=listed(names[s] for s in sorted(match.awaited)))
    if view.turn:
        return say("{name} is playing", name=names[view.turn])
    return say("The match is over.") if view.over else ""


def status_of(match: MatchState, seat: Seat) -> Words:
    race = match.race
    if match.paused:
        return say("The game is paused.")
    if match.players[seat].away and match.view.playing:
        return say("A robot is playing for you.")
    if match.view.asks.get(seat) and not match.keeps_a_secret:
        return say("Your turn")
    if seat in match.awaited and not match.moments:
        return say("Ready to go on?")
    if race and race.phase == "open" and race.span_ns and seat in race.entitled:
        return say("Look at the screen!")
    return who_is_awaited(match)
