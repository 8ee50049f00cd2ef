//! Every test that needs only Rust, and the one that needs a display. QUADRILLE_THOROUGH=1 runs the long versions.

mod app;
mod boards;
mod campaigns;
mod coach;
mod command_line;
mod dailies;
mod imports;
mod making;
mod medley;
mod music;
mod paint;
mod player;
mod project;
mod protocol;
mod races;
mod rules;
mod scenery;
mod sound;
mod sound_examples;
mod store;
mod swatch;
mod text;
mod tour;
mod typist;
mod window;
mod wording;

use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Rng};

/// `quick`, or `thorough` when the long versions are asked for.
fn effort<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("QUADRILLE_THOROUGH").is_some() {
        thorough
    } else {
        quick
    }
}

fn deal(game: &str, keys: &str, seed: u64) -> Box<dyn Game> {
    catalog::find(game)
        .unwrap()
        .ruleset
        .deal(keys, seed)
        .unwrap_or_else(|error| panic!("{game} {keys} seed {seed}: {error}"))
}

fn setup(game: &str, board: &str, keys: &str) -> Box<dyn Game> {
    catalog::find(game)
        .unwrap()
        .ruleset
        .setup(board, keys, 1)
        .unwrap()
}

/// All that a player can see of a position, in the notation that text mode promises to keep. The pins
/// hash this, so they hold however the types behind it change.
fn sight_of(game: &dyn Game) -> String {
    let (standing, details) = (game.standing(), game.details());
    let mut parts = vec![game.board(), standing.score.to_string()];
    parts.extend(standing.moves_left.map(|moves| moves.to_string()));
    let goals = standing.goals.iter();
    parts.extend(goals.map(|goal| format!("{}:{}/{}", goal.kind.name(), goal.have, goal.need)));
    parts.extend(
        standing
            .stars
            .iter()
            .flat_map(|stars| stars.0.map(|it| it.to_string())),
    );
    parts.extend(game.medals().map(|medals| medals.to_string()));
    parts.extend(details.tray);
    parts.extend(details.upcoming.into_iter().flatten());
    parts.extend(details.mark.map(|cell| cell.to_string()));
    parts.join(" ")
}

/// What a player sees at each turn of a game, and the moves between.
fn story_of(game: &dyn Game) -> String {
    let mut replay = game.duplicate();
    replay.seek(0);
    let mut story = sight_of(&*replay);
    for &mv in &game.record().moves[..game.turn()] {
        replay.redo().unwrap();
        story += &format!(" {} {}", game.move_text(mv), sight_of(&*replay));
    }
    story
}

fn move_texts(game: &dyn Game) -> Vec<String> {
    let mut moves: Vec<String> = game
        .moves()
        .into_iter()
        .map(|mv| game.move_text(mv))
        .collect();
    moves.sort();
    moves
}

/// Plays up to `count` random moves.
fn wander(game: &mut dyn Game, count: usize, rng: &mut Rng) {
    for _ in 0..count {
        let Some(mv) = rng.pick(&game.moves()) else {
            return;
        };
        game.play(mv).unwrap();
    }
}

fn rows(board: &str) -> Vec<Vec<String>> {
    board
        .split('/')
        .map(|row| row.split(',').map(Into::into).collect())
        .collect()
}

fn board_of<T: ToString>(rows: &[Vec<T>]) -> String {
    rows.iter()
        .map(|row| row.iter().map(T::to_string).collect::<Vec<_>>().join(","))
        .collect::<Vec<_>>()
        .join("/")
}

/// A spread of modes that covers every kind of supply, obstacle and ending.
const MODES: [(&str, &str); 30] = [
    ("link", ""),
    ("link", "size=6x6 kinds=18 gravity=cycle"),
    ("link", "level=42"),
    ("link", "daily=2026-12-25"),
    ("match3", ""),
    ("match3", "size=5x5 kinds=7"),
    ("match3", "level=69"),
    ("match3", "level=100"),
    ("2048", ""),
    ("2048", "size=3x3"),
    ("2048", "size=8x5"),
    ("blocks", ""),
    ("blocks", "size=5x7 rotate=on"),
    ("blocks", "boxes=on trays=random"),
    ("blocks", "level=40"),
    ("blocks", "daily=2026-12-25"),
    ("link", "rush=on"),
    ("link", "level=95"),
    ("match3", "squares=on"),
    ("match3", "level=175"),
    ("match3", "level=184"),
    ("2048", "sprint=60"),
    ("2048", "level=56"),
    ("blocks", "boxes=on combo=on set=full"),
    ("blocks", "level=96"),
    ("link", "stages=on"),
    ("link", "stages=on size=5x7"),
    ("match3", "stages=on"),
    ("match3", "stages=on size=6x6 kinds=5"),
    ("blocks", "trays=friendly combo=on"),
];

/// The board and keys of a Blocks puzzle that `1@b3` and `2@d2` win in either order, and `1@a5` loses.
const PUZZLE: (&str, &str) = (
    ".,3,.,.,5,./.,3g,.,.,.,./.,.,.,.,5g,./.,.,.,.,5,./.,3,.,.,5,./.,3,.,.,5,.",
    "tray=x/x+xx+x moves=3 goals=gems",
);

/// Writes a number as English does, with commas between its thousands.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
