//! A nest stays for good, and lets a chick go for each match beside it and each blast.

use super::{Definition, GoalRule, Hit, Merit, Quota};

pub(super) static DEFINITION: Definition = Definition {
    name: "nest",
    spellings: &["n"],
    notation_help: "n",
    layers: |_| 0,
    is_hit_by_run_beside: |_, _| true,
    is_hit_by_each_run: true,
    hit: |state| Hit {
        counts_for_goal: true,
        ..Hit::harmless(state)
    },
    goal: Some(GoalRule::new("chicks", Quota::Stated)),
    merit: Some(|wave| Merit::counted("why.hatches", wave)),
    ..Definition::DEFAULT
};
