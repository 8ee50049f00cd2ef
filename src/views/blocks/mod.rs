//! Blocks on screen.

mod draw;
mod hand;

use super::lattice::{spot, Lattice};
use super::{those, About, Choice, Gesture, Illustration, Novelty, Scene, Values, View};
use crate::rules::blocks::{Block, Blocks, Event, Fit, Piece, Placement, LIMITS};
use crate::rules::{sort_by_rank, Cell, Size};
use crate::ui::motion::{bump, ease_out, lerp, overshoot, pop, progress};
use crate::ui::{
    vec2, Canvas, Color, Effects, Key, Pass, Rect, Role, Sound, Sprite, Strings, TileSet, Tint,
    Touch, Vec2,
};
use hand::Drag;

const MARGIN: f32 = 0.12;
/// The least between the board and the tray. Spare room widens it, for a finger that reaches for the nearest row.
const GAP: f32 = 10.0;
const WIDEST_GAP: f32 = 50.0;
const LIFT_TIME: f64 = 0.1;
const SPRING_TIME: f64 = 0.26;
const LANDING_TIME: f64 = 0.16;
const CELL_TO_CELL: f64 = 0.02;
const POP_TIME: f64 = 0.22;
const DEAL_TIME: f64 = 0.28;

#[derive(Default)]
pub struct BlocksView {
    lattice: Lattice,
    slots: [Rect; 3],
    /// The way from the tray to the board.
    away: Vec2,
    tray_pitch: f32,
    /// The pieces in the frame that is on screen.
    on_screen: [Option<Piece>; 3],
    turns: [u8; 3],
    selected: Option<usize>,
    drag: Option<Drag>,
    /// Where the mouse, the keyboard's focus or an aiming finger is.
    pointer: Option<Vec2>,
    /// The finger that aims the selected piece, as it landed.
    aiming: Option<Touch>,
    /// The place last outlined, and since when. Its lines jitter for a while and then rest.
    outlined: Option<(f64, Placement)>,
    /// A piece on its way back to its slot, from a centre and a pitch.
    sprung: Option<(f64, usize, Vec2, f32)>,
    refused: Option<f64>,
    landed: Option<(f64, Piece, Cell)>,
    /// Cleared blocks, each with the time it pops.
    popping: Vec<(f64, Cell, Block)>,
    dealt: Option<f64>,
}

impl BlocksView {
    fn lay_out(&mut self, size: Size, area: Rect, left_handed: bool) -> Rect {
        let extent = vec2(size.columns as f32, size.rows as f32) + 2.0 * MARGIN;
        let depth = |along: f32, across: f32| {
            (0.3 * along)
                .min((across - along - GAP).max(0.2 * across))
                .max(64.0)
        };
        let (below, beside) = (depth(area.w, area.h), depth(area.h, area.w));
        let pitches = [vec2(0.0, below + GAP), vec2(beside + GAP, 0.0)]
            .map(|room| ((area.size() - room) / extent).min_element().max(0.01));
        // On an upright screen the tray stays under the thumb, unless the board gains much by moving it.
        let is_below = pitches[0] * if area.w < 1.15 * area.h { 1.3 } else { 1.0 } >= pitches[1];
        let board = extent * pitches[usize::from(!is_below)];
        let (mut whole, tray, slots): (Rect, Rect, Vec<Rect>);
        if is_below {
            let gap = (area.h - board.y - below).clamp(GAP, WIDEST_GAP);
            whole = Rect::around(
                area.centre(),
                vec2(board.x.max(3.0 * below).min(area.w), board.y + below + gap),
            );
            tray = whole.cut_bottom(below);
            whole.cut_bottom(gap);
            slots = tray.grid(3, 1, 0.0).collect();
            self.away = Vec2::NEG_Y;
        } else {
            let gap = (area.w - board.x - beside).clamp(GAP, WIDEST_GAP);
            whole = Rect::around(
                area.centre(),
                vec2(
                    board.x + beside + gap,
                    board.y.max(3.0 * beside).min(area.h),
                ),
            );
            let cut = if left_handed {
                Rect::cut_left
            } else {
                Rect::cut_right
            };
            tray = cut(&mut whole, beside);
            cut(&mut whole, gap);
            slots = tray.grid(1, 3, 0.0).collect();
            self.away = if left_handed { Vec2::X } else { Vec2::NEG_X };
        }
        (self.lattice, self.slots) = (
            Lattice::fit(size, whole, MARGIN, false),
            [slots[0], slots[1], slots[2]],
        );
        self.tray_pitch = (slots[0].size().min_element() / 5.5).min(0.7 * self.lattice.pitch);
        tray
    }

