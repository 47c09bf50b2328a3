"""What the middle of the table says: how things stand, and what to do."""

from collections import Counter
from typing import NamedTuple

from kiosk.locale import Words, counted, listed, say
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.game import Event, Names
from kiosk.rules.real.events import ByHand, Counted, Did, Undid
from kiosk.rules.real.state import Hopper
from kiosk.rules.real.telling import cards_owed, put_back, tell
from kiosk.rules.real.view import RealView
from kiosk.table.dealing import advice
from kiosk.table.snapshot import Dealer, Snapshot

_MOST_NAMED = 3


class Headline(NamedTuple):
    title: Words
    hint: Words = ""
    trouble: Words = ""
    """What to do about the dealer. It takes the place of the scores."""
    put_back: Words = ""
    """The cards that an undo wants back in the dealer. So does this."""


def headline(view: RealView, snapshot: Snapshot, names: Names) -> Headline:
    event = _last_told(snapshot, names)
    if not (words := _out_of_turn(view, snapshot, names)):
        hint = _chore(event, view, names) or _hint(view, snapshot.dealer, names)
        words = Headline(_deal_name(view, view.deal), hint)
    return words._replace(put_back=put_back(event) or "") if isinstance(event, Undid) else words


def footer(view: RealView, snapshot: Snapshot, names: Names, above: Headline) -> Words:
    """What happened last, less whatever is stale or the headline says already."""
    event = _last_told(snapshot, names)
    match event:
        case Undid(what):
            event = Undid(what, cards=0)
        case Did(_, "load" | "retry") if not (view.hopper and view.hopper.is_running):
            return ""
        case Did(_, "wrong") if not view.hopper:
            return ""
        case Counted():
            return ""  # The sums are revealed together.
    line = (event and tell(event, names)) or ""
    return "" if line in (above.title, above.hint) else line


def _last_told(snapshot: Snapshot, names: Names) -> Event | None:
    events = snapshot.match.events if snapshot.match else ()
    return next((event for event in reversed(events) if tell(event, names)), None)


def _out_of_turn(view: RealView, snapshot: Snapshot, names: Names) -> Headline | None:
    if view.callers:
        return _of_a_press(view, names)
    if view.phase == "count":
        late = [name for seat, name in names.items() if seat not in view.points]
        who = listed(late) if len(late) <= _MOST_NAMED else say("{n} players", n=len(late))
        return Headline(say("Add up your cards"), say("Waiting for {names}", names=who))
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


def _chore(event: Event | None, view: RealView, names: Names) -> Words:
    """What the players must do with their own hands, after this."""
    match event:
        case ByHand(owed) if owed:
            return tell(event, names) or ""
        case Did(seat, "wrong") if not view.hopper:
            return say("Wrong! {name}, take a penalty card from the stock.", name=names[seat])
    return ""


def _with_the_dealer(view: RealView, hopper: Hopper, names: Names) -> Words:
    if view.phase == "dealing":
        return say("Dealing. Keep your hands clear.")
    if view.served is None:
        return say("This is the last turn. When it is over, count the points.")
    if hopper.needs_discards and hopper.spare_discards:
        return say("Shuffle the discards, all but the top one, and put them in the dealer.")
    if view.blocker:
        return say("Last lap: the next card is for {name}.", name=names[view.served])
    if hopper.has_pile and not view.armed:
        return say("No more calls until {name} plays again.", name=names[view.first])
    return say("The next card is for {name}.", name=names[view.served])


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
    elif hopper.trouble == "empty":
        words = _of_no_cards(view, hopper) or words
    return Headline(_title_of_trouble(hopper), owed, words)


def _title_of_trouble(hopper: Hopper) -> Words:
    """It counts the tries, so that one that fails at once still changes the screen."""
    if hopper.tries > 1:
        return say("No card after {n} tries", n=hopper.tries)
    if hopper.trouble == "empty" and not hopper.seemed_empty:
        return say("The dealer is empty")
    return say("The dealer needs help")


def _of_no_cards(view: RealView, hopper: Hopper) -> Words:
    if view.has_run_out:
        return say("The stock has run out for the third time, so the level ends. Count the points.")
    if hopper.tries > 1:
        return say(
            "The dealer still sees no cards. Check that they are in the hopper, lying flat, "
            "and that the sensor under them is clean."
        )
    if hopper.seemed_empty:
        return say(
            "The dealer sees no cards, but {n} should be left. Square them, and try again.",
            n=hopper.cards,
        )
    if hopper.spare_discards:
        return say("Shuffle the discards, all but the top one, and put them in the dealer.")
    return ""
