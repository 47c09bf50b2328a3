from random import Random

import pytest

from kiosk.rules.eleven.events import Claimed
from kiosk.screen.board.news import What
from kiosk.table import inputs
from kiosk.table.helps import Helps
from kiosk.table.inputs import OPEN_S
from tests.games.eleven.screen.positions import SIX, full_table, record
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, ZE, Match
from tests.soak.audit import Audit


def drawn(hand=READY, **rules):
    match = Match(**rules).deal(ines=hand, stock="KH QH")
    match.draw(INES)
    return match


@pytest.fixture
def claim(seated):
    """Inês has discarded the King of hearts, and it has turned over."""
    table = seated(record(drawn()))
    table.open(INES)
    table.drag((INES, "card", "KH", 0), "pile")
    table.wait(0.5)
    return table


def test_a_hand_opens_at_a_touch_out_of_turn_too_and_closes_by_itself(seated):
    table = seated(record(drawn()))
    assert table.hand(EVA) == []
    table.open(EVA)
    table.wait(OPEN_S - 2)
    table.choose(EVA, "sort", "rank")
    table.wait(OPEN_S - 2)
    assert len(table.hand(EVA)) == 11
    table.wait(3)
    assert table.hand(EVA) == []


def test_a_hand_closes_at_its_discard(claim):
    assert (claim.view.top, claim.hand(INES)) == ("KH", [])


