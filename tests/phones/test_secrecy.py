"""Every byte that one phone is sent names only cards that its seat may see."""

import json
import re
import time
from itertools import filterfalse
from random import Random

import msgspec
import pytest

from kiosk.games import RULEBOOKS
from kiosk.locale.catalog import Translator
from kiosk.rules.cards import DECK, JOKER
from kiosk.rules.record import action_of, header_of
from kiosk.rules.words import card_name
from kiosk.table import inputs
from kiosk.table.journal import is_note
from tests.phones.client import wait_for
from tests.table.deals import all_ready, stacked

CARDS = (*DECK, JOKER)
SPELLINGS = {card: card for card in CARDS} | {Translator("en")(card_name(c)): c for c in DECK}
NAMED = re.compile("|".join(rf"\b{spelling}\b" for spelling in SPELLINGS))


def named(text):
    return {SPELLINGS[found] for found in NAMED.findall(text)}


def told_in_each_deal(entries, seat):
    """From the rules alone: the cards in the seat's views and events, deal by deal."""
    header = header_of(entries[0])
    game, told = RULEBOOKS.start(header), {}
    for entry in filterfalse(is_note, entries[1:]):
        events = game.apply(action_of(entry, RULEBOOKS[header.game]))
        view = game.view(seat)
        mine = repr([view, *(event for event in events if event.is_for(seat))])
        told.setdefault(view.deal, []).append((view, named(mine)))
    return told


def play_at_random(table, phone, rng):
    while not table.match.view.over:
        assert (table.loop.failure, table.phones.failure, phone.is_closed) == (None, None, False)
        assert time.perf_counter() < phone.heard_s + 20, phone.page
        heard = len(phone.received)
        if taps := [
            tap for tap in phone.taps() if tap[0] not in ("sort", "nudge", "hint", "pause")
        ]:
            buttons = [each["tap"] for each in phone.page["layout"].get("buttons", ())]
            if phone.page.get("asked") or ["next"] in taps:
                phone.tap(*rng.choice(buttons if buttons and rng.random() < 0.8 else taps))
        deadline = time.monotonic() + 0.1
        wait_for(
            lambda heard=heard, by=deadline: len(phone.received) > heard or time.monotonic() > by
        )


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_every_byte_of_a_whole_match(home, monkeypatch, times, game):
    monkeypatch.setattr("kiosk.phones.connection.PER_SECOND", 10_000)
    rules = {"gringo": {"target": times(1, 5)}, "eleven": {"levels": times([1], [1, 2, 3, 4, 5])}}
    header = stacked(dict.fromkeys((1, 2, 4, 5), ""), game=game, bots=[2, 4, 5], rules=rules[game])[
        0
    ]
    table = home([header], speed=1000)
    phone = table.pair(1)
    play_at_random(table, phone, Random(5))

    told = told_in_each_deal(table.store.finished_deals(table.store.matches(1)[0].id, RULEBOOKS), 1)
    pages, known, moments, deal, unjudged = 0, set(), iter(()), 0, set()
    for text in phone.received:
        view = json.loads(text).get("page", {}).get("view")
        if view and view["deal"] != deal:
            assert unjudged <= known.union(*(cards for _, cards in moments))
            deal, moments = view["deal"], iter(told[view["deal"]])
            known, unjudged, now = set(), set(), None
        unjudged |= named(text.replace(phone.token, ""))
        if view:
            # Catch up with the first moment at which the seat had this very view.
            while now != view:
                seen, cards = next(moments)
                known, now = known | cards, json.loads(msgspec.json.encode(seen))
            assert unjudged <= known, text
            pages += 1
    assert unjudged <= known.union(*(cards for _, cards in moments))
    assert pages > 10


def test_a_phone_does_not_see_the_discard_before_the_table_shows_it(home):
    table = home(all_ready(stacked({1: "", 3: ""}, "JH")), shows_cards=False)
    ines, rui = table.pair(1), table.pair(3)
    ines.tap("stock")
    wait_for(ines.faces)
    ines.tap("discard")
    wait_for(lambda: "top" in rui.page["layout"])
    assert not re.search("JH|jack|Jack", "".join(rui.received).replace(rui.token, ""))
    table.send(inputs.Shown(1, time.monotonic_ns()))
    assert wait_for(lambda: rui.page["layout"]["top"].get("face")) == "JH"


def test_a_pause_takes_the_cards_off_the_phone(home):
    table = home(stacked({1: "", 3: ""}))
    phone = table.pair(1)
    phone.tap("pause")
    wait_for(lambda: phone.page["status"] == "The game is paused.")
    assert named(phone.received[-1]) == set()
    phone.tap("go on")
    assert len(wait_for(phone.faces)) == 2
