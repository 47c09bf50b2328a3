"""Checks as text, as JSON and as JUnit XML; and what the table tells players of a saved report."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import msgspec
from msgspec.structs import replace

from kiosk import files
from kiosk.checks.check import Check
from kiosk.locale import Phrase, Problem, say
from kiosk.rules.actions import Seat

_MARKS = {"pass": "ok", "warn": "WARN", "fail": "FAIL", "skip": "skip"}
_TOLD_BY_THE_TABLE = ("usb.found", "usb.readable")
"""The table watches these itself, and stops saying so when they are put right."""


def is_sound(checks: Sequence[Check]) -> bool:
    return all(check.status != "fail" for check in checks)


def as_text(check: Check) -> str:
    first, *rest = f"{check.found}\n{check.remedy}".strip().split("\n")
    lines = [f"{_MARKS[check.status]:5} {check.name:17} {first}", *(" " * 24 + x for x in rest)]
    return "\n".join(map(files.printable, lines))


def as_page(checks: Sequence[Check]) -> str:
    """Each as text, and then how many there are of each status."""
    statuses = [check.status for check in checks]
    words = {"pass": "passed", "fail": "failed", "warn": "with a warning", "skip": "skipped"}
    counts = [f"{statuses.count(s)} {word}" for s, word in words.items() if s in statuses]
    return "\n".join([*map(as_text, checks), f"Checks: {', '.join(counts)}."])


def as_json(checks: Sequence[Check]) -> str:
    plain = [replace(check, found=str(check.found), remedy=str(check.remedy)) for check in checks]
    return msgspec.json.encode({"ok": is_sound(checks), "checks": plain}).decode()


def as_junit(checks: Sequence[Check]) -> bytes:
    statuses = [check.status for check in checks]
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="gringo selftest", errors="0")
    suite.set("tests", str(len(checks)))
    suite.set("failures", str(statuses.count("fail")))
    suite.set("skipped", str(statuses.count("skip")))
    for check in checks:
        name = f"{check.name}[seat {check.seat}]" if check.seat else check.name
        case = ElementTree.SubElement(suite, "testcase", classname="selftest", name=name)
        text = files.printable(f"{check.found} {check.remedy}".strip())
        if tag := {"fail": "failure", "skip": "skipped"}.get(check.status):
            ElementTree.SubElement(case, tag, message=text)
        else:
            ElementTree.SubElement(case, "system-out").text = text
    ElementTree.indent(suites)
    xml: bytes = ElementTree.tostring(suites, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"


class _Saved(msgspec.Struct):
    name: str
    status: str
    seat: Seat | None = None


class _Report(msgspec.Struct):
    checks: list[_Saved]


def failures(path: Path) -> list[Phrase]:
    """What failed in a saved `gringo selftest --json`, for players. No file means nothing."""
    if not path.exists():
        return []
    try:
        checks = msgspec.json.decode(files.read(path, files.MB), type=_Report).checks
    except (Problem, msgspec.MsgspecError, UnicodeError, RecursionError):
        return [say("The test at start-up did not finish.")]
    failed = (c for c in checks if c.status == "fail" and c.name not in _TOLD_BY_THE_TABLE)
    return list(dict.fromkeys(_for_players(c) for c in failed))


def _for_players(check: _Saved) -> Phrase:
    match check.name.split("."), check.seat:
        case ["button" | "usb", "stuck"], int(seat):
            return say("At start-up, seat {seat}'s button was stuck.", seat=seat)
        case ["button", "noisy"], int(seat):
            return say("Seat {seat}'s button has a bad contact. Check its wires.", seat=seat)
        case ["button", "jumper"], int(seat):
            return say("A test wire was left on seat {seat}'s button. Take it out.", seat=seat)
        case ["chip" | "line" | "button", *_], _:
            return say("The buttons failed their test at start-up.")
        case ["dealer", *_], _:
            return say("The dealer failed its test at start-up.")
    return say("The test at start-up found a fault: {name}.", name=files.printable(check.name))
