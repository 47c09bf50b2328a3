"""A match of Gringo, deal after deal."""

from collections.abc import Hashable

from kiosk.locale import say
from kiosk.rules.actions import Action, Deal, Draw, Move, Race, Seat, Shuffle
from kiosk.rules.cards import DECK
from kiosk.rules.game import Event, Header, Position, RaceTerms, Refused, Shuffler, Standing
from kiosk.rules.gringo.events import Saw
from kiosk.rules.gringo.hand import SlottedHand
from kiosk.rules.gringo.house import house_of
from kiosk.rules.gringo.play import close_race, play
from kiosk.rules.gringo.scoring import GringoScoring
from kiosk.rules.gringo.state import HAND_SIZE, State
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.stock import Centre, check_deal, deal_out


class Gringo:
    """Meets `Game` and `Joinable`, of `kiosk.rules.game`."""

    def __init__(self, header: Header) -> None:
        self._seats = sorted(header.seats)
        hands = {seat: SlottedHand() for seat in self._seats}
        first = header.first
        self._state = State(house_of(header), hands, Centre(), first, first, "waiting")
        self._scoring = GringoScoring(header)
        self._sheet = self._scoring.opening()[-1]
        self._deals = 0
        self._races = 0
        self._over = False

    def apply(self, action: Action) -> list[Event]:
        state = self._state
        if self._over:
            raise Refused(say("The match is over."))
        if state.playing:
            state.centre.check_order(action)
        match action:
            case Move():
                return self._then(play(state, action))
            case Race():
                events = close_race(state, action)
                self._races += 1
                return self._then(events)
            case Deal():
                return self._deal(action)
            case Shuffle() if state.playing:
                return [state.centre.shuffle(action)]
        raise Refused(say("No shuffle is due."))

    def _deal(self, deal: Deal) -> list[Event]:
        last = self._state
        if last.playing:
            raise Refused(say("The cards cannot be dealt until this game has ended."))
        check_deal(deal, self._seats, HAND_SIZE, DECK)
        starter = self.next_first()
        hands = {seat: SlottedHand(deal.hands[seat]) for seat in self._seats}
        self._state = state = State(
            last.house, hands, Centre(deal.stock), starter, starter, "opening", tuple(hands)
        )
        self._deals = self._sheet.deals + 1
        looks = [Saw(seat, *seen) for seat in hands for seen in state.seen_by(seat)]
        return [self._scoring.deal_began(self._deals, starter), *looks]

    def next_first(self) -> Seat:
        starter = self._state.starter
        return self._scoring.next_first(starter, self._sheet.last) if self._deals else starter

    def _then(self, events: list[Event]) -> list[Event]:
        """Score the deal, if these events ended it."""
        if self._state.phase == "ended":
            self._sheet = self._scoring.plus(self._sheet, self._state.points(), self._state.calls)
            self._over = self._scoring.is_over(self._sheet)
        return [*events, self._scoring.match_ended(self._sheet)] if self._over else events

    def chance(self, shuffled: Shuffler) -> Action | None:
        if self._state.playing:
            return self._state.centre.due_shuffle(shuffled)
        return None if self._over else deal_out(shuffled(DECK), self._seats, HAND_SIZE)

    def race(self) -> RaceTerms | None:
        if self._state.phase != "race":
            return None
        return RaceTerms(self._races + 1, frozenset(self._seats))

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        return () if isinstance(move, Draw) and move.seat == self._state.on_deck else None

    def question(self, seat: Seat) -> Hashable:
        state = self._state
        # Only a throw that must be made again follows an answer with the same moves to choose
        # from, so it is a new question even for the next player: a double tap is one throw.
        again = state.rethrows[seat]
        if seat == state.on_deck:
            return self._deals, state.turns + 1, "draw", again
        return (self._deals, state.turns, state.phase, again) if seat in state.asks() else None

    def is_looking(self, seat: Seat) -> bool:
        return self._state.playing and bool(self._state.seen_by(seat))

    def view(self, seat: Seat) -> GringoView:
        state = self._state
        ended = state.phase == "ended"
        return GringoView(
            seat=seat,
            deal=self._deals,
            playing=state.playing,
            over=self._over,
            turn=state.turn if state.playing else None,
            asks={} if state.centre.needs_shuffle else state.asks(),
            stock=len(state.centre.stock),
            top=state.centre.top,
            totals=dict(self._sheet.spelled),
            phase=state.phase,
            slots={owner: tuple(map(bool, hand.slots)) for owner, hand in state.hands.items()},
            seen=state.seen_by(seat),
            holding=state.held is not None,
            taken=state.taken,
            drawn=state.held if state.taken or seat == state.turn else None,
            pile=len(state.centre.pile),
            next=state.next,
            blocker=state.blocker,
            caller=state.caller,
            tied=state.tied,
            thrown=tuple(sorted(state.throws)),
            power=state.power,
            looking_at=state.looking_at,
            unready=state.unready,
            points=state.points() if ended else {},
            winners=state.winners() if ended else (),
        )

    def position(self) -> Position:
        return Position(
            hands={seat: hand.trimmed() for seat, hand in self._state.hands.items()},
            melds=[],
            stock=len(self._state.centre.stock),
            top=self._state.centre.top,
            deals=self._sheet.rows(),
            totals=dict(self._sheet.spelled),
            over=self._over,
        )

    def standings(self) -> dict[Seat, Standing]:
        return self._scoring.standings(self._sheet)
