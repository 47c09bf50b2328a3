"""What the doctor may ask of the computer. Tests put another computer in its place."""

import grp
import os
import shutil
import subprocess
from pathlib import Path

_PATIENCE_S = 30


class Computer:
    root = Path("/")

    @property
    def is_pi(self) -> bool:
        return self.read("proc/device-tree/model").startswith("Raspberry Pi")

    def read(self, path: str | Path) -> str:
        """A file under `root`. Empty if it cannot be read."""
        try:
            return (self.root / path).read_text(errors="replace")
        except OSError:
            return ""

    def run(self, *command: str) -> tuple[bool, str]:
        """Whether it worked, and the last line that it printed."""
        try:
            done = subprocess.run(
                command, capture_output=True, errors="replace", timeout=_PATIENCE_S, check=False
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return False, str(error)
        worked = done.returncode == 0
        return worked, (done.stdout if worked else done.stderr).strip().rpartition("\n")[2]

    def lacks_group(self, name: str) -> bool:
        """False for root, and for a group that this system does not have."""
        try:
            return os.geteuid() != 0 and grp.getgrnam(name).gr_gid not in (
                *os.getgroups(),
                os.getegid(),
            )
        except KeyError:
            return False

    def may(self, path: Path, mode: int) -> bool:
        return os.access(path, mode)

    def free_bytes(self, folder: Path) -> int:
        return shutil.disk_usage(folder).free
