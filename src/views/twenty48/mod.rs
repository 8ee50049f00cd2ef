//! 2048 on screen.

mod slides;
mod tile;

use super::lattice::{spot, Lattice};
use super::{those, About, Choice, Gesture, Illustration, Scene, Values, View};
use crate::rules::twenty48::{Event, Tile, Twenty48, LIMITS};
use crate::rules::{Cell, Direction, Rules};
use crate::ui::{
    vec2, Canvas, Color, Effects, Key, Phase, Rect, Role, Sound, Strings, Swipe, TileSet, Tint,
    Touch, Vec2,
};
use slides::{Slides, SLIDE_TIME};

const MARGIN: f32 = 0.06;
const ARROW_SIDE: f32 = 44.0;
const ARROWS: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Down,
    Direction::Right,
];
const SQUARE_OF_ARROWS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

#[derive(Default)]
pub struct Twenty48View {
    lattice: Lattice,
    /// The buttons that slide without a swipe.
    arrows: Vec<(Rect, Direction)>,
    swipes: Vec<Swipe>,
    slides: Slides,
    refused: Option<(f64, Direction)>,
}

fn heading(direction: Direction) -> Vec2 {
    spot(Cell::default().step(direction))
}

impl Twenty48View {
    fn attempt(
        &mut self,
        step: (i32, i32),
        position: &Twenty48,
        effects: &mut Effects,
    ) -> Option<Direction> {
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.delta() == step)?;
        if position.moves().contains(&direction) {
            return Some(direction);
        }
        self.refused = Some((effects.now, direction));
        effects.sound(0.0, Sound::Refuse);
        None
    }

    fn lay_out(&mut self, position: &Twenty48, scene: Scene<Direction>, left_handed: bool) {
        let (size, area) = (position.tiles().size(), scene.area);
        let long = 4.0 * ARROW_SIDE + 42.0;
        // Beside a board that is too low for one column, as in half a phone's screen, the arrows take two.
        let (columns, block) = if area.h < long {
            (2, Vec2::splat(2.0 * ARROW_SIDE + 6.0))
        } else {
            (1, vec2(ARROW_SIDE, long))
        };
        let room = if scene.is_picture {
            Vec2::ZERO
        } else {
            vec2(block.x, ARROW_SIDE) + 8.0
        };
        let above = Lattice::fit(
            size,
            Rect {
                h: (area.h - room.y).max(0.0),
                ..area
            },
            MARGIN,
            false,
        );
        let shift = vec2(if left_handed { room.x } else { 0.0 }, 0.0);
        let beside = Lattice::fit(
            size,
            Rect {
                w: (area.w - room.x).max(0.0),
                ..area
            }
            .moved(shift),
            MARGIN,
            false,
        );
        let lattice = if above.pitch >= beside.pitch {
            above
        } else {
            beside
        };
        let board = lattice.bounds().inset(-MARGIN * lattice.pitch);
        let rects: Vec<Rect> = if lattice == above {
            let centre = vec2(board.centre().x, board.bottom() + room.y - ARROW_SIDE / 2.0);
            Rect::around(centre, vec2(long, ARROW_SIDE))
                .grid(4, 1, 6.0)
                .collect()
        } else {
            let reach = board.w / 2.0 + room.x - block.x / 2.0;
            let centre = board.centre() + vec2(if left_handed { -reach } else { reach }, 0.0);
            Rect::around(centre, block)
                .grid(columns, 4 / columns, 6.0)
                .collect()
        };
        let arrows = if lattice != above && columns == 2 {
            SQUARE_OF_ARROWS
        } else {
            ARROWS
        };
        // A swipe's start means nothing once the screen has changed size.
        if (lattice.corner - self.lattice.corner).length() > 8.0 {
            self.swipes.clear();
        }
        (self.lattice, self.arrows) = (
            lattice,
            rects
                .into_iter()
                .zip(arrows)
                .filter(|_| !scene.is_picture)
                .collect(),
        );
    }

    fn draw_tiles(&mut self, canvas: &mut Canvas, position: &Twenty48) {
        let lattice = self.lattice;
        let nudge = self.refused.map_or(Vec2::ZERO, |(start, way)| {
            heading(way) * canvas.shake(start, 0.07).x
        });
        self.slides.draw(canvas, position.tiles(), |at| {
            Rect::square(lattice.point(at + nudge), 0.9 * lattice.pitch)
        });
        // The wall that nothing could move towards lights up, since with reduced motion nothing shakes.
        if let Some((start, way)) = self.refused {
            let board = lattice.bounds();
            let middle = board.centre() + heading(way) * board.size() / 2.0;
            let along = heading(way).perp() * (board.size() - 0.3 * lattice.pitch) / 2.0;
            let color = canvas.theme.accent.faded(1.0 - canvas.progress(start, 0.3));
            canvas.line(middle - along, middle + along, 0.06 * lattice.pitch, color);
        }
    }
}

