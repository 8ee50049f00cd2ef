//! The Medley in text mode, against a purse that is kept on the side by the rules as they are written.

use crate::effort;
use crate::player::open_store;
use crate::typist::Text;
use quadrille::testing::rules::Rng;
use quadrille::testing::store::Memory;
use serde_json::{json, Value};

fn number(reply: &Value, field: &str) -> i64 {
    reply[field]
        .as_i64()
        .unwrap_or_else(|| panic!("no {field} in {reply}"))
}

/// Wins the board along a line that another player is shown, so that this run still counts.
fn win_board(typist: &mut Text) -> Value {
    let (code, mut other) = (
        typist.say("code")["code"].clone(),
        Text::on(&Memory::default()),
    );
    other.say(&format!("open {}", code.as_str().unwrap()));
    typist.play(&other.moves("solution"))
}

#[test]
fn the_purse_follows_its_rules_through_random_runs_and_relaunches() {
    for seed in 0..effort(6, 100) {
        let (memory, mut rng) = (Memory::default(), Rng::new(seed));
        let mut typist = Text::on(&memory);
        let mut reply = typist.say(&format!("medley seed={seed}"));
        let (mut purse, mut boards, mut used, mut has_hint) = (10, 0, 0, false);
        let (mut allowance, mut pays) = (number(&reply, "moves_left"), 1);
        while reply["over"] == false {
            assert!((5..=20).contains(&allowance));
            let is_dead = reply["status"] == "lost";
            match (reply["choices"].as_array().cloned(), rng.below(12)) {
                (Some(choices), _) => {
                    assert_ne!(choices[0]["game"], choices[1]["game"]);
                    assert_eq!(
                        [0, 1]
                            .map(|it| (number(&choices[it], "pays"), choices[it]["hard"] == true)),
                        [(1, false), (4, true)]
                    );
                    let place = rng.below(2);
                    reply = typist.say(&format!("choose {}", place + 1));
                    assert_eq!(reply["game"], choices[place]["game"]);
                    (allowance, pays, used, has_hint) = (
                        number(&reply, "moves_left"),
                        number(&choices[place], "pays"),
                        0,
                        false,
                    );
                }
                (_, 0) if used > 0 && purse > 0 => {
                    (purse, used, has_hint) =
                        (purse - 1 + i64::from(used > allowance), used - 1, false);
                    reply = typist.say("undo");
                }
                (_, 1) if !is_dead && purse > 2 => {
                    (purse, has_hint) = (purse - if has_hint { 0 } else { 2 }, true);
                    reply = typist.say("hint");
                }
                (_, 2) => {
                    typist = Text::on(&memory);
                    assert_eq!(typist.say("resume medley")["board"], reply["board"]);
                }
                (_, 3..=6) if used == 0 && boards < 3 => {
                    reply = win_board(&mut typist);
                    assert!(number(&reply, "turn") <= allowance);
                    (purse, boards) = (
                        30.min(purse + allowance - number(&reply, "turn") + pays),
                        boards + 1,
                    );
                }
                _ if is_dead => {
                    reply = typist.say("giveup");
                    assert_eq!(reply["over"], purse < 8);
                    purse -= if purse < 8 { 0 } else { 8 };
                }
                _ => {
                    let moves = typist.moves("moves");
                    reply = typist.say(&format!("play {}", moves[rng.below(moves.len())]));
                    (purse, used, has_hint) =
                        (purse - i64::from(used >= allowance), used + 1, false);
                    if reply["status"] == "won" {
                        (purse, boards) =
                            (30.min(purse + 0.max(allowance - used) + pays), boards + 1);
                    }
                }
            }
            assert_eq!(
                (number(&reply, "purse"), number(&reply, "boards")),
                (purse, boards),
                "seed {seed}"
            );
        }
        for command in ["undo", "hint", "choose 1", "giveup", "solution"] {
            assert_eq!(typist.try_to(command)["ok"], false, "{command}");
        }
        assert_eq!(typist.moves("moves"), [""; 0]);
        let history = typist.history();
        let row = ["game", "score", "help", "best_alone"].map(|field| history[0][field].clone());
        assert_eq!(
            (history.len(), row),
            (
                1,
                [
                    json!("medley"),
                    json!(boards),
                    json!("alone"),
                    json!(boards)
                ]
            )
        );
    }
}

