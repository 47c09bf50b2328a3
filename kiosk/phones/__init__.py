"""Phones as seats: a server and its one page. aiohttp is imported only when wanted."""

from kiosk.phones.announcers import Announcers
from kiosk.phones.phones import Phones
from kiosk.phones.services import PhoneServices

__all__ = ["Announcers", "PhoneServices", "Phones"]
