"""One seat as its phone has it. It is built from that seat's hand and public facts alone."""

from msgspec.structs import replace

from kiosk.controls.names import points_of
from kiosk.controls.offer import Arranged, Controls, Tap
from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones.layouts import Reader
from kiosk.phones.model import GO_ON, HINT, NEXT, PAUSE, Button, Layout, Page
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Refused
from kiosk.table.effects import Show
from kiosk.table.games import Games
from kiosk.table.inputs import Act, Arrange, AskHint, Input, NextDeal, Pause
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Hand, MatchState
from kiosk.table.story import story

_WORDS = {
    "lost": say("Looking for the table…"),
    "again": say("Tap again to confirm"),
    "table": say("On the table"),
    "hand": say("Your cards"),
    "pile": say("Top discard"),
    "more": say("More below"),
}


class Handset:
    def __init__(self, games: Games, seat: Seat) -> None:
        self._games, self._seat = games, seat
        self._controls: tuple[int, Controls] | None = None
        self._remarked = 0

    def tap(self, show: Show, tap: Tap, prompt: int) -> Input | None:
        """What to tell the table, if anything. Raises `Refused`."""
        match, hand = show.snapshot.match, self._hand(show)
        if match and tap in (PAUSE, GO_ON) and not match.rehearsal:
            return Pause(tap == PAUSE)
        if match is None or hand is None:
            raise Refused(self._why_idle(match))
        if tap == NEXT:
            return NextDeal(match.view.deal)
        if tap == HINT:
            return AskHint(self._seat)
        match self._controls_for(match).tap(hand.view, hand.order, tap):
            case Move() as move:
                return Act(move, prompt)
            case Arranged(order):
                return Arrange(self._seat, order)
        return None

    def new_remark(self, show: Show) -> Words | None:
        match = show.snapshot.match
        remark = match.remarks.get(self._seat) if match else None
        if remark is None or remark.serial == self._remarked:
            return None
        self._remarked = remark.serial
        return remark.words

    def page(self, show: Show, put: Translator) -> Page:
        match, hand, seat = show.snapshot.match, self._hand(show), self._seat
        players = match.players if match and not match.rehearsal else show.snapshot.lobby
        page = Page(
            language=put.language,
            words={key: put(words) for key, words in _WORDS.items()},
            seat=seat,
            name=put(name_of(seat, players.get(seat, Player("")))),
            status=put(self._why_idle(match)),
        )
        if match and match.paused and not match.rehearsal:
            return replace(
                page, layout=Layout(buttons=[Button(put(say("Go on")), GO_ON, main=True)])
            )
        return self._in_play(page, match, hand, put) if match and hand else page

    def _in_play(self, page: Page, match: MatchState, hand: Hand, put: Translator) -> Page:
        seat, view = self._seat, hand.view
        names = {each: put(name_of(each, player)) for each, player in match.players.items()}
        offer = self._controls_for(match).offer(view, hand.order)
        is_asked = bool(view.asks.get(seat)) and seat not in match.kept
        offer = replace(offer, choices=()) if seat in match.kept else offer
        game = self._games[match.header.game]
        assert game.phone
        layout = game.phone(
            view, offer, Reader(seat, put, names, match.events, match.card_is_coming)
        )
        hint = [Button(put(say("Hint")), HINT)] if is_asked else []
        tools = [*layout.tools, *hint, Button("❚❚", PAUSE, name=put(say("Pause")))]
        page = replace(
            page,
            status=put(self._status(match, names)),
            score=put(points_of(view.totals[seat])),
            stock=put(say("Stock: {n}", n=view.stock)),
            asked=is_asked,
            prompt=match.prompts[seat],
            instruction=put(offer.prompt),
            layout=replace(layout, tools=tools),
        )
        if match.card_is_coming:
            # A phone must not learn the discard before the table shows it to everybody.
            return page
        return replace(
            page,
            story="".join(map(put, story(match, game.rules, names, 1))),
            hint=put(hand.hint or ""),
            view=view,
        )

    def _hand(self, show: Show) -> Hand | None:
        match = show.snapshot.match
        if match is None or not self._games[match.header.game].phone:
            return None
        player = match.players.get(self._seat)
        if player and player.away and match.view.over:
            # The result is public, though the robot's cards are not.
            return Hand(match.view)
        return show.phones.get(self._seat)

    def _controls_for(self, match: MatchState) -> Controls:
        if self._controls is None or self._controls[0] != match.serial:
            self._controls = match.serial, self._games[match.header.game].controls(self._seat)
        return self._controls[1]

    def _status(self, match: MatchState, names: dict[Seat, str]) -> Words:
        view, race = match.view, match.race
        if view.asks.get(self._seat) and self._seat not in match.kept:
            return say("Your turn")
        if race and race.phase == "open" and self._seat in race.entitled:
            return say("Race with your button on the table!")
        if view.turn:
            return say("{name} is playing", name=names[view.turn])
        return say("The match is over.") if view.over else ""

    def _why_idle(self, match: MatchState | None) -> Words:
        if match and match.paused:
            return say("The game is paused.")
        if match and self._seat in match.players and match.players[self._seat].away:
            return say("A robot is playing for you.")
        return say("Your cards will be here when the table is playing.")
