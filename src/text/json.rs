//! The replies.

use crate::rules::{Error, Fact, Facts, Game};
use nanoserde::{SerJson, SerJsonState};

impl SerJson for Fact {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match self {
            Self::Flag(flag) => flag.ser_json(depth, state),
            Self::Number(number) => number.ser_json(depth, state),
            Self::Text(text) => text.ser_json(depth, state),
            Self::List(list) => list.ser_json(depth, state),
            Self::Group(facts) => {
                state.st_pre();
                for (i, (name, fact)) in facts.iter().enumerate() {
                    if i > 0 {
                        state.conl();
                    }
                    state.field(depth, name);
                    fact.ser_json(depth + 1, state);
                }
                state.st_post(depth);
            }
        }
    }
}

pub(super) fn success(
    game: Option<&dyn Game>,
    extra: impl Iterator<Item = (&'static str, Fact)>,
) -> String {
    let facts = [("ok", Fact::Flag(true))]
        .into_iter()
        .chain(game.into_iter().flat_map(position));
    Fact::Group(facts.chain(extra).collect()).serialize_json()
}

fn position(game: &dyn Game) -> Facts {
    let (standing, number) = (game.standing(), |number: u64| Fact::Number(number as i64));
    let mut facts = vec![
        ("game", Fact::text(game.name())),
        ("board", Fact::Text(game.board())),
        ("score", number(standing.score)),
        ("turn", number(game.turn() as u64)),
        ("status", Fact::text(standing.status.name())),
    ];
    facts.extend(game.facts());
    if standing.stars.is_some() || !standing.goals.is_empty() && standing.moves_left.is_some() {
        let goals = standing.goals.iter().map(|goal| {
            Fact::Group(vec![
                ("goal", Fact::text(goal.kind.name())),
                ("need", number(goal.need)),
                ("have", number(goal.have)),
            ])
        });
        facts.extend([
            ("goals", Fact::List(goals.collect())),
            ("stars", number(standing.stars_earned().into())),
        ]);
    }
    facts.extend(
        standing
            .moves_left
            .map(|moves| ("moves_left", number(moves.into()))),
    );
    facts
}

pub(super) fn refusal(error: &Error, extra: Facts) -> String {
    Fact::Group(
        [("ok", Fact::Flag(false)), ("error", Fact::text(error))]
            .into_iter()
            .chain(extra)
            .collect(),
    )
    .serialize_json()
}
