//! Blocks on screen.

mod about;
mod board;
mod clear;
mod drag;
mod draw;
mod emblem;
mod finale;
mod hand;
mod later_trays;
mod layout;
mod lines;
mod plan;
mod tiny;
mod tray;
mod upcoming;

pub(crate) use about::ABOUT;

use super::lattice::spot;
use super::meters::Meters;
use super::pinch::PinchGuard;
use super::{Gesture, KeyReply, Lattice, Lesson, Scene, View};
use crate::rules::blocks::{Block, Blocks, Event, Placement, TRAY_SLOTS};
use crate::rules::{Cell, Game, GoalKind, Move, Rules, Standing};
use crate::ui::{Canvas, Effects, Key, Pass, Shake, Sound, Style, Touch, Vec2};
use board::{Board, Preview};
use clear::Clear;
use hand::Hand;
use layout::Layout;
use tray::Tray;
use upcoming::Upcoming;

/// How far the board jolts as a piece lands, in layout units.
const THUMP: f32 = 2.0;

/// A board that is only looked at leaves out its tray sooner than be narrower than this.
const LEAST_PICTURE: f32 = 140.0;

#[derive(Default)]
struct BlocksView {
    layout: Layout,
    hand: Hand,
    pinch: PinchGuard,
    upcoming: Upcoming,
    board: Board,
    dealt_at: Option<f64>,
    shake: Shake,
    meters: Meters,
    /// The display settings that the last frame was drawn with. They are kept because `show` runs
    /// between frames, with no canvas.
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
        self.layout.lattice.label(
            canvas,
            None,
            |cell| position.field().contains(cell),
            contents,
        );
    }
}

impl View for BlocksView {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        let position: &Blocks = game.now();
        let hint = scene.hint.map(Placement::unpack);
        self.style = canvas.style;
        if position.has_goals() {
            self.counters = scene.counters_by_goal(&position.standing());
        }
        let size = position.blocks().size();
        self.layout = Layout::with_tray(position, scene.area, canvas.style);
        let is_cramped = scene.is_picture && self.layout.lattice.bounds().w < LEAST_PICTURE;
        if !scene.has_tray || is_cramped {
            self.layout = Layout::board_alone(size, scene.area);
            let preview = hint.map(Preview::Hint);
            return self
                .board
                .draw(canvas, position, &self.layout.lattice, preview);
        }
        if !scene.is_picture && !position.upcoming().is_empty() {
            self.layout.make_room_for_button();
        }
        if let Some(hint) = hint.filter(|_| self.hand.is_empty()) {
            self.hand.turns[hint.slot] = hint.turns;
        }
        let preview = self.preview(position, hint);
        let tray = Tray {
            position,
            layout: &self.layout,
            hand: &self.hand,
            hint,
            dealt_at: self.dealt_at,
        };
        self.shake.draw(canvas, |canvas| {
            self.board
                .draw(canvas, position, &self.layout.lattice, preview);
        });
        tray.draw_ground(canvas);
        self.label_cells(canvas, position);
        tray.draw_pieces(canvas);
        self.upcoming.draw(canvas, position, &self.layout);
        if canvas.pass == Pass::Screen {
            self.hand.on_screen = position.tray().0;
        }
    }

    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32> {
        let touch = self.pinch.filter(touch, effects.now);
        if self.hand.drag.is_none() && self.upcoming.follow(touch, &self.layout, effects) {
            return None;
        }
        let placement = self.hand.follow(touch, game.now(), &self.layout, effects);
        placement.map(Move::pack)
    }

    fn key(&mut self, key: Key, game: &dyn Game, effects: &mut Effects) -> KeyReply {
        let slot = match key {
            _ if self.hand.drag.is_some() => return KeyReply::Ignored,
            Key::Back if self.upcoming.close() => return KeyReply::Taken,
            Key::Back if self.hand.selected.take().is_some() => return KeyReply::Taken,
            Key::Char('1') => 0,
            Key::Char('2') => 1,
            Key::Char('3') => 2,
            _ => return KeyReply::Ignored,
        };
        self.upcoming.close();
        self.hand.tap_slot(slot, game.now(), &self.layout, effects);
        KeyReply::Taken
    }

    fn reveal(&mut self, _mv: u32) {
        // A piece in hand would keep the player's own turning, and hide the hint's place.
        self.hand.let_go();
        self.upcoming.close();
    }

    fn show(&mut self, game: &dyn Game, effects: &mut Effects) {
        let (before, after): (&Blocks, &Blocks) = (game.before(), game.now());
        let events = game.events::<Blocks>();
        let now = effects.now;
        self.hand.let_go();
        self.upcoming.close();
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
                    // The cleared blocks keep the piece's colour, which they took on while it was
                    // being aimed.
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
        self.meters
            .hold_back(now, &gains, before.standing(), after.standing());
    }

    fn busy_until(&self) -> f64 {
        self.board.busy_until().max(self.meters.end())
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.meters.on_screen(now)
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn takes_tap(&self, _: &dyn Game, _: Cell) -> bool {
        !self.hand.is_empty()
    }

    fn lattice(&self) -> Lattice {
        self.layout.lattice
    }

    fn gesture(&self, game: &dyn Game, mv: u32, lesson: Lesson) -> Option<Gesture> {
        let mv = Placement::unpack(mv);
        // The hand only drags, so it cannot show a piece that must first be turned.
        let piece = game.now::<Blocks>().tray().0[mv.slot].filter(|_| mv.turns == 0)?;
        let from = self.layout.slots[mv.slot].centre();
        let to = self.layout.lattice.point(spot(mv.at) + draw::middle(piece));
        Some(if lesson.is_finger {
            Gesture::Carry(from, drag::finger_for(to, piece, &self.layout))
        } else {
            Gesture::Drag(from, to)
        })
    }
}
