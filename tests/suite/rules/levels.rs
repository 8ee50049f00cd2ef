use crate::{deal, effort, wander};
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::rules::{blocks::Blocks, link::Link, match3::Match3, twenty48::Twenty48};
use quadrille::testing::rules::{
    Cell, Condition, Dealing, LevelSpec, Problem, Rng, Rules, Ruleset, Status, WrittenLevel,
};

#[test]
fn every_level_is_sound_and_its_solution_earns_three_stars() {
    let counts = GAMES.iter().map(|kind| kind.campaign().stages().len());
    assert_eq!(Vec::from_iter(counts), [96, 184, 64, 96]);
    let mut sums = Vec::new();
    for ruleset in catalog::GAMES.iter().map(|kind| kind.ruleset) {
        let (name, mut stories) = (ruleset.name, crc32fast::Hasher::new());
        for (level, seed) in ruleset
            .levels()
            .into_iter()
            .flat_map(|level| (0..effort(2, 50)).map(move |seed| (level, seed)))
        {
            let mut game = deal(name, &format!("level={level}"), seed);
            let conditions = game.standing().stars.unwrap().0;
            assert!(!conditions
                .iter()
                .any(|it| matches!(it, Condition::Score(_))));
            for mv in game.solution().unwrap() {
                game.play(mv).unwrap();
            }
            let stars = game.standing().stars_earned();
            assert_eq!(stars, 3, "{name} level {level} seed {seed}");
            if seed < 2 {
                stories.update(crate::story_of(&*game).as_bytes());
            }
        }
        sums.push(format!("{:08x}", stories.finalize()));
    }
    // These change only when a level is edited, or a dealer deals it otherwise.
    assert_eq!(sums, ["4e3f93b9", "402e1f1e", "bfdeb113", "94e06435"]);
}

#[test]
fn no_puzzle_leaves_its_solution_to_be_searched_for() {
    for file in [Blocks::LEVELS, Twenty48::LEVELS] {
        assert!(file.contains("solution=") && !file.contains("solution=?"));
    }
}

#[test]
fn a_solution_answers_from_where_the_game_stands() {
    let (mut rng, mut found, mut refused) = (Rng::new(11), 0, 0);
    for (name, level) in ["link", "match3", "blocks"]
        .into_iter()
        .flat_map(|name| (1..=60).step_by(6).map(move |level| (name, level)))
    {
        let mut game = deal(name, &format!("level={level}"), 0);
        let line = game.solution().unwrap();
        game.play(line[0]).unwrap();
        assert_eq!(game.solution().unwrap(), line[1..]);
        wander(&mut *game, 2, &mut rng);
        match game.solution() {
            Ok(line) => {
                line.into_iter().for_each(|mv| game.play(mv).unwrap());
                assert_eq!(game.standing().status, Status::Won);
                found += 1;
            }
            Err(error) => {
                assert!(
                    ["no winning line", "no line clears", "is lost"]
                        .iter()
                        .any(|why| error.to_string().contains(why)),
                    "{error}"
                );
                refused += 1;
            }
        }
    }
    assert!(found >= 20, "{found} found, {refused} refused");
    let hopeless = crate::setup(
        "match3",
        "3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5",
        "moves=2 goals=pear:500",
    );
    assert_eq!(
        hopeless.solution().unwrap_err().to_string(),
        "the search found no winning line within its budget"
    );
}

/// Returns the first fault in the text of a level file, with its file and line.
fn first_fault(ruleset: &Ruleset, file: &str) -> Option<String> {
    let mut ids = std::collections::BTreeSet::new();
    WrittenLevel::all(file).iter().find_map(|level| {
        let id = level.id().expect("a heading such as 'level 1: its idea'");
        assert!(ids.insert(id), "there is a level {id} already");
        Some(
            level
                .locate(ruleset.name, &ruleset.features(level).err()?)
                .to_string(),
        )
    })
}

fn fault<G: Rules>(file: &str) -> String {
    first_fault(&Ruleset::of::<G>(), file).expect("the file is faulty")
}

#[test]
fn no_level_file_has_a_fault() {
    let files = [
        Link::LEVELS,
        Match3::LEVELS,
        Twenty48::LEVELS,
        Blocks::LEVELS,
    ];
    for (kind, file) in GAMES.iter().zip(files) {
        assert_eq!(first_fault(&kind.ruleset, file), None);
    }
}

