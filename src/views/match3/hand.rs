//! Swipes and taps, read against what was on screen when the finger landed.

use super::cast::Tag;
use super::film::Film;
use super::nudges::Motion;
use super::sight::Sight;
use crate::rules::match3::{Match3, Swap};
use crate::rules::{sort_by_key, Cell};
use crate::ui::{Effects, Phase, Sound, Swipe, Touch};
use crate::views::lattice::{spot, Lattice};
use crate::views::pinch::PinchGuard;

/// How far a finger must swipe to swap two fruit, in cells.
const SWIPE_LENGTH: f32 = 0.35;

#[derive(Default)]
pub(super) struct Hand {
    pub on_screen: Option<Sight>,
    pub selected: Option<Tag>,
    drag: Option<Drag>,
    pinch: PinchGuard,
}

struct Drag {
    swipe: Swipe,
    /// The items as they were on screen when the finger landed, which the gesture is read against.
    sight: Sight,
    cell: Cell,
}

/// Everything that a gesture on the board reads or changes: the position, where its cells are, and
/// its animation and effects.
pub(super) struct Play<'a> {
    pub position: &'a Match3,
    pub lattice: &'a Lattice,
    pub film: &'a mut Film,
    pub effects: &'a mut Effects,
}

impl Hand {
    /// Returns the tag of the fruit under the finger, or else of the one that a tap selected, or
    /// None if there is neither.
    pub(super) fn held(&self) -> Option<Tag> {
        match &self.drag {
            Some(drag) => Some(drag.sight.cast.0[drag.cell].tag),
            None => self.selected,
        }
    }

    pub(super) fn drop_drag(&mut self) {
        self.drag = None;
    }

    pub(super) fn touch(&mut self, touch: Touch, play: &mut Play) -> Option<Swap> {
        let touch = self.pinch.filter(touch, play.effects.now);
        if self.drag.as_ref().is_some_and(|it| it.swipe.id != touch.id) {
            return None;
        }
        if touch.phase == Phase::Down {
            self.land(touch, play);
            return None;
        }
        let drag = self.drag.take()?;
        let length = SWIPE_LENGTH * play.lattice.pitch;
        match (touch.phase, drag.swipe.direction(touch.at, length)) {
            (Phase::Cancel, _) => None,
            (_, Some((dx, dy))) => {
                self.selected = None;
                play.attempt(&drag.sight, drag.cell, drag.cell.offset(dx, dy))
            }
            (Phase::Up, None) => self.tap(&drag.sight, drag.cell, play),
            _ => {
                self.drag = Some(drag);
                None
            }
        }
    }

    fn land(&mut self, touch: Touch, play: &mut Play) {
        // The tap that skips a celebration means nothing else.
        if play.film.is_celebrating(play.effects.now) {
            return;
        }
        let Some(sight) = &self.on_screen else {
            return;
        };
        let Some(cell) = sight.cell_under(touch.at) else {
            return;
        };
        let actor = sight.cast.0[cell];
        if !actor.square.is_loose() {
            play.nudge(actor.tag, Motion::Shake);
            play.effects.refuse(play.lattice.centre(cell));
            return;
        }
        self.drag = Some(Drag {
            swipe: Swipe {
                id: touch.id,
                from: touch.at,
            },
            sight: sight.clone(),
            cell,
        });
    }

    fn tap(&mut self, sight: &Sight, cell: Cell, play: &mut Play) -> Option<Swap> {
        let first = self.selected.take().and_then(|tag| sight.cast.find(tag));
        match first {
            Some(first) if first.distance(cell) == 1 => return play.attempt(sight, first, cell),
            Some(first) if first == cell => {}
            _ => self.selected = Some(sight.cast.0[cell].tag),
        }
        play.effects.sound(0.0, Sound::Select);
        None
    }
}

impl Play<'_> {
    fn nudge(&mut self, tag: Tag, motion: Motion) {
        self.film.nudges.add(tag, self.effects.now, motion);
    }

    /// Tries to swap the items that the player saw in two cells of `sight`, and returns the swap of
    /// the cells that those items have in the position. If it cannot be made, this shows and sounds
    /// a refusal, and returns None.
    fn attempt(&mut self, sight: &Sight, from: Cell, to: Cell) -> Option<Swap> {
        let held = sight.cast.0[from].tag;
        let other = match sight.cast.0.get(to) {
            Some(other) if other.square.is_loose() => other.tag,
            _ => {
                self.nudge(held, Motion::Shake);
                self.effects.refuse(self.lattice.centre(from));
                return None;
            }
        };
        let patterns = self.position.patterns();
        if let Some((a, b)) = sight.carry_over(from, to, &self.film.last, patterns) {
            let swap = Swap::new(a, b);
            if self.position.allows(swap) {
                return Some(swap);
            }
        }
        let mut meant = sight.cast.taken_by(from, to, patterns);
        if meant.is_empty() && self.effects.now >= self.film.end {
            let step = spot(to) - spot(from);
            self.nudge(other, Motion::SwingTowards(-step));
            self.nudge(held, Motion::SwingTowards(step));
            self.effects.sound(0.0, Sound::Refuse);
            return None;
        }
        // Shake the two fruit, and also any that would have completed the match had the cascade
        // left them alone, since those are the reason for the refusal.
        meant.retain(|&tag| self.film.will_stir(tag));
        meant.extend([held, other]);
        sort_by_key(&mut meant, |&it| it);
        meant.dedup();
        for tag in meant {
            self.nudge(tag, Motion::Shake);
        }
        let between = self.lattice.centre(from).midpoint(self.lattice.centre(to));
        self.effects.refuse(between);
        None
    }
}
