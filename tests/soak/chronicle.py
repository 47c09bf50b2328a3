"""What the evening came to: the deals that ended, and the things that it was meant to run into."""

from collections import Counter

from kiosk.rules.eleven.events import Discarded
from tests.soak.usb import INTERVAL_MS


def _is_a_phones_discard(snapshot):
    """In Eleven nothing but its phone can discard for a person whose cards are on one."""
    match = snapshot.match
    seats = [event.seat for event in match.events[-1:] if isinstance(event, Discarded)]
    return any(seat in snapshot.on_phone and not match.players[seat].bot for seat in seats)


def _dealers_trouble(snapshot):
    hopper = getattr(snapshot.match.view, "hopper", None)
    return hopper and hopper.trouble


def _is_won_by_usb(snapshot):
    race = snapshot.match.race
    return race and any(race.off_ms.get(seat) == INTERVAL_MS for seat in race.first)


def _is_counted(snapshot, game):
    return snapshot.match.header.game == game and snapshot.match.keeps_a_secret


SIGHTS = {
    "pauses": lambda s: s.match.paused,
    "takeovers": lambda s: any(player.away for player in s.match.players.values()),
    "lessons": lambda s: s.match.coaching,
    "hints": lambda s: any(hand.hint for hand in s.match.hands.values()),
    "house rules": lambda s: s.match.header.rules,
    "races won": lambda s: s.match.race and s.match.race.first,
    "melds": lambda s: getattr(s.match.view, "melds", None),
    "phones paired": lambda s: s.on_phone,
    "phones' discards": _is_a_phones_discard,
    "dealers lost": lambda s: not s.dealer.is_ready,
    "dealers' faults": _dealers_trouble,
    "arrivals": lambda s: s.match.coming,
    "departures": lambda s: s.match.going,
    "new line-ups": lambda s: s.match.header.earlier_deals,
    "USB buttons lost": lambda s: sum(button.usb for button in s.buttons.values()) < 4,
    "races won by USB": _is_won_by_usb,
    "television's Gringo": lambda s: s.is_on_tv and s.match.key and _is_counted(s, "gringo"),
    "television's Eleven": lambda s: s.is_on_tv and s.match.key and _is_counted(s, "eleven"),
}
MOMENTS = (
    *("call", "right", "wrong", "tie", "duel", "look", "exchange", "block", "count"),
    *("claim", "lay", "last card", "out", "turn", "podium"),
)
"""Each must have been on the screen in some frame."""


class Chronicle:
    def __init__(self):
        self.deals = Counter()
        """By game."""
        self.tally = Counter()
        self._in_sight = set()
        self._serial = self._ended = 0

    def show(self, show):
        """On the writer's thread, which sees every snapshot."""
        snapshot, match = show.snapshot, show.snapshot.match
        in_sight = {name for name, is_so in SIGHTS.items() if match and is_so(snapshot)}
        self.tally.update(in_sight - self._in_sight)
        self._in_sight = in_sight
        if match and match.key:
            ended = max(0, match.view.deal - match.view.playing - len(match.header.earlier_deals))
            if match.serial != self._serial:
                self._serial, self._ended = match.serial, 0
                self.tally["matches"] += 1
            self.deals[match.header.game] += ended - self._ended
            self._ended = ended
