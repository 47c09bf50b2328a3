"""Opens a table that has only Snap. Its matches are kept apart from the family's."""

import sys

from platformdirs import user_data_path

from kiosk.app import Options, run
from kiosk.settings import load
from kiosk.table.games import Games

from . import SNAP

data, is_on_tv = user_data_path("gringo-snap"), "--tv" in sys.argv
run(Options(settings=load(None), data=data, games=Games(SNAP), tv=is_on_tv))