    /// The centre and pitch of a piece in hand, as it grows from the tray to the board's scale.
    fn carried(&self, drag: Drag, piece: Piece, now: f64) -> (Vec2, f32) {
        let lifted = ease_out(progress(now, drag.began, LIFT_TIME))
            * if drag.has_moved { 1.0 } else { 0.25 };
        let centre = self.slots[drag.slot]
            .centre()
            .lerp(self.held_at(piece, drag), lifted);
        (centre, lerp(self.tray_pitch, self.lattice.pitch, lifted))
    }

    fn draw_board(&mut self, canvas: &mut Canvas, position: &Blocks, target: Option<Placement>) {
        let lattice = self.lattice;
        if self.outlined.map(|outlined| outlined.1) != target {
            self.outlined = target.map(|target| (canvas.now, target));
        }
        let target =
            target.and_then(|mv| Some((position.tray().0[mv.slot]?.turned(mv.turns), mv.at)));
        let lit = target.map(|(piece, at)| {
            (
                position.field().after(piece, at).1,
                draw::color(piece.colour()),
            )
        });
        lattice.draw_tray(canvas, MARGIN);
        draw::cells(canvas, &lattice, position.field().has_boxes());
        for cell in lit.iter().flat_map(|lit| lit.0.cells()) {
            canvas.fill(
                lattice.rect(cell).scaled(1.06),
                0.24 * lattice.pitch,
                Color::WHITE,
            );
        }
        for (cell, block) in position
            .blocks()
            .iter()
            .filter(|(_, block)| block.is_filled())
        {
            let mut rect = lattice.rect(cell);
            if let Some((start, ..)) = self
                .landed
                .filter(|&(_, piece, at)| piece.covers(cell.offset(-at.x, -at.y)))
            {
                let squash = 0.14 * rect.w * bump(canvas.progress(start, LANDING_TIME));
                rect = Rect::around(
                    rect.centre() + vec2(0.0, squash / 2.0),
                    rect.size() + vec2(0.4, -1.0) * squash,
                );
            }
            match (lit, self.outlined) {
                (Some((lines, color)), Some((since, _)))
                    if lines.contains(cell)
                        && self.selected.or(self.drag.map(|drag| drag.slot)).is_some() =>
                {
                    let strength = if canvas.style.calm {
                        0.0
                    } else {
                        1.0 - canvas.progress(since, 1.5).powi(4)
                    };
                    let phase =
                        (canvas.now - since) as f32 * 34.0 + 2.1 * (cell.x + 2 * cell.y) as f32;
                    let jitter =
                        vec2(phase.sin(), (1.3 * phase).cos()) * 0.035 * lattice.pitch * strength;
                    draw::block(canvas, rect.moved(jitter), color, block.gem);
                }
                _ => draw::placed(canvas, rect, block),
            }
        }
        if let Some((piece, at)) = target {
            draw::outline(canvas, &lattice, piece, at);
        }
        self.popping
            .retain(|popping| canvas.now < popping.0 + POP_TIME);
        for &(start, cell, block) in &self.popping {
            let scale = pop(canvas.progress(start, POP_TIME));
            draw::placed(canvas, lattice.rect(cell).scaled(scale), block);
        }
    }

