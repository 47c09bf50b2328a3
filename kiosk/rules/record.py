"""Between the lines of a record, as JSON objects, and the values that the rules take."""

import unicodedata
from typing import Any, TypeVar

import msgspec

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Action, Move
from kiosk.rules.cards import DECK, JOKER
from kiosk.rules.game import Header, Refused, Rulebook
from kiosk.rules.words import spelled

_Line = TypeVar("_Line", bound=msgspec.Struct)
_CARD_FIELDS = ("card", "hands", "melds", "stock")
_CARDS = {*DECK, JOKER}


def entry_of(line: Header | Action) -> dict[str, Any]:
    """Exactly what reading its JSON would give: lists, and strings for keys."""
    entry: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(line))
    if isinstance(line, Header) and not line.earlier_deals:
        del entry["earlier_deals"]
    return {"seat": line.seat, **entry} if isinstance(line, Move) else entry


def header_of(entry: dict[str, Any]) -> Header:
    """Checks its shape. `kiosk.rules.rulebooks.start` checks the rest."""
    if "format" not in entry:
        raise Refused(say('A record begins with a header, which has "format" and "game".'))
    header = _converted(entry, Header)
    # A Mac may spell an accent as a character of its own, which must not count as one.
    seats = {seat: unicodedata.normalize("NFC", name) for seat, name in header.seats.items()}
    return msgspec.structs.replace(header, seats=seats)


def action_of(entry: dict[str, Any], book: Rulebook) -> Action:
    """Checks its shape. The game says whether it may be played."""
    if "do" not in entry:
        raise Refused(say('The line has no "{field}".', field="do"))
    kind = next((kind for kind in book.actions if _do(kind) == entry["do"]), None)
    if kind is None:
        raise Refused(
            say(
                "{game} has no action {do}. It has: {known}.",
                game=book.title,
                do=spelled(entry["do"]),
                known=", ".join(map(_do, book.actions)),
            )
        )
    if "seat" in entry and "seat" not in kind.__struct_fields__:
        raise Refused(say('"{do}" is an action of the table, so it has no "seat".', do=_do(kind)))
    action = _converted(entry, kind)
    for field in _CARD_FIELDS:
        _check_cards(getattr(action, field, ()))
    return action


def _check_cards(value: object) -> None:
    if isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            _check_cards(item)
    elif value not in _CARDS:
        raise Refused(
            say('{text} is not a card. Write one as "AS", "10H" or "JK".', text=spelled(value))
        )


def _do(kind: type[Action]) -> str:
    return str(kind.__struct_config__.tag)


def _converted(entry: dict[str, Any], kind: type[_Line]) -> _Line:
    try:
        return msgspec.convert(entry, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refused(_fault(entry, kind) or str(error)) from error


def _fault(entry: dict[str, Any], kind: type[msgspec.Struct]) -> Phrase | None:
    """Finds the field again, because msgspec's own message is in English and in its own terms."""
    for field in msgspec.structs.fields(kind):
        name = field.encode_name
        if name not in entry:
            if field.required:
                return say('The line has no "{field}".', field=name)
            continue
        try:
            msgspec.convert(entry[name], field.type, str_keys=True)
        except msgspec.ValidationError:
            return say(
                '"{field}" cannot be {value}. It must be {wanted}.',
                field=name,
                value=spelled(entry[name]),
                wanted=_wanted(msgspec.inspect.type_info(field.type)),
            )
    return None


def _wanted(shape: msgspec.inspect.Type) -> Phrase:
    match shape:
        case msgspec.inspect.IntType():
            return say("a whole number, with no quotes")
        case msgspec.inspect.StrType():
            return say("text in double quotes")
        case msgspec.inspect.LiteralType(values=values):
            return say("one of these: {values}", values=", ".join(map(spelled, values)))
    return say("written as in this example: {form}", form=_form(shape))


def _form(shape: msgspec.inspect.Type) -> str:
    """An example of the shape, which needs no translation."""
    match shape:
        case msgspec.inspect.DictType(key_type=key, value_type=value):
            name = _form(key).strip('"')
            return f'{{"{name}": {_form(value)}}}'
        case msgspec.inspect.CollectionType(item_type=item):
            return f"[{_form(item)}, …]"
        case msgspec.inspect.UnionType(types=types):
            return " | ".join(map(_form, types))
        case msgspec.inspect.LiteralType(values=values):
            return " | ".join(map(spelled, values))
    examples = {"IntType": "1", "StrType": '"…"', "BoolType": "true", "NoneType": "null"}
    return examples.get(type(shape).__name__, "…")
