"""Test, calibrate, flash or simulate the card dealer."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.cli.options import Config
from kiosk.locale import Problem, counted, say

if TYPE_CHECKING:
    from kiosk.dealer.blocking import BlockingDealer
    from kiosk.settings import DealerSettings

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True, help=__doc__
)

Port = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="The serial port. Left out: as in the settings."),
]
Seats = Annotated[str, typer.Option(help="Seat numbers, with commas between.")]
ALL_SEATS = "1,2,3,4,5,6"


@app.command()
def status(port: Port = None, config: Config = None) -> None:
    """Say whether the dealer is ready, and what its sensors see. Nothing moves."""
    from kiosk.dealer.protocol import VERSION, Sensors

    with _dealer(_settings(port, config)) as dealer:
        sensors = dealer.sensors or Sensors(0)
        print(f"The dealer is ready on {dealer.state.port}, with protocol version {VERSION}.")
        print("Hopper:", "has cards" if Sensors.HAS_CARDS in sensors else "empty")
        print("Light barrier:", "cut" if Sensors.BARRIER_CUT in sensors else "clear")
        print("Home switch:", "closed" if Sensors.AT_HOME in sensors else "open")
        if dealer.state.is_outdated:
            print(dealer.state.words)


@app.command()
def deal(
    seats: Seats = ALL_SEATS,
    cards: Annotated[int, typer.Option(min=1, max=108, help="How many for each seat.")] = 1,
    port: Port = None,
    config: Config = None,
) -> None:
    """Deal cards round the seats, one at a time."""
    from kiosk.table.dealing import ThrowCard, advice

    order = _seats(seats) * cards
    with _dealer(_settings(port, config)) as dealer:
        for done, seat in enumerate(order):
            if words := advice(dealer.ask(ThrowCard(done, seat))):
                raise Problem(
                    counted(
                        "Stopped at seat {seat}, after {n} card. {advice}",
                        "Stopped at seat {seat}, after {n} cards. {advice}",
                        done,
                        seat=seat,
                        advice=words,
                    )
                )
            print(f"Card {done + 1} of {len(order)}: dealt to seat {seat}", flush=True)


@app.command()
def calibrate(seats: Seats = ALL_SEATS, port: Port = None, config: Config = None) -> None:
    """Set each seat's angle and strength, with test throws, and save them."""
    from kiosk.settings import save

    chosen, settings = _seats(seats), _settings(port, config)
    angles, strengths = list(settings.angles), list(settings.strengths)
    with _dealer(settings) as dealer:
        print(_how_to_calibrate())
        for seat in chosen:
            at = seat - 1
            try:
                angles[at], strengths[at] = _calibrated(dealer, seat, angles[at], strengths[at])
            except typer.Abort:
                kept = (
                    "The seats before it are saved." if seat != chosen[0] else "Nothing was saved."
                )
                print(f"\nStopped at seat {seat}, which stays as it was. {kept}")
                return
            # Seat by seat, so that giving up halfway loses nothing.
            plain = [int(angle) if angle == int(angle) else angle for angle in angles]
            saved = save(config, {"dealer.angles": plain, "dealer.strengths": strengths})
            print(f"Saved to {saved}.")


@app.command()
def flash(port: Port = None, config: Config = None) -> None:
    """Build the firmware, and write it to the dealer's Arduino."""
    from kiosk.dealer import flash as flashing

    port = _settings(port, config).port
    if port in ("auto", "none"):
        port = flashing.only_board()
        typer.confirm(f"Replace the program of the board on {port}?", abort=True)
    print(f"Building the firmware, and writing it to {port}.", flush=True)
    flashing.flash(port)
    print("Written and verified. If the table is open, unplug the dealer and plug it in again.")


