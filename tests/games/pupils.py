"""People who do as a lesson's notes say, by tapping only what is bright."""

from kiosk.table import inputs

SEATINGS = [(1,), (5,), (1, 6), (2, 3, 5), (1, 3, 4, 6), (1, 2, 4, 5), (1, 2, 3, 4, 5)]
SEATINGS.append((1, 2, 3, 4, 5, 6))


def begin(table, game, seats, on_phone=()):
    table.send(*map(inputs.Join, seats), *(inputs.OnPhone(seat, True) for seat in on_phone))
    table.send(inputs.Learn(game, seats[0]))


def notes(table):
    """Each note as it comes, the farewell too. The caller has it followed."""
    while True:
        table.run_until(lambda: table.match.coaching.words)
        yield table.match.coaching
        if table.view.over:
            return
        follow(table)


def follow(table):
    coaching = table.match.coaching
    if not table.view.asks:
        table.presses(dict.fromkeys(coaching.seats, 500))
        return
    for seat in coaching.seats:
        prompt = table.match.prompts[seat]
        for _ in range(4):
            tap_what_is_bright(table, seat)
            if (table.match.prompts[seat], table.match.coaching.words) != (prompt, coaching.words):
                break
        else:
            raise AssertionError(f"stuck at: {coaching.words}")


def tap_what_is_bright(table, seat):
    by_phone, prompt = seat in table.match.on_phone, table.match.prompts[seat]
    table.send(inputs.LookSeen(seat, prompt) if by_phone else inputs.OpenHand(seat))
    table.wait(0.4)
    offer = (table.phones if by_phone else table.match.hands)[seat].offer
    table.send(inputs.Tapped(seat, (_bright(table, seat, offer),), prompt, by_phone))
    table.send(inputs.CloseHand(seat))


def _bright(table, seat, offer):
    buttons = [choice.tap for choice in offer.choices if choice.main]
    if ("anyway",) in (choice.tap for choice in offer.choices):
        assert "are you sure" in str(offer.prompt)
        return ("anyway",)
    if ("throw", "rock") in buttons:
        return buttons[seat == min(table.match.people)]
    if table.match.header.game == "gringo":
        slots = [("slot", *place) for place in sorted(offer.pointed - offer.picked)]
        return (slots or buttons)[0]
    return buttons[-1] if buttons else next(held.tap for held in offer.hand if not held.dim)
