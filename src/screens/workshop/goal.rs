//! Puts a goal of a draft into words.

use crate::rules::GoalSpec;
use crate::session::workshop::Level;
use crate::ui::{Sprite, Strings, Style};
use crate::words;

/// Returns a goal's picture, and the words that ask for it.
pub(super) fn describe(
    level: &Level,
    goal: &GoalSpec,
    strings: &Strings,
    style: Style,
) -> (Option<Sprite>, String) {
    let Some((kind, _)) = (level.kind.maker.kit().goals)(&level.blueprint.spec)
        .into_iter()
        .find(|it| it.0.name() == goal.name)
    else {
        // Only the flag's goal is set on the board and is not among the choices.
        return (
            None,
            words::capitalised(
                strings,
                &strings.fill(
                    "goal.place",
                    &[&goal
                        .amount
                        .clone()
                        .unwrap_or_default()
                        .split('@')
                        .next()
                        .unwrap_or_default()],
                ),
            ),
        );
    };
    let look = (level.kind.about().goal_look)(kind, style);
    let own = format!("workshop.goal-of.{}", level.blueprint.game);
    let words = match goal.amount.as_ref().and_then(|it| it.parse().ok()) {
        Some(amount) => look.demand(strings, amount),
        None if strings.find(&own).is_some() => strings.fill(&own, &[&strings.get(&look.label)]),
        None => strings.get(&look.demand).into(),
    };
    (look.picture, words::capitalised(strings, &words))
}
