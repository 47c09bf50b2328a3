"""The table's rig with real cards, and a dealer that answers when the story says so."""

import json

from kiosk.dealer import states
from kiosk.games import RULEBOOKS
from kiosk.rules.real.actions import Count, Load, Score
from kiosk.table import inputs
from kiosk.table.dealing import ThrowCard, Thrown
from kiosk.table.journal import Unfinished
from tests.table.deals import NAMES
from tests.table.rig import Rig


def header(game, seats, **rules):
    names = {str(seat): NAMES[seat] for seat in seats}
    return {"format": 1, "game": f"{game}-real", "seats": names, "first": seats[0], "rules": rules}


class RealRig(Rig):
    def __init__(self, dealer=False):
        self.answered = 0
        super().__init__()
        self.wire()
        if dealer:
            self.plug_in()

    def start(self, game, seats, **rules):
        self.send(inputs.LoadRecord([header(game, seats, **rules)]))
        return self

    def plug_in(self):
        self.send(states.ready("a port", states.REVISION))

    def unplug(self):
        self.send(states.lost("a port"))

    @property
    def throws(self):
        return [effect for effect in self.effects if isinstance(effect, ThrowCard)]

    @property
    def thrown_to(self):
        return [throw.seat for throw in self.throws]

    @property
    def told(self):
        names = self.match.header.seats
        lines = (
            RULEBOOKS[self.match.header.game].tell(event, names) for event in self.match.events
        )
        return [str(line) for line in lines if line][-1]

    def lands(self, outcome="dealt"):
        assert len(self.throws) == self.answered + 1, "exactly one card should be in flight"
        self.answered += 1
        self.send(Thrown(self.throws[-1].ticket, outcome))

    def all_land(self):
        while self.answered < len(self.throws):
            self.lands()

    def deal_the_hands(self):
        self.player(self.view.first).does(Load)
        self.all_land()
        self.effects.clear()
        self.answered = 0
        return self

    def player(self, seat):
        return (self.ines, self.lurdes, self.rui, self.ze, self.eva, self.joao)[seat - 1]

    def score(self, points):
        self.player(min(points)).does(Count)
        for seat, each in points.items():
            self.player(seat).does(Score, each)

    def next_deal(self):
        self.send(inputs.NextDeal(self.view.deal))

    def restarted(self, paused=False):
        rig = RealRig(dealer=self.snapshot.dealer.is_ready)
        rig.journal = json.loads(json.dumps(self.journal))
        rig.send(inputs.OfferToResume(Unfinished(1, list(rig.journal))), inputs.Resume(paused))
        return rig


def by_hand(game, seats, **rules):
    return RealRig().start(game, seats, **rules)


def dealt(game, seats, **rules):
    """The dealer has dealt the hands."""
    return RealRig(dealer=True).start(game, seats, **rules).deal_the_hands()
