"""The table of settings by dotted key, and the commented file that it gives."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, get_type_hints

import msgspec

from kiosk.settings.kinds import Kind, spelled
from kiosk.settings.structs import Settings


class Setting(NamedTuple):
    kind: Kind
    comment: str


def _walk(struct: type, prefix: str = "") -> Iterator[tuple[str, Setting]]:
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if hasattr(hint, "__metadata__"):
            yield prefix + name, Setting(*hint.__metadata__)
        else:
            yield from _walk(hint, f"{name}.")


KEYS = dict(_walk(Settings))
SECTIONS = list(dict.fromkeys(key.partition(".")[0] for key in KEYS if "." in key))


def settings_of(values: Mapping[str, object]) -> Settings:
    nested: dict[str, Any] = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[name] = value
    defaults = Settings()
    for section in nested.keys() & SECTIONS:
        nested[section] = msgspec.structs.replace(getattr(defaults, section), **nested[section])
    return Settings(**nested)


def differences(old: Settings, new: Settings) -> dict[str, object]:
    """What to save so that `old` becomes `new`."""
    values = {key: attrgetter(key)(new) for key in KEYS}
    return {key: value for key, value in values.items() if value != attrgetter(key)(old)}


def as_toml(settings: Settings) -> str:
    """It reads back as the same settings, less any secret."""
    lines, current = [], ""
    for key, (kind, comment) in KEYS.items():
        section, _, name = key.rpartition(".")
        if section != current:
            lines.append(f"[{section}]")
            current = section
        value = attrgetter(key)(settings)
        hidden = kind.secret and value
        line = f"# {name} is set, and not shown" if hidden else f"{name} = {spelled(value)}"
        lines += [f"# {comment}.", f"# Allowed: {kind.allowed}.", line, ""]
    return "\n".join(lines)
