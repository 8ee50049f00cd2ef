//! Has the next stage or shuffle dealt off the frame, before the move that calls for it is made.

use super::thought::Preparation;
use super::Session;
use crate::thinking::Thinker;

impl Session {
    /// Asks for the supply that the position's only move calls for, and keeps it once it has come.
    /// Returns whether it is still to come. A move made before then is dealt the same on the spot.
    pub(crate) fn prepare_supply(&mut self, thinker: &Thinker) -> bool {
        if self.run().is_some() {
            return self.prepare_next_boards(thinker);
        }
        match &self.preparation {
            Preparation::Unasked => {
                // Against the clock, the time that passes comes between this position and the move.
                let mv = self
                    .game()
                    .move_to_prepare()
                    .filter(|_| !self.is_against_clock());
                let ask = |mv| Preparation::Waiting(mv, thinker.supply_after(self.game(), mv));
                self.preparation = mv.map_or(Preparation::Done, ask);
            }
            Preparation::Waiting(mv, supply) => {
                let Some(supply) = supply.poll() else {
                    return true;
                };
                if let Some(supply) = supply {
                    self.save.prepare(*mv, supply);
                }
                self.preparation = Preparation::Done;
            }
            Preparation::Done => {}
        }
        matches!(self.preparation, Preparation::Waiting(..))
    }
}
