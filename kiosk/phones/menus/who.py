"""Sitting down: as somebody whom the table knows, as a newcomer, or as a guest."""

from functools import partial

from kiosk.locale import say
from kiosk.phones.drawing import NOT_PLAYING
from kiosk.phones.menu import Menu, MenuItem, Section
from kiosk.phones.menus import pause
from kiosk.phones.menus.introduction import IntroductionMenu
from kiosk.phones.menus.sheet import Action, Sheet, looks_of
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Refused
from kiosk.table import lobby
from kiosk.table.inputs import Leave, Pause, Resume
from kiosk.table.people import GUEST, Person
from kiosk.table.players import called


def free_seats(sheet: Sheet) -> list[Seat]:
    """Those that hold no cards and have no phone here, the emptiest first."""
    match, players, on_phone = sheet.match, sheet.players, sheet.snapshot.on_phone
    seats = (match.vacant if match else frozenset(SEATS)) - sheet.holder.connected

    def use(seat: Seat) -> tuple[bool, bool, bool, Seat]:
        return seat in players and not players[seat].bot, seat in players, seat in on_phone, seat

    return sorted(seats, key=use)


def _empty_seats(sheet: Sheet) -> list[Seat]:
    """The free seats at which no person is sitting."""
    players = sheet.players
    return [seat for seat in free_seats(sheet) if seat not in players or players[seat].bot]


def arrival(sheet: Sheet) -> Menu:
    """For a phone that has scanned the television's code."""
    match, free, put = sheet.match, free_seats(sheet), sheet.put
    # Somebody who has pressed a button, or whose phone has gone, is at a seat already.
    seated = [
        sheet.item(
            ("seat", seat),
            sheet.name(seat),
            partial(sheet.holder.take_seat, seat, player.person),
            note=say("Seat {seat}", seat=seat),
            **sheet.looks(seat),
        )
        for seat in sorted(free)
        if (player := sheet.players.get(seat)) and not player.bot
    ]
    faces = [*seated, *_faces(sheet, _empty_seats(sheet))]
    sections = [Section("", faces, "tiles")] if faces else []
    text = say("You will be in the next deal.") if match else ""
    if match and sheet.snapshot.invitations:
        text = say("If you are in this match, scan your own code on the television.")
    elif not faces:
        text = say("There is no free seat now. This page will say when there is.")
    # With no player's phone here, nobody else could get the match going again.
    if match and not sheet.holder.connected & match.players.keys():
        sections += [*pause.codes(sheet), Section("", [pause.end(sheet, match)])]
    title = say("Who are you?") if faces else say("The table is full")
    return Menu("arrival", put(title), put(text), sections, buttons=resume(sheet))


def somebody_else(sheet: Sheet) -> Menu:
    faces = Section("", _faces(sheet, [sheet.holder.seat]), "tiles")
    return Menu("who", sheet.put(say("Who are you?")), sections=[faces], buttons=[sheet.back()])


def coming(sheet: Sheet) -> Menu:
    seat, put = sheet.holder.seat, sheet.put
    who = Section("", [sheet.line(sheet.name(seat), **sheet.looks(seat))], "tiles")
    buttons = [
        sheet.item(("leave",), say("Not now"), sheet.sending(Leave(seat))),
        sheet.item(("pause",), say("Pause"), sheet.sending(Pause(True)), picture="symbols/pause"),
    ]
    return Menu("coming", put(say("You are in the next deal")), sections=[who], buttons=buttons)


def waiting(sheet: Sheet) -> Menu:
    """For a phone whose seat is in a match that has not gone on since the table was started."""
    text = say("To play something else, scan the code on the television.")
    return Menu(
        "waiting",
        sheet.put(NOT_PLAYING),
        sheet.put(text if sheet.snapshot.is_on_tv and sheet.snapshot.unfinished else ""),
        buttons=resume(sheet),
    )


def resume(sheet: Sheet) -> list[MenuItem]:
    if not (match := sheet.snapshot.unfinished) or sheet.match:
        return []
    label = lobby.way_to_go_on(sheet.services.games[match.game], match.players)
    return [sheet.item(("resume",), label, sheet.sending(Resume()), picture="symbols/play")]


def _faces(sheet: Sheet, seats: list[Seat]) -> list[MenuItem]:
    """Whoever is seated stays among them, so that no face moves under a finger."""
    if not seats:
        return []

    def sit(person: Person) -> Action:
        if person.key and person.key in present:
            return partial(_refuse, sheet, present[person.key])
        return partial(_sit, sheet, person.seat if person.seat in seats else seats[0], person)

    present = {player.person.key: seat for seat, player in sheet.players.items()}
    free = free_seats(sheet)
    known = sorted(sheet.snapshot.preferences.people, key=lambda person: person.key)
    newcomer = sheet.opening(IntroductionMenu(None, seats[0], _sit_at_the_first_free))
    return [
        *(
            sheet.item(
                ("person", person.key),
                called(person),
                sit(person),
                **looks_of(person),
            )
            for person in known
            if present.get(person.key) not in free
        ),
        sheet.item(("new",), say("I am new"), newcomer, picture="symbols/plus", main=not known),
        sheet.item(("guest",), say("Guest"), sit(GUEST), picture="symbols/person"),
    ]


def _refuse(sheet: Sheet, seat: Seat) -> None:
    name = sheet.name(seat)
    if seat in sheet.holder.connected or not sheet.match:
        raise Refused(say("{name} is at the table already.", name=name))
    raise Refused(
        say(
            "{name} is in this match. Ask somebody to pause, and to show a code for {name}.",
            name=name,
        )
    )


def _sit(sheet: Sheet, seat: Seat, person: Person) -> None:
    sheet.opened.clear()
    sheet.holder.take_seat(seat, person)


def _sit_at_the_first_free(sheet: Sheet, person: Person) -> None:
    """Others may have sat down while this one was typing."""
    holder = sheet.holder
    own = [holder.seat] if holder.seat in sheet.players and not holder.is_from_before else []
    sheet.opened.clear()
    for seat in (*own, *_empty_seats(sheet))[:1]:
        holder.take_seat(seat, person)
