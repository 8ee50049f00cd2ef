//! Modes, times and notices in the player's language.

mod claims;
mod contests;
pub(crate) mod medley;
pub(crate) mod village;
pub(crate) mod workshop;

pub(crate) use claims::{aim, chance, drill_title, idea, reason, rival_in_words, rival_on_board};
pub(crate) use contests::{day, ghost, ghosts_name, medal, outcome, twist, with_help};

use crate::content::{Stage, World};
use crate::host::Report;
use crate::rules::{joined, Condition, Date, Mode, Options, Size, DAILY_REVISION};
use crate::store::code::CodeError;
use crate::store::{BackupError, Category, Entry, Help, Imported, Notice};
use crate::ui::Strings;

pub(crate) fn game(strings: &Strings, name: &str) -> &'static str {
    strings.find(&format!("game.{name}")).unwrap_or("?")
}

/// Writes a score. A Medley's is the number of boards won, and says so.
pub(crate) fn score(strings: &Strings, game: &str, score: u64) -> String {
    let key = format!("score.{game}");
    strings
        .find(&key)
        .map_or_else(|| strings.number(score), |_| strings.fill(&key, &[&score]))
}

/// Writes a mode's options in the dotted form that the keys of translated strings use, such as
/// `size.7x10.kinds.16`.
pub(crate) fn dotted(options: Options) -> String {
    options.to_string().replace([' ', '='], ".")
}

/// Returns the name of a ready-made mode, such as "Classic", if these options have one.
fn name_of(strings: &Strings, game: &str, options: Options) -> Option<&'static str> {
    let named = |group| strings.find(&format!("{group}.{game}.{}", dotted(options)));
    named("mode").or_else(|| named("preset"))
}

fn options(strings: &Strings, mut options: Options) -> String {
    // The window's modes with combos all have the full set too, so one word is enough for both.
    options.full_set &= !options.combo;
    let word = |(key, value): (&str, String)| match strings.find(&format!("mode.{key}.{value}")) {
        Some(word) => word.into(),
        None if key == "size" => value.replace('x', " × "),
        None => strings.fill(&format!("mode.{key}"), &[&value]),
    };
    joined(options.entries().into_iter().map(word), " · ")
}

pub(crate) fn mode(strings: &Strings, game: &str, mode: &Mode) -> String {
    match mode {
        &Mode::Free(chosen) => {
            name_of(strings, game, chosen).map_or_else(|| options(strings, chosen), Into::into)
        }
        Mode::Unknown(text) => text.clone(),
        Mode::Daily(day) => strings.fill("mode.daily-of", &[&date(strings, *day)]),
        Mode::Level(level) => match crate::session::journey::stage_of(game, mode) {
            Some(stage) => place(strings, stage),
            None => strings.fill("mode.level", &[&level.to_string()]),
        },
        Mode::Made(_) => strings.get("mode.made").into(),
        Mode::Surprise(difficulty) => strings.fill(
            "mode.surprise",
            &[&strings.get(&format!("difficulty.{difficulty}"))],
        ),
        Mode::Run => strings.get("mode.run").into(),
        Mode::Given => strings.get("mode.setup").into(),
        Mode::Shared => strings.get("mode.shared").into(),
    }
}

/// Names a mode as [`mode`] does, for a board that is drawn on its side. A size has its columns and
/// rows swapped.
pub(crate) fn turned_mode(strings: &Strings, game: &str, upright: &Mode) -> String {
    match *upright {
        Mode::Free(chosen) if name_of(strings, game, chosen).is_none() => {
            let size = chosen.size.map(|size| Size::new(size.rows, size.columns));
            options(strings, Options { size, ..chosen })
        }
        _ => mode(strings, game, upright),
    }
}

/// Names a level by its world and its number in that world. The level's id is not used, since it
/// says nothing of where the level is on the map.
pub(crate) fn place(strings: &Strings, stage: &Stage) -> String {
    match stage.is_finale() {
        true => strings.fill("medley.finale-of", &[&world(strings, stage.world)]),
        false => format!("{} {}", world(strings, stage.world), stage.number),
    }
}

pub(crate) fn category(strings: &Strings, game: &str, category: &Category) -> String {
    match category {
        Category::Mode(one) => mode(strings, game, one),
        Category::Daily { dealer } => for_dealer(strings, strings.get("mode.daily"), *dealer),
        Category::Levels => strings.get("mode.levels").into(),
    }
}

