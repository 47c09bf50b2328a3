"""Each game's cards, laid out for a phone from its seat's view and offer."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kiosk.controls.offer import PILE, Choice
from kiosk.locale import say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import Button, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, View
from kiosk.rules.words import card_name


def tile(card: Card, put: Translator) -> Tile:
    return Tile(put(card_name(card)), card)


class Reader(NamedTuple):
    """Whom a layout is for, and what everybody knows."""

    seat: Seat
    put: Translator
    names: Mapping[Seat, str]
    events: tuple[Event, ...]
    card_is_coming: bool


def top_of(view: View, reader: Reader, *, is_dead: bool = False) -> Tile | None:
    if reader.card_is_coming:
        return Tile(reader.put(say("face down")))
    if view.top and is_dead:
        label = say("{card}, out of play", card=card_name(view.top))
        return Tile(reader.put(label), view.top, dead=True)
    return tile(view.top, reader.put) if view.top else None


def buttons_of(choices: Iterable[Choice], put: Translator) -> list[Button]:
    return [
        Button(put(each.label), each.tap, each.main, pale=each.tap == PILE, twice=each.hold)
        for each in choices
    ]
