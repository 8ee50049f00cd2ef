//! Puts the coach's advice into words, naming the tiles as they look in the player's tile set.

use super::Context;
use crate::catalog::GameKind;
use crate::coach::Claim;
use crate::rules::Game;
use crate::session::{journey, Hint, Told};
use crate::ui::Style;
use crate::words;

pub(crate) struct Coaching<'a> {
    kind: &'a GameKind,
    game: &'a dyn Game,
    context: &'a Context,
}

impl<'a> Coaching<'a> {
    pub(crate) fn new(kind: &'a GameKind, game: &'a dyn Game, context: &'a Context) -> Self {
        Self {
            kind,
            game,
            context,
        }
    }

    pub(crate) fn reason(&self, claim: &Claim, rival: &str) -> String {
        words::reason(&self.context.strings, claim, rival, self.goal(claim))
    }

    pub(crate) fn idea(&self, claim: &Claim) -> String {
        words::idea(&self.context.strings, claim, self.goal(claim))
    }

    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let strings = &self.context.strings;
        let claim = &hint.advice.claim;
        match hint.told {
            Told::Idea => self.idea(claim),
            Told::Move => {
                (self.kind.about().ask_for)(self.game, hint.advice.mv, strings, self.style()).into()
            }
            Told::Reason => {
                let rival = words::rival_on_board(strings, self.game, claim);
                let reason = self.reason(claim, rival);
                // The tempting move is crossed out on the board, so it needs a word.
                match claim.contrast.as_ref().filter(|it| it.shortfall.is_none()) {
                    Some(_) => strings.fill("contrast.beats", &[&reason, &rival]),
                    None => reason,
                }
            }
        }
    }

    /// Returns the hint in words for a screen reader, with the move or the cell that the board
    /// marks.
    pub(crate) fn spoken_hint(&self, hint: &Hint) -> String {
        let words = self.hint(hint);
        match (hint.shown_move(), hint.advice.cells.first()) {
            (Some(mv), _) => format!("{}: {words}", self.game.move_text(mv)),
            (None, Some(cell)) if hint.told == Told::Idea => self
                .context
                .strings
                .fill("hint.near", &[&words, &cell.to_string()]),
            (None, _) => words,
        }
    }

    /// Returns the name, in the player's tile set, of the goal that the coach's `claim` is about,
    /// or `None` if it is about no named goal. The coach knows a goal's tiles only by their usual
    /// name.
    fn goal(&self, claim: &Claim) -> Option<&'static str> {
        let mut goals = self.game.standing().goals.iter();
        let goal = goals.find(|goal| Some(goal.kind.name()) == claim.goal())?;
        let look = (self.kind.about().goal_look)(goal.kind, self.style());
        self.context.strings.find(&look.label)
    }

    fn style(&self) -> Style {
        let tile_set = journey::chosen_tiles(&self.context.store, self.kind);
        Style {
            tile_set,
            ..self.context.settings.style
        }
    }
}
