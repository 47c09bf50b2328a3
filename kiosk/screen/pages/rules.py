"""The page of a game's rules."""

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen.host import Host
from kiosk.screen.pages.reader import Reader
from kiosk.screen.pages.sheet import Heading
from kiosk.table.rules_text import rules_text


def rules_page(host: Host, seat: Seat) -> Reader:
    heading = Heading("reader", say("Rules"), "pages/book")
    return Reader(
        host, seat, heading, lambda paint, shown: rules_text(host.games, shown, paint.translate)
    )