#[test]
fn a_solution_is_free_and_the_run_stops_counting() {
    let mut typist = Text::on(&Memory::default());
    typist.say("medley seed=1");
    let mut offered = Vec::new();
    for turn in 0..6 {
        let before = typist.say("moves");
        assert_eq!(typist.say("solution")["purse"], before["purse"]);
        let line = typist.moves("solution");
        assert!(line.len() as i64 <= number(&before, "moves_left"));
        offered.push(Vec::from_iter(
            typist.play(&line)["choices"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["game"].to_string()),
        ));
        typist.say(&format!("choose {}", 1 + turn % 2));
    }
    assert!(offered.windows(5).all(|five| five
        .concat()
        .iter()
        .collect::<std::collections::HashSet<_>>()
        .len()
        == 4));
    assert_eq!(
        (
            typist.latest("help"),
            typist.latest("score"),
            typist.latest("best")
        ),
        (json!("coach"), json!(6), json!(0))
    );
}

#[test]
fn a_friend_meets_the_same_boards_however_they_play() {
    let (mut one, mut other) = (Text::on(&Memory::default()), Text::on(&Memory::default()));
    let first = one.say("medley");
    let choices = win_board(&mut one)["choices"].clone();
    let code = one.say("code deal")["code"].clone();
    assert_eq!(
        other.say(&format!("open {}", code.as_str().unwrap()))["board"],
        first["board"]
    );
    assert_eq!(other.say("giveup")["choices"], choices);
    assert_eq!(
        (other.latest("origin"), other.latest("mode")),
        (json!("friend"), json!("run"))
    );
    assert!(one.try_to("code race")["error"]
        .as_str()
        .unwrap()
        .contains("Medley"));
    let whole = one.say("code")["code"].clone();
    assert!(
        other.try_to(&format!("race {}", whole.as_str().unwrap()))["error"]
            .as_str()
            .unwrap()
            .contains("Medley")
    );
}

#[test]
fn each_finale_has_one_board_of_each_game_and_can_earn_three_stars() {
    for (world, seed) in (1..=8).flat_map(|world| (0..effort(1, 30)).map(move |seed| (world, seed)))
    {
        let mut typist = Text::on(&Memory::default());
        let mut games = std::collections::BTreeSet::from([typist
            .say(&format!("medley world={world} seed={seed}"))["game"]
            .to_string()]);
        let mut reply = win_board(&mut typist);
        while reply["over"] == false {
            assert_eq!(
                (
                    reply["choices"].as_array().unwrap().len(),
                    typist.try_to("choose 2")["ok"].clone()
                ),
                (1, json!(false))
            );
            games.insert(typist.say("choose 1")["game"].to_string());
            reply = win_board(&mut typist);
        }
        assert_eq!(
            (
                games.len(),
                number(&reply, "boards"),
                number(&reply, "stars"),
                typist.latest("stars")
            ),
            (4, 4, 3, json!(3)),
            "world {world}"
        );
        let journey = typist.say("journey");
        assert!(journey["rewards"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["earned"] == false));
        let steps = journey["steps"].as_array().unwrap();
        let last = steps
            .chunk_by(|a, b| a["world"] == b["world"])
            .nth(world - 1)
            .unwrap()
            .last()
            .unwrap();
        assert_eq!(
            (&last["game"], &last["level"]),
            (&json!("medley"), &json!(world))
        );
    }
}

#[test]
fn a_medley_keeps_to_the_games_on_the_path() {
    let memory = Memory::default();
    open_store(&memory, 1).set("left-out", "link,match3,blocks");
    let mut typist = Text::on(&memory);
    typist.say("medley seed=2");
    assert!(win_board(&mut typist)["choices"]
        .as_array()
        .unwrap()
        .iter()
        .all(|it| it["game"] == "2048"));
    typist.say("medley world=3");
    let end = win_board(&mut typist);
    assert_eq!(
        (&end["game"], &end["over"], &end["stars"]),
        (&json!("2048"), &json!(true), &json!(3))
    );
    for wrong in ["medley world=9", "medley size=4x4", "choose 3"] {
        assert_eq!(typist.try_to(wrong)["ok"], false, "{wrong}");
    }
}
