"""Builds the firmware and writes it to a board."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from kiosk.dealer import ports, states
from kiosk.locale import Problem, listed, say

_TOOLS = ("make", "avr-gcc", "avrdude")
_LIMIT_S = 120


def sources() -> Path:
    """A wheel carries them inside this package; a checkout has them at its top."""
    package = Path(__file__).resolve().parent
    shipped = package / "firmware"
    return shipped if shipped.is_dir() else package.parents[1] / "firmware"


def only_board() -> str:
    found = ports.plausible_ports()
    if not found:
        raise Problem(say("No Arduino is plugged in. Plug it in, or name its port with --port."))
    if len(found) > 1:
        raise Problem(
            say("There are boards on {ports}. Name the dealer's with --port.", ports=listed(found))
        )
    return found[0]


def flash(port: str) -> None:
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        raise Problem(
            say(
                "Flashing needs {tools}. Run: sudo apt install make gcc-avr avr-libc avrdude",
                tools=listed(missing),
            )
        )
    try:  # avrdude would neither notice the table's lock, nor say plainly what is wrong
        ports.close_port(ports.open_port(port))
    except ports.PORT_ERRORS as error:
        raise Problem(states.unopened(port, error).words) from None
    # In a copy: the sources may be read-only, and make cannot bear a space in a path.
    with tempfile.TemporaryDirectory(prefix="gringo-firmware-") as folder:
        for source in sources().iterdir():
            if source.is_file():
                shutil.copyfile(source, Path(folder, source.name))
        _build(folder)
        _write(folder, port)


def _build(folder: str) -> None:
    if (output := _failure(["make", "--silent", "BUILD=."], folder)) is not None:
        raise Problem(
            say("The firmware did not build. Is avr-libc installed?\n{output}", output=output)
        )


def _write(folder: str, port: str) -> None:
    command = ["avrdude", "-q", "-p", "atmega328p", "-c", "arduino", "-b", "115200", "-D"]
    command += ["-P", str(Path(port).absolute()), "-U", "flash:w:dealer.hex:i"]
    if (output := _failure(command, folder)) is not None:
        raise Problem(
            say(
                "The board on {port} did not take the firmware. It must be an Uno or a Nano "
                "with the new bootloader (Optiboot).\n{output}",
                port=port,
                output=output,
            )
        )


def _failure(command: list[str], folder: str) -> str | None:
    """The last of what the command said, if it failed."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LIMIT_S,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        return str(error)
    return "\n".join(done.stderr.strip().splitlines()[-8:]) if done.returncode else None
