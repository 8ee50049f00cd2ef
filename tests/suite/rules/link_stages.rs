//! Link's run of stages: its rules, its deals, and all that must work across a stage's border.

use super::link::reference;
use crate::typist::Text;
use crate::{deal, effort, rows, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::link::{Gravity, Link, LinkMove, Slot};
use quadrille::testing::rules::{Cell, Climb, Game, Move, Rng, Status};
use quadrille::testing::store::Memory;

const FORMS: [&str; 2] = ["stages=on", "stages=on size=5x7"];

fn climb(game: &dyn Game) -> Climb {
    game.standing().climb.unwrap()
}

fn clear_stage(game: &mut dyn Game) {
    let line = game.solution().unwrap();
    line.into_iter().for_each(|mv| game.play(mv).unwrap());
}

/// Returns each tile that is written on a board, with its cell.
fn tiles_of(board: &[Vec<String>]) -> Vec<(Cell, &str)> {
    let cells = (0..).zip(board).flat_map(|(y, row)| {
        (0..)
            .zip(row)
            .map(move |(x, text)| (Cell::new(x, y), text.as_str()))
    });
    cells
        .filter(|(_, text)| !text.starts_with(['.', '#', 'g']))
        .collect()
}

fn has_pair(board: &[Vec<String>]) -> bool {
    let tiles = tiles_of(board);
    tiles.iter().any(|&(a, text)| {
        let links =
            |&(b, twin): &(Cell, &str)| a < b && text == twin && reference(board, a, b).is_some();
        !text.ends_with('i') && tiles.iter().any(links)
    })
}

#[test]
fn random_runs_agree_with_a_count_kept_from_the_written_boards() {
    for (keys, seed) in FORMS
        .into_iter()
        .flat_map(|it| (0..effort(4, 60)).map(move |seed| (it, seed)))
    {
        let (mut game, mut rng) = (deal("link", keys, seed), Rng::new(seed));
        let (mut stage, mut shuffles, mut score, mut done) = (1, 3, 0, 0);
        let mut chain: Vec<String> = Vec::new();
        loop {
            let board = rows(&game.board());
            let pairs = tiles_of(&board).len() as u64 / 2;
            let status = match (has_pair(&board), shuffles) {
                (true, _) => Status::Playing,
                (false, 0) => Status::Lost,
                (false, _) => Status::Stuck,
            };
            let expected = Climb {
                stage,
                done,
                length: done + pairs,
                multiplier: stage,
                shuffles: Some(shuffles),
            };
            let standing = game.standing();
            assert_eq!(
                (
                    standing.status,
                    standing.score,
                    climb(&*game),
                    standing.goals.len()
                ),
                (status, score, expected, 0),
                "{keys} seed {seed}"
            );
            let may_shuffle = game.duplicate().play_text("shuffle").is_ok();
            assert_eq!(may_shuffle, status == Status::Stuck);
            assert_eq!(game.moves().is_empty(), status == Status::Lost);
            assert!(game.turn() < 2000);
            let Some(mv) = rng.pick(&game.moves()) else {
                break;
            };
            game.play(mv).unwrap();
            let LinkMove::Pair(a, b) = Move::unpack(mv) else {
                shuffles -= 1;
                chain.clear();
                continue;
            };
            let kind = &board[a.y as usize][a.x as usize];
            chain.retain(|it| it == kind);
            chain.push(kind.clone());
            let length = reference(&board, a, b).unwrap().1 as u64;
            score += (9 + length) * chain.len().min(5) as u64 * u64::from(stage);
            done += 1;
            if pairs == 1 {
                shuffles += u32::from(stage % 3 == 0);
                (stage, done, chain) = (stage + 1, 0, Vec::new());
            }
        }
    }
}

#[test]
fn every_stage_fits_a_phone_and_is_cleared_by_the_line_that_was_dealt_with_it() {
    for (keys, (columns, rows)) in FORMS.into_iter().zip([(8, 11), (5, 7)]) {
        for seed in 0..effort(5, 100) {
            let mut game = deal("link", keys, seed);
            for stage in 1..=45 {
                let slots = game.now::<Link>().slots();
                assert!(slots.size().columns <= columns && slots.size().rows <= rows);
                assert!(stage < 9 || slots.values().contains(&Slot::Stone));
                let record = game.record();
                let line = record
                    .supplies
                    .last()
                    .map_or(&record.head.line, |it| &it.line);
                assert_eq!(game.solution().as_ref(), Ok(line));
                assert_eq!(climb(&*game).stage, stage);
                assert_eq!(climb(&*game).shuffles, Some(3 + (stage - 1) / 3));
                clear_stage(&mut *game);
            }
        }
    }
}

#[test]
fn a_stage_names_each_thing_that_it_brings() {
    let things = catalog::find("link").unwrap().about().things;
    let news = [
        "",
        "link-stages",
        "gravity",
        "stone link-shuffles",
        "link-ice",
        "gate",
        "gravity-together",
        "gravity-cycle",
        "",
        "gravity-apart",
    ];
    for keys in FORMS {
        let (mut game, mut known) = (deal("link", keys, 3), Vec::new());
        for expected in news {
            let mut new = Vec::from_iter(things(&*game).iter().map(|it| &it.key[4..]));
            new.retain(|key| !known.contains(key));
            assert_eq!(new.join(" "), expected, "{keys}");
            known.extend(new);
            clear_stage(&mut *game);
        }
    }
    let mut game = setup("link", "1,2,3/2,1,3", "stages=on");
    game.play_text("c1-c2").unwrap();
    assert_eq!(things(&*game)[0].key, "new.link-shuffles");
}

/// Saves are replayed with these, so they may never change.
#[test]
fn each_stage_keeps_its_size_and_gravity() {
    let sizes = [
        "5x6 6x7 6x8 7x8 7x10 7x10 8x10 8x11",
        "4x4 4x5 4x6 5x6 5x6 5x6 5x7 5x7",
    ];
    for ((keys, sizes), together) in FORMS.into_iter().zip(sizes).zip(["x", "y"]) {
        let mut game = deal("link", keys, 0);
        let mut stages: (Vec<String>, Vec<String>) = Default::default();
        for stage in 1..=20 {
            let position: &Link = game.now();
            stages.0.push(position.slots().size().to_string());
            stages.1.push(position.gravity().to_string());
            assert!(stage != 8 || position.next_pull() == Gravity::Down);
            clear_stage(&mut *game);
        }
        assert_eq!(stages.0[..8].join(" "), sizes);
        assert!(stages.0[8..].iter().all(|size| *size == stages.0[7]));
        let later = "up apart-x none centre right apart-y down together-y left together-x cycle up";
        let gravities = format!("none none down none none left together-{together} cycle {later}");
        assert_eq!(stages.1.join(" "), gravities);
    }
}

#[test]
fn one_seed_gives_the_same_stages_with_or_without_shuffles() {
    let (mut clean, mut careless) = (deal("link", FORMS[1], 2), deal("link", FORMS[1], 2));
    let mut rng = Rng::new(2);
    while careless.standing().status != Status::Lost {
        wander(&mut *careless, 1, &mut rng);
        if climb(&*careless).stage > climb(&*clean).stage {
            clear_stage(&mut *clean);
            assert_eq!(careless.board(), clean.board());
        }
    }
    assert!(climb(&*careless).shuffles < climb(&*clean).shuffles && climb(&*clean).stage > 8);
}

#[test]
fn keys_and_records_that_make_no_sense_for_a_run_are_refused() {
    let mut text = Text::on(&Memory::default());
    for (command, cause) in [
        ("new link stages=on rush=on", "takes no 'rush'"),
        ("new link stages=on kinds=9", "takes no 'kinds'"),
        ("new link stages=on gravity=up", "takes no 'gravity'"),
        ("new link stages=on size=6x6", "use 8x11 or 5x7"),
        ("setup link 1,1/2,2 stages=on rush=on", "'stages'"),
        ("setup link 1,1/2,2 stages=on moves=3", "'moves'"),
        ("setup link 1,2/2,1 stages=on", "needs a pair that links"),
        ("setup link 1,1/2,2 size=5x7", "only with stages=on"),
    ] {
        let error = text.try_to(command)["error"].to_string();
        assert!(error.contains(cause), "{command}: {error}");
    }
    let mut game = deal("link", "stages=on size=8x11", 1);
    assert_eq!(game.record().head.mode.to_string(), "stages=on");
    clear_stage(&mut *game);
    for board in ["1,1/2,2".into(), [".,.,.,.,.,."; 7].join("/")] {
        let mut record = game.record().clone();
        record.supplies[0].text = board;
        let error = catalog::find("link").unwrap().ruleset.load(record).err();
        assert!(error.unwrap().to_string().contains("must be 6x7"));
    }
}

#[test]
fn undo_hints_saves_codes_races_and_reviews_cross_a_stages_border() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    let mut reply = text.say("new link stages=on size=5x7 seed=4");
    let mut scores = Vec::new();
    while reply["stage"] != 4 {
        let hint = text.say("hint");
        reply = text.say(&format!("play {}", hint["move"].as_str().unwrap()));
        scores.push(reply["score"].clone());
    }
    assert_eq!((&reply["shuffles"], scores.len()), (&4.into(), 8 + 10 + 12));
    let undone = text.say("undo");
    assert_eq!([&undone["stage"], &undone["shuffles"]], [3, 3]);
    assert_eq!(text.say("redo")["board"], reply["board"]);
    assert_eq!(text.say("review")["accuracy"], 100);
    let race = text.say("code race")["code"].as_str().unwrap().to_string();
    let code = text.say("code")["code"].as_str().unwrap().to_string();
    let mut friend = Text::on(&Memory::default());
    let resumed = Text::on(&memory).say("resume link stages=on size=5x7");
    for copy in [resumed, friend.say(&format!("open {code}"))] {
        for field in ["board", "score", "stage", "shuffles"] {
            assert_eq!(copy[field], reply[field]);
        }
    }
    let mut last = friend.say(&format!("race {race}"));
    for _ in 0..3 {
        let line = friend.moves("solution");
        last = friend.play(&line);
    }
    assert_eq!(
        (&last["board"], &last["rival_score"]),
        (&reply["board"], &scores[29])
    );
}

#[test]
fn the_review_of_a_lost_run_finds_the_mistake_in_its_last_stage() {
    let mut text = Text::on(&Memory::default());
    let mut game = deal("link", FORMS[1], 1);
    wander(&mut *game, 2000, &mut Rng::new(1));
    text.say("new link stages=on size=5x7 seed=1");
    let line = Vec::from_iter(game.record().moves.iter().map(|&mv| game.move_text(mv)));
    assert_eq!(text.play(&line)["status"], "lost");
    let review = text.say("review");
    let last = review["last_winnable"].as_u64().unwrap() as usize;
    assert!(last > game.record().supplies.last().unwrap().turn);
    let notes = review["notes"].as_array().unwrap();
    assert_eq!(notes.last().unwrap()["turn"], last + 1);
    assert_eq!(text.say("undo")["status"], "playing");
}
