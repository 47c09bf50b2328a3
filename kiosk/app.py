"""The only place where the parts are built and joined."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from kiosk.buttons import AllButtons
from kiosk.dealer import open_dealer
from kiosk.games import GAMES
from kiosk.locale import Problem, Words
from kiosk.loop import Loop
from kiosk.panel import NoChip
from kiosk.phones import Announcers, Phones, PhoneServices
from kiosk.screen.director import Screen
from kiosk.screen.equipment import Equipment
from kiosk.screen.host import Services
from kiosk.screen.pressing import screen_buttons
from kiosk.screen.setup import SetupPage
from kiosk.screen.stage.window import WindowOptions, open_window
from kiosk.service import SELFTEST_REPORT, Service
from kiosk.service.log import MatchLog
from kiosk.service.watchdog import moving
from kiosk.settings import Settings, save
from kiosk.store import Store, open_store
from kiosk.store.record_file import RecordFile
from kiosk.table import inputs
from kiosk.table.dealing import DealerOrder, DealerState, Report, SetAngles
from kiosk.table.games import Games
from kiosk.table.journal import Entry
from kiosk.table.preferences import recall
from kiosk.table.table import Table

if TYPE_CHECKING:
    from kiosk.screen.stage.loop import KivyStage

SWITCH_INTERVAL_S = 0.0005
"""How long a frame may keep the interpreter from a lamp. Python's own 5 ms is too long."""


@dataclass(frozen=True, kw_only=True)
class Options:
    settings: Settings
    data: Path
    games: Games = field(default_factory=lambda: GAMES)
    config: Path | None = None
    record: Path | None = None
    start_from: Sequence[Entry] | None = None
    size: tuple[int, int] | None = None
    kiosk: bool = False
    tv: bool = False
    offscreen: bool = False
    hardware: bool = True
    """False leaves the buttons and the serial ports alone."""
    announcers: Announcers = field(default_factory=Announcers)
    speed: float = 1
    troubles: dict[str, Words] = field(default_factory=dict)
    """Found before the table was built, to be said on it."""
    rng: Random = field(default_factory=Random)
    pin_factory: Any = None
    """In place of the real chip's."""
    service: Service | None = None
    """Only when systemd runs the table."""


@dataclass(frozen=True)
class App:
    stage: "KivyStage"
    screen: Screen
    loop: Loop
    store: Store


def run(options: Options, attend: Callable[[App], None] = lambda app: None) -> None:
    """Open the window and play until it is closed. `attend` is called before the table starts."""
    screen = options.settings.screen
    stage = open_window(
        WindowOptions(options.size, options.kiosk, screen.rotate, options.offscreen)
    )
    with assembled(stage, options, attend) as app:
        stage.run(app.screen)


@contextmanager
def assembled(
    stage: "KivyStage", options: Options, attend: Callable[[App], None] = lambda app: None
) -> Iterator[App]:
    """The running table. On leaving, all that it accepted is written, and its lamps go dark."""
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with ExitStack() as parts:
        store = open_store(options.data)
        parts.callback(store.close)
        games = options.games
        chosen = recall(store.preferences(), options.settings, games.rulebooks)
        loop = Loop(Table(games, chosen, options.rng, options.speed, is_on_tv=options.tv))
        buttons = _join_buttons(stage, loop, options, parts) if options.hardware else None
        services = Services(loop.send, store, games, buttons=buttons)
        app = App(stage, _screen(stage, services, options, parts), loop, store)
        loop.send(*screen_buttons())
        loop.viewers.append(app.screen.show)
        loop.when_failed = stage.stop
        _join_journals(app, options)
        if options.hardware:
            _join_dealer(loop, options, parts)
        phones = _join_phones(app, options, parts)
        if options.service:
            _join_service(app, options.service, parts)
        attend(app)
        loop.start()
        parts.callback(loop.stop)
        yield app
    if failure := loop.failure or phones.failure:
        raise failure


def _screen(stage: "KivyStage", services: Services, options: Options, parts: ExitStack) -> Screen:
    if options.kiosk:
        services = replace(services, equipment=_equipment(stage, services.send, options, parts))
    if options.service and options.kiosk:
        services = replace(services, power_off=partial(options.service.switch_off, stage.stop))
    chosen = options.settings.screen
    is_flat = chosen.facing == "edges" or (chosen.facing == "auto" and options.kiosk)
    upright = options.tv or not is_flat
    screen = Screen(stage, services, upright=upright, idle_s=chosen.idle_minutes * 60)
    if services.equipment and chosen.setup:
        screen.open(SetupPage(screen, services.equipment))
    return screen


