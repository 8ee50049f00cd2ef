//! Moves laid out in time, shot after shot. New input hurries what is left, and nothing is cut.

use super::cast::{Cast, Tag, Tags};
use super::cues::{Cues, Layout};
use super::nudges::{Motion, Nudges};
use super::shots::{Shot, Story, SWAP_TIME};
use crate::rules::match3::{Board, ChargeCause, Event, Swap};
use crate::rules::{Cell, Standing};
use crate::ui::{Canvas, Effects, Sound};
use crate::views::lattice::spot;
use crate::views::meters::{Delta, Meters};
use std::collections::VecDeque;

const HURRIED_PACE: f64 = 2.0;
/// A new move waits no longer than this for the cascades before it.
const LONGEST_BACKLOG: f64 = 0.6;
/// Past this pace, sounds and crumbs would be a mere din.
const SILENT_PACE: f64 = 6.0;
/// What is left of a celebration once it is skipped.
const SKIP_TIME: f64 = 0.1;

struct Take {
    shot: Shot,
    start: f64,
    pace: f64,
    /// It follows the win, so nothing in it matters to a next move.
    is_celebration: bool,
}

impl Take {
    fn end(&self) -> f64 {
        self.start + self.shot.length / self.pace
    }
}

/// How one take was hurried.
struct Retiming {
    old_start: f64,
    old_pace: f64,
    start: f64,
    pace: f64,
}

impl Retiming {
    fn new_time(&self, time: f64) -> f64 {
        self.start + (time - self.old_start) * self.old_pace / self.pace
    }
}

pub(super) struct Film {
    takes: VecDeque<Take>,
    meters: Meters,
    tags: Tags,
    pub nudges: Nudges,
    /// As it will be when all is shown.
    pub last: Cast,
    /// When the board is still. Collected things may fly for longer.
    pub end: f64,
}

impl Film {
    pub fn still(board: &Board) -> Self {
        let mut tags = Tags::default();
        let last = Cast::new(board, |_| tags.next());
        Self {
            takes: VecDeque::new(),
            meters: Meters::default(),
            tags,
            nudges: Nudges::default(),
            last,
            end: 0.0,
        }
    }

    /// Adds a move, made at `standing`, which leaves `board`.
    pub fn extend(
        &mut self,
        standing: Standing,
        events: &[Event],
        board: &Board,
        layout: &Layout,
        effects: &mut Effects,
    ) {
        let now = effects.now;
        self.takes.retain(|take| take.end() > now);
        self.speed_up((self.end - now) / LONGEST_BACKLOG, effects);
        self.end = self.end.max(now);
        let mut story = Story {
            previous: None,
            spare_moves: standing.moves_left.unwrap_or(0).saturating_sub(1),
            board,
        };
        self.meters.begin_move(standing, now);
        let mut is_celebration = false;
        for event in events {
            if matches!(event, Event::Charged { cause, .. } if *cause == ChargeCause::SpareMoves) {
                // The goals are seen to be met before the moves drain.
                is_celebration = true;
                let wait = (self.meters.end() - self.end).max(0.0);
                self.push(Shot::pause(&self.last, wait), is_celebration);
            }
            let shot = match *event {
                Event::Swapped(Swap(a, b)) if self.has_settled(a) && self.has_settled(b) => {
                    self.swap_now(a, b, effects);
                    Shot::pause(&self.last, (now + SWAP_TIME - self.end).max(0.0))
                }
                _ => Shot::new(event, &self.last, &story, &mut self.tags),
            };
            shot.cue(&mut Cues::new(self.end, layout, effects, &mut self.meters));
            self.push(shot, is_celebration);
            story.previous = Some(event);
        }
        self.meters.work_out_readings();
    }

    fn push(&mut self, shot: Shot, is_celebration: bool) {
        self.last = shot.after.clone();
        let take = Take {
            shot,
            start: self.end,
            pace: 1.0,
            is_celebration,
        };
        self.end = take.end();
        self.takes.push_back(take);
    }

