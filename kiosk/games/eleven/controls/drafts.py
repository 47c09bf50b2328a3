"""Turns picked cards into the melds that a level still needs."""

from collections.abc import Sequence

from kiosk.controls.offer import Choice
from kiosk.locale import Words, say
from kiosk.rules.cards import JOKER, Card, rank
from kiosk.rules.eleven.levels import Contract
from kiosk.rules.eleven.melds import (
    HIGH_ACE,
    Cards,
    as_runs,
    looks_like_trio,
    read_meld,
    run_fault,
    trio_fault,
)
from kiosk.rules.game import Refused

NOTHING = Contract(trios=0, runs=0)


def is_meld(draft: Cards) -> bool:
    """A draft that was read back from the store may be anything."""
    try:
        read_meld(0, draft)
    except Refused:
        return False
    return True


def still_needed(contract: Contract, drafts: Sequence[Cards]) -> Contract:
    trios = sum(map(looks_like_trio, drafts))
    return Contract(contract.trios - trios, contract.runs - (len(drafts) - trios))


def layouts(picked: Sequence[Card], needed: Contract) -> list[Cards]:
    """The melds that the cards can make: several only if a joker could go in several places.

    Raises `Refused`, with exactly why, if they make none that is needed.
    """
    if needed == NOTHING:
        raise Refused(say("You already have all that this level needs."))
    runs = _by_jokers(as_runs(picked))
    is_trio = trio_fault(picked) is None
    if is_trio and needed.trios:
        return [tuple(picked)]
    if runs and needed.runs:
        return runs
    if is_trio:
        raise Refused(say("That is a trio, but you need {melds}.", melds=needed.in_words()))
    if runs:
        raise Refused(say("That is a run, but you need {melds}.", melds=needed.in_words()))
    meant_trio = not needed.runs or (needed.trios and looks_like_trio(picked))
    raise Refused((trio_fault if meant_trio else run_fault)(picked) or "")


def layout_choices(melds: Sequence[Cards]) -> list[Choice]:
    if len(melds) > 1:
        return [Choice(_span(run), ("make", index), main=True) for index, run in enumerate(melds)]
    label = say("Make trio") if looks_like_trio(melds[0]) else say("Make run")
    return [Choice(label, ("make", 0), main=True)]


def _by_jokers(runs: Sequence[Cards]) -> list[Cards]:
    """Thirteen cards may have their ace at either end, which is not worth a question."""
    first: dict[tuple[int, ...], Cards] = {}
    for run in runs:
        low = read_meld(0, run).low
        first.setdefault(tuple(low + i for i, card in enumerate(run) if card == JOKER), run)
    return list(first.values())


def _span(run: Cards) -> Words:
    if len(run) == HIGH_ACE:
        return say("Joker low") if run[0] == JOKER else say("Joker high")
    meld = read_meld(0, run)
    low, high = meld.stands_for(0), meld.stands_for(len(run) - 1)
    return say("{low} to {high}", low=rank(low), high=rank(high))
