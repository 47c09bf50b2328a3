"""The pause, with what keeps a match going when somebody's phone has gone."""

from kiosk.locale import say
from kiosk.phones.menu import Menu, MenuItem, Section
from kiosk.phones.menus import options
from kiosk.phones.menus.sheet import Sheet, confirming
from kiosk.table.inputs import AskPhone, EndMatch, OnPhone, Pause, TakeOver
from kiosk.table.snapshot import MatchState


def pause(sheet: Sheet) -> Menu:
    match = sheet.match
    assert match
    doors = [sheet.door("rules", say("Rules"), "symbols/book", options.rules)]
    if match.key and sheet.holder.seat in match.players:  # A lesson has no helps.
        doors.append(sheet.door("helps", say("Helps"), "symbols/star", options.helps))
    go_on = sheet.item(
        ("go on",), say("Go on"), sheet.sending(Pause(False)), picture="symbols/play", main=True
    )
    sections = [
        *codes(sheet),
        Section("", doors),
        *_stand_ins(sheet, match),
        *options.comforts(sheet),
        Section("", [end(sheet, match), stop(sheet)]),
        *sheet.notices(),
    ]
    return Menu("pause", sheet.put(say("Paused")), sections=sections, buttons=[go_on])


def codes(sheet: Sheet) -> list[Section]:
    """At a table, whoever has lost their phone takes their cards back on the screen instead."""
    snapshot, people = sheet.snapshot, sheet.match.people if sheet.match else []
    absent = [seat for seat in people if seat not in sheet.holder.connected]
    if not (absent and snapshot.is_on_tv):
        return []
    items = []
    for seat in absent:
        is_up, name = seat in snapshot.invitations, sheet.name(seat)
        switch = OnPhone(seat, seat in snapshot.on_phone) if is_up else AskPhone(seat)
        label = say("Show a code for {name}", name=name)
        note = say("Whoever scans it on the television gets those cards.")
        tap, action = ("code", seat, int(not is_up)), sheet.sending(switch)
        items.append(sheet.item(tap, label, action, note=note, chosen=is_up, **sheet.looks(seat)))
    return [Section(sheet.put(say("With no phone")), items)]


def end(sheet: Sheet, match: MatchState) -> MenuItem:
    sure = confirming("end", match.leave, sheet.sending(EndMatch()))
    return sheet.door("end", match.leave, "symbols/home", sure)


def stop(sheet: Sheet) -> MenuItem:
    label = say("Switch off") if sheet.services.switches_off else say("Quit")
    sure = confirming("stop", label, sheet.services.stop)
    return sheet.door("stop", label, "symbols/power", sure)


def _stand_ins(sheet: Sheet, match: MatchState) -> list[Section]:
    if not match.has_stand_ins:
        return []
    items = []
    for seat in match.people:
        is_away = match.players[seat].away
        switch = TakeOver(seat, None if is_away else sheet.snapshot.preferences.level)
        tap, action = ("stand in", seat, int(not is_away)), sheet.sending(switch)
        items.append(sheet.item(tap, sheet.name(seat), action, chosen=is_away, **sheet.looks(seat)))
    return [Section(sheet.put(say("Let a robot play for")), items)]
