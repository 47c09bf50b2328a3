"""The end of a match: who won, this person's award, and the standings."""

from kiosk.controls.names import points_of
from kiosk.locale import say
from kiosk.phones.menu import Menu, Section
from kiosk.phones.menus.sheet import Sheet
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.inputs import LeavePodium, Rematch
from kiosk.table.players import name_of


def podium(sheet: Sheet) -> Menu:
    ending, seat = sheet.snapshot.ending, sheet.holder.seat
    assert ending
    first, *others = ending.winners
    title = say("{name} won!", name=name_of(first.seat, first.player))
    awards = [
        sheet.line(each.award.title, note=each.award.reason, picture=each.award.picture)
        for each in ending.finishers
        if each.seat == seat and each.award
    ]
    standings = [
        sheet.line(
            say("{place}. {name}", place=each.place, name=name_of(each.seat, each.player)),
            value=points_of(each.total),
            picture=picture_of(emblem_of(each.seat, each.player)),
            colour=each.player.colour,
        )
        for each in ending.finishers
    ]
    rematch, leave = (
        sheet.sending(choice) if ending.is_ready else None for choice in (Rematch(), LeavePodium())
    )
    return Menu(
        "podium",
        sheet.put(say("A shared win!") if others else title),
        sections=[Section(sheet.put(say("Your award")), awards, "tiles")] * bool(awards)
        + [Section("", standings)],
        buttons=[
            sheet.item(("another",), say("Another game"), leave, picture="symbols/home"),
            sheet.item(("rematch",), say("Rematch"), rematch, picture="symbols/rematch", main=True),
        ],
        celebrates=any(each.seat == seat for each in ending.winners),
    )
