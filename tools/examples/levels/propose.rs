//! Proposes puzzles from a template, for a designer to choose among.

use crate::bots::Coached;
use crate::draft::Draft;
use crate::measure::{deal, Effort, Row};
use crate::tune::tune;
use quadrille::testing::rules::{Error, Result, Rng, Status, Timeline, WrittenLevel};
use std::ops::RangeInclusive;

const SHOWN: usize = 4;
const TRIALS: u64 = 10;

pub struct Wishes {
    pub tries: u64,
    /// Of the answer, in moves.
    pub length: RangeInclusive<u64>,
    /// The careful bot's share of wins, in percent.
    pub careful: RangeInclusive<u64>,
}

/// Fills in each `$A` of the level by chance, from a line such as `// A: 2 4 4 .` above it.
fn fill_in(template: &str, draft: &Draft, rng: &mut Rng) -> Draft {
    let mut text = draft.text.clone();
    let lists = template
        .lines()
        .filter_map(|it| it.strip_prefix("// ")?.split_once(':'));
    for (name, choices) in lists {
        let choices: Vec<&str> = choices.split_whitespace().collect();
        let blank = format!("${name}");
        while let Some(choice) = rng.pick(&choices).filter(|_| text.contains(&blank)) {
            text = text.replacen(&blank, choice, 1);
        }
    }
    Draft { text, ..*draft }
}

/// Whether the move that looks best leaves no way to three stars.
fn obvious_move_fails<G: Coached>(mut game: Timeline<G>) -> Result<bool> {
    let shortest = game.solution()?.len();
    let moves = game.now().moves().into_iter();
    if let Some(obvious) = moves.max_by_key(|&mv| game.now().worth(mv)) {
        game.play(obvious)?;
    }
    let is_won = game.standing().status == Status::Won;
    Ok(!is_won && game.solution().map_or(true, |rest| rest.len() >= shortest))
}

pub fn propose<G: Coached>(template: &str, wishes: &Wishes, effort: &Effort) -> Result<()> {
    let Some(id) = WrittenLevel::all(template)
        .first()
        .and_then(WrittenLevel::id)
    else {
        return Err(Error::new("the template has no level"));
    };
    let blank = Draft::find(template, id.0)?;
    let mut shown = 0;
    let mut lengths = Vec::new();
    let mut last_fault = None;
    for seed in effort.seeds.start..effort.seeds.start + wishes.tries {
        let draft = fill_in(template, &blank, &mut Rng::new(seed));
        let draft = match tune::<G>(&draft, *wishes.careful.end() as u32, 0..TRIALS) {
            Ok(draft) => draft,
            Err(fault) => {
                last_fault = Some(fault);
                continue;
            }
        };
        let game = deal::<G>(&draft.text, draft.id, 0)?;
        let length = game.solution()?.len() as u64;
        lengths.push(length);
        if !wishes.length.contains(&length) {
            continue;
        }
        let row = Row::measure::<G>(&draft.text, &draft.level(), effort)?;
        if wishes.careful.contains(&row.careful.won()) {
            let verdict = if obvious_move_fails(game)? {
                "fails"
            } else {
                "works"
            };
            println!(
                "{}\n{row}\nthe obvious move {verdict}\n{}\n",
                Row::HEADING,
                draft.text
            );
            shown += 1;
        }
        if shown == SHOWN {
            break;
        }
    }
    lengths.sort_unstable();
    let counts = lengths.chunk_by(|a, b| a == b).map(|it| (it[0], it.len()));
    println!("answers, as (length, count): {:?}", Vec::from_iter(counts));
    if let Some(fault) = last_fault {
        println!("the last one refused: {fault}");
    }
    Ok(())
}
