from kiosk.screen import theme
from kiosk.table import inputs


def bright(table):
    keys = [zone.key for zone in table.scene.zones if zone.key[:2] == (1, "choice")]
    return [key[2] for key in keys if table.item((key, "box")).fill != theme.QUIET]


def until_shown(table, words):
    for _ in range(60):
        if table.reads(words):
            return
        table.wait(1)
    raise AssertionError(words)


def test_a_lesson_lights_only_what_its_note_asks_for(seated):
    table = seated(None)
    table.table.send(inputs.Learn("eleven", 1))
    until_shown(table, "Tap Draw")
    assert bright(table) == [("stock",)]
    table.choose(1, "stock")
    until_shown(table, "the 5 of hearts")
    faces = [card for card in table.cards() if card.key[:2] == (1, "card")]
    assert [card.face for card in faces if not card.dim] == ["5H"]
    table.pick(1, "QH")
    assert bright(table) == []
    table.pick(1, "5H")
    assert bright(table) == [("clear",)]
    table.pick(1, "QH")
    assert bright(table) == [("discard",)]
