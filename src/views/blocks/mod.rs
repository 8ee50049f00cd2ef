//! Blocks on screen.

mod about;
mod board;
mod drag;
mod draw;
mod emblem;
mod hand;
mod layout;
mod tray;

use super::lattice::spot;
use super::{About, Gesture, KeyReply, Novelty, Scene, View};
use crate::rules::blocks::{Blocks, Event, Placement, TRAY_SLOTS};
use crate::rules::Award;
use crate::ui::{vec2, Canvas, Effects, Key, Pass, Rect, Sound, Strings, Style, Touch};
use board::{Aim, Board};
use hand::Hand;
use layout::Layout;
use tray::Tray;

const CLEAR_SOUND_DELAY: f64 = 0.06;
const WORDS_DELAY: f64 = 0.1;
const HIGHEST_NOTE: u32 = 18;

#[derive(Default)]
pub struct BlocksView {
    layout: Layout,
    hand: Hand,
    board: Board,
    dealt_at: Option<f64>,
}

impl BlocksView {
    fn aim(&self, position: &Blocks, hint: Option<Placement>) -> Option<Aim> {
        let placement = self.hand.target(position, &self.layout).or(hint)?;
        if self.hand.is_empty() {
            Some(Aim::Hint(placement))
        } else {
            Some(Aim::Hand(placement))
        }
    }

    fn label_cells(&self, canvas: &mut Canvas, position: &Blocks) {
        let strings = canvas.strings;
        let contents = |cell| match position.blocks()[cell] {
            block if block.gem => strings.get("face.gem"),
            block if block.is_filled() => strings.get("cell.filled"),
            _ => strings.get("cell.empty"),
        };
        self.layout.lattice.label(canvas, None, contents);
    }

    /// `merit` is 0 for one line, and grows with each further line and each move of a streak.
    fn celebrate(&self, merit: u32, points: u64, effects: &mut Effects) {
        let lattice = self.layout.lattice;
        effects.points(WORDS_DELAY, lattice.point(self.board.origin()), points);
        effects.sound(CLEAR_SOUND_DELAY, Sound::Pop(merit.min(HIGHEST_NOTE) as u8));
        if merit > 0 {
            let board = lattice.bounds();
            let at = board.centre() - vec2(0.0, 0.3 * board.h);
            effects.praise(WORDS_DELAY, at, merit);
        }
    }
}

impl View for BlocksView {
    type Game = Blocks;
    const ABOUT: About = about::ABOUT;

    fn draw(&mut self, canvas: &mut Canvas, position: &Blocks, scene: Scene<Placement>) {
        let size = position.blocks().size();
        if scene.is_picture {
            self.layout = Layout::board_alone(size, scene.area);
            let aim = scene.hint.map(Aim::Hint);
            return self.board.draw(canvas, position, &self.layout.lattice, aim);
        }
        self.layout = Layout::with_tray(size, scene.area, canvas.style);
        if let Some(hint) = scene.hint.filter(|_| self.hand.is_empty()) {
            self.hand.turns[hint.slot] = hint.turns;
        }
        let aim = self.aim(position, scene.hint);
        let tray = Tray {
            position,
            layout: &self.layout,
            hand: &self.hand,
            hint: scene.hint,
            dealt_at: self.dealt_at,
        };
        tray.draw_ground(canvas);
        self.board.draw(canvas, position, &self.layout.lattice, aim);
        self.label_cells(canvas, position);
        tray.draw_pieces(canvas);
        if canvas.pass == Pass::Screen {
            self.hand.on_screen = position.tray().0;
        }
    }

    fn footprint(position: &Blocks, area: Rect, style: Style) -> Rect {
        Layout::with_tray(position.blocks().size(), area, style).footprint()
    }

    fn emblem(canvas: &mut Canvas, rect: Rect) {
        emblem::draw(canvas, rect);
    }

    fn sample(canvas: &mut Canvas, rect: Rect) {
        emblem::sample(canvas, rect);
    }

    fn touch(
        &mut self,
        touch: Touch,
        position: &Blocks,
        effects: &mut Effects,
    ) -> Option<Placement> {
        self.hand.follow(touch, position, &self.layout, effects)
    }

    fn key(&mut self, key: Key, position: &Blocks, effects: &mut Effects) -> KeyReply<Placement> {
        let slot = match key {
            _ if self.hand.drag.is_some() => return KeyReply::Ignored,
            Key::Char('1') => 0,
            Key::Char('2') => 1,
            Key::Char('3') => 2,
            _ => return KeyReply::Ignored,
        };
        self.hand.tap_slot(slot, position, &self.layout, effects);
        KeyReply::Taken
    }

    fn show(&mut self, _before: &Blocks, events: &[Event], _after: &Blocks, effects: &mut Effects) {
        let now = effects.now;
        self.hand.let_go();
        effects.reschedule(|_| Some(now));
        for event in events {
            match *event {
                Event::Placed { slot, piece, at } => {
                    self.board.land(now, piece, at);
                    self.hand.turns[slot] = 0;
                    effects.sound(0.0, Sound::Place);
                }
                Event::Cleared {
                    ref cells,
                    lines,
                    points,
                    streak,
                } => {
                    self.board.clear(cells, &self.layout.lattice, effects);
                    self.celebrate((lines - 1) + (streak - 1), points, effects);
                }
                Event::Dealt => {
                    self.dealt_at = Some(now);
                    self.hand.turns = [0; TRAY_SLOTS];
                }
            }
        }
    }

    fn busy_until(&self) -> f64 {
        self.board.busy_until()
    }

    fn gesture(&self, position: &Blocks, mv: Placement) -> Option<Gesture> {
        let piece = position.tray().0[mv.slot]?.turned(mv.turns);
        let from = self.layout.slots[mv.slot].centre();
        let to = self.layout.lattice.point(spot(mv.at) + draw::middle(piece));
        Some(Gesture::Drag(from, to))
    }

    fn lesson(position: &Blocks) -> Option<Placement> {
        about::lesson(position)
    }

    fn novelties(position: &Blocks) -> Vec<Novelty> {
        about::novelties(position)
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        about::tell(events, strings)
    }

    fn feats(events: &[Event], after: &Blocks) -> Vec<Award> {
        about::feats(events, after)
    }
}