/// Adds "(another version)" to `text` if `dealer` is not this release's daily dealer, since the
/// results of two dealers cannot be compared.
pub(crate) fn for_dealer(strings: &Strings, text: &str, dealer: u32) -> String {
    if dealer == DAILY_REVISION {
        text.into()
    } else {
        strings.fill("mode.other-version", &[&text])
    }
}

/// Describes the condition for earning a star, such as "3 moves to spare".
pub(crate) fn condition(strings: &Strings, condition: Condition) -> String {
    match condition {
        Condition::Score(score) => strings.fill("result.star-score", &[&score]),
        Condition::Spare(moves) => strings.fill("star.spare", &[&moves]),
        Condition::Chain(pairs) => strings.fill("star.chain", &[&pairs]),
        Condition::NoShuffle => strings.get("star.no-shuffle").into(),
    }
}

pub(crate) fn date(strings: &Strings, day: Date) -> String {
    strings.date("date.day", day.parts())
}

pub(crate) fn full_date(strings: &Strings, day: Date) -> String {
    strings.date("date.full", day.parts())
}

/// Writes a date, and includes the year only if that is not the present one.
pub(crate) fn date_from(strings: &Strings, day: Date, today: Date) -> String {
    if day.parts().0 == today.parts().0 {
        date(strings, day)
    } else {
        full_date(strings, day)
    }
}

pub(crate) fn month(strings: &Strings, day: Date) -> String {
    strings.date("date.month", day.parts())
}

pub(crate) fn duration(seconds: u64) -> String {
    match seconds {
        ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}

/// Returns the label that tells what help a result had. It is `None` for an unaided result.
pub(crate) fn help(strings: &Strings, help: Help) -> Option<&'static str> {
    (help != Help::None).then(|| strings.get(&format!("help.{}", help.name())))
}

/// Returns a player's name, which is the name of their animal.
pub(crate) fn player(strings: &Strings, animal: &str) -> String {
    capitalised(strings, strings.get(&format!("face.{animal}")))
}

/// Sums up a game by its score, how it ended, and what help it had. A game that was won or has
/// ended is shown with its best score, whatever was undone since.
pub(crate) fn result(strings: &Strings, entry: &Entry) -> String {
    let state = &entry.state;
    let status = match state.status {
        // A daily is played for its score, so there is nothing to win but a medal.
        status if state.mode.day().is_some() && (entry.won || status.is_over()) => {
            "status.finished"
        }
        // A run of stages has no win, however it ends.
        _ if entry.won && !state.mode.options().is_some_and(|it| it.stages) => "status.won",
        status if status.is_over() => "status.ended",
        _ => "status.playing",
    };
    let (score, help) = match entry
        .own_finish()
        // A game that was played on from another inherits that game's finish, even before it has a
        // best score of its own.
        .filter(|_| entry.has_results)
        .filter(|_| entry.won || state.status.is_over() && entry.counts())
    {
        Some(help) if entry.best_alone == entry.best => (entry.best, help),
        Some(_) if !entry.state.circumstances.has_asked => (entry.best, Help::LaterTry),
        Some(_) => (entry.best, Help::Assisted),
        None => (state.score, state.help()),
    };
    let earned = entry.placing().filter(|placing| placing.score == score);
    let status = match earned.and_then(|placing| placing.medal) {
        Some(earned) => medal(strings, earned),
        None => strings.get(status),
    };
    let help = self::help(strings, help).map(Into::into);
    joined(
        [self::score(strings, &state.game, score), status.into()]
            .into_iter()
            .chain(help),
        " · ",
    )
}

/// Words a notice in more detail than [`notice`] does. This is for text mode, whose reader can make
/// use of the system's own reason for a failure.
pub(crate) fn detailed_notice(strings: &Strings, told: &Notice) -> String {
    match told {
        Notice::Refused(reason) => strings.fill("notice.refused-because", &[reason]),
        Notice::Loss => strings.get("trouble.loss").into(),
        _ => notice(strings, told),
    }
}

