"""The lobby: the game, who plays, and the way to everything else."""

from functools import partial

from kiosk.controls.names import LEVEL_NAMES
from kiosk.locale import say
from kiosk.phones.menu import Menu, MenuItem, Section
from kiosk.phones.menus import family, options, pause, who
from kiosk.phones.menus.introduction import IntroductionMenu
from kiosk.phones.menus.sheet import Sheet
from kiosk.rules.actions import SEATS, Seat
from kiosk.table.inputs import AskAge, Choose, Learn, Leave, SeatBot, Start
from kiosk.table.lobby import farthest_free, way_to_play
from kiosk.table.people import Person
from kiosk.table.renaming import change_person


def lobby(sheet: Sheet) -> Menu:
    snapshot, seat, put = sheet.snapshot, sheet.holder.seat, sheet.put
    chosen = snapshot.preferences
    label, start = way_to_play(snapshot.lobby, chosen, sheet.services.games[chosen.game], seat)
    play = sheet.item(
        ("play",), label, sheet.sending(start) if start else None, picture="symbols/play", main=True
    )
    sections = [_games(sheet), _players(sheet), _doors(sheet), *sheet.notices()]
    title = put(say("What shall we play?"))
    return Menu("lobby", title, sections=sections, buttons=[*who.resume(sheet), play])


def youngest(sheet: Sheet) -> Menu:
    people = [
        sheet.item(
            ("youngest", seat), sheet.name(seat), sheet.sending(Start(seat)), **sheet.looks(seat)
        )
        for seat, player in sheet.players.items()
        if not player.bot
    ]
    back = sheet.item(("back",), say("Back"), sheet.sending(AskAge(False)), picture="symbols/back")
    title, text = sheet.put(say("Who is the youngest?")), sheet.put(say("The youngest starts."))
    return Menu("youngest", title, text, [Section("", people, "tiles")], buttons=[back])


def _games(sheet: Sheet) -> Section:
    games, name = sheet.services.games, sheet.snapshot.preferences.game
    chosen = games.base_of(name)
    tiles = [
        sheet.item(
            ("game", game.name),
            game.rules.title,
            sheet.sending(Choose({"game": games.like(name, game).name})),
            picture=game.cover.word if game.cover else "",
            chosen=game is chosen,
        )
        for game in games.listed
    ]
    return Section("", tiles, "tiles")


def _players(sheet: Sheet) -> Section:
    chosen, players = sheet.snapshot.preferences, sheet.players
    levels, items = sheet.services.games[chosen.game].levels, list[MenuItem]()
    for seat, player in players.items():
        if levels or not player.bot:
            is_own, name = seat == sheet.holder.seat, sheet.name(seat)
            page = sheet.opening(_you if is_own else partial(_other, seat))
            note = say("You") if is_own else LEVEL_NAMES.get(player.bot or "", "")
            items.append(sheet.item(("player", seat), name, page, note=note, **sheet.looks(seat)))
    if levels and len(players) < len(SEATS):
        add = sheet.sending(SeatBot(farthest_free(set(players)), chosen.level))
        items.append(sheet.item(("robot",), say("Add a robot"), add, picture="symbols/plus"))
    return Section(sheet.put(say("At the table")), items, "tiles")


def _doors(sheet: Sheet) -> Section:
    name = sheet.snapshot.preferences.game
    game, items = sheet.services.games.base_of(name), list[MenuItem]()
    if game.lesson:
        learn = sheet.sending(Learn(game.name, sheet.holder.seat))
        items.append(sheet.item(("learn",), say("Learn"), learn, picture="symbols/bulb"))
    if game.real:
        is_real = name != game.name
        switch = sheet.sending(Choose({"game": game.name if is_real else game.real.name}))
        tap, label = ("real", int(not is_real)), say("Real cards")
        items.append(sheet.item(tap, label, switch, picture="symbols/cards", chosen=is_real))
    items += [
        sheet.door("helps", say("Helps"), "symbols/star", options.helps),
        sheet.door("rules", say("Rules"), "symbols/book", options.rules),
        sheet.door("options", say("Options"), "symbols/tools", options.options),
        sheet.door("family", say("Family"), "symbols/crown", family.Family(sheet.services.archive)),
        pause.stop(sheet),
    ]
    return Section("", items)


def _you(sheet: Sheet) -> Menu:
    seat = sheet.holder.seat
    person = sheet.players[seat].person
    items = [sheet.door("who", say("I am somebody else"), "symbols/person", who.somebody_else)]
    if not person.is_guest:
        change = IntroductionMenu(person, seat, partial(_change, person))
        items.append(sheet.door("change", say("Change my name or look"), "symbols/pencil", change))
    leave = sheet.sending(Leave(seat))
    items.append(sheet.item(("leave",), say("Get up"), leave, picture="symbols/leave"))
    sections = [Section("", items), _seats(sheet)]
    return Menu("you", sheet.put(sheet.name(seat)), sections=sections, buttons=[sheet.back()])


def _change(old: Person, sheet: Sheet, new: Person) -> None:
    sheet.opened.clear()
    if new != old:
        change_person(sheet.services.archive, sheet.services.send, old, new)


def _seats(sheet: Sheet) -> Section:
    """Each seat has its own arcade button, so somebody may want the one that is in their hand."""
    own, players = sheet.holder.seat, sheet.players
    items = [
        sheet.item(
            ("seat", seat),
            str(seat),
            None if seat in players else partial(sheet.holder.take_seat, seat, players[own].person),
            chosen=seat == own,
        )
        for seat in SEATS
    ]
    return Section(sheet.put(say("Your seat")), items, "row")


def _other(seat: Seat, sheet: Sheet) -> Menu:
    """A robot's level, and a way to free the seat."""
    if seat not in sheet.players:
        sheet.opened.clear()
        return lobby(sheet)
    sections = []
    if level := sheet.players[seat].bot:
        title = say("How well it plays")
        sections = [sheet.choice("level", title, LEVEL_NAMES, level, partial(SeatBot, seat))]
    remove = sheet.item(
        ("remove",), say("Free this seat"), sheet.sending(Leave(seat)), picture="symbols/close"
    )
    sections.append(Section("", [remove]))
    return Menu(f"seat {seat}", sheet.put(sheet.name(seat)), "", sections, buttons=[sheet.back()])
