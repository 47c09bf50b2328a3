"""The release whose settings, matches and hotspot every upgrade must keep."""

from tests.rigs.kernel.build import tool
from tests.systemd.scratch import CHECKOUT

RELEASE = "76989e6"
PLAY = """
from kiosk.settings import save
from kiosk.store import open_store
from kiosk.store.folder import data_folder
from tests.store.matches import keep, sample

save(None, {"language": "pt", "screen.rotate": 180, "phones.port": 8123})
store = open_store(data_folder(None))
keep(store, sample())
keep(store, sample()[:9], ended=False)
store.close()
"""
"""For the release's own Python, in its folder. It leaves a finished match and an unfinished one."""


def unpack_release(folder):
    folder.mkdir(parents=True)
    tool("git", "-C", CHECKOUT, "archive", "-o", folder / "tar", RELEASE)
    tool("tar", "-xf", "tar", cwd=folder)
    return folder