    pub fn busy_until(&self) -> f64 {
        self.end.max(self.meters.end())
    }

    pub fn standing_at(&self, now: f64) -> Option<&Standing> {
        (now < self.busy_until()).then(|| self.meters.reading_at(now))
    }

    fn has_settled(&self, cell: Cell) -> bool {
        !self.will_stir(self.last.0[cell].tag)
    }

    /// Whether the rest of the film moves, strikes or changes this item.
    pub fn will_stir(&self, tag: Tag) -> bool {
        self.takes.iter().any(|take| take.shot.stirs(tag))
    }

    /// Whether the level is won and that has been seen.
    pub fn is_celebrating(&self, now: f64) -> bool {
        let on_screen = self.takes.iter().find(|take| take.end() > now);
        on_screen.is_some_and(|take| take.is_celebration)
    }

    /// No shot touches these two, so they can change places in all of them.
    fn swap_now(&mut self, a: Cell, b: Cell, effects: &mut Effects) {
        for (from, to) in [(b, a), (a, b)] {
            let motion = Motion::ArriveFrom(spot(from) - spot(to));
            self.nudges.add(self.last.0[from].tag, effects.now, motion);
        }
        for take in &mut self.takes {
            take.shot.before.swap(a, b);
            take.shot.after.swap(a, b);
        }
        self.last.swap(a, b);
        effects.sound(0.0, Sound::Swap);
        self.meters.add(effects.now, 0.0, Delta::MovesSpent(1));
    }

    /// A finger has landed: a cascade goes faster, and a celebration is skipped.
    pub fn hurry(&mut self, effects: &mut Effects) {
        if self.is_celebrating(effects.now) {
            let factor = (self.end - effects.now) / SKIP_TIME;
            self.speed_up(factor.max(SILENT_PACE), effects);
        } else {
            self.speed_up(1.0, effects);
        }
    }

    /// Each shot that is left goes `factor` times as fast, and at least at the hurried pace.
    fn speed_up(&mut self, factor: f64, effects: &mut Effects) {
        let now = effects.now;
        self.takes.retain(|take| take.end() > now);
        if self.takes.is_empty() {
            return;
        }
        self.end = now;
        let mut retimings = Vec::new();
        for take in &mut self.takes {
            let shown = (now - take.start).max(0.0) * take.pace;
            let pace = (take.pace * factor.max(1.0)).max(HURRIED_PACE);
            let start = self.end - shown / pace;
            retimings.push(Retiming {
                old_start: take.start,
                old_pace: take.pace,
                start,
                pace,
            });
            take.start = start;
            take.pace = pace;
            self.end = take.end();
        }
        let retiming_at = |time: f64| {
            let begun = retimings.partition_point(|retiming| retiming.old_start <= time);
            &retimings[begun.saturating_sub(1)]
        };
        effects.reschedule(|time| {
            let retiming = retiming_at(time);
            (retiming.pace < SILENT_PACE).then(|| retiming.new_time(time))
        });
        self.meters.reschedule(now, |start, lag| {
            let retiming = retiming_at(start);
            let lag = if retiming.pace < SILENT_PACE {
                lag
            } else {
                0.0
            };
            (retiming.new_time(start), lag)
        });
    }

    /// Drops what is over, and asks for another frame if anything is not.
    pub fn advance(&mut self, canvas: &mut Canvas) {
        self.takes.retain(|take| take.end() > canvas.now);
        canvas.is_moving |= canvas.now < self.busy_until();
    }

    /// The shot on screen, and the time in it. There is none once the board is still.
    pub fn shot_at(&self, now: f64) -> Option<(&Shot, f64)> {
        let take = self.takes.front()?;
        Some((&take.shot, (now - take.start).max(0.0) * take.pace))
    }
}
