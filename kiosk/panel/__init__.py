"""The arcade buttons and their lamps: the only importer of gpiozero and gpiod."""

from kiosk.panel.chip import NoChip
from kiosk.panel.opening import open_panel, put_out_lamps

__all__ = ["NoChip", "open_panel", "put_out_lamps"]
