"""Gringo on a television: the same cards and moments, with no controls round them."""

from kiosk.games.gringo.screen.board import GringoBoard
from kiosk.games.gringo.screen.layout import Layout, grid
from kiosk.games.gringo.screen.motion import LAST_MOVE
from kiosk.games.gringo.screen.panel import draw_held, draw_lap
from kiosk.games.gringo.screen.slots import Slots
from kiosk.games.gringo.screen.spots import Spots
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.words import a_rank
from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.board.centre import Piles
from kiosk.screen.board.count import Counting
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.screen.tv import layout as tv
from kiosk.screen.tv.caption import Caption, draw_caption, draw_last_move, usual_caption
from kiosk.screen.tv.plate import draw_plate
from kiosk.screen.tv.scores import draw_ranking
from kiosk.table.snapshot import MatchState


class TvLayout(Layout):
    @property
    def plate(self) -> tv.PanelParts:
        is_tall = self.panel.depth > tv.USUAL_DEPTH
        return tv.player_above(self.panel, 128) if is_tall else tv.player_beside(self.panel)

    @property
    def emblem(self) -> tuple[Pose, float]:
        return self.plate.emblem

    @property
    def held(self) -> Spot:
        pose, width, height = self.plate.side
        width = min(width - 20, (height - 12) / theme.CARD_SHAPE)
        return pose, width, width * theme.CARD_SHAPE

    @property
    def sum(self) -> tuple[Pose, float]:
        pose, width, height = self.plate.side
        size = min(width, height * 0.82)
        return pose.at(0, (size - height) / 2), size

    @property
    def slots(self) -> tuple[Spot, ...]:
        pose, width, height = self.plate.room
        return grid(pose, width - 6, height, self.slot_count)


class GringoTvBoard(GringoBoard):
    def __init__(self, host: Host, match: MatchState) -> None:
        super().__init__(host, match)
        self._board.tv_depth = tv.DEEPEST

    def spots(self, view: GringoView) -> Spots:
        return Spots(self._board, view, Piles(tv.PILE_WIDTH), TvLayout)

    def draw_words(self, paint: Painter, view: GringoView, spots: Spots) -> None:
        board = self._board
        title: Words = say("Game {number}", number=max(1, view.deal))
        title = say("The last lap!") if view.blocker and view.playing else title
        caption, story = self._caption(view), board.match.story
        if view.winners and story and not board.match.moments:
            title, caption = caption.words, Caption(story[0], view.winners, "prizes/crown")
        draw_caption(paint, board, title, caption)
        if not any(board.moments("call", "duel")):
            news = LAST_MOVE.news(board) if view.playing else ()
            draw_last_move(paint, board, news, LAST_MOVE.lasting_words(board))

    def draw_ranking(self, paint: Painter, view: GringoView, counting: Counting) -> None:
        draw_ranking(paint, self._board, counting, view.points)

    def draw_seat(
        self, paint: Painter, view: GringoView, seat: Seat, slots: Slots, counting: Counting | None
    ) -> None:
        board, layout = self._board, TvLayout(self._board.panels[seat], len(view.slots[seat]))
        is_lit = bool(view.asks.get(seat)) and not board.match.keeps_a_secret
        is_lit = counting.is_lit(seat) if counting else is_lit
        is_holding = view.holding and view.turn == seat
        is_full = layout.panel.depth < tv.USUAL_DEPTH and (is_holding or counting)
        draw_plate(paint, board, seat, layout.plate, lit=is_lit, has_score=not is_full)
        draw_lap(paint, board, view, seat, *layout.emblem)
        slots.draw(paint, seat)
        if is_holding:
            draw_held(paint, board, seat, layout.held)
        if counting:
            worths = [POINTS[seen.card] for seen in view.seen if seen.owner == seat]
            counting.draw_sum(paint, seat, worths, *layout.sum)

    def _caption(self, view: GringoView) -> Caption:
        board, usual = self._board, usual_caption(self._board)
        if board.match.keeps_a_secret or board.match.card_is_coming:
            return usual
        match view.phase:
            case "opening":
                return usual._replace(words=say("Look at your two near cards, on your phone"))
            case "race" if view.top:
                words = say("Who has {rank}? Press!", rank=a_rank(view.top))
                return Caption(words, picture="moments/button")
            case "throw":
                return usual._replace(words=say("A tie! Choose in secret"))
            case "show" if view.caller and view.top:
                name, rank = board.names[view.caller], a_rank(view.top)
                return usual._replace(words=say("{name} must show {rank}", name=name, rank=rank))
            case "power" | "look" if view.turn and view.power:
                words = say("{name} has a power!", name=board.names[view.turn])
                return Caption(words, picture=f"moments/{view.power}")
        return usual
