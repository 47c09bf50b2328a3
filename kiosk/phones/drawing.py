"""Draws the seat model for a phone, from that seat's hand and public facts alone."""

from msgspec.structs import replace

from kiosk.controls.offer import PHONE, SKIP_MOMENT
from kiosk.locale import Words, listed, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import PhoneLayout, PhonePage
from kiosk.phones.recipient import Recipient
from kiosk.rules.actions import Seat
from kiosk.table.effects import ShowSnapshot
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.games import Description, Games
from kiosk.table.modes import Coaching
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Hand, Snapshot

NOT_PLAYING = say("Your cards will be here when the table is playing.")
_WORDS = {
    "lost": say("Looking for the table…"),
    "table": say("On the table"),
    "hand": say("Your cards"),
    "more": say("More"),
    "recap": say("What did I miss?"),
    "back": say("Back"),
}


def page_for(games: Games, show: ShowSnapshot, seat: Seat, put: Translator) -> PhonePage:
    page, match = _without_cards(show.snapshot, seat, put), show.snapshot.match
    if match is None or seat not in match.on_phone:
        return page
    state, recipient = match.seats[seat], Recipient(seat, put, match, show.snapshot)
    hand = show.phones.get(seat) or Hand(match.view, state.offer)
    page = replace(page, name=recipient.name(seat), prompt=match.prompts[seat])
    if match.paused:  # The pause menu takes the hand's place.
        return replace(page, status=put(state.status))
    game, coaching = games[match.header.game], match.coaching or Coaching()
    layout = _layout(game, hand, recipient)
    awaited = [] if match.keeps_a_secret else [*match.view.asks, *sorted(match.awaited)]
    missed = (game.rules.tell(event, match.names) for event in state.recap)
    story, is_hiding = "\n".join(recipient.lines(match.story[::-1])), recipient.hides_the_discard
    return replace(
        page,
        status=put(say("Look at the screen!") if match.keeps_a_secret else state.status),
        score=put(recipient.points(seat)),
        story=story if layout.story is None else layout.story,
        recap=recipient.lines(missed),
        awaited=awaited,
        asked=seat in awaited and bool(match.view.asks.get(seat)) and seat in show.phones,
        nudged=state.is_nudged,
        skips=SKIP_MOMENT if match.keeps_a_secret else None,
        looking=seat in match.unseen,
        instruction=put(hand.offer.prompt),
        warns=hand.offer.warns,
        layout=layout,
        hint="" if match.keeps_a_secret or is_hiding else put(hand.hint or state.tip),
        four_colours=page.four_colours or layout.four_colours,
        note=put(_note(coaching, recipient)),
        note_for=list(coaching.seats),
        view=None if is_hiding else hand.view,
    )


def _without_cards(snapshot: Snapshot, seat: Seat, put: Translator) -> PhonePage:
    players = snapshot.match.everybody if snapshot.match else snapshot.lobby
    player = players.get(seat, Player(""))
    return PhonePage(
        language=put.language,
        words={key: put(words) for key, words in _WORDS.items()},
        seat=seat,
        colours=snapshot.colours,
        emblems={each: picture_of(emblem_of(each, who)) for each, who in players.items()},
        name=put(name_of(seat, player)) if seat else "",
        status=put(NOT_PLAYING),
        large_print=player.helps.large_print,
        four_colours=player.helps.four_colours,
        calm=snapshot.preferences.calm,
    )


def _note(coaching: Coaching, recipient: Recipient) -> Words:
    """Somebody else's note would read as an order, on a phone that is one's own."""
    if not coaching.seats or recipient.seat in coaching.seats:
        return coaching.words
    return say("Now watch {names}.", names=listed(map(recipient.name, coaching.seats)))


def _layout(game: Description, hand: Hand, recipient: Recipient) -> PhoneLayout:
    layout: PhoneLayout = game.phone(hand.view, hand.offer, recipient)
    drawn = {place.tap for group in layout.table for place in group.places}
    drawn |= {key.tap for key in layout.keypad.keys} if layout.keypad else set()
    tools = recipient.match.seats[recipient.seat].tools
    return replace(
        layout,
        moment=layout.moment or recipient.moment(),
        tools=[recipient.button(tool) for tool in tools if tool.tap != PHONE],
        buttons=[recipient.button(each) for each in hand.offer.choices if each.tap not in drawn],
    )
