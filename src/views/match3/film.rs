//! Moves laid out in time, shot after shot. New input hurries what is left, and nothing is cut.

use super::shot::{Pose, Shot, SWAP_TIME};
use super::stage::{Stage, Tag};
use crate::rules::match3::{Board, Event, Swap};
use crate::rules::{Cell, Standing};
use crate::ui::motion::{bump, ease_in_out};
use crate::ui::{Canvas, Effects, Sound, Vec2};
use crate::views::lattice::{spot, Lattice};
use std::collections::VecDeque;

const HURRIED_PACE: f64 = 2.0;
/// A new move waits no longer than this for the cascades before it.
const LONGEST_BACKLOG: f64 = 0.6;
/// Past this pace, sounds and crumbs would be a mere din.
const SILENT_PACE: f64 = 6.0;

struct Take {
    shot: Shot,
    start: f64,
    pace: f64,
    /// What the meters show meanwhile.
    standing: Standing,
}

impl Take {
    fn end(&self) -> f64 {
        self.start + self.shot.length / self.pace
    }
}

/// One fruit's own motion, on top of whatever the shots do.
struct Nudge {
    tag: Tag,
    start: f64,
    kind: NudgeKind,
}

/// Steps are in cells.
enum NudgeKind {
    ArriveFrom(Vec2),
    SwingTowards(Vec2),
    Shake,
}

pub(super) struct Film {
    takes: VecDeque<Take>,
    nudges: Vec<Nudge>,
    /// As it will be when all is shown.
    pub last: Stage,
    tags_given: u32,
    pub end: f64,
}

impl Film {
    pub fn still(board: &Board) -> Self {
        let mut tags_given = 0;
        let last = Stage::new(board, |_| next_tag(&mut tags_given));
        Self {
            takes: VecDeque::new(),
            nudges: Vec::new(),
            last,
            tags_given,
            end: 0.0,
        }
    }

    /// Adds a move, made at `standing`, which leaves the board `after`.
    pub fn extend(
        &mut self,
        mut standing: Standing,
        events: &[Event],
        after: &Board,
        lattice: &Lattice,
        effects: &mut Effects,
    ) {
        let now = effects.now;
        self.takes.retain(|take| take.end() > now);
        self.speed_up((self.end - now) / LONGEST_BACKLOG, effects);
        self.end = self.end.max(now);
        for event in events {
            let shot = match *event {
                Event::Swapped(Swap(a, b)) if self.has_settled(a) && self.has_settled(b) => {
                    self.swap_now(a, b, effects);
                    Shot::pause(&self.last, (now + SWAP_TIME - self.end).max(0.0))
                }
                _ => {
                    let board = match event {
                        Event::Charged { after, .. }
                        | Event::Fell { after, .. }
                        | Event::Stepped { after, .. } => after,
                        Event::Cleared(wave) => &wave.after,
                        Event::Swapped(_) | Event::Reshuffled => after,
                    };
                    Shot::new(&self.last, event, board, &mut || {
                        next_tag(&mut self.tags_given)
                    })
                }
            };
            shot.cue(self.end - now, lattice, effects);
            self.last = shot.after.clone();
            if let Event::Cleared(wave) = event {
                standing.score = wave.score;
                standing.goals.clone_from(&wave.goals);
            }
            let take = Take {
                shot,
                start: self.end,
                pace: 1.0,
                standing: standing.clone(),
            };
            self.end = take.end();
            self.takes.push_back(take);
        }
    }

    pub fn standing_at(&self, now: f64) -> Option<&Standing> {
        self.takes
            .iter()
            .find(|take| take.end() > now)
            .map(|take| &take.standing)
    }

    fn has_settled(&self, cell: Cell) -> bool {
        !self.will_stir(self.last.0[cell].tag)
    }

