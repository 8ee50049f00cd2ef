//! Asking a thing for its rule: by a tap, or by a long press where a tap would be a move.

use super::Playfield;
use crate::rules::Cell;
use crate::screens::play::notes::Topic;
use crate::screens::toolkit::{Context, Note};
use crate::ui::{has_slipped, Phase, Touch};
use crate::views::Thing;

/// The seconds for which a finger must rest on a cell to ask for its rule.
const HOLD_TIME: f64 = 0.6;

#[derive(Clone, Copy)]
enum Spot {
    Cell(Cell),
    /// A sign outside the cells, by how the keys of its rules begin.
    Sign(&'static str),
}

/// A finger that has landed on a cell or a sign, and has neither moved nor made a move.
#[derive(Clone, Copy)]
pub(super) struct Press {
    landing: Touch,
    spot: Spot,
    /// When the finger landed, on the clock of [`Context::time`].
    since: f64,
    /// Whether a tap there is part of a move.
    is_move: bool,
    /// Whether it has rested long enough for the rule to be shown.
    is_held: bool,
}

impl Playfield {
    /// Follows a touch on the board, and returns it as the board should take it. The end of a long
    /// press becomes a cancel, so that it is no tap.
    pub(crate) fn follow_press(&mut self, mut touch: Touch, context: &mut Context) -> Touch {
        let cell = self.board.view.lattice().cell_at(touch.at);
        self.pointed_at = cell.or(self.pointed_at.filter(|_| touch.phase == Phase::Cancel));
        if touch.phase == Phase::Down {
            self.close_notes(context);
            self.unasked_end = self.unasked_end.map(|_| context.time);
            let can_ask = self
                .session
                .game_to_move_in()
                .filter(|_| self.board.fingers.len() <= 1);
            self.press = can_ask.and_then(|game| {
                let sign = self.board.view.sign_at(game, touch.at).map(Spot::Sign);
                let spot = sign.or(cell.map(Spot::Cell))?;
                Some(Press {
                    landing: touch,
                    spot,
                    since: context.time,
                    is_move: matches!(spot, Spot::Cell(cell) if self.board.view.takes_tap(game, cell)),
                    is_held: false,
                })
            });
        } else if let Some(press) = self.press.take_if(|it| it.landing.id == touch.id) {
            match touch.phase {
                Phase::Cancel => {}
                // A player who has only paused for thought goes on with the swipe.
                _ if has_slipped(press.landing.at, touch.at) => self.close_notes(context),
                Phase::Move => self.press = Some(press),
                Phase::Up if press.is_held => touch.phase = Phase::Cancel,
                Phase::Up if !press.is_move => _ = self.explain_spot(press.spot, false, context),
                _ => {}
            }
        }
        touch
    }

    /// Returns the time at which the finger that is down will have been held long enough.
    pub(crate) fn hold_due(&self) -> Option<f64> {
        self.press
            .filter(|it| !it.is_held)
            .map(|it| it.since + HOLD_TIME)
    }

    pub(super) fn watch_for_hold(&mut self, context: &mut Context) {
        let is_due = self.hold_due().is_some_and(|due| context.time >= due);
        if let Some(press) = self.press.take_if(|_| is_due) {
            self.press = self
                .explain_spot(press.spot, true, context)
                .then_some(Press {
                    is_held: true,
                    ..press
                });
        }
    }

    /// Shows the rules of what is in a cell, and returns whether there were any. An ordinary piece
    /// is explained only if the player `insists`, since a careless tap often lands on one.
    pub(crate) fn explain(&mut self, cell: Cell, insists: bool, context: &mut Context) -> bool {
        let mut things =
            (self.board.about.things_at)(self.session.game(), cell, self.scope(context).style());
        things.retain(|thing| insists || !thing.is_ordinary());
        self.show_things(Topic::Cell(cell), &things, context);
        !things.is_empty()
    }

    fn explain_spot(&mut self, spot: Spot, insists: bool, context: &mut Context) -> bool {
        let key = match spot {
            Spot::Cell(cell) => return self.explain(cell, insists, context),
            Spot::Sign(key) => key,
        };
        let mut things = (self.board.about.things)(self.session.game()).into_iter();
        let thing = things.find(|thing| thing.key.starts_with(key));
        self.show_things(
            Topic::Sign,
            &[thing.unwrap_or(Thing::in_words(key))],
            context,
        );
        true
    }

    /// Puts all that is new on one card before the first move, if it is more than the host can say.
    pub(super) fn introduce(&mut self, context: &mut Context) {
        let things = self.session.novelties(&context.store);
        let is_host_busy = self.message.is_some() || self.scope(context).words().urgent.is_some();
        if things.len() + usize::from(is_host_busy) > 1 {
            self.show_things(Topic::News, &things, context);
        }
    }

    fn show_things(&mut self, topic: Topic, things: &[Thing], context: &mut Context) {
        let notes = things
            .iter()
            .map(|thing| Note::of(thing, &context.strings))
            .collect();
        self.show_notes(topic, notes, context);
    }

    pub(crate) fn show_notes(&mut self, topic: Topic, notes: Vec<Note>, context: &mut Context) {
        notes
            .iter()
            .for_each(|note| context.announce(&note.spoken()));
        self.notes = (!notes.is_empty()).then_some((topic, notes));
        context.is_stale = true;
    }

    /// Puts the card away. What it has introduced then counts as known.
    pub(crate) fn close_notes(&mut self, context: &mut Context) {
        let Some((topic, _)) = self.notes.take() else {
            return;
        };
        context.is_stale = true;
        if topic == Topic::News {
            for thing in self.session.novelties(&context.store) {
                context.store.set(thing.key, "seen");
            }
        }
    }
}