    fn draw_tray(&self, canvas: &mut Canvas, position: &Blocks, hint: Option<Placement>) {
        let theme = canvas.theme;
        // The piece in hand is drawn last, over the others.
        let mut slots = [0, 1, 2];
        slots.swap(self.drag.map_or(2, |drag| drag.slot), 2);
        for slot in 0..3 {
            let Some(piece) = self.piece(position, slot) else {
                continue;
            };
            let size = piece.size();
            let key = if position.has_room_for(slot) {
                "blocks.piece"
            } else {
                "blocks.piece-homeless"
            };
            let label = canvas.strings.fill(
                key,
                &[
                    &(slot + 1),
                    &piece.area(),
                    &size.columns,
                    &size.rows,
                    &piece,
                ],
            );
            canvas
                .control(("slot", slot), Role::Piece, self.slots[slot], label)
                .selected = Some(self.selected == Some(slot));
        }
        for (slot, piece) in slots
            .into_iter()
            .filter_map(|slot| Some((slot, self.piece(position, slot)?)))
        {
            let (home, is_selected) = (self.slots[slot], self.selected == Some(slot));
            if is_selected || hint.is_some_and(|hint| hint.slot == slot) {
                canvas.ring(
                    home.inset(2.0),
                    16.0,
                    if is_selected { 3.0 } else { 2.0 },
                    theme.accent,
                );
            }
            let (mut centre, mut pitch) = (home.centre(), self.tray_pitch);
            if let Some(drag) = self.drag.filter(|drag| drag.slot == slot) {
                canvas.progress(drag.began, LIFT_TIME);
                (centre, pitch) = self.carried(drag, piece, canvas.now);
                for cell in piece.cells() {
                    let at = centre + (spot(cell) - draw::middle(piece) + vec2(0.0, 0.25)) * pitch;
                    canvas.glow(
                        Rect::square(at, 0.85 * pitch),
                        0.2 * pitch,
                        0.2 * pitch,
                        Color::INK.faded(0.22),
                    );
                }
            } else if let Some((start, _, from, from_pitch)) =
                self.sprung.filter(|sprung| sprung.1 == slot)
            {
                let t = canvas.progress(start, SPRING_TIME);
                (centre, pitch) = (
                    from.lerp(centre, overshoot(t)),
                    lerp(from_pitch, pitch, ease_out(t)),
                );
            } else if let Some(start) = self.dealt {
                pitch *= overshoot(canvas.progress(start + 0.05 * slot as f64, DEAL_TIME));
            }
            if let (Some(start), true) = (self.refused, is_selected) {
                centre += canvas.shake(start, 6.0);
            }
            let (color, opacity) = (draw::color(piece.colour()), canvas.opacity);
            canvas.opacity *= if position.has_room_for(slot) {
                1.0
            } else {
                0.3
            };
            draw::piece(canvas, piece, centre, pitch, color);
            canvas.opacity = opacity;
            if is_selected {
                canvas.disc(
                    centre + (spot(hand::handle(piece)) - draw::middle(piece)) * pitch,
                    0.17 * pitch,
                    Color::INK,
                );
            }
            if position.rotates() && is_selected {
                canvas.icon(
                    Sprite::RESTART,
                    Rect::square(home.corner() + 15.0, 15.0),
                    theme.accent,
                );
            }
        }
    }
}

