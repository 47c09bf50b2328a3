"""Opens a table that has only Snap. Its matches are kept apart from the family's."""

from platformdirs import user_data_path

from kiosk.app import Options, run
from kiosk.settings import load
from kiosk.table.games import Games

from . import SNAP

run(Options(settings=load(None), data=user_data_path("gringo-snap"), games=Games(SNAP)))