    /// Whether the rest of the film moves, strikes or changes this item.
    pub fn will_stir(&self, tag: Tag) -> bool {
        self.takes
            .iter()
            .any(|take| take.shot.stirred.contains(&tag))
    }

    /// No shot touches these two, so they can change places in all of them.
    fn swap_now(&mut self, a: Cell, b: Cell, effects: &mut Effects) {
        for (from, to) in [(b, a), (a, b)] {
            let kind = NudgeKind::ArriveFrom(spot(from) - spot(to));
            self.nudges.push(Nudge {
                tag: self.last.0[from].tag,
                start: effects.now,
                kind,
            });
        }
        for take in &mut self.takes {
            take.shot.before.swap(a, b);
            take.shot.after.swap(a, b);
        }
        self.last.swap(a, b);
        effects.sound(0.0, Sound::Slide);
    }

    pub fn swing(&mut self, tag: Tag, towards: Vec2, now: f64) {
        self.nudges.push(Nudge {
            tag,
            start: now,
            kind: NudgeKind::SwingTowards(towards),
        });
    }

    pub fn shake(&mut self, tag: Tag, now: f64) {
        self.nudges.push(Nudge {
            tag,
            start: now,
            kind: NudgeKind::Shake,
        });
    }

    pub fn hurry(&mut self, effects: &mut Effects) {
        self.speed_up(1.0, effects);
    }

    /// Each shot that is left goes at least `factor` times as fast as it did, and at least at the hurried pace.
    fn speed_up(&mut self, factor: f64, effects: &mut Effects) {
        let now = effects.now;
        let mut end = now;
        let mut changes = Vec::new();
        for take in self.takes.iter_mut().filter(|take| take.end() > now) {
            let old_start = take.start;
            let old_pace = take.pace;
            let shown = (now - take.start).max(0.0) * take.pace;
            take.pace = (old_pace * factor.max(1.0)).max(HURRIED_PACE);
            take.start = end - shown / take.pace;
            end = take.end();
            changes.push((old_start, old_pace, take.start, take.pace));
        }
        if !changes.is_empty() {
            self.end = end;
            effects.reschedule(|time| {
                let &(old_start, old_pace, start, pace) =
                    changes.iter().rfind(|change| change.0 <= time)?;
                (pace < SILENT_PACE).then(|| start + (time - old_start) * old_pace / pace)
            });
        }
    }

    /// The shot on screen, and how far it is. There is none once the film is over.
    pub fn advance(&mut self, canvas: &mut Canvas) -> Option<(&Shot, f64)> {
        let now = canvas.now;
        self.takes.retain(|take| take.end() > now);
        self.nudges
            .retain(|nudge| now < nudge.start + 2.0 * SWAP_TIME);
        let take = self.takes.front()?;
        canvas.is_moving = true;
        Some((&take.shot, (now - take.start).max(0.0) * take.pace))
    }

    /// Moves the fruit that has a motion of its own, and brings it to the front.
    pub fn nudge(&self, canvas: &mut Canvas, pitch: f32, poses: &mut Vec<Pose>) {
        for nudge in &self.nudges {
            let Some(index) = poses.iter().position(|pose| pose.actor.tag == nudge.tag) else {
                continue;
            };
            let offset = match nudge.kind {
                NudgeKind::ArriveFrom(step) => {
                    step * (1.0 - ease_in_out(canvas.progress(nudge.start, SWAP_TIME)))
                }
                NudgeKind::SwingTowards(step) => {
                    step * 0.85 * bump(ease_in_out(canvas.progress(nudge.start, 2.0 * SWAP_TIME)))
                }
                NudgeKind::Shake => canvas.shake(nudge.start, 0.1),
            };
            let pose = poses.remove(index);
            poses.push(Pose {
                rect: pose.rect.moved(offset * pitch),
                ..pose
            });
        }
    }
}

fn next_tag(given: &mut u32) -> Tag {
    *given = given.wrapping_add(1);
    Tag(*given)
}