impl View for BlocksView {
    type Game = Blocks;
    const ABOUT: About = About {
        tint: Tint {
            background: Color::hex(0xe6edfc),
            accent: Color::hex(0x2f5fd0),
        },
        cover: (
            ".,.,.,5,5/2,.,.,.,5/2,2,.,.,./4,4,.,1,1/4,3,3,3,.",
            "tray=x",
        ),
        modes: &[
            "",
            "size=10x10",
            "boxes=on",
            "rotate=on",
            "size=10x10 trays=random",
        ],
        choices: &[
            Choice {
                key: "columns",
                values: Values::Numbers(LIMITS.0.columns, 8, LIMITS.1.columns),
            },
            Choice {
                key: "rows",
                values: Values::Numbers(LIMITS.0.rows, 8, LIMITS.1.rows),
            },
            Choice {
                key: "rotate",
                values: Values::Words(&["off", "on"]),
            },
            Choice {
                key: "boxes",
                values: Values::Words(&["off", "on"]),
            },
            Choice {
                key: "trays",
                values: Values::Words(&["fair", "random"]),
            },
        ],
        rules: &[
            Illustration {
                text: "rules.blocks.place",
                board: ".,.,.,.,./.,.,.,.,./.,.,.,.,./2,.,.,.,./2,2,.,.,.",
                keys: "tray=xx/.x",
                mv: "1@c2",
            },
            Illustration {
                text: "rules.blocks.clear",
                board: ".,.,.,.,./.,.,.,.,./.,.,.,.,5/4,4,.,.,5/3,3,.,.,5",
                keys: "tray=xx/xx",
                mv: "1@c4",
            },
            Illustration {
                text: "rules.blocks.fair",
                board: "1,1,.,2,2/1,.,.,.,2/.,6,6,.,./4,4,.,5,./4,.,3,5,5",
                keys: "tray=x",
                mv: "",
            },
            Illustration {
                text: "rules.blocks.gems",
                board: ".,.,.,.,./.,.,7g,.,./.,.,7,.,./6,6g,.,6g,6/.,.,.,.,.",
                keys: "tray=x",
                mv: "1@c4",
            },
        ],
        goal_look: |kind, _| super::GoalLook::pictured(kind.name(), Sprite::GEM),
        tile_sets: &[TileSet::Bricks, TileSet::Quilt, TileSet::Crystal],
        awards: &[
            "three-lines",
            "five-lines",
            "streak-4",
            "clean-sweep",
            "blocks-2000",
            "three-gems",
        ],
        warning: Some("warning.blocks"),
        is_steered: false,
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Blocks, scene: Scene<Placement>) {
        let size = position.blocks().size();
        if scene.is_picture {
            self.lattice = Lattice::fit(size, scene.area, MARGIN, false);
            return self.draw_board(canvas, position, scene.hint);
        }
        let tray = self.lay_out(size, scene.area, canvas.style.left_handed);
        if let (Some(hint), None, None) = (scene.hint, self.drag, self.selected) {
            self.turns[hint.slot] = hint.turns;
        }
        canvas.card(
            tray,
            18.0,
            canvas.theme.background.mix(canvas.theme.surface, 0.65),
        );
        self.draw_board(canvas, position, self.target(position).or(scene.hint));
        let strings = canvas.strings;
        self.lattice
            .label(canvas, None, |cell| match position.blocks()[cell] {
                Block { gem: true, .. } => strings.get("face.gem"),
                block => strings.get(if block.is_filled() {
                    "cell.filled"
                } else {
                    "cell.empty"
                }),
            });
        self.draw_tray(canvas, position, scene.hint);
        if canvas.pass == Pass::Screen {
            self.on_screen = position.tray().0;
        }
    }

    fn touch(
        &mut self,
        touch: Touch,
        position: &Blocks,
        effects: &mut Effects,
    ) -> Option<Placement> {
        self.handle_touch(touch, position, effects)
    }

    fn key(
        &mut self,
        key: Key,
        position: &Blocks,
        effects: &mut Effects,
    ) -> Option<Option<Placement>> {
        let Key::Char(digit) = key else { return None };
        self.tap_slot(
            "123".find(digit).filter(|_| self.drag.is_none())?,
            position,
            effects,
        );
        Some(None)
    }

