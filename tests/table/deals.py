"""Records that begin with a stacked deal."""

from collections import Counter

from kiosk.rules.cards import DECK, JOKER

NAMES = {1: "Inês", 2: "Avó Lurdes", 3: "Rui", 4: "Zé", 5: "Eva", 6: "João"}
PACKS = {"gringo": DECK, "eleven": DECK * 2 + (JOKER,) * 4}
HAND = {"gringo": 4, "eleven": 11}


def stacked(hands, stock="", *, game="gringo", bots=(), **header):
    """`hands` spells each seat's first cards, and `stock` the top ones. The rest are made up."""
    given = {seat: cards.split() for seat, cards in hands.items()}
    top = stock.split()
    named = Counter(top + [card for cards in given.values() for card in cards])
    rest = list((Counter(PACKS[game]) - named).elements())
    for cards in given.values():
        cards += [rest.pop() for _ in range(HAND[game] - len(cards))]
    return [
        {
            "format": 1,
            "game": game,
            "seats": {str(seat): NAMES[seat] for seat in hands},
            "first": min(hands),
            "bots": {str(seat): "normal" for seat in bots},
            **header,
        },
        {"do": "deal", "hands": {str(s): cards for s, cards in given.items()}, "stock": top + rest},
    ]


def all_ready(entries):
    if entries[0]["game"] != "gringo":
        return entries
    return entries + [{"seat": int(seat), "do": "ready"} for seat in entries[0]["seats"]]
