//! The film lays moves out in time, as one shot after another. New input speeds up the shots that
//! are left, but none is cut.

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
/// A new move's animation waits at most this many seconds for earlier cascades, which speed up to
/// fit.
const LONGEST_BACKLOG: f64 = 0.6;
/// Animation that is hurried to at least this many times its usual speed drops its sounds and
/// particles, because they would only be a din.
const SILENT_PACE: f64 = 6.0;
/// When the player skips the celebration of a win, the rest of it plays within this many seconds.
const SKIP_TIME: f64 = 0.1;

struct Take {
    shot: Shot,
    start: f64,
    pace: f64,
    /// Whether this part of the animation celebrates a win, so that nothing in it matters to a next
    /// move.
    is_celebration: bool,
}

impl Take {
    fn end(&self) -> f64 {
        self.start + self.shot.length / self.pace
    }
}

/// The start and speed of one event's animation, before and after it was hurried. It serves to move
/// that event's sounds and effects to match.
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
    /// The board, with each item's tag, as it will be once all queued animation has been shown.
    pub last: Cast,
    /// When the board comes to rest, on the animation clock. Collected things may fly for longer.
    pub end: f64,
}

impl Film {
    pub(super) fn still(board: &Board) -> Self {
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

    /// Queues the animation, sounds and meter changes of a move's events, and hurries whatever is
    /// still playing. `standing` is from before the move, and `board` from after it.
    pub(super) fn extend(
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
                // Wait for the meters, so that the player sees the goals met before the spare moves
                // drain.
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

    pub(super) fn busy_until(&self) -> f64 {
        self.end.max(self.meters.end())
    }

    pub(super) fn standing_at(&self, now: f64) -> Option<&Standing> {
        (now < self.busy_until()).then(|| self.meters.reading_at(now))
    }

    fn has_settled(&self, cell: Cell) -> bool {
        !self.will_stir(self.last.0[cell].tag)
    }

    /// Returns whether any animation that is playing or queued moves, strikes or changes this item.
    pub(super) fn will_stir(&self, tag: Tag) -> bool {
        self.takes.iter().any(|take| take.shot.stirs(tag))
    }

    /// Whether the player has seen the win, and is watching the celebration that follows it.
    pub(super) fn is_celebrating(&self, now: f64) -> bool {
        let on_screen = self.takes.iter().find(|take| take.end() > now);
        on_screen.is_some_and(|take| take.is_celebration)
    }

    /// Shows a swap at once, with its sound and its spent move, without waiting for the cascade. No
    /// queued animation may touch the two items, since they change places in all of it.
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
        // The move may be one that a full bar has yet to be seen giving, and then it counts later.
        let gifts = self.takes.iter().filter(|take| take.shot.gives_moves());
        let spent_at = gifts.map(|take| take.start).fold(effects.now, f64::max);
        self.meters.add(spent_at, 0.0, Delta::MovesSpent(1));
    }

    /// Speeds up a cascade, or skips a celebration, because a finger has landed.
    pub(super) fn hurry(&mut self, effects: &mut Effects) {
        if self.is_celebrating(effects.now) {
            let factor = (self.end - effects.now) / SKIP_TIME;
            self.speed_up(factor.max(SILENT_PACE), effects);
        } else {
            self.speed_up(1.0, effects);
        }
    }

    /// Makes all remaining animation go `factor` times as fast, but never slower than before or
    /// than `HURRIED_PACE`. Effects and meters are moved to match, and from `SILENT_PACE` on the
    /// effects are dropped.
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

    /// Drops the animations that are over, and asks for another frame if anything is still moving.
    pub(super) fn advance(&mut self, canvas: &mut Canvas) {
        self.takes.retain(|take| take.end() > canvas.now);
        canvas.is_moving |= canvas.now < self.busy_until();
    }

    /// Returns the shot, or animation of one event, that is on screen, and the seconds into it,
    /// counted as if it were not hurried. Returns None once the board is still.
    pub(super) fn shot_at(&self, now: f64) -> Option<(&Shot, f64)> {
        let take = self.takes.front()?;
        Some((&take.shot, (now - take.start).max(0.0) * take.pace))
    }
}