    fn show(&mut self, _before: &Blocks, events: &[Event], _after: &Blocks, effects: &mut Effects) {
        let (lattice, mut origin) = (self.lattice, Vec2::ZERO);
        (self.selected, self.drag, self.sprung, self.aiming) = (None, None, None, None);
        // What was waiting to pop does so now, to make way.
        let now = effects.now;
        self.popping
            .iter_mut()
            .for_each(|popping| popping.0 = popping.0.min(now));
        effects.reschedule(|_| Some(now));
        for event in events {
            match *event {
                Event::Placed { slot, piece, at } => {
                    (self.landed, self.turns[slot], origin) = (
                        Some((effects.now, piece, at)),
                        0,
                        spot(at) + draw::middle(piece),
                    );
                    effects.sound(0.0, Sound::Place);
                }
                Event::Cleared {
                    ref cells,
                    lines,
                    points,
                    streak,
                } => {
                    for &(cell, block) in cells {
                        let delay = 0.05
                            + CELL_TO_CELL * f64::from((spot(cell) - origin).abs().element_sum());
                        self.popping.push((effects.now + delay, cell, block));
                        let color = if block.gem {
                            Color::GOLD
                        } else {
                            draw::color(block.colour)
                        };
                        effects.burst(
                            delay + 0.1,
                            lattice.centre(cell),
                            lattice.pitch,
                            color,
                            if block.gem { 10 } else { 4 },
                        );
                    }
                    effects.points(0.1, lattice.point(origin), points);
                    effects.sound(0.06, Sound::Pop((lines + streak).min(20) as u8 - 2));
                    if lines + streak > 2 {
                        effects.praise(
                            0.1,
                            lattice.bounds().centre() - vec2(0.0, 0.3 * lattice.bounds().h),
                            lines + streak - 2,
                        );
                    }
                }
                Event::Dealt => (self.dealt, self.turns) = (Some(effects.now), [0; 3]),
            }
        }
    }

    fn busy_until(&self) -> f64 {
        let landed = self.landed.map_or(0.0, |landed| landed.0 + LANDING_TIME);
        self.popping
            .iter()
            .map(|popping| popping.0 + POP_TIME)
            .fold(landed, f64::max)
    }

    fn gesture(&self, position: &Blocks, mv: Placement) -> Option<Gesture> {
        let piece = position.tray().0[mv.slot]?.turned(mv.turns);
        Some(Gesture::Drag(
            self.slots[mv.slot].centre(),
            self.lattice.point(spot(mv.at) + draw::middle(piece)),
        ))
    }

    /// A short drag, to the foot of the board, that leaves room for the rest of the tray.
    fn lesson(position: &Blocks) -> Option<Placement> {
        let (field, tray, mut budget) = (position.field(), position.tray(), 2_000);
        let mut placements: Vec<_> = field.placements(tray, false).collect();
        sort_by_rank(&mut placements, |(placement, piece)| {
            let gap_below = field.size().rows - placement.at.y - piece.size().rows;
            (1000 * placement.slot as i32 + 20 * gap_below + placement.at.x).into()
        });
        placements.into_iter().find_map(|(placement, piece)| {
            let rest = field.after(piece, placement.at).0.fit(
                &tray.without(placement.slot),
                false,
                &mut budget,
            );
            matches!(rest, Fit::Found(_)).then_some(placement)
        })
    }

    fn novelties(position: &Blocks) -> Vec<Novelty> {
        those([
            (
                Novelty::new("new.gems", Sprite::GEM),
                position.gems_left() > 0,
            ),
            (
                Novelty {
                    key: "new.rotate",
                    picture: None,
                },
                position.rotates(),
            ),
            (
                Novelty {
                    key: "new.boxes",
                    picture: None,
                },
                position.field().has_boxes(),
            ),
        ])
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        let words = events.iter().map(|event| match event {
            Event::Placed { at, .. } => strings.fill("tell.placed", &[at]),
            Event::Cleared { lines, .. } => strings.fill("tell.lines", &[lines]),
            Event::Dealt => strings.get("tell.dealt").into(),
        });
        crate::rules::joined(words, " ")
    }

    fn feats(events: &[Event], after: &Blocks) -> Vec<&'static str> {
        let Some(Event::Cleared {
            cells,
            lines,
            streak,
            ..
        }) = events.get(1)
        else {
            return Vec::new();
        };
        those([
            ("three-lines", *lines >= 3),
            ("five-lines", *lines >= 5),
            ("streak-4", *streak >= 4),
            (
                "clean-sweep",
                after.field().count() == 0 && after.moves_left().is_none(),
            ),
            (
                "blocks-2000",
                crate::rules::Rules::standing(after).score >= 2000,
            ),
            (
                "three-gems",
                cells.iter().filter(|cell| cell.1.gem).count() >= 3,
            ),
        ])
    }
}