def _equipment(
    stage: "KivyStage", send: Callable[..., None], options: Options, parts: ExitStack
) -> Equipment:
    def write(changes: Mapping[str, object]) -> None:
        try:
            save(options.config, changes)
        except Problem as problem:
            send(inputs.Notify("settings", problem.words))

    saver = parts.enter_context(ThreadPoolExecutor(1, "saving settings"))
    return Equipment(stage, options.settings.screen, lambda changes: saver.submit(write, changes))


def _join_journals(app: App, options: Options) -> None:
    loop, store = app.loop, app.store
    unfinished = store.unfinished()
    loop.journals["store"] = store
    if options.record:
        loop.journals["record"] = RecordFile(options.record, store.entries)
    if options.start_from:
        loop.send(inputs.LoadRecord(options.start_from))
    elif unfinished:
        resume = [inputs.Resume(paused=True)] if options.kiosk else []
        loop.send(inputs.OfferToResume(unfinished), *resume)
    loop.send(*(inputs.Notify(topic, words) for topic, words in options.troubles.items()))


def _join_phones(app: App, options: Options, parts: ExitStack) -> Phones:
    power_off = app.screen.services.power_off
    stop, switches_off = power_off or app.stage.stop, power_off is not None
    services = PhoneServices(
        options.games, app.loop.send, app.store, stop, switches_off, options.speed
    )
    phones = Phones(services, options.settings.phones, app.store.own_folder, options.announcers)
    phones.when_failed = app.stage.stop
    app.loop.viewers.append(phones.show)
    parts.callback(phones.close)
    return phones


def _join_buttons(stage: "KivyStage", loop: Loop, options: Options, parts: ExitStack) -> AllButtons:
    loop.wires = buttons = AllButtons(options.settings, options.config, loop.send)
    parts.callback(buttons.close)
    stage.inputs.is_a_button = buttons.usb.has_switch
    try:
        buttons.claim_pins(options.pin_factory)
    except NoChip:
        pass  # As on any laptop. The lobby says which inputs are in use.
    except Problem as problem:
        loop.send(inputs.Notify("buttons", problem.words))
    return buttons


def _join_dealer(loop: Loop, options: Options, parts: ExitStack) -> None:
    def give(order: DealerOrder) -> None:
        link.send(order)
        if isinstance(order, SetAngles):
            loop.send(*_save_angles(options.config, order))

    def hear(report: Report) -> None:
        loop.send(report)
        if isinstance(report, DealerState):
            is_missed = report.status == "absent" and settings.port not in ("auto", "none")
            is_trouble = is_missed or report.is_outdated or report.status == "wrong_firmware"
            loop.send(inputs.Notify("dealer", report.words if is_trouble else None))

    settings = options.settings.dealer
    link = open_dealer(settings, hear)
    parts.callback(link.close)
    loop.dealer = give
    loop.send(inputs.Calibrated(settings.angles, settings.strengths))


def _join_service(app: App, service: Service, parts: ExitStack) -> None:
    from kiosk.checks.report import failures

    stage, loop = app.stage, app.loop
    service.signs["the frames"] = moving(lambda: stage.heartbeat_ns)
    service.signs["the loop"] = moving(loop.ping)
    service.signs["the button reader"] = lambda: loop.wires is None or loop.wires.alive
    stage.on_frame.append(lambda frame: service.ready(stage.renderer))
    parts.callback(service.close)
    loop.viewers.append(MatchLog())
    for number, words in enumerate(failures(SELFTEST_REPORT)):
        loop.send(inputs.Notify(f"selftest {number}", words))


def _save_angles(config: Path | None, order: SetAngles) -> list[inputs.Input]:
    try:
        save(config, {"dealer.angles": [*order.angles], "dealer.strengths": [*order.strengths]})
    except Problem as problem:
        return [inputs.Notify("angles", problem.words)]
    return [inputs.Notify("angles", None), inputs.Calibrated(order.angles, order.strengths)]