impl View for Twenty48View {
    type Game = Twenty48;
    const ABOUT: About = About {
        tint: Tint {
            background: Color::hex(0xfdf3e0),
            accent: Color::hex(0xb45f06),
        },
        cover: (".,2,./8,16,4/256,64,32", ""),
        modes: &[
            "", "size=3x3", "size=5x5", "size=6x6", "size=8x8", "size=4x5",
        ],
        choices: &[
            Choice {
                key: "columns",
                values: Values::Numbers(LIMITS.0.columns, 4, LIMITS.1.columns),
            },
            Choice {
                key: "rows",
                values: Values::Numbers(LIMITS.0.rows, 4, LIMITS.1.rows),
            },
        ],
        rules: &[
            Illustration {
                text: "rules.2048.slide",
                board: ".,.,2/.,8,./4,.,4",
                keys: "",
                mv: "left",
            },
            Illustration {
                text: "rules.2048.merge",
                board: "2,.,./8,.,2/8,.,.",
                keys: "",
                mv: "",
            },
            Illustration {
                text: "rules.2048.goal",
                board: "2,4,2/8,16,4/2048,64,32",
                keys: "",
                mv: "",
            },
        ],
        goal_look: |kind, _| super::GoalLook::in_words(kind.name()),
        tile_sets: &[TileSet::Timber, TileSet::Lantern],
        awards: &[
            "tile-512",
            "tile-2048",
            "tile-4096",
            "tile-8192",
            "four-merges",
            "tiny-256",
        ],
        warning: None,
        is_steered: true,
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Twenty48, scene: Scene<Direction>) {
        self.lay_out(position, scene, canvas.style.left_handed);
        let (lattice, theme, strings) = (self.lattice, canvas.theme, canvas.strings);
        lattice.draw_tray(canvas, MARGIN);
        for cell in lattice.size.cells() {
            canvas.fill(
                lattice.rect(cell).scaled(0.9),
                0.17 * lattice.pitch,
                theme.empty_cell,
            );
        }
        self.draw_tiles(canvas, position);
        lattice.label(canvas, None, |cell| match position.tiles()[cell] {
            Tile::EMPTY => strings.get("cell.empty").into(),
            tile => tile.to_string(),
        });
        for &(rect, direction) in &self.arrows {
            let (is_hint, is_held) = (
                scene.hint == Some(direction),
                self.swipes.iter().any(|swipe| rect.contains(swipe.from)),
            );
            let face = canvas.cap(
                rect,
                14.0,
                if is_hint {
                    theme.accent
                } else {
                    theme.empty_cell
                },
                is_held,
            );
            canvas.arrow(
                Rect::square(face.centre(), 19.0),
                heading(direction),
                if is_hint {
                    theme.on_accent
                } else {
                    theme.accent
                },
            );
            canvas.control(
                direction.name(),
                Role::ViewButton,
                rect,
                strings.get(&format!("slide.{direction}")),
            );
        }
        if let Some(direction) = scene.hint {
            let (board, radius) = (
                lattice.bounds(),
                0.07 * lattice.bounds().size().max_element().max(160.0),
            );
            let at = board.centre() + heading(direction) * (board.size() / 2.0 - 0.7 * radius);
            canvas.disc(at, radius + 2.0, theme.background);
            canvas.disc(at, radius, theme.accent);
            canvas.arrow(
                Rect::square(at, 1.2 * radius),
                heading(direction),
                theme.on_accent,
            );
        }
    }

