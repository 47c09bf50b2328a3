"""There is room for the scores of a full table."""

from msgspec.structs import replace

from kiosk.games import GAMES
from kiosk.rules.actions import SEATS
from kiosk.rules.eleven.events import Claimed
from kiosk.rules.eleven.telling import tell
from kiosk.rules.game import Standing
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import Pause
from kiosk.table.lobby import bot_for, bots_only
from kiosk.table.snapshot import Result
from tests.games.eleven.screen.positions import sample
from tests.games.real.rig import header
from tests.soak.audit import Audit


def faults_on(family):
    audit = Audit(family.window.stage.measure)
    audit.check(family.window.scene, "pt")
    return audit.faults


def test_all_six_players_of_an_unfinished_match_can_be_read(sit):
    family = sit(language="pt")
    family.until(lambda: family.snapshot.dealer.state)
    players = {seat: bot_for(seat, "easy") for seat in SEATS}
    result = Result("eleven", players, dict.fromkeys(SEATS, Standing("288")))
    family.app.screen.show(ShowSnapshot(replace(family.snapshot, unfinished=result), {}))
    family.until_reading("Juca")
    assert faults_on(family) == {}


def test_a_blocker_with_many_points_can_read_them(sit):
    family = sit([bots_only(GAMES["gringo"], 6)], language="pt", upright=True)
    family.app.loop.send(Pause(True))
    family.until(lambda: family.match.paused and family.snapshot.dealer.state)
    view = replace(family.view, blocker=2, totals=dict.fromkeys(SEATS, "21/2"))
    standings = dict.fromkeys(SEATS, Standing("21/2"))
    match = replace(family.match, view=view, standings=standings, paused=False)
    family.app.screen.show(ShowSnapshot(replace(family.snapshot, match=match), {}))
    family.until(lambda: family.texts().count("10½") == len(SEATS))
    assert faults_on(family) == {}


def test_a_long_line_of_the_story_takes_two(sit):
    start, *moves = sample("claim")
    family = sit(
        [{**start, "bots": dict.fromkeys("3456", "easy")}, *moves], language="pt", upright=True
    )
    family.app.loop.send(Pause(True))
    family.until(lambda: family.match.paused and family.snapshot.dealer.state)
    line = tell(Claimed(6, "JS", tied=True, penalty=True), family.match.names)
    match = replace(family.match, story=(line,), paused=False)
    family.app.screen.show(ShowSnapshot(replace(family.snapshot, match=match), {}))
    family.until_reading("Valete de espadas")
    assert faults_on(family) == {}


def test_six_who_share_a_win_are_all_named(sit):
    moves = [{"do": "deal", "hands": {}, "stock": []}, {"seat": 1, "do": "count"}]
    moves += [{"seat": seat, "do": "score", "points": 5} for seat in SEATS]
    family = sit([header("gringo", SEATS), *moves], language="pt")
    family.until_reading(" ganham")
    assert faults_on(family) == {}
