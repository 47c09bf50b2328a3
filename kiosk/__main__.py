"""Where every command starts."""

import sys

_INTERRUPTED = 130


def main() -> None:
    """The libraries are imported in here, so that an early Ctrl-C is as quiet as a later one."""
    try:
        from kiosk.cli import main as commands

        commands.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
