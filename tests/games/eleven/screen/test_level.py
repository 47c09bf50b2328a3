"""A level in the real program: touches on the Kivy window, and gpiozero's mock pins."""

from tests.games.eleven.screen.positions import record
from tests.rules.eleven.rig import EVA, INES, RUI, ZE, Match


class Players:
    def __init__(self, family):
        self.family = family

    def open(self, seat):
        self.family.tap((seat, "hand"))
        # A shield keeps it open, however slow this machine is.
        self.family.tap((seat, "shield"))

    def pick(self, seat, cards):
        for card in cards.split():
            self.family.tap((seat, "card", card, 0))

    def choose(self, seat, *tap):
        self.family.tap((seat, "choice", tap))

    def until_holding(self, seat, cards):
        self.family.until(lambda: self.family.view.counts[seat] == cards)

    def discard(self, seat, card):
        self.pick(seat, card)
        self.choose(seat, "discard")
        self.family.until(lambda: self.family.view.turn != seat)


def test_a_level_is_played_by_touches_and_arcade_buttons(sit):
    match = Match(levels=[1, 2]).deal(
        ines="5S 5H 10S JS QS KS JK 8S 6H JH QH",
        rui="6S 6D 6D 7H 8H 9H 10H 5D KH 3S",
        stock="4D 2S 2S AS",
    )
    family = sit(record(match))
    they = Players(family)
    for seat in (INES, RUI, EVA, ZE):
        they.open(seat)

    family.tap("stock")
    they.until_holding(INES, 12)
    they.discard(INES, "4D")
    family.until_race()
    family.until(lambda: family.lamps() >= {EVA, ZE})
    family.press(ZE)
    family.until_reading("Waiting on Rui")
    family.tap("stock")
    they.until_holding(RUI, 12)
    assert family.view.counts[ZE] == 12

    they.choose(RUI, "propose")
    they.choose(RUI, "lay")
    they.until_holding(RUI, 5)
    they.discard(RUI, "5D")
    family.until_race()
    family.press(INES)
    family.until_race("latched")
    they.choose(EVA, "stock")
    they.until_holding(INES, 12)
    they.until_holding(EVA, 12)

    family.drag((EVA, "card", "2S", 0), "pile")
    family.until_race()
    family.press(RUI)
    family.tap("pile")
    they.until_holding(ZE, 13)
    assert family.view.counts[RUI] == 4
    they.discard(ZE, "4D")
    family.until_race()
    family.press(EVA)
    they.choose(INES, "stock")
    they.until_holding(INES, 13)

    for meld in ("KS QS JS 10S", "5S 5H 5D"):
        they.pick(INES, meld)
        they.choose(INES, "make", 0)
    they.choose(INES, "lay")
    they.until_holding(INES, 6)
    they.pick(INES, "JK")
    while not family.has((INES, "choice", ("meld", 3, "low"))):
        family.tap((INES, "more"))
    they.choose(INES, "meld", 3, "low")
    they.until_holding(INES, 5)
    family.drag((INES, "card", "8S", 0), ("meld", 3, "low"))
    they.until_holding(INES, 4)
    adds = {"6H": ("meld", 1), "JH": ("meld", 2, "high"), "AS": ("meld", 3, "high")}
    for left, (card, meld) in zip((3, 2, 1), adds.items(), strict=True):
        they.pick(INES, card)
        family.tap(meld)
        they.until_holding(INES, left)
    they.discard(INES, "QH")

    family.until_reading("Next comes Level 2")
    assert family.view.sheet[-1].out == INES
    assert [" ".join(meld.cards) for meld in family.view.melds] == [
        "6S 6D 6D 6H",
        "7H 8H 9H 10H JH",
        "8S JK 10S JS QS KS AS",
        "5S 5H 5D",
    ]
    assert (family.view.totals[INES], family.view.totals[RUI]) == ("0", "25")
    for seat in (INES, RUI, EVA, ZE):
        they.choose(seat, "next")
    family.until(lambda: family.view.level == 2 and family.view.turn == RUI)
