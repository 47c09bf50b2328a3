"""What both games say alike: the names of cards, a sum, and a value that was typed."""

import json

from kiosk.locale import Phrase, say
from kiosk.rules.cards import JOKER, Card, rank, suit

_SUITS = {"S": say("spades"), "H": say("hearts"), "D": say("diamonds"), "C": say("clubs")}

# Whole phrases, because the article depends on the rank in both languages.
_A_RANK = {
    "A": say("an Ace"),
    "8": say("an 8"),
    "J": say("a Jack"),
    "Q": say("a Queen"),
    "K": say("a King"),
    JOKER: say("a joker"),
}
_THE_RANK = {"A": say("the Ace"), "J": say("the Jack"), "Q": say("the Queen"), "K": say("the King")}


def card_name(card: Card) -> Phrase:
    """As in "the 7 of hearts" and "a Dama de ouros"."""
    if card == JOKER:
        return say("the joker")
    the_rank = _THE_RANK.get(rank(card)) or say("the {number}", number=rank(card))
    return say("{the_rank} of {suit}", the_rank=the_rank, suit=_SUITS[suit(card)])


def a_rank(card: Card) -> Phrase:
    """As in "a 7" and "uma Dama"."""
    return _A_RANK.get(rank(card)) or say("a {number}", number=rank(card))


def signed(number: int) -> str:
    """With a true minus, as the panels have it."""
    return str(number).replace("-", "−")


def spelled(value: object) -> str:
    """For a refusal: as JSON, so that no control character is obeyed, and cut short."""
    text = json.dumps(value, ensure_ascii=False)[:41]
    text = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)
    return text if len(text) <= 40 else text[:40] + "…"
