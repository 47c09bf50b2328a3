"""Gives a guest the two programs that stand in for fingers and for jumper wires."""

from tests.rigs.kernel.build import tool
from tests.rigs.kernel.guest import HERE


def with_tools(command, out):
    """Builds them in `out`, and returns a command that first copies them to the guest's /tmp."""
    for name in ("drive", "jumpers"):
        tool("gcc-12", "-O2", "-Wall", "-Werror", "-static", "-o", out / name, HERE / f"{name}.c")
    return ["sh", "-c", 'cp /out/drive /out/jumpers /tmp && exec "$@"', "sh", *command]
