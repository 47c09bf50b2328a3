import json
from pathlib import Path

import msgspec
import pytest

from kiosk.rules.eleven import RULEBOOK
from kiosk.rules.game import Refused
from kiosk.rules.record import action_of, header_of
from tests.rules.eleven.subject import ELEVEN
from tests.rules.harness import check_random_play

RECORDS = Path(__file__).parents[2] / "samples" / "records"


def test_random_play_keeps_every_card_and_every_secret(times):
    events = [e for seed in range(times(12, 500)) for e in check_random_play(ELEVEN, seed, deals=2)]
    reached = {type(event).__name__ for event in events}
    assert reached >= {"Took", "Claimed", "Laid", "Added", "Redeemed", "Shuffled", "Finished"}


@pytest.mark.parametrize("name", ["crowded-table", "five-levels", "joker-low", "refused-corner"])
def test_a_sample_record_gives_its_result(name):
    lines = (RECORDS / f"eleven-{name}.jsonl").read_text(encoding="utf-8").splitlines()
    game, refused = RULEBOOK.start(header_of(json.loads(lines[0]))), None
    for number, line in enumerate(lines[1:], 2):
        try:
            game.apply(action_of(json.loads(line), RULEBOOK))
        except Refused:
            refused = {"line": number}
            break
    result = json.loads(msgspec.json.encode(game.position()))
    result["hands"] = {seat: sorted(hand) for seat, hand in result["hands"].items()}
    wanted = json.loads((RECORDS / f"eleven-{name}.result.json").read_text(encoding="utf-8"))
    assert {**result, "refused": refused} == wanted
