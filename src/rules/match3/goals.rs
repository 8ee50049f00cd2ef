use super::{Board, Item, FRUIT};
use crate::rules::keys::read_number;
use crate::rules::{joined, quoted, refuse, Goal, Result};
use std::fmt;

/// As many as the play screen has room for.
const MAX_GOALS: usize = 3;
/// Goals that always ask for all there is on the board.
const WHOLE_BOARD: [&str; 3] = ["jelly", "crates", "cargo"];

/// What a level asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Goals(Vec<Goal>);

impl Goals {
    /// Reads a list such as `jelly,pear:20,score:3000`.
    pub fn read(text: &str, squares: &Board, kinds: u8) -> Result<Self> {
        let mut goals: Vec<Goal> = Vec::new();
        for word in text.split(',') {
            let (name, amount) = word
                .split_once(':')
                .map_or((word, None), |(name, amount)| (name, Some(amount)));
            let names = || {
                ["score"]
                    .into_iter()
                    .chain(WHOLE_BOARD)
                    .chain(FRUIT.into_iter().take(kinds.into()))
            };
            let Some(name) = names().find(|&known| known == name) else {
                refuse!(
                    "{} is not a goal here: use {}",
                    quoted(name),
                    joined(names(), ", ")
                );
            };
            let need = match (WHOLE_BOARD.contains(&name), amount) {
                (true, None) => on_board(name, squares),
                (true, Some(_)) => {
                    refuse!("the goal {name} takes no number: it asks for all on the board")
                }
                (false, Some(amount)) => read_number(name, amount, 1..=1_000_000)?.into(),
                (false, None) => refuse!("the goal {name} needs a number, such as {name}:20"),
            };
            if need == 0 {
                refuse!("the goal is {name}, but the board has none");
            }
            if goals.len() == MAX_GOALS || goals.iter().any(|goal| goal.name == name) {
                refuse!("a level has at most {MAX_GOALS} goals, all different");
            }
            goals.push(Goal {
                name,
                need,
                have: 0,
            });
        }
        Ok(Self(goals))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn advance(&mut self, name: &str) {
        for goal in self.0.iter_mut().filter(|goal| goal.name == name) {
            goal.have = goal.need.min(goal.have + 1);
        }
    }

    pub fn current(&self, score: u64) -> impl Iterator<Item = Goal> + '_ {
        self.0.iter().map(move |goal| Goal {
            have: if goal.name == "score" {
                score.min(goal.need)
            } else {
                goal.have
            },
            ..*goal
        })
    }

    pub fn are_met(&self, score: u64) -> bool {
        !self.is_empty() && self.current(score).all(|goal| goal.have == goal.need)
    }
}

fn on_board(name: &str, squares: &Board) -> u64 {
    let amounts = squares
        .values()
        .iter()
        .map(|square| match (name, square.item) {
            ("jelly", _) => square.jelly.into(),
            ("crates", Item::Crate(_)) | ("cargo", Item::Cargo) => 1,
            _ => 0,
        });
    amounts.sum()
}

impl fmt::Display for Goals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |goal: &Goal| match WHOLE_BOARD.contains(&goal.name) {
            true => goal.name.to_string(),
            false => format!("{}:{}", goal.name, goal.need),
        };
        f.write_str(&joined(self.0.iter().map(word), ","))
    }
}
