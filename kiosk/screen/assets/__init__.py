"""The fonts, pictures and sounds. The programs that make them are in `tools`."""

from pathlib import Path

FOLDER = Path(__file__).parent
