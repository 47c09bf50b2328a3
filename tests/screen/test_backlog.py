"""In a match, new words come in over a few frames, and the cards wait for nothing."""

import pytest

from kiosk.screen.scene import CENTRE, Box, CardItem, Flight, Pose, Text
from tests.screen.test_backdrop import VIEW, picture_of

WHITE = (1, 1, 1, 1)
BOARD = [Box(n, Pose(50 * n, 20), 40, 40, WHITE) for n in range(8)]


def lines(words):
    return [Text(("line", n), Pose(400, 200 + 100 * n), words, 60, WHITE) for n in range(8)]


@pytest.fixture
def frames(window):
    """The first pictures of a change from one scene to another."""
    from kiosk.screen.stage.felt import felt
    from kiosk.screen.stage.layer import Layer

    def take(before, after, gradual):
        layer, pictures = Layer(), []
        picture = picture_of(felt(VIEW.width, VIEW.height).group, layer.live.group)
        layer.show(before, 0)
        layer.paint(VIEW, 0)
        layer.show(after, 1, gradual)
        for _ in range(10):
            layer.paint(VIEW, 1)
            pictures.append(picture())
        return pictures

    return take


def test_new_words_are_shared_among_frames_and_all_arrive(frames):
    change = BOARD + lines("Rui drew"), BOARD + lines("Conceição has blocked")
    gradual, whole = frames(*change, gradual=True), frames(*change, gradual=False)
    assert gradual[0] != gradual[1] != whole[0]
    assert gradual[-1] == whole[0]


def test_a_face_is_gone_at_once_however_many_words_wait(frames):
    face, back = (CardItem("card", CENTRE, 200, 280, card) for card in ("7H", None))
    change = [*BOARD, face], [*BOARD, *lines("Rui drew"), back]
    gradual, whole = (frames(*change, gradual=each)[0] for each in (True, False))
    card = (140, 60, 180, 120)
    assert gradual != whole
    assert gradual.crop(card) == whole.crop(card)


def test_another_page_comes_whole(frames):
    first, *_, last = frames(BOARD, lines("Conceição has blocked"), gradual=True)
    assert first == last


def test_cards_that_wait_to_be_dealt_look_like_one_and_cast_one_shadow(frames):
    flight = Flight(1, CENTRE, 200, 280, seconds=1, delay_s=5)
    cards = [CardItem(f"card {n}", Pose(200 * n, 200), 200, 280, flight=flight) for n in range(9)]
    assert frames([], cards, gradual=False)[0] == frames([], cards[:1], gradual=False)[0]
    assert frames([], cards, gradual=False)[0] != frames([], [], gradual=False)[0]
