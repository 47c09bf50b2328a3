from kiosk.table import inputs
from tests.screen.rig import seated

__all__ = ["seated"]


def test_the_rules_page_gives_the_tie_window(seated):
    table = seated(None)
    table.table.send(inputs.Choose({"tie_ms": 0}))
    table.tap(("more", 1))
    table.tap("rules")
    while (onward := table.zone("next")) and onward.tap:
        table.tap("next")
    assert table.reads("It is a tie: Only at the very same instant")
