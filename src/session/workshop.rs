//! The levels in a player's Workshop: reading them from drafts, games and files, and what a maker's
//! own win does for one.

use super::Session;
use crate::catalog::{self, GameKind, GAMES};
use crate::content::Stage;
use crate::making::Drawing;
use crate::rules::{joined, Blueprint, Checked, Fault, Head, Mode, Problem, Status, WrittenLevel};
use crate::store::{Draft, Origin, Store};

/// The most bytes and levels in a file that a player opens.
pub(crate) const LARGEST_FILE: usize = 1 << 20;
pub(crate) const MOST_LEVELS_IN_FILE: usize = 256;

#[derive(Clone)]
pub struct Level {
    pub kind: &'static GameKind,
    pub blueprint: Blueprint,
}

pub enum FileError {
    TooLarge,
    /// The fault that keeps a level from being drawn, with the number of its line.
    Faulty(usize, Fault),
}

impl Level {
    pub(crate) fn blank(kind: &'static GameKind) -> Self {
        let spec = kind.maker.kit().blank(kind.ruleset.level_keys);
        Self {
            kind,
            blueprint: Blueprint::nameless(kind.ruleset.name, spec),
        }
    }

    /// Reads a draft, or the blueprint of a game.
    pub(crate) fn read(text: &str) -> Option<Self> {
        Self::of_written(WrittenLevel::all(text).first()?).ok()
    }

    /// Leaves the level's moves and stars to the bots, so that they follow what is drawn.
    pub(crate) fn with_limits_left_to_bots(mut self) -> Self {
        (self.blueprint.spec.options.moves, self.blueprint.spec.stars) = (None, None);
        self
    }

    pub(crate) fn of_stage(stage: &Stage, name: &str) -> Option<Self> {
        let kind = catalog::find(stage.game).ok()?;
        let written = kind
            .ruleset
            .written_levels()
            .into_iter()
            .find(|it| it.id() == Some(stage.level))?;
        let blueprint = Blueprint {
            name: name.into(),
            ..kind.ruleset.blueprint_of(&written).ok()?
        };
        Some(Self { kind, blueprint }.with_limits_left_to_bots())
    }

    /// A level that names no game is of the one that finds least wrong with it.
    fn of_written(written: &WrittenLevel) -> Checked<Self> {
        let named = GAMES.iter().filter(|it| {
            written.game.is_empty() || it.ruleset.name.eq_ignore_ascii_case(written.game)
        });
        let readings = named.map(|kind| {
            let blueprint = kind
                .ruleset
                .blueprint_of(written)
                .map_err(|fault| (matches!(fault.problem, Problem::UnknownKey(..)), fault))?;
            // A fault of the board would hide that the goals are another game's.
            let blank = Self::blank(kind)
                .blueprint
                .with(|it| it.goals.clone_from(&blueprint.spec.goals));
            match (kind.maker.inspect(&blank), kind.maker.inspect(&blueprint)) {
                (Err(fault), _) if matches!(fault.problem, Problem::NotAGoal(..)) => {
                    Err((true, fault))
                }
                (_, Err(fault)) if fault.problem.is_unreadable() => Err((false, fault)),
                (_, flaw) => Ok((flaw.is_err(), Self { kind, blueprint })),
            }
        });
        let best = readings.min_by_key(|reading| match reading {
            Ok((has_flaw, _)) => u8::from(*has_flaw),
            Err((is_of_another_game, _)) => 2 + u8::from(*is_of_another_game),
        });
        best.ok_or(Problem::NotAGame(written.game.into()))?
            .map(|it| it.1)
            .map_err(|it| it.1)
    }

    /// Reads every level of a file, or none.
    pub fn all_in(file: &str) -> Result<Vec<Self>, FileError> {
        let written = if file.len() <= LARGEST_FILE {
            WrittenLevel::all(file)
        } else {
            return Err(FileError::TooLarge);
        };
        if written.len() > MOST_LEVELS_IN_FILE {
            return Err(FileError::TooLarge);
        }
        written
            .iter()
            .map(|it| {
                Self::of_written(it).map_err(|fault| FileError::Faulty(it.line_of(&fault), fault))
            })
            .collect()
    }

