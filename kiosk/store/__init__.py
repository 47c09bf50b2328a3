"""What outlasts the program: the SQLite store, and record files."""

from kiosk.store.store import Store, open_store

__all__ = ["Store", "open_store"]