def test_behind_a_shield_a_hand_stays_open_until_it_is_closed(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.tap((INES, "shield"))
    table.drag((INES, "card", "KH", 0), "pile")
    table.wait(10 * OPEN_S)
    assert len(table.hand(INES)) == 11
    table.tap((INES, "close"))
    assert table.hand(INES) == []


def test_a_hand_that_is_on_a_phone_does_not_open_on_the_table(seated):
    table = seated(record(drawn()))
    table.table.send(inputs.OnPhone(INES, True))
    table.frame()
    assert table.zone((INES, "hand")) is None
    assert table.reads("Play on your phone")


def test_one_person_among_bots_needs_no_touch_to_see(seated):
    table = seated(record(drawn(), bots=(RUI, EVA, ZE)))
    assert len(table.hand(INES)) == 12
    assert [table.zone((seat, "hand")) for seat in (RUI, EVA, ZE)] == [None] * 3


def test_a_dragged_card_keeps_its_place_when_the_hand_opens_again(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.drag((INES, "card", "KH", 0), (INES, "card", "5S", 0))
    table.tap((INES, "close"))
    table.open(INES)
    assert table.hand(INES)[:2] == ["KH", "5S"]
    assert [card.face for card in table.cards() if card.mark] == ["KH"]


def test_only_a_back_follows_a_dragging_finger(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.lift((INES, "card", "KH", 0))
    table.touches.move(1, table.zone("stock").pose)
    [dragged] = table.touches.drags()
    assert table.item(dragged).face is None


def test_a_discard_travels_face_down_from_the_same_spot_whichever_card_it_was(seated):
    flights = []
    for card in ("5S", "KH"):
        table = seated(record(drawn()))
        table.open(INES)
        table.drag((INES, "card", card, 0), "pile")
        assert not table.reads("discarded")
        flights.append(table.item("pile").tweens)
    assert flights[0] == flights[1]
    assert "turn" in {tween.property for tween in flights[0]}


def test_a_discard_is_told_in_pictures_only_once_it_has_turned_over(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.drag((INES, "card", "KH", 0), "pile")
    draw = table.zone((RUI, "choice", ("stock",))).pose
    assert [card.key for card in table.cards() if card.face == "KH"] == ["pile"]
    table.wait(0.5)
    told = [table.item(((seat, "news", 2), What("KH"))) for seat in (INES, EVA, ZE)]
    assert all(told)
    assert table.touches.zone_at(draw).key == (RUI, "choice", ("stock",))


def test_the_next_player_who_presses_is_told_to_tap(claim):
    assert not claim.reads("You have priority")
    claim.table.presses({RUI: 0})
    claim.frame()
    assert claim.item((RUI, "tab")).text == "You have priority: take the discard if you want it"


def test_the_level_is_drawn_as_empty_cards_for_whoever_is_not_down(seated):
    match = drawn()
    match.lay(INES, TRIO, RUN)
    keys = [item.key for item in seated(record(match)).scene.items]
    trio_and_run = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (1, 3)]
    assert [key[1:] for key in keys if key[0] == (EVA, "level")] == trio_and_run
    assert [key for key in keys if key[0] == (INES, "level")] == []


def test_a_latched_press_waits_on_the_next_player_and_wins_if_she_draws(claim):
    claim.table.presses({ZE: 0})
    claim.frame()
    assert claim.item((ZE, "tab")).text == "Waiting on Rui"
    claim.tap("stock")
    claim.wait(0.5)
    assert claim.view.counts == {INES: 11, RUI: 12, EVA: 11, ZE: 12}
    assert claim.reads("Zé claimed the King of hearts")


def test_whoever_pressed_first_waits_beside_the_discard(claim):
    claim.table.presses({ZE: 0, EVA: 20})
    claim.frame()
    assert claim.item(("wants", ZE)).text == "I want it!"
    assert not claim.item(("wants", EVA))


@pytest.mark.parametrize("tool", ["pause", "hint", "phone", "shield"])
def test_a_tool_takes_no_second_half_of_a_double_tap(seated, tool):
    table = seated(record(drawn()))
    table.open(INES)
    table.choose(INES, "propose")
    table.choose(INES, "lay")
    for seconds, counts in (0.1, False), (0.4, True):
        if not table.zone((INES, tool)):
            table.zone((INES, "menu")).tap()
        table.wait(seconds)
        table.zone((INES, tool)).tap()
        table.frame()
        match = table.table.match
        state = match.seats[INES]
        has_acted = (
            match.paused or match.advised or state.shielded or table.table.snapshot.invitations
        )
        assert bool(has_acted) == counts


def test_a_latched_press_is_dropped_if_she_takes_the_card(claim):
    claim.tap((ZE, "race"))
    claim.tap("pile")
    claim.wait(5)
    assert claim.view.counts == {INES: 11, RUI: 12, EVA: 11, ZE: 11}
    assert not claim.reads("aiting on")


def test_one_tap_on_the_stock_draws_once_the_time_is_up(claim):
    claim.choose(RUI, "stock")
    assert claim.view.counts[RUI] == 11
    claim.wait(3)
    assert (claim.view.counts[RUI], claim.item("pile").dim) == (12, True)


def test_a_mashed_button_gets_one_card(claim):
    claim.choose(RUI, "stock")
    for _ in range(8):
        claim.table.presses({EVA: 30})
    claim.wait(5)
    assert claim.view.counts[EVA] == 12


def test_a_player_who_is_down_is_told_why_they_cannot_race(seated):
    match = drawn()
    match.lay(INES, TRIO, RUN)
    match.discard(INES)
    match.idle_turn()
    table = seated(record(match))
    assert table.item((INES, "tab")).text == "You are down, so you cannot take discards."
    assert table.zone((INES, "race")) is None


def test_a_refused_tap_says_why_at_that_seat(seated):
    table = seated(record(drawn()))
    table.tap("stock")
    assert table.item((INES, "tab")).text == "You already have your card for this turn."


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("helps", [Helps(), Helps(large_print=True)])
def test_the_longest_move_is_told_whole_at_every_seat(seated, window, language, upright, helps):
    match = Match(SIX, claim_penalty=True).deal(stock="QD")
    match.idle_turn()
    match.passes(RUI)
    match.race(ZE, 5)
    header, *actions = record(match)
    header["seats"] |= {str(ZE): "Bartolomeu"}
    table = seated([header, *actions], upright, language=language)
    table.screen.stage.measure, audit = window.stage.measure, Audit(window.stage.measure)
    table.table.send(*(inputs.ChooseHelps(seat, helps) for seat in SIX))
    table.wait(5)
    audit.check(table.scene, language)
    assert table.table.match.events[-1] == Claimed(ZE, "QD", tied=True, penalty=True)
    assert "Bartolomeu" in table.item((6, "tab")).text
    assert audit.faults == {}


def test_a_recap_leaves_a_closed_hands_prompt_in_sight(seated):
    table = seated(record(full_table()))
    table.wait(5)
    prompt = table.item((INES, "tab")).text
    table.tap((INES, "menu"), (INES, "recap"))
    assert table.zone((INES, "missed"))
    assert table.item((INES, "tab")).text == prompt


def test_a_refusal_is_told_over_the_recap_of_an_open_hand(seated):
    table = seated(record(full_table(), bots=SIX[1:]))
    table.wait(5)
    table.tap((INES, "menu"), (INES, "recap"))
    assert table.item((INES, "tab")) is None
    table.tap("stock")
    assert table.zone((INES, "missed"))
    assert table.item((INES, "tab")).text == "You already have your card for this turn."


def test_a_hint_is_shown_only_in_the_open_hand(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.table.send(inputs.AskHint(INES))
    table.frame()
    hint = str(table.table.match.hands[INES].hint)
    assert table.item((INES, "whisper")).text == hint
    table.tap((INES, "close"))
    assert not table.reads(hint)


def test_one_touch_brings_the_cards_back_from_under_a_hint_and_a_refusal(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.table.send(inputs.AskHint(INES))
    table.tap("stock")
    assert table.item((INES, "whisper")).text == "You already have your card for this turn."
    table.tap((INES, "whisper"))
    assert not table.zone((INES, "whisper"))


def test_a_draft_is_taken_back_by_touching_it(seated):
    table = seated(record(drawn()))
    table.open(INES)
    table.choose(INES, "propose")
    table.tap((INES, "draft", ("back", 0)))
    table.tap((INES, "why"))
    assert table.item((INES, "whisper")).text == "Make a trio too, or tap Show me."


def test_a_picked_joker_lights_every_run_for_one_among_robots_and_each_end_is_in_reach(seated):
    table = seated(record(full_table(), bots=SIX[1:]))
    table.pick(INES, "JK")
    ends = {("meld", number, end) for number in range(3, 19, 3) for end in ("low", "high")}
    assert {item.key[1] for item in table.scene.items if item.key[0] == "sign"} == ends
    while not table.zone((INES, "choice", ("meld", 18, "high"))):
        table.tap((INES, "more"))
    table.choose(INES, "meld", 18, "high")
    assert table.view.melds[17].cards[-1] == "JK"
    assert table.item(("laid", 18, 9)).tweens
    assert table.item(("laid", 18, 9)).mark


@pytest.mark.parametrize(("end", "index"), [("low", 0), ("high", -1)])
def test_a_joker_goes_to_the_half_of_the_run_that_it_is_dropped_on(seated, end, index):
    table = seated(record(full_table()))
    table.open(INES)
    table.drag((INES, "card", "JK", 0), ("meld", 9, end))
    assert table.view.melds[8].cards[index] == "JK"


def test_a_joker_is_redeemed_by_touching_its_run(seated):
    match = drawn(f"{READY} JK", joker_swap=True)
    match.lay(INES, TRIO, "7H JK 9H 10H")
    table = seated(record(match))
    table.open(INES)
    table.pick(INES, "8H")
    table.tap(("meld", 2, "high"))
    assert " ".join(table.view.melds[1].cards) == RUN
    assert [card.face for card in table.cards() if card.key[0] == "passing"] == ["JK"]


def test_a_second_tap_on_the_last_discard_does_not_skip_the_score_sheet(seated):
    match = drawn(f"{READY} 3H 4H 5H 6H")
    match.lay(INES, TRIO, f"3H 4H 5H 6H {RUN}")
    table = seated(record(match))
    table.open(INES)
    table.pick(INES, "KH")
    table.choose(INES, "discard")
    assert (table.view.playing, table.zone((INES, "choice", ("next",)))) == (False, None)
    table.wait(14)
    assert table.zone((INES, "choice", ("next",)))


def test_the_score_sheet_leads_to_the_next_level_and_at_last_names_winner_and_loser(seated):
    match = Match(levels=[1, 3]).deal()
    match.run_out()
    table = seated(record(match))
    table.wait(2)
    assert table.item(((("sheet", 180), EVA), "total")).text == table.view.totals[EVA]
    assert table.reads("Next comes Level 3: three trios")
    table.tap(*((seat, "choice", ("next",)) for seat in table.view.counts))
    assert (table.view.level, table.view.playing) == (3, True)
    match.deal().run_out()
    table = seated(record(match))
    table.wait(2)
    assert table.reads("Inês wins; Rui loses.")
    table.tap((EVA, "choice", ("next",)))
    assert table.table.match is None


def test_a_match_that_robots_ended_for_everybody_can_be_finished(seated):
    table = seated(record(Match(levels=[1]).deal(), bots=(RUI, EVA, ZE)))
    table.table.send(inputs.TakeOver(INES, "normal"))
    while not table.view.over:
        table.wait(2)
    table.wait(14)
    assert not table.zone((INES, "hand"))
    table.tap((INES, "choice", ("next",)))
    assert table.table.match is None


def test_one_among_robots_who_is_down_is_not_told_to_add_when_nothing_fits(seated):
    match = drawn(f"{READY} 2S 2C 9C 9D")
    match.lay(INES, TRIO, RUN)
    table = seated(record(match, bots=(RUI, EVA, ZE)))
    assert table.item((INES, "tab")).text == "Pick a card to discard."


def test_a_child_who_touches_anything_cannot_jam_the_table(seated, times):
    rng, discards = Random(1), times(4, 120)
    match = Match(SIX, joker_swap=True, claim_penalty=True).deal(ines=READY, eva=f"{READY} JK JK")
    table = seated(record(match, bots=(RUI, 5, 6)))
    for _ in range(300 * discards):
        zones = [z for z in table.scene.zones if z.key[1] not in ("pause", "phone")]
        near = [z for z in zones if z.group in (0, table.view.turn)] or zones
        [zone] = rng.choices(near, [15 if z.key[1] == "choice" else 1 for z in near])
        table.touches.begin(1, zone.pose, table.table.now)
        if rng.random() < 0.3:
            table.touches.move(1, rng.choice(zones).pose)
        table.touches.end(1, table.table.now)
        table.wait(1)
        if len(table.table.done("discard")) >= discards:
            return
    pytest.fail("the turns stopped")
