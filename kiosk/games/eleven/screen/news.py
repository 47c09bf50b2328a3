"""What a person is told: the last move in pictures, and a line of words."""

from kiosk.games.eleven.controls import turn
from kiosk.games.eleven.screen.layout import Layout
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.screen.board.board import Board
from kiosk.screen.board.news import LastMove, News, Sign, Somebody, What, of_a_draw


def prompt_for(board: Board, view: ElevenView, seat: Seat, layout: Layout) -> Words:
    """Only one person among robots is told here of their own cards."""
    match = board.match
    hand, public = match.hand(seat), match.seats[seat].offer.prompt
    if not view.playing:
        return public or _what_next(board, view)
    if layout.is_alone:
        if advice := (hand.remark and hand.remark.words) or hand.hint:
            return advice
        if seat == view.turn or hand.offer.choices or seat in view.racers:
            return hand.offer.prompt
    if layout.is_open and turn.is_playing_cards(view, seat):
        if seat in view.down:
            return say("Add what fits, then discard.")
        return say("Lay down if you can, then discard.")
    if (claim := LAST_MOVE.lasting_words(board)) and seat != view.turn:
        return claim
    if not public and is_running_out(view):
        return say("The level ends when this stock runs out")
    return public


def _what_next(board: Board, view: ElevenView) -> Words:
    return next(iter(board.match.story), "") if view.over else next_level(view)


def is_running_out(view: ElevenView) -> bool:
    """The last stock will not go round twice more."""
    return not view.rebuilds and view.stock < 2 * len(view.counts)


def next_level(view: ElevenView) -> Words:
    return say("Next comes {level}", level=level_name(view.house.levels[len(view.sheet)]))


def pictures(event: Event) -> News:
    match event:
        case ev.Claimed(seat, card):
            return Somebody(seat), Sign("prizes/magnet"), What(card)
        case ev.Discarded(seat, card):
            return Somebody(seat), Sign("next"), What(card)
        case ev.Laid(seat):
            return Somebody(seat), Sign("lay"), Sign("moments/right")
        case ev.Added(seat, card, _, owner):
            return Somebody(seat), What(card), Somebody(owner)
        case ev.Redeemed(seat, card):
            return Somebody(seat), Sign("moments/exchange"), What(card)
    return of_a_draw(event)


LAST_MOVE = LastMove(pictures, lasting=ev.Claimed)
