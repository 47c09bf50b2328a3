"""The options, a person's helps, and the rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.locale.catalog import LANGUAGES
from kiosk.phones.menu import Menu, Section
from kiosk.phones.menus.sheet import Sheet
from kiosk.table.inputs import Choose, ChooseHeadStart, ChooseHelps
from kiosk.table.options import (
    EFFECTS,
    HEAD_START,
    HEAD_STARTS,
    HELP_SWITCHES,
    PACES,
    PRESETS,
    Option,
    choose_one,
    match_options,
)
from kiosk.table.preferences import LOUDEST
from kiosk.table.racers import HeadStart
from kiosk.table.rules_text import blocks, rules_text


def options(sheet: Sheet) -> Menu:
    chosen = sheet.snapshot.preferences
    book = sheet.services.games[chosen.game].rules
    rules = [
        sheet.item(
            ("rule", each.rule.key),
            each.rule.title,
            sheet.opening(partial(_rule, each.rule.key)),
            note=each.rule.describe(each.value),
        )
        for each in match_options(book, chosen)
    ]
    house = Section(sheet.put(say("House rules for {game}", game=book.title)), rules)
    sections = [house, *comforts(sheet)]
    return Menu("options", sheet.put(say("Options")), sections=sections, buttons=[sheet.back()])


def comforts(sheet: Sheet) -> list[Section]:
    """What may be changed in mid-match."""
    chosen = sheet.snapshot.preferences
    volumes: dict[int, Words] = {n: str(n) for n in range(LOUDEST + 1)}
    rows: list[tuple[str, Words, Mapping[Any, Words], object]] = [
        ("pace", say("Pace"), PACES, chosen.pace),
        ("calm", say("Effects"), EFFECTS, chosen.calm),
        ("language", say("The language on the screen"), LANGUAGES, chosen.language),
    ]
    return [
        *(sheet.choice(*row, partial(choose_one, row[0])) for row in rows),
        sheet.choice("volume", say("Sound"), volumes, chosen.sound * chosen.volume, _choose_volume),
    ]


def helps(sheet: Sheet) -> Menu:
    seat = sheet.holder.seat
    now, start = sheet.players[seat].helps, sheet.snapshot.head_starts.get(seat, HeadStart()).choice
    presets = [
        sheet.item(
            ("preset", name),
            preset.title,
            sheet.sending(
                ChooseHelps(seat, preset.helps), ChooseHeadStart(seat, preset.head_start)
            ),
            picture=preset.picture,
            chosen=(preset.helps, preset.head_start) == (now, start),
        )
        for name, preset in PRESETS.items()
    ]
    switches = [
        sheet.item(
            ("help", name, int(not getattr(now, name))),
            switch.title,
            sheet.sending(ChooseHelps(seat, replace(now, **{name: not getattr(now, name)}))),
            note=switch.meaning,
            picture=switch.picture or "suits/diamonds",
            chosen=getattr(now, name),
        )
        for name, switch in HELP_SWITCHES.items()
    ]
    choose = partial(ChooseHeadStart, seat)
    sections = [
        Section("", presets, "tiles"),
        Section("", switches),
        sheet.choice("head start", HEAD_START.title, HEAD_STARTS, start, choose),
        Section("", [sheet.line(HEAD_START.meaning, picture=HEAD_START.picture)]),
    ]
    title = sheet.put(say("Helps: {name}", name=sheet.name(seat)))
    return Menu("helps", title, sections=sections, buttons=[sheet.back()])


def rules(sheet: Sheet) -> Menu:
    sections: list[Section] = []
    for kind, text in blocks(rules_text(sheet.services.games, sheet.snapshot, sheet.put)):
        if kind == "heading" or not sections:
            sections.append(Section(text if kind == "heading" else "", []))
        if kind != "heading":
            sections[-1].items.append(sheet.line(f"• {text}" if kind == "bullet" else text))
    return Menu("rules", sheet.put(say("Rules")), sections=sections, buttons=[sheet.back()])


def _rule(key: str, sheet: Sheet) -> Menu:
    chosen = sheet.snapshot.preferences
    every = match_options(sheet.services.games[chosen.game].rules, chosen)
    option = next((each for each in every if each.rule.key == key), None)
    if option is None:  # Somebody has chosen another game.
        sheet.opened.pop()
        return options(sheet)
    title = sheet.put(option.rule.title)
    return Menu(f"rule {key}", title, sections=[_values(sheet, option)], buttons=[sheet.back()])


def _values(sheet: Sheet, option: Option) -> Section:
    if not option.rule.subset:
        labels = {value: option.rule.describe(value) for value in option.values}
        return replace(sheet.choice("value", "", labels, option.value, option.choose), shape="list")
    switches = [
        sheet.item(("value", item, int(not is_on)), item, sheet.sending(switch), chosen=is_on)
        for item, is_on, switch in option.switches
    ]
    return Section("", switches)


def _choose_volume(volume: int) -> Choose:
    return Choose({"sound": True, "volume": volume} if volume else {"sound": False})
