"""A folder for the installer to take for a Pi.

Its PATH holds only tools that work on the files that they are given, and stand-ins for those that
would change the real machine. So a tool that the tests do not know of is not found.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
_REAL = "bash chmod cp date dirname env grep install ln mkdir mv readlink rm sed"
_STAND_INS = {
    **dict.fromkeys(("apt-get", "chown", "groupadd", "sync", "udevadm", "useradd", "usermod"), ""),
    "id": 'echo "${USER_ID:-0}"',
    "dpkg": 'echo "${ARCHITECTURE:-arm64}"',
    "dpkg-query": '[[ " ${INSTALLED:-} " == *" $3 "* ]] && echo " installed"',
    "getent": "[[ $2 == @(video|render|input|audio|dialout) ]]",
    "nmcli": '[ "$1" = radio ] && echo "${RADIO:-enabled}" || echo "${DEVICE:-wifi}"',
    "runuser": 'exec "${@:4}"',
    "systemctl": """
        [[ $* != *is-active* ]] || { [[ $* == *"${ACTIVE:-nothing}" ]] && echo active; }
    """,
    "python3": f"""
        [ "$2" = venv ] || exec {sys.executable} -S "$@"
        mkdir -p "$3/bin" && cp "$PATH/python" "$PATH/gringo" "$3/bin"
    """,
    "python": f"""
        [ "$2" = pip ] && exit "${{PIP_STATUS:-0}}"
        exec {sys.executable} "$@"
    """,
    "gringo": "",
}


class Scratch:
    def __init__(self, folder, real_python=False):
        self.root, self._tools, self._log = folder / "root", folder / "tools", folder / "calls"
        (self.root / "run/systemd/system").mkdir(parents=True)
        self._tools.mkdir()
        for name in _REAL.split():
            (self._tools / name).symlink_to(shutil.which(name))
        python = {"python3": f'exec {sys.executable} "$@"'} if real_python else {}
        for name, script in (_STAND_INS | python).items():
            stand_in = self._tools / name
            stand_in.write_text(f'#!/bin/bash\necho "{name} $*" >>{self._log}\n{script}\n')
            stand_in.chmod(0o755)

    def install(self, *options, status=0, checkout=CHECKOUT, **machine):
        """Returns all that it printed. `machine` holds the variables that the stand-ins read."""
        self._log.write_text("")
        done = subprocess.run(
            [checkout / "systemd/install", *options],
            env={"PATH": os.fspath(self._tools), "GRINGO_TEST_ROOT": self.root, **machine},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert done.returncode == status, done.stdout
        assert "not found" not in done.stdout
        return done.stdout

    @property
    def calls(self):
        """Of the stand-ins, in the last run."""
        return self._log.read_text().splitlines()

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {str(path.relative_to(self.root)): path.read_bytes() for path in paths}
