//! Makes each game's moves with the gestures that a player would use.

use super::Player;
use quadrille::testing::rules::blocks::{Blocks, Piece, Placement};
use quadrille::testing::rules::{Cell, Game, Size};
use quadrille::testing::ui::{vec2, Touch, Vec2};

fn turned_piece(game: &dyn Game, Placement { slot, turns, .. }: Placement) -> Piece {
    let tray = game.timeline::<Blocks>().now().tray();
    tray.0[slot].unwrap().turned(turns)
}

impl Player {
    /// Plays the known winning line by gestures.
    pub fn win(&mut self) {
        for mv in self.game().solution().unwrap() {
            self.make(&self.game().move_text(mv));
            self.settle();
        }
    }

    /// Makes a move, given in notation, with the gesture that a player would use.
    pub fn make(&mut self, mv: &str) {
        let piece = mv.parse().ok().map(|it| turned_piece(self.game(), it));
        let game = self.game().name().to_string();
        self.gesture(&game, mv, piece);
    }

    /// On a board that is not the open game's, such as a drill's.
    pub fn make_in(&mut self, game: &dyn Game, mv: &str) {
        let piece = mv.parse().ok().map(|it| turned_piece(game, it));
        self.gesture(game.name(), mv, piece);
    }

    fn gesture(&mut self, game: &str, mv: &str, piece: Option<Piece>) {
        self.skip_news();
        match (game, mv.split_once('-')) {
            ("link", None) => self.press_word("button.shuffle"),
            ("match3", Some((a, b))) => self.drag(1, self.cell(a), self.cell(b)),
            ("2048", _) => {
                let (x, y) = mv
                    .parse::<quadrille::testing::rules::Direction>()
                    .unwrap()
                    .delta();
                self.drag(
                    1,
                    self.cell("b2"),
                    self.cell("b2") + 60.0 * self.output().scale * vec2(x as f32, y as f32),
                );
            }
            ("blocks", _) => {
                let placement: Placement = mv.parse().unwrap();
                let (slot, target) = self.slot_and_target(placement, piece.unwrap().size());
                // A lesson or a hint may have turned it already.
                if placement.turns > 0 && !self.is_in_tray(placement.slot, piece.unwrap()) {
                    (0..=placement.turns).for_each(|_| self.tap(slot));
                }
                self.drag(Touch::MOUSE, slot, target);
            }
            _ => mv.split('-').for_each(|cell| self.tap(self.cell(cell))),
        }
    }

    /// Where a piece lies in the tray, and where its middle must go.
    pub fn piece_and_target(&self, placement: Placement) -> (Vec2, Vec2) {
        self.slot_and_target(placement, turned_piece(self.game(), placement).size())
    }

    fn name_of_slot(&self, slot: usize) -> String {
        let name = self.word("blocks.piece").split('{').next().unwrap();
        format!("{name}{}", slot + 1)
    }

    fn is_in_tray(&self, slot: usize, piece: Piece) -> bool {
        let label = &self.find(&self.name_of_slot(slot)).unwrap().label;
        let mut words = label.split(|it| !"x./gret".contains(it));
        words.any(|word| word == piece.to_string())
    }

    fn slot_and_target(&self, Placement { slot, at, .. }: Placement, size: Size) -> (Vec2, Vec2) {
        let far = Cell::new(at.x + size.columns - 1, at.y + size.rows - 1);
        (
            self.place(&self.name_of_slot(slot)),
            (self.cell(at) + self.cell(far)) / 2.0,
        )
    }

    /// Makes the first legal move, or the `n`th, and waits.
    pub fn make_any(&mut self, n: usize) {
        let moves = self.game().moves();
        self.make(&self.game().move_text(moves[n % moves.len()]));
        self.settle();
    }
}
