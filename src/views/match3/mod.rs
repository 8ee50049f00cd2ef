//! Match 3 on screen.

mod draw;
mod elements;
mod emblem;
mod feats;
mod film;
mod legend;
mod shot;
mod sight;
mod stage;

use super::lattice::{spot, Lattice};
use super::{About, Choice, Gesture, Illustration, Novelty, Scene, Values, View};
use crate::rules::match3::{Event, Item, Match3, Swap, KINDS, LIMITS};
use crate::rules::{Award, Cell, Rules, Standing};
use crate::ui::{
    vec2, Canvas, Color, Effects, Pass, Phase, Rect, Sound, Strings, Style, Swipe, Tint, Touch,
};
use film::Film;
use shot::Pose;
use sight::Sight;
use stage::{Stage, Tag};

/// How far a finger must go to swap, in cells.
const SWIPE_LENGTH: f32 = 0.35;
/// A board that moves further than this, in points, drops the drag.
const LAYOUT_SLACK: f32 = 8.0;
const HELD_SCALE: f32 = 1.14;

#[derive(Default)]
pub struct Match3View {
    lattice: Lattice,
    film: Option<Film>,
    on_screen: Option<Sight>,
    selected: Option<Tag>,
    drag: Option<Drag>,
}

struct Drag {
    swipe: Swipe,
    /// What was on screen when the finger landed, and where on that.
    sight: Sight,
    cell: Cell,
}

impl Match3View {
    /// A swap of two cells as they were in `sight`.
    fn attempt(
        &mut self,
        sight: &Sight,
        from: Cell,
        to: Cell,
        position: &Match3,
        effects: &mut Effects,
    ) -> Option<Swap> {
        let film = self.film.as_mut()?;
        let held = sight.stage.0[from].tag;
        self.selected = None;
        let Some(other) = sight
            .stage
            .0
            .get(to)
            .filter(|other| other.square.is_loose())
        else {
            film.shake(held, effects.now);
            effects.refuse(self.lattice.centre(from));
            return None;
        };
        let swap = sight
            .carry_over(from, to, &film.last)
            .map(|(a, b)| Swap::new(a, b));
        if swap.is_some_and(|swap| position.allows(swap)) {
            return swap;
        }
        let meant = sight.stage.taken_by(from, to);
        if effects.now < film.end || !meant.is_empty() {
            // The fruit that would have completed the match, had it stayed, is the reason.
            let mut shaken = Vec::from_iter(
                meant
                    .into_iter()
                    .filter(|&tag| film.will_stir(tag))
                    .chain([held, other.tag]),
            );
            shaken.sort();
            shaken.dedup();
            for tag in shaken {
                film.shake(tag, effects.now);
            }
            effects.refuse(self.lattice.among([from, to].into_iter()));
        } else {
            film.swing(other.tag, spot(from) - spot(to), effects.now);
            film.swing(held, spot(to) - spot(from), effects.now);
            effects.sound(0.0, Sound::Refuse);
        }
        None
    }

    fn land(&mut self, touch: Touch, effects: &mut Effects) -> Option<()> {
        let sight = self.on_screen.as_ref()?;
        let cell = sight.cell_under(touch.at)?;
        let actor = sight.stage.0[cell];
        if actor.square.is_loose() {
            self.drag = Some(Drag {
                swipe: Swipe {
                    id: touch.id,
                    from: touch.at,
                },
                sight: sight.clone(),
                cell,
            });
        } else {
            self.film.as_mut()?.shake(actor.tag, effects.now);
            effects.refuse(self.lattice.centre(cell));
        }
        Some(())
    }

    fn tap(
        &mut self,
        Drag { sight, cell, .. }: Drag,
        position: &Match3,
        effects: &mut Effects,
    ) -> Option<Swap> {
        match self.selected.and_then(|tag| sight.stage.find(tag)) {
            Some(first) if first.distance(cell) == 1 => {
                return self.attempt(&sight, first, cell, position, effects)
            }
            Some(first) if first == cell => self.selected = None,
            _ => self.selected = Some(sight.stage.0[cell].tag),
        }
        effects.sound(0.0, Sound::Select);
        None
    }

