"""Which seats hold their cards on a phone, and which have asked to."""

from collections.abc import Collection

from kiosk.rules.actions import Seat
from kiosk.table import inputs
from kiosk.table.snapshot import Invitation


class PhoneSeats:
    def __init__(self, *, is_on_tv: bool = False) -> None:
        self.shared_invitation = Invitation() if is_on_tv else None
        self.uses = 0
        self.on_phone: frozenset[Seat] = frozenset()
        self.invitations: dict[Seat, Invitation] = {}
        self.answers: dict[Seat, tuple[int, bool]] = {}
        self.taken_between_matches: set[Seat] = set()
        """In the lobby or a lesson. These phones have no claim to an unfinished match's cards."""

    @property
    def is_on_tv(self) -> bool:
        return self.shared_invitation is not None

    def handle(self, message: inputs.Message, *, is_in_a_lesson: bool = False) -> None:
        match message:
            case inputs.InviteAll(invitation) if self.is_on_tv:
                self.shared_invitation = invitation
            case inputs.PhoneUsed():
                self.uses += 1
            case inputs.UseTv(on) if on != self.is_on_tv:
                self.shared_invitation = Invitation() if on else None
            case inputs.AskPhone(seat):
                self.invitations = {seat: Invitation()} | self.invitations
            case inputs.Invite(seat, invitation) if seat in self.invitations:
                self.invitations = self.invitations | {seat: invitation}
            case inputs.OnPhone(seat, on):
                self.forget({seat})
                self.on_phone |= {seat} if on else set()
                if on and is_in_a_lesson and self.is_on_tv:
                    self.taken_between_matches.add(seat)

    def answer(self, asking: inputs.TakeSeat, *, is_granted: bool) -> None:
        self.answers = self.answers | {asking.seat: (asking.ticket, is_granted)}
        if is_granted:
            self.handle(inputs.OnPhone(asking.seat, True))

    def forget(self, seats: Collection[Seat]) -> None:
        """Their people have gone, so whoever sits there next starts with the cards on the table."""
        self.on_phone = self.on_phone.difference(seats)
        self.invitations = {s: each for s, each in self.invitations.items() if s not in seats}
