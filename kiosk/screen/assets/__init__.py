"""The fonts and sounds, and the programs that made them."""

from pathlib import Path

FOLDER = Path(__file__).parent