#[test]
#[should_panic(expected = "there is a level 1 already")]
fn a_level_number_is_used_once() {
    fault::<Link>("level 1: a\n? ?\n? ?\n\nlevel 1: b\n? ?\n? ?");
}

#[test]
fn a_made_level_is_dealt_as_asked_or_gives_a_typed_fault() {
    let ruleset = Ruleset::of::<Match3>();
    let mut level = LevelSpec::of(&["?,?,?,?,?"; 5].join("/"));
    level.goals = vec!["pear:40".into()];
    level.options.moves = Some(1);
    let outcome = |level: &LevelSpec| {
        let dealt = ruleset.begin_level(level, 0).and_then(Dealing::finish);
        dealt
            .map(|game| game.standing().moves_left)
            .map_err(|it| (it.problem, it.cell))
    };
    assert_eq!(outcome(&level), Err((Problem::NoWinIn(1), None)));
    level.options.moves = Some(40);
    assert_eq!(outcome(&level), Ok(Some(40)));
    level.options.rotate = true;
    assert!(matches!(
        outcome(&level),
        Err((Problem::UnknownKey(..), None))
    ));
    level.options.rotate = false;
    level.board = level.board.replacen("?,?", "?,#j", 1);
    let hole = (Problem::InAHole("jelly"), Some(Cell::new(1, 0)));
    assert_eq!(outcome(&level), Err(hole));
}

#[test]
fn a_faulty_level_names_its_file_and_line() {
    let open = "? ? ? ? ?\n".repeat(4);
    for (error, expected) in [
        (
            fault::<Link>("level 1: a\n// note\n? ? ?\n? ?"),
            "link.txt:4: the board is ragged",
        ),
        (
            fault::<Link>("level 1: a\n? ? ?\n? # ?"),
            "link.txt:1: the board has 5 free cells",
        ),
        (
            fault::<Link>("level 1: a\nkinds=2\ngravity=sideways\n? ?\n? ?"),
            "link.txt:3: 'sideways' is not a gravity",
        ),
        (
            fault::<Link>("level 1: a\nkinds=2\ncolour=red\n? ?\n? ?"),
            "link.txt:3: unknown key 'colour'",
        ),
        (
            fault::<Match3>(&format!(
                "level 1: a\nmoves=9\ngoals=jelly\n{open}? ? ? ? ?"
            )),
            "match3.txt:3: the goal is jelly, but the board has none",
        ),
        (
            fault::<Match3>(&format!(
                "level 1: a\nmoves=9 goals=score:9\n{open}? ? 9 ? ?"
            )),
            "match3.txt:7: at c5, '9' is not a Match 3 cell",
        ),
        (
            fault::<Match3>(&format!(
                "level 1: a\nmoves=9 goals=score:9\n{}",
                "? # ? # ?\n# ? # ? #\n".repeat(3)
            )),
            "match3.txt:1: no swap can ever be made",
        ),
        (
            fault::<Blocks>(&format!(
                "level 1: a\npieces=x\nsolution=1@a1\n{}1 1g . 1 1",
                ". . . . .\n".repeat(4)
            )),
            "blocks.txt:3: the solution does not win",
        ),
        (
            fault::<Blocks>(&format!(
                "level 1: a\npieces=x\n{}1 1g . 1 1",
                ". . . . .\n".repeat(4)
            )),
            "blocks.txt:1: the puzzle lacks its line: add solution=1@c5",
        ),
    ] {
        assert!(
            error.starts_with(&format!("assets/levels/{expected}")),
            "{error}"
        );
    }
}

#[test]
fn a_dealer_past_its_budget_constructs_or_refuses() {
    let board = "? ? ? ? ?\n".repeat(5);
    let deal = |keys: &str| {
        super::begin_written::<Match3>(&format!("\u{feff}LEVEL 1: a\r\n{keys}\r\n{board}"), 0)
            .unwrap()
            .finish()
    };
    let mut game = deal("moves=1 goals=Pear:40").unwrap();
    assert!(game.standing().moves_left > Some(1));
    game.solution()
        .unwrap()
        .into_iter()
        .for_each(|mv| game.play(mv).unwrap());
    assert_eq!(game.standing().status, Status::Won);
    assert!(deal("moves=1 goals=pear:100000")
        .err()
        .unwrap()
        .to_string()
        .contains("could be won"));
    let walled = crate::rules::begin_written::<Link>("level 1: a\n# # # ?\n# ? # .\n# # # .", 0);
    assert!(walled
        .err()
        .unwrap()
        .to_string()
        .contains("stones keep this tile"));
}