pub(crate) fn notice(strings: &Strings, notice: &Notice) -> String {
    let key = match notice {
        Notice::Recovered { game: name, moves } => {
            return strings.fill("notice.recovered", &[moves, &game(strings, name)])
        }
        Notice::Refused(_) => "notice.refused",
        Notice::TookInCopies(games) => return strings.fill("notice.copies", &[games]),
        Notice::Full => "notice.full",
        Notice::Loss => "notice.loss",
        Notice::Resumed => "notice.resumed",
        Notice::Unreadable => "notice.unreadable",
        Notice::ProfileRecovered => "notice.profile",
        Notice::Newer => "notice.newer",
        Notice::Forked => "notice.forked",
    };
    strings.get(key).into()
}

pub(crate) fn report(strings: &Strings, report: &Report) -> String {
    match report {
        Report::Copied => strings.get("toast.copied").into(),
        Report::ShareFailed => strings.get("share.failed").into(),
        Report::Exported => strings.get("export.done").into(),
        Report::ExportedTo(path) => {
            let (folder, name) = path.rsplit_once(['/', '\\']).unwrap_or((".", path));
            strings.fill("export.done-to", &[&name, &folder])
        }
        Report::ExportFailed => strings.get("export.failed").into(),
        Report::ImportFailed => strings.get("import.failed").into(),
        Report::ImportDoesNotFit => strings.get("import.full").into(),
        Report::ImportTooLarge => strings.get("import.too-large").into(),
        Report::NoChooser => strings.get("import.drop").into(),
        Report::Restarted => strings.get("app.restarted").into(),
    }
}

pub(crate) fn imported(strings: &Strings, imported: Imported) -> String {
    match imported.damaged {
        0 if imported.has_mended => strings.get("import.mended").into(),
        0 if imported.drafts > 0 => {
            strings.fill("import.with-drafts", &[&imported.games, &imported.drafts])
        }
        0 => strings.fill("import.done", &[&imported.games]),
        lines => strings.fill("import.damaged", &[&imported.games, &lines]),
    }
}

pub(crate) fn import_error(strings: &Strings, error: &BackupError) -> String {
    match error {
        BackupError::TooLarge => strings.get("import.too-large").into(),
        BackupError::Full => strings.get("import.full").into(),
        BackupError::NotOwn => strings.get("import.not-yours").into(),
        BackupError::Storage(_) => strings.get("import.not-stored").into(),
        _ => strings.get("import.refused").into(),
    }
}

pub(crate) fn export_error(strings: &Strings, error: &BackupError) -> String {
    match error {
        BackupError::Empty => strings.get("export.empty").into(),
        BackupError::Incomplete => strings.get("export.incomplete").into(),
        BackupError::TooLarge => strings.get("export.too-large").into(),
        _ => strings.get("export.failed").into(),
    }
}

pub(crate) fn code_error(strings: &Strings, error: &CodeError) -> &'static str {
    strings.get(match error {
        CodeError::Missing => "code.missing",
        CodeError::Damaged => "code.damaged",
        CodeError::Newer => "code.newer",
        CodeError::Unfair => "code.unfair",
        CodeError::TooLong | CodeError::NoMoves | CodeError::NoRace | CodeError::Unplayable(_) => {
            "code.unplayable"
        }
    })
}

/// Joins the demands of a level's goals into one phrase.
pub(crate) fn all_of(strings: &Strings, mut goals: Vec<String>) -> String {
    goals.dedup();
    joined(goals, strings.get("goal.and"))
}

/// Makes the first letter a capital, for a name that begins a line.
pub(crate) fn capitalised(strings: &Strings, name: &str) -> String {
    let mut characters = name.chars();
    let first = characters.next().map(|letter| capital(strings, letter));
    first.into_iter().chain(characters).collect()
}

/// Returns a letter's capital. A letter whose capital is two letters, as ß, stays as it is.
pub(crate) fn capital(strings: &Strings, letter: char) -> char {
    let pairs = strings.find("language.capitals").unwrap_or_default();
    let own = pairs
        .chars()
        .skip_while(|&it| it != letter)
        .nth(1)
        .filter(|_| letter.is_lowercase());
    let mut usual = letter.to_uppercase();
    own.or(usual.next().filter(|_| usual.len() == 0))
        .unwrap_or(letter)
}

pub(crate) fn rank(strings: &Strings, rank: usize) -> &'static str {
    strings.get(&format!("rank.{rank}"))
}

pub(crate) fn world(strings: &Strings, world: World) -> &'static str {
    strings.get(&format!("world.{}", world.name()))
}
