//! Blocks on screen.

mod about;
mod board;
mod clear;
mod drag;
mod draw;
mod emblem;
mod hand;
mod layout;
mod lines;
mod tray;
mod upcoming;

use super::lattice::spot;
use super::tally::Tally;
use super::{About, Gauge, Gesture, KeyReply, Lattice, Lesson, Novelty, Scene, View};
use crate::rules::blocks::{Block, Blocks, Event, Placement, TRAY_SLOTS};
use crate::rules::{Award, GoalKind, Rules, Standing};
use crate::ui::{Canvas, Effects, Key, Pass, Rect, Shake, Sound, Strings, Style, Touch, Vec2};
use board::{Board, Preview};
use clear::Clear;
use hand::Hand;
use layout::Layout;
use tray::Tray;

/// How far the board jolts as a piece lands.
const THUMP: f32 = 2.0;

#[derive(Default)]
pub struct BlocksView {
    layout: Layout,
    hand: Hand,
    board: Board,
    dealt_at: Option<f64>,
    shake: Shake,
    tally: Tally,
    /// As in the last frame, since a move is shown between frames.
    style: Style,
    counters: Vec<(GoalKind, Vec2)>,
}

impl BlocksView {
    fn preview(&self, position: &Blocks, hint: Option<Placement>) -> Option<Preview> {
        let placement = self.hand.target(position, &self.layout).or(hint)?;
        if self.hand.is_empty() {
            Some(Preview::Hint(placement))
        } else {
            Some(Preview::Hand(placement))
        }
    }

    fn label_cells(&self, canvas: &mut Canvas, position: &Blocks) {
        let strings = canvas.strings;
        let contents = |cell| about::describe(strings, position.blocks()[cell]);
        self.layout.lattice.label(canvas, None, contents);
    }
}

impl View for BlocksView {
    type Game = Blocks;
    const ABOUT: About = about::ABOUT;

    fn draw(&mut self, canvas: &mut Canvas, position: &Blocks, scene: Scene<Placement>) {
        self.style = canvas.style;
        if position.has_goals() {
            self.counters = scene.counters_by_goal(&position.standing());
        }
        let size = position.blocks().size();
        if !scene.has_tray {
            self.layout = Layout::board_alone(size, scene.area);
            let preview = scene.hint.map(Preview::Hint);
            return self
                .board
                .draw(canvas, position, &self.layout.lattice, preview);
        }
        self.layout = Layout::with_tray(position, scene.area, canvas.style);
        if let Some(hint) = scene.hint.filter(|_| self.hand.is_empty()) {
            self.hand.turns[hint.slot] = hint.turns;
        }
        let preview = self.preview(position, scene.hint);
        let tray = Tray {
            position,
            layout: &self.layout,
            hand: &self.hand,
            hint: scene.hint,
            dealt_at: self.dealt_at,
        };
        self.shake.draw(canvas, |canvas| {
            self.board
                .draw(canvas, position, &self.layout.lattice, preview);
        });
        tray.draw_ground(canvas);
        self.label_cells(canvas, position);
        tray.draw_pieces(canvas);
        if let Some(band) = self.layout.band {
            upcoming::draw(canvas, band, position);
        }
        if canvas.pass == Pass::Screen {
            self.hand.on_screen = position.tray().0;
        }
    }

    fn footprint(position: &Blocks, area: Rect, style: Style) -> Rect {
        Layout::with_tray(position, area, style).footprint()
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

    fn show(&mut self, _before: &Blocks, events: &[Event], after: &Blocks, effects: &mut Effects) {
        let now = effects.now;
        self.hand.let_go();
        let mut gains = Vec::new();
        for event in events {
            match *event {
                Event::Placed { slot, piece, at } => {
                    self.board.land(piece, at, &self.layout.lattice, effects);
                    self.shake = Shake {
                        start: now,
                        reach: THUMP,
                    };
                    self.hand.turns[slot] = 0;
                    effects.sound(0.0, Sound::Knock);
                }
                Event::Cleared {
                    ref cells,
                    lines,
                    points,
                    streak,
                } => {
                    // They keep the piece's colour, which they took on as it was aimed.
                    let colour = self.board.last_colour();
                    let cells = &Vec::from_iter(
                        cells
                            .iter()
                            .map(|&(cell, block)| (cell, Block { colour, ..block })),
                    );
                    let clear = Clear {
                        cells,
                        lines,
                        points,
                        streak,
                        after,
                        origin: self.board.origin(),
                        layout: &self.layout,
                        style: self.style,
                        counters: &self.counters,
                    };
                    for &(cell, block) in cells {
                        self.board.doom(cell, block, now + clear.delay(cell));
                    }
                    gains = clear.celebrate(effects);
                    self.shake = clear.shake(now);
                }
                Event::Dealt => {
                    self.dealt_at = Some(now);
                    self.hand.turns = [0; TRAY_SLOTS];
                }
            }
        }
        self.tally.hold_back(now, &gains, after.standing());
    }

    fn busy_until(&self) -> f64 {
        self.board.busy_until().max(self.tally.end())
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.tally.on_screen(now)
    }

    fn lattice(&self) -> Lattice {
        self.layout.lattice
    }

    fn gesture(&self, position: &Blocks, mv: Placement, lesson: Lesson) -> Option<Gesture> {
        let piece = position.tray().0[mv.slot]?.turned(mv.turns);
        let from = self.layout.slots[mv.slot].centre();
        let to = self.layout.lattice.point(spot(mv.at) + draw::middle(piece));
        Some(if lesson.is_finger {
            Gesture::Carry(from, drag::finger_for(to, piece, &self.layout))
        } else {
            Gesture::Drag(from, to)
        })
    }

    fn lesson(position: &Blocks, _number: usize) -> Option<Placement> {
        about::lesson(position)
    }

    fn novelties(position: &Blocks) -> Vec<Novelty> {
        about::novelties(position)
    }

    fn gauge(position: &Blocks, _style: Style) -> Option<Gauge> {
        about::gauge(position)
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        about::tell(events, strings)
    }

    fn feats(events: &[Event], after: &Blocks) -> Vec<Award> {
        about::feats(events, after)
    }
}