    pub(crate) fn drawing(&self) -> Drawing {
        Drawing::of(&self.blueprint.spec.board)
    }
}

/// Whether text that was pasted or opened is meant as a level file.
pub(crate) fn is_level_file(text: &str) -> bool {
    let start = text
        .char_indices()
        .nth(LARGEST_FILE)
        .map_or(text, |(end, _)| &text[..end]);
    WrittenLevel::all(start)
        .iter()
        .any(|it| it.id().is_some() && !it.cells().is_empty())
}

/// Lists the drafts that can be read, the latest first.
pub(crate) fn drafts(store: &Store) -> Vec<(Draft, Level)> {
    store
        .drafts()
        .into_iter()
        .filter_map(|draft| Level::read(&draft.text).map(|level| (draft, level)))
        .collect()
}

/// Adds a level that came in a code to the Workshop, unless it is the player's own coming back.
pub(super) fn keep_friends_level(store: &mut Store, head: &Head) {
    let Some(theirs) = Level::read(&head.blueprint).map(|it| it.blueprint) else {
        return;
    };
    if draft_of_same(store, &theirs).is_none() {
        store.add_draft(&theirs.to_string(), true);
    }
}

/// Whether a level that was checked or tried is this draft, which may have left its moves to the bots.
fn is_made_from(checked: &Blueprint, draft: &Blueprint) -> bool {
    let bare = |level: &Blueprint| {
        level.with(|spec| {
            (spec.stars, spec.solution, spec.options.moves) =
                (None, None, draft.spec.options.moves.and(spec.options.moves))
        })
    };
    bare(draft) == bare(checked)
}

fn draft_of_same(store: &Store, checked: &Blueprint) -> Option<u64> {
    drafts(store)
        .into_iter()
        .find(|it| is_made_from(checked, &it.1.blueprint))
        .map(|it| it.0.id)
}

impl Session {
    /// Returns the made or generated level that this game is of.
    pub(crate) fn level(&self) -> Option<Level> {
        self.mode()
            .has_own_level()
            .then(|| Level::read(&self.game().record().head.blueprint))?
    }

    /// Returns the name that the level's maker gave it, if any.
    pub(crate) fn name_of_level(&self) -> Option<&str> {
        let heading = WrittenLevel::all(&self.game().record().head.blueprint)
            .into_iter()
            .next()?;
        Some(heading.idea()).filter(|name| !name.is_empty())
    }

    /// Whether the game is a win that proves a level which was tried unproved.
    pub(crate) fn has_proved_level(&self) -> bool {
        let is_clean_win =
            self.status() == Status::Won && !self.game().standing().conduct.has_shuffled;
        is_clean_win
            && !self.can_be_sent()
            && self
                .level()
                .is_some_and(|it| it.kind.maker.is_fixed(&it.blueprint))
    }

    /// Returns the id of the draft in which this game's level can be changed, and makes one if need be.
    pub(crate) fn draft(&self, store: &mut Store) -> Option<u64> {
        let (level, is_own) = (
            self.level()?.blueprint,
            self.entry().state.origin == Origin::Own,
        );
        match *self.mode() {
            Mode::Made(id) if is_own && store.has_draft(id) => Some(id),
            _ => draft_of_same(store, &level)
                .or_else(|| Some(store.add_draft(&level.to_string(), !is_own))),
        }
    }

    /// Writes the maker's win into a draft that was tried unproved. If the level leaves nothing to
    /// chance, that line proves it.
    pub(super) fn note_makers_win(&self, store: &mut Store) {
        let (game, &Mode::Made(id)) = (self.game(), self.mode()) else {
            return;
        };
        let Some(tried) = self.has_proved_level().then(|| self.level()).flatten() else {
            return;
        };
        let Some(draft) = store
            .draft(id)
            .and_then(|it| Level::read(&it.text))
            .filter(|it| is_made_from(&tried.blueprint, &it.blueprint))
        else {
            return;
        };
        let line = joined(
            game.record().moves[..game.turn()]
                .iter()
                .map(|&mv| game.move_text(mv)),
            ",",
        );
        store.keep_draft(
            id,
            &draft
                .blueprint
                .with(|spec| (spec.solution, spec.stars) = (Some(line), None))
                .to_string(),
        );
    }
}
