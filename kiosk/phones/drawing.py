"""Draws the seat model for a phone, from that seat's hand and public facts alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from kiosk.controls.names import points_of
from kiosk.controls.offer import PAUSE, PHONE, RECAP
from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import PhoneLayout, PhonePage, Recipient
from kiosk.rules.actions import Seat
from kiosk.table.effects import Show
from kiosk.table.games import Games
from kiosk.table.modes import Coaching
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Hand

NOT_PLAYING = say("Your cards will be here when the table is playing.")
_SIGNS = {PAUSE: "❚❚", RECAP: "↺"}
_WORDS = {
    "lost": say("Looking for the table…"),
    "table": say("On the table"),
    "hand": say("Your cards"),
    "pile": say("Top discard"),
    "more": say("More below"),
}


def page_for(games: Games, show: Show, seat: Seat, put: Translator) -> PhonePage:
    match = show.snapshot.match
    page = PhonePage(
        language=put.language,
        words={key: put(words) for key, words in _WORDS.items()},
        seat=seat,
        colours=show.snapshot.colours,
        name=put(name_of(seat, show.snapshot.lobby.get(seat, Player("")))),
        status=put(NOT_PLAYING),
    )
    if match is None or seat not in match.on_phone:
        return page
    state, recipient = match.seats[seat], Recipient(seat, put, match)
    hand = show.phones.get(seat) or Hand(match.view, state.offer)
    buttons = [recipient.button(choice) for choice in hand.offer.choices]
    page = replace(page, name=recipient.name(seat), status=put(state.status))
    page = replace(page, prompt=match.prompts[seat], layout=PhoneLayout(buttons=buttons))
    if match.paused:
        return page
    game, coaching = games[match.header.game], match.coaching or Coaching()
    layout = game.phone(hand.view, hand.offer, recipient)
    tools = [
        recipient.button(tool, _SIGNS.get(tool.tap, ""))
        for tool in reversed(state.tools)
        if tool.tap != PHONE
    ]
    missed = [game.rules.tell(event, match.names) for event in state.recap]
    lines: Sequence[Words | None] = missed or match.story[::-1]
    return replace(
        page,
        score=put(points_of(match.standings[seat].total)),
        stock=put(say("Stock: {n}", n=match.view.stock)) if game.rules.on_screen else "",
        story=" ".join(put(line) for line in lines if line),
        asked=bool(match.view.asks.get(seat)) and seat in show.phones,
        looking=seat in match.unseen,
        instruction=put(hand.offer.prompt),
        layout=replace(layout, tools=[*layout.tools, *tools], buttons=buttons),
        hint=put(hand.hint or state.tip),
        note=put(coaching.words),
        note_for=list(coaching.seats),
        # A phone must not learn the discard before the table shows it to everybody.
        view=None if match.card_is_coming else hand.view,
    )