    fn touch(
        &mut self,
        touch: Touch,
        position: &Twenty48,
        effects: &mut Effects,
    ) -> Option<Direction> {
        if touch.phase == Phase::Down {
            self.swipes.retain(|swipe| swipe.id != touch.id);
            self.swipes.push(Swipe {
                id: touch.id,
                from: touch.at,
            });
            return None;
        }
        let index = self.swipes.iter().position(|swipe| swipe.id == touch.id)?;
        let swipe = self.swipes[index];
        let tapped = self
            .arrows
            .iter()
            .find(|(rect, _)| rect.contains(swipe.from));
        let step = swipe.direction(touch.at, Swipe::LENGTH).or(tapped
            .filter(|_| touch.phase == Phase::Up)
            .map(|arrow| arrow.1.delta()));
        if step.is_some() || touch.phase != Phase::Move {
            self.swipes.remove(index);
        }
        self.attempt(
            step.filter(|_| touch.phase != Phase::Cancel)?,
            position,
            effects,
        )
    }

    fn key(
        &mut self,
        key: Key,
        position: &Twenty48,
        effects: &mut Effects,
    ) -> Option<Option<Direction>> {
        let Key::Arrow(x, y) = key else { return None };
        Some(self.attempt((x, y), position, effects))
    }

    fn show(
        &mut self,
        before: &Twenty48,
        events: &[Event],
        _after: &Twenty48,
        effects: &mut Effects,
    ) {
        self.refused = None;
        let landing = self.slides.push(events, effects) + SLIDE_TIME;
        effects.sound(0.0, Sound::Slide);
        let lattice = self.lattice;
        if let Some((at, tile)) = merges(events).max_by_key(|merge| merge.1) {
            effects.sound(landing - 0.4 * SLIDE_TIME, Sound::Pop(tile.0 - 2));
            if tile >= Tile(5) {
                let points = merges(events).map(|merge| merge.1.value()).sum();
                effects.points(
                    landing,
                    lattice.centre(at) - vec2(0.0, 0.42 * lattice.pitch),
                    points,
                );
            }
            if tile >= Tile(7) {
                effects.burst(
                    landing,
                    lattice.centre(at),
                    0.7 * lattice.pitch,
                    tile::colors(tile).0,
                    12,
                );
            }
            if tile >= Tile(8) && tile > before.largest() {
                effects.praise(landing, lattice.bounds().centre(), u32::from(tile.0) - 7);
            }
        }
    }

    fn busy_until(&self) -> f64 {
        self.slides.busy_until()
    }

    fn gesture(&self, _position: &Twenty48, direction: Direction) -> Option<Gesture> {
        let (board, reach) = (
            self.lattice.bounds(),
            heading(direction) * self.lattice.pitch * 0.9,
        );
        Some(Gesture::Drag(
            board.centre() - reach,
            board.centre() + reach,
        ))
    }

    fn lesson(position: &Twenty48) -> Option<Direction> {
        position.moves().into_iter().rev().max_by_key(|&direction| {
            let mut next = position.clone();
            next.slide(direction, &mut crate::rules::Log::off());
            next.standing().score
        })
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        let words = events.iter().filter_map(|event| match event {
            Event::Merged { at, tile } => Some(strings.fill("tell.merged", &[tile, at])),
            Event::Spawned { at, tile } => Some(strings.fill("tell.spawned", &[tile, at])),
            Event::Slid { .. } => None,
        });
        crate::rules::joined(words, " ")
    }

    fn feats(events: &[Event], after: &Twenty48) -> Vec<&'static str> {
        let (made, cells) = (
            merges(events).map(|merge| merge.1 .0).max().unwrap_or(0),
            after.tiles().size().area(),
        );
        those([
            ("tile-512", made >= 9 && cells <= 16),
            ("tile-2048", made >= 11),
            ("tile-4096", made >= 12 && cells <= 16),
            ("tile-8192", made >= 13 && cells <= 16),
            ("four-merges", merges(events).count() >= 4),
            ("tiny-256", made >= 8 && cells == 9),
        ])
    }
}

fn merges(events: &[Event]) -> impl Iterator<Item = (Cell, Tile)> + '_ {
    events.iter().filter_map(|event| {
        if let Event::Merged { at, tile } = *event {
            Some((at, tile))
        } else {
            None
        }
    })
}