@app.command()
def simulate(
    cards: Annotated[
        int, typer.Option(min=0, max=1000, help="In the hopper. It is refilled once found empty.")
    ] = 108,
    jam_every: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Jam once after every N cards.")
    ] = None,
) -> None:
    """Be a dealer on a pseudo-terminal, until interrupted. The first line names its port."""
    import signal

    from kiosk.dealer.simulator.attendant import Attendant

    attendant = Attendant(cards, jam_every)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with attendant.simulator as simulator:
            port = Path(simulator.port).readlink()
            print(port, flush=True)
            print(
                f'A simulated dealer is on that port. For the table, set port = "{port}" '
                "under [dealer] in the settings. Ctrl-C stops it.",
                flush=True,
            )
            while True:
                print(attendant.news.get(), flush=True)
    except KeyboardInterrupt:
        pass


def _settings(port: str | None, config: Path | None) -> "DealerSettings":
    from msgspec.structs import replace

    from kiosk.settings import load

    if port is not None and not (port and port.isprintable()):
        raise Problem(say("--port takes a path, such as /dev/ttyUSB0."))
    settings = load(config).dealer
    return replace(settings, port=port or settings.port)


def _seats(text: str) -> list[int]:
    from kiosk.rules.actions import SEATS

    by_name = {str(seat): seat for seat in SEATS}
    names = [name.strip() for name in text.split(",")]
    if len(by_name.keys() & names) != len(names):
        raise Problem(say("--seats takes seats from 1 to 6, each once, as in: --seats 1,4"))
    return [by_name[name] for name in names]


@contextmanager
def _dealer(settings: "DealerSettings") -> Iterator["BlockingDealer"]:
    from kiosk.dealer.blocking import BlockingDealer

    with BlockingDealer(settings) as dealer:
        if dealer.state.status != "ready":
            raise Problem(dealer.state.words)
        yield dealer


def _how_to_calibrate() -> str:
    from kiosk.settings.limits import LEAST_STRENGTH, MOST_DEGREES, MOST_STRENGTH

    return f"""\
For each seat, type one of these, and then Enter:
  120, +5, -5   an angle in degrees from 0 to {MOST_DEGREES}, or a change to it
  70%           how hard to throw, from {LEAST_STRENGTH}% to {MOST_STRENGTH}%
  t             throw a card, to see where it lands
  (nothing)     save this seat, and go on to the next
Ctrl-D stops, and keeps the seats that are saved."""


def _calibrated(
    dealer: "BlockingDealer", seat: int, angle: float, strength: int
) -> tuple[float, int]:
    from kiosk.table.dealing import Aim, ThrowCard, advice

    order: Aim | ThrowCard = Aim(0, angle)
    while True:
        if words := advice(dealer.ask(order)):
            print(words)
        question = f"Seat {seat}: {angle:g} degrees, {strength}%"
        typed = typer.prompt(question, default="", show_default=False).strip().lower()
        if not typed:
            return angle, strength
        try:
            angle, strength = (angle, strength) if typed == "t" else _read(typed, angle, strength)
        except ValueError as mistake:
            print(mistake)
        order = ThrowCard(0, seat, angle, strength) if typed == "t" else Aim(0, angle)


def _read(typed: str, angle: float, strength: int) -> tuple[float, int]:
    """Raises `ValueError`, which says what is wrong."""
    from kiosk.settings.limits import LEAST_STRENGTH, MOST_DEGREES, MOST_STRENGTH

    if found := re.fullmatch(r"([0-9]{1,9}) *%", typed):
        strength = int(found[1])
        if not LEAST_STRENGTH <= strength <= MOST_STRENGTH:
            raise ValueError(
                f"{strength}% is out of range: "
                f"a strength is from {LEAST_STRENGTH}% to {MOST_STRENGTH}%."
            )
        return angle, strength
    if not re.fullmatch(r"[+-]?[0-9]{0,9}[.,]?[0-9]{1,9}", typed):
        raise ValueError(f"{typed[:20]!r} is not an angle (120, +5), a whole strength (70%) or t.")
    angle = round(float(typed.replace(",", ".")) + (angle if typed[0] in "+-" else 0), 1)
    if not 0 <= angle <= MOST_DEGREES:
        raise ValueError(
            f"{angle:g} degrees is out of range: an angle is from 0 to {MOST_DEGREES}."
        )
    return angle, strength