    /// Gives where each item went.
    fn draw_board(&mut self, canvas: &mut Canvas, position: &Match3) -> Vec<Pose> {
        let lattice = self.lattice;
        let film = self
            .film
            .get_or_insert_with(|| Film::still(position.squares()));
        let mut poses = match film.advance(canvas) {
            Some((shot, time)) => {
                draw::ground(canvas, &lattice, &shot.before.board());
                shot.poses(canvas, &lattice, time)
            }
            None => {
                draw::ground(canvas, &lattice, position.squares());
                Pose::all_at_rest(
                    &Stage::new(position.squares(), |cell| film.last.0[cell].tag),
                    &lattice,
                )
            }
        };
        poses.retain(|pose| {
            let item = pose.actor.square.item;
            item != Item::Empty && !item.is_absent()
        });
        film.nudge(canvas, lattice.pitch, &mut poses);
        let active = self
            .drag
            .as_ref()
            .map(|drag| drag.sight.stage.0[drag.cell].tag)
            .or(self.selected);
        for pose in &poses {
            let is_restless = pose.actor.square.item.is_fruit() && film.will_stir(pose.actor.tag);
            let scale = if active == Some(pose.actor.tag) {
                HELD_SCALE
            } else {
                1.0
            };
            let outer_clip = canvas.clip;
            let opacity = canvas.opacity;
            let mut rect = pose.rect.scaled(scale);
            // Fruit that the cascade has yet to reach trembles, so whatever stands still can be played.
            if is_restless && canvas.style.calm {
                canvas.opacity *= 0.6;
            } else if is_restless {
                let phase = (38.0 * canvas.now + 2.4 * f64::from(pose.actor.tag.0)).sin() as f32;
                rect = rect.moved(vec2(0.045 * lattice.pitch * phase, 0.0));
            }
            canvas.clip = pose
                .window
                .map_or(outer_clip, |window| outer_clip.intersection(window));
            draw::square(canvas, rect, pose.actor.square);
            canvas.clip = outer_clip;
            canvas.opacity = opacity;
        }
        if let Some(pose) = poses.iter().find(|pose| active == Some(pose.actor.tag)) {
            canvas.ring(
                pose.rect.scaled(1.04),
                0.24 * lattice.pitch,
                0.07 * lattice.pitch,
                canvas.theme.accent,
            );
        }
        if let Some((shot, time)) = film.advance(canvas) {
            shot.draw_blasts(canvas, &lattice, time);
        }
        poses
    }
}

