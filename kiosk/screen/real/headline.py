"""What the middle of the table says: how things stand, and what to do."""

from collections import Counter
from typing import NamedTuple

from kiosk.locale import Words, counted, listed, say
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.game import Event, Names
from kiosk.rules.real.events import ByHand, Undid
from kiosk.rules.real.state import Hopper
from kiosk.rules.real.telling import cards_owed, put_back, tell
from kiosk.rules.real.view import RealView
from kiosk.table.dealing import advice
from kiosk.table.snapshot import Dealer, Snapshot


class Headline(NamedTuple):
    title: Words
    hint: Words = ""
    trouble: Words = ""
    """What to do about the dealer. It takes the place of the scores."""


def deals_by_hand(view: RealView, snapshot: Snapshot) -> bool:
    """With no dealer to choose, nobody is asked whether to use it."""
    return "load" in view.moves[view.first] and not snapshot.dealer.is_ready


def headline(view: RealView, snapshot: Snapshot, names: Names) -> Headline:
    event = _last_told(snapshot, names)
    chore = _chore(event, names) if event else ""
    if not (words := _out_of_turn(view, snapshot, names)):
        return Headline(_deal_name(view, view.deal), chore or _hint(view, snapshot.dealer, names))
    if chore and isinstance(event, Undid):
        return words._replace(hint=say("{line} {more}", line=chore, more=words.hint))
    return words


def footer(snapshot: Snapshot, names: Names, above: Headline) -> Words:
    """What happened last, less whatever the headline says already."""
    event = _last_told(snapshot, names)
    if isinstance(event, Undid):
        event = Undid(event.what, cards=0)
    line = (event and tell(event, names)) or ""
    return "" if line in (above.title, above.hint) else line


def _last_told(snapshot: Snapshot, names: Names) -> Event | None:
    events = snapshot.match.events if snapshot.match else ()
    return next((event for event in reversed(events) if tell(event, names)), None)


def _out_of_turn(view: RealView, snapshot: Snapshot, names: Names) -> Headline | None:
    if view.callers:
        return _of_a_press(view, names)
    if view.phase == "count":
        late = listed(name for seat, name in names.items() if seat not in view.points)
        return Headline(say("Add up your cards"), say("Waiting for {names}", names=late))
    if view.phase == "ended":
        return _of_the_end(view, names)
    if view.hopper and view.hopper.trouble:
        return _of_trouble(view, view.hopper, snapshot.dealer, names)
    return None


def _deal_name(view: RealView, deal: int) -> Words:
    return level_name(view.levels[deal - 1]) if view.levels else say("Game {number}", number=deal)


def _hint(view: RealView, dealer: Dealer, names: Names) -> Words:
    if view.hopper:
        return _with_the_dealer(view, view.hopper, names)
    press = say("Press your button to call Gringo.")
    if view.levels:
        press = say("Press your button to claim a discard.")
    if "load" not in view.moves[view.first]:
        return press
    if dealer.is_ready:
        cards = sum(worth.copies for worth in view.pack.values())
        return say("Shuffle all {cards} cards, and put them in the dealer.", cards=cards)
    if dealer.state and dealer.state.port:
        return dealer.state.words
    return say("{line} {more}", line=say("Deal {n} cards each.", n=view.hand), more=press)


def _chore(event: Event, names: Names) -> Words:
    """What the players must do with their own hands, after this."""
    if isinstance(event, Undid):
        return put_back(event) or ""
    return (isinstance(event, ByHand) and event.owed and tell(event, names)) or ""


def _with_the_dealer(view: RealView, hopper: Hopper, names: Names) -> Words:
    if view.phase == "dealing":
        return say("Dealing. Keep your hands clear.")
    if view.turn is None:
        return say("This is the last turn. When it is over, count the points.")
    if hopper.needs_discards:
        return say("Shuffle the discards, all but the top one, and put them in the dealer.")
    if view.blocker:
        return say("Last lap: the next card is for {name}.", name=names[view.turn])
    if not view.armed:
        return say("No more calls until {name} plays again.", name=names[view.first])
    return say("The next card is for {name}.", name=names[view.turn])


def _of_a_press(view: RealView, names: Names) -> Headline:
    named = listed(names[seat] for seat in view.callers)
    if view.phase == "tie":
        return Headline(say("A tie!"), say("Rock, paper, scissors: who wins?"))
    if view.phase == "call":
        title = say("{name} called Gringo!", name=named)
        return Headline(title, say("Right, wrong or an accident?"))
    if len(view.callers) > 1:
        return Headline(say("A tie!"), say("It goes to who plays sooner."))
    title = say("{name} claimed the discard!", name=named)
    return Headline(title, say("Unless the next player wants it."))


def _of_the_end(view: RealView, names: Names) -> Headline:
    if view.over:
        named, count = listed(names[seat] for seat in view.leaders), len(view.leaders)
        won = counted(
            "{names} has won the match!", "{names} have won the match!", count, names=named
        )
        return Headline(won)
    if view.levels:
        title = say("Level {number} is over", number=view.levels[view.deal - 1])
        return Headline(title, say("Next comes {level}", level=_deal_name(view, view.deal + 1)))
    winners = view.winners[-1]
    named = listed(names[seat] for seat in winners)
    title = counted("{names} wins", "{names} win", len(winners), names=named)
    return Headline(title, say("The lowest total wins the game."))


def _of_trouble(view: RealView, hopper: Hopper, dealer: Dealer, names: Names) -> Headline:
    owed = say("Still to deal: {cards}", cards=cards_owed(Counter(hopper.owed), names))
    if hopper.trouble is None or hopper.trouble == "stopped":
        return Headline(say("The dealer has stopped"), owed, say("Go on when you are ready."))
    words: Words = advice(hopper.trouble) or ""
    if hopper.trouble == "unknown":
        title = say("Did the card come out?")
        return Headline(title, say("It was for {name}.", name=names[hopper.owed[0]]), words)
    if hopper.trouble == "absent" and dealer.is_ready:
        words = say("The dealer is back. Try again.")
    elif dealer.state and dealer.state.status == "wrong_firmware":
        words = dealer.state.words
    elif view.has_run_out:
        words = say(
            "The stock has run out for the third time, so the level ends. Count the points."
        )
    elif hopper.trouble == "empty" and hopper.seemed_empty:
        words = say(
            "The dealer sees no cards, but {n} should be left. Square them, and try again.",
            n=hopper.cards,
        )
    elif hopper.trouble == "empty" and view.phase != "dealing":
        words = say("Shuffle the discards, all but the top one, and put them in the dealer.")
    return Headline(say("The dealer needs help"), owed, words)
