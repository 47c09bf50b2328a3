"""Run by the installer, to put the hotspot into the settings, or with no input to take it out.

The name and the password come as two lines of standard input, since anybody can read arguments.
"""

import sys

from kiosk.locale import Problem
from kiosk.locale.catalog import Translator
from kiosk.settings import save


def main() -> None:
    name, password = sys.stdin.readline().strip(), sys.stdin.readline().strip()
    try:
        save(None, {"phones.hotspot_name": name, "phones.hotspot_password": password})
    except Problem as problem:
        sys.exit(Translator("en")(problem.words))


if __name__ == "__main__":
    main()
