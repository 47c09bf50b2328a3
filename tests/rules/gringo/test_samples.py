import json
from pathlib import Path

import msgspec
import pytest

from kiosk.games import RULEBOOKS
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Pass, Race
from kiosk.rules.game import Refused
from kiosk.rules.gringo import RULEBOOK
from kiosk.rules.gringo.actions import Look, Show, Throw, Trade
from kiosk.rules.record import action_of, header_of
from kiosk.rules.words import a_rank, card_name
from tests.rules.gringo.rig import EVA, INES, RUI, Table

SAMPLES = Path(__file__).parents[2] / "samples" / "records"


@pytest.mark.parametrize(
    "name", ["race-open", "refused-second-call", "three-games", "tie", "wrong-call"]
)
def test_a_sample_record_ends_as_its_result_says(name):
    lines = (SAMPLES / f"gringo-{name}.jsonl").read_text(encoding="utf-8").splitlines()
    game, refused = RULEBOOKS.start(header_of(json.loads(lines[0]))), None
    for number, line in enumerate(lines[1:], 2):
        try:
            game.apply(action_of(json.loads(line), RULEBOOK))
        except Refused:
            refused = {"line": number}
            break
    result = {**json.loads(msgspec.json.encode(game.position())), "refused": refused}
    assert result == json.loads((SAMPLES / f"gringo-{name}.result.json").read_text())


def told(table, language):
    lines = (RULEBOOK.tell(event, table.header.seats) for event in table.events)
    return [Translator(language)(line) for line in lines if line]


def test_a_game_is_told_in_words_that_give_no_secret_away():
    table = Table("KS 5H QH")
    table.discard()
    table.play(Race((RUI, EVA)), Throw(RUI, "rock"), Throw(EVA, "paper"), Show(EVA, 4))
    table.play(Look(INES, RUI, 2), Trade(INES, 4, RUI, 2))
    table.discard()
    table.call(RUI, 3)
    table.play(Pass(RUI))
    assert told(table, "en") == [
        "Game 1: Inês starts.",
        "Inês drew from the stock.",
        "Inês discarded the King of spades.",
        "Rui and Eva tied: rock, paper, scissors!",
        "Rui (rock) and Eva (paper): Eva got the call.",
        "Wrong! Eva showed card 4, the 8 of diamonds.",
        "Eva got a penalty card in slot 5.",
        "Inês looked at Rui's card 2.",
        "Inês exchanged card 4 for Rui's card 2.",
        "Rui drew from the stock.",
        "Rui discarded the Queen of hearts.",
        "Rui called Gringo!",
        "Right! Rui got rid of card 3, the Queen of clubs.",
        "Rui did not use the power.",
    ]
    assert told(table, "pt")[10] == "Rui descartou a Dama de copas."


@pytest.mark.parametrize(
    ("card", "english", "portuguese"),
    [
        ("AS", "an Ace, the Ace of spades", "um Ás, o Ás de espadas"),
        ("8H", "an 8, the 8 of hearts", "um 8, o 8 de copas"),
        ("10C", "a 10, the 10 of clubs", "um 10, o 10 de paus"),
        ("QD", "a Queen, the Queen of diamonds", "uma Dama, a Dama de ouros"),
        ("JK", "a joker, the joker", "um joker, o joker"),
    ],
)
def test_a_card_is_named_with_the_right_article(card, english, portuguese):
    for text, expected in ((Translator("en"), english), (Translator("pt"), portuguese)):
        assert f"{text(a_rank(card))}, {text(card_name(card))}" == expected
