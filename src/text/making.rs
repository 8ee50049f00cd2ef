//! The commands `make`, `medley` and `choose`, and what a Medley adds to a reply.

#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use super::command::{first_word, split_setup};
use super::reply::{GoalLine, Reply};
use super::{open, Interpreter};
use crate::catalog;
use crate::content::World;
use crate::making::{Demand, Verdict};
use crate::medley;
use crate::rules::{
    mix, read_number, read_seed, tidied, Blueprint, LevelId, LevelSpec, Mode, Result,
};
use crate::session::{Path, Session};
use crate::store::Draft;
use nanoserde::SerJson;

#[derive(SerJson)]
pub struct ChoiceLine {
    game: String,
    hard: bool,
    pays: u32,
    allowance: u32,
    board: String,
    goals: Vec<GoalLine>,
}

fn value_of<'a>(key: &str, keys: &'a str) -> Option<&'a str> {
    keys.split(' ')
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

/// Reads the keys of `medley`, or those of `resume medley`.
pub(super) fn medley_mode(keys: &str) -> Result<Mode> {
    LevelSpec::read("", keys, "world seed")?;
    let world =
        value_of("world", keys).map(|text| read_number("world", text, 1..=World::ALL.len() as u32));
    Ok(world
        .transpose()?
        .map_or(Mode::Run, |number| Mode::Level(LevelId(number))))
}

impl Interpreter {
    fn seed_in(&mut self, keys: &str) -> Result<u64> {
        self.entropy = mix(self.entropy, 0);
        value_of("seed", keys).map_or(Ok(self.entropy), read_seed)
    }

    pub(super) fn make(&mut self, rest: &str) -> Result<Reply> {
        let (name, rest) = first_word(rest);
        let (kind, rest) = (catalog::find(name)?, tidied(rest));
        let (board, keys) = split_setup(&rest)?;
        let spec = LevelSpec::read(board, keys, &format!("seed {}", kind.ruleset.level_keys))?;
        let seed = self.seed_in(keys)?;
        let unfair = |verdict: &str, why: String| {
            Ok(Reply {
                verdict: Some(verdict.into()),
                why: Some(why),
                ..Reply::default()
            })
        };
        let fair = match kind.maker.check(Blueprint::nameless(kind.ruleset.name, spec), Demand::default())? {
            Verdict::Fair(fair) => fair,
            Verdict::Impossible(fault) => return unfair("impossible", fault.to_string()),
            Verdict::Unknown => return unfair("unknown", "the search found no line to three stars within its budget, and no proof that there is none".into()),
        };
        let mode = Mode::Made(Draft::id_of(&fair.level.to_string()));
        let game = kind
            .ruleset
            .begin_made(&fair.level, &mode, seed)?
            .finish()?;
        self.switch_to(|store| store.start(game))?;
        let code = Some(open(&mut self.session)?.code_of_deal());
        Ok(Reply {
            verdict: Some("fair".into()),
            careful: Some(fair.careful),
            code,
            ..Reply::default()
        })
    }

    pub(super) fn begin_medley(&mut self, keys: &str) -> Result<()> {
        let keys = tidied(keys);
        let (mode, seed) = (medley_mode(&keys)?, self.seed_in(&keys)?);
        let game = medley::RULESET
            .begin_from(&mode, &Path::of(&self.store).games_for_medley(), seed)?
            .finish()?;
        self.switch_to(|store| store.start(game))
    }

    pub(super) fn choose(&mut self, number: &str) -> Result<()> {
        let place = read_number("a choice", number, 1..=2)? as usize - 1;
        open(&mut self.session)?.choose(&mut self.store, place)
    }
}

impl Reply {
    /// In a Medley, the moves that are left are those of the allowance, and the stars are a finale's.
    pub(super) fn add_run(&mut self, session: &Session) {
        let Some(run) = session.run() else { return };
        let whole = session.save().game().standing();
        (self.status, self.moves_left) = (
            Some(session.status().name().into()),
            Some(run.board().moves_left()),
        );
        (self.purse, self.boards, self.over, self.pays) = (
            Some(run.purse()),
            Some(run.boards_won()),
            Some(run.is_over()),
            Some(run.board().pays()),
        );
        self.stars = whole.stars.map(|_| whole.stars_earned());
        self.star_conditions = whole
            .stars
            .map(|stars| stars.0.map(|it| it.to_string()).into());
        let choices = run.offers().iter().map(|board| ChoiceLine {
            game: board.game().name().into(),
            hard: board.is_hard,
            pays: board.pays(),
            allowance: board.allowance,
            board: board.game().board(),
            goals: board
                .game()
                .standing()
                .goals
                .iter()
                .map(GoalLine::of)
                .collect(),
        });
        self.choices = Some(Vec::from_iter(choices)).filter(|it| !it.is_empty());
    }
}
