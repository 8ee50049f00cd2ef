//! The commands `make`, `medley` and `choose`.

use super::command::{first_word, split_setup};
use super::reply::Reply;
use super::{open, Interpreter};
use crate::catalog;
use crate::content::World;
use crate::making::{Demand, Verdict};
use crate::medley;
use crate::rules::{
    mix, read_number, read_seed, tidied, Blueprint, LevelId, LevelSpec, Mode, Result,
};
use crate::session::Path;
use crate::store::Draft;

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