impl View for Match3View {
    type Game = Match3;
    const ABOUT: About = About {
        tint: Tint {
            background: Color::hex(0xfdeaf0),
            accent: Color::hex(0xc92f63),
        },
        color: Color::hex(0xf0628e),
        feature_picture: legend::feature_picture,
        turns_boards: false,
        modes: &["", "moves=30", "size=7x7 kinds=5", "size=9x9 kinds=7"],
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
                key: "kinds",
                values: Values::Numbers(*KINDS.start() as i32, 6, *KINDS.end() as i32),
            },
        ],
        rules: &[
            Illustration {
                text: "rules.match3.swap",
                board: "#,#,#,#,#/#,6,1,5,#/#,1,2,1,#/#,4,3,2,#/#,#,#,#,#",
                keys: "",
                mv: "c2-c3",
            },
            Illustration {
                text: "rules.match3.specials",
                board: "#,#,#,#,#/#,1h,2,5v,#/#,3,4b,6,#/#,2,*,1,#/#,#,#,#,#",
                keys: "",
                mv: "",
            },
            Illustration {
                text: "rules.match3.pairings",
                board: "#,#,#,#,#/#,1,2,5,#/#,3h,6b,4,#/#,2,4,1,#/#,#,#,#,#",
                keys: "",
                mv: "b3-c3",
            },
            Illustration {
                text: "rules.match3.obstacles",
                board: "#,#,#,#,#/#,c,2,5l,#/#,3,6,4,#/#,2j,4jj,x2,#/#,#,#,#,#",
                keys: "",
                mv: "",
            },
        ],
        goal_look: legend::goal_look,
        tile_sets: &[crate::ui::TileSet::Jewels, crate::ui::TileSet::Sweets],
        awards: &[
            Award::FirstRainbow,
            Award::Pairing,
            Award::TwoRainbows,
            Award::FiveWaves,
            Award::BigWave,
            Award::LastMove,
        ],
        warning: None,
        is_steered: false,
    };

    fn draw(&mut self, canvas: &mut Canvas, position: &Match3, scene: Scene<Swap>) {
        let squares = position.squares();
        // A rim of holes takes no room.
        let on_rim = |cell: Cell| {
            cell.x % (squares.size().columns - 1) == 0 || cell.y % (squares.size().rows - 1) == 0
        };
        let has_rim = squares
            .iter()
            .all(|(cell, square)| !on_rim(cell) || square.item.is_absent());
        let margin = if has_rim && scene.is_picture {
            draw::MARGIN - 1.0
        } else {
            draw::MARGIN
        };
        let lattice = Lattice::fit(squares.size(), scene.area, margin);
        if (lattice.corner - self.lattice.corner).length() > LAYOUT_SLACK {
            self.drag = None;
        }
        self.lattice = lattice;
        let poses = self.draw_board(canvas, position);
        if let Some(hint) = scene.hint {
            if canvas.now >= self.busy_until() {
                draw::hint(canvas, &lattice, hint);
            }
        }
        if canvas.pass == Pass::Screen && !scene.is_picture {
            self.on_screen = Some(Sight::of(&poses, lattice));
        }
        let selected = self
            .selected
            .and_then(|tag| self.film.as_ref()?.last.find(tag));
        let strings = canvas.strings;
        lattice.label(canvas, selected, |cell| {
            legend::describe(strings, squares[cell])
        });
    }

    fn footprint(position: &Match3, area: Rect, _style: Style) -> Rect {
        let lattice = Lattice::fit(position.squares().size(), area, draw::MARGIN);
        lattice.bounds().inset(-draw::MARGIN * lattice.pitch)
    }

    fn emblem(canvas: &mut Canvas, rect: Rect) {
        emblem::draw(canvas, rect);
    }

    fn sample(canvas: &mut Canvas, rect: Rect) {
        emblem::sample(canvas, rect);
    }

    fn touch(&mut self, touch: Touch, position: &Match3, effects: &mut Effects) -> Option<Swap> {
        if self
            .drag
            .as_ref()
            .is_some_and(|drag| drag.swipe.id != touch.id)
        {
            return None;
        }
        if touch.phase == Phase::Down {
            self.land(touch, effects);
            return None;
        }
        let drag = self.drag.take()?;
        match (
            touch.phase,
            drag.swipe
                .direction(touch.at, SWIPE_LENGTH * self.lattice.pitch),
        ) {
            (Phase::Cancel, _) => None,
            (_, Some((dx, dy))) => self.attempt(
                &drag.sight,
                drag.cell,
                drag.cell.offset(dx, dy),
                position,
                effects,
            ),
            (Phase::Up, None) => self.tap(drag, position, effects),
            _ => {
                self.drag = Some(drag);
                None
            }
        }
    }

    fn hurry(&mut self, effects: &mut Effects) {
        if let Some(film) = &mut self.film {
            film.hurry(effects);
        }
    }

    fn show(&mut self, before: &Match3, events: &[Event], after: &Match3, effects: &mut Effects) {
        let film = self
            .film
            .get_or_insert_with(|| Film::still(before.squares()));
        film.extend(
            before.standing(),
            events,
            after.squares(),
            &self.lattice,
            effects,
        );
        self.selected = None;
    }

    fn reset(&mut self) {
        *self = Self {
            lattice: self.lattice,
            ..Self::default()
        };
    }

    fn busy_until(&self) -> f64 {
        self.film.as_ref().map_or(0.0, |film| film.end)
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        self.film.as_ref()?.standing_at(now)
    }

    fn gesture(&self, _position: &Match3, Swap(a, b): Swap) -> Option<Gesture> {
        Some(Gesture::Drag(
            self.lattice.centre(a),
            self.lattice.centre(b),
        ))
    }

    fn novelties(position: &Match3) -> Vec<Novelty> {
        legend::novelties(position.squares())
    }

    fn tell(events: &[Event], strings: &Strings) -> String {
        let waves = || events.iter().filter_map(Event::wave);
        let cleared: usize = waves().map(|wave| wave.cleared.len()).sum();
        let told = strings.fill("tell.waves", &[&waves().count(), &cleared]);
        if events.contains(&Event::Reshuffled) {
            return format!("{told} {}", strings.get("tell.shuffled"));
        }
        told
    }

    fn feats(events: &[Event], after: &Match3) -> Vec<Award> {
        feats::feats(events, after)
    }
}
