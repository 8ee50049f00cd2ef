//! Text mode's commands and replies.

use crate::player::{open_store, NOW};
use crate::typist::assert_transcript_holds;
use quadrille::testing::store::Memory;
use quadrille::testing::text::Interpreter;
use serde_json::{json, Value};

fn replies(input: impl AsRef<[u8]>) -> Vec<Value> {
    let mut output = Vec::new();
    Interpreter::new(open_store(&Memory::default(), 1), 1, 0)
        .run(input.as_ref(), &mut output, || NOW)
        .unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn replies_have_the_documented_fields() {
    let replies = replies("setup 2048 2,2,4,./.,.,.,./.,.,.,./.,.,.,. seed=1\nplay left\nplay sideways\nnew match3 level=11\nnew blocks\nhint\nreview");
    let keys = |reply: &Value| {
        reply
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        keys(&replies[1]),
        "board game ok reached2048 score spawned status turn"
    );
    assert_eq!(
        (
            &replies[1]["score"],
            &replies[1]["turn"],
            &replies[1]["status"]
        ),
        (&json!(4), &json!(1), &json!("playing"))
    );
    assert_eq!(
        replies[2],
        json!({"ok": false, "error": "'sideways' is not a 2048 move: use left, right, up or down"})
    );
    assert_eq!(
        keys(&replies[3]),
        "board game goals moves_left ok score star_conditions stars status turn"
    );
    assert_eq!(
        keys(&replies[5]),
        "board claim game move ok reason score status tray turn"
    );
    assert_eq!(replies[6]["notes"], json!([]));
}

#[test]
fn levels_are_listed_with_their_worlds_and_the_most_stars_earned() {
    let listed = replies("levels Link\nlevels 2048\nlevels chess\nlevels");
    assert_eq!(listed[0]["levels"].as_array().unwrap().len(), 96);
    assert_eq!(
        listed[0]["levels"][17],
        json!({"level": 16, "world": 2, "stage": 6, "name": "Going Down",
            "elements": ["gravity-down", "chain", "goal-pairs"], "stars": 0})
    );
    assert_eq!(listed[1]["levels"][0]["elements"], json!(["goal-tile"]));
    for refusal in &listed[2..] {
        assert!(refusal["error"].as_str().unwrap().contains("is not a game"));
    }

    let played = replies(
        "new blocks level=1\nlevels blocks\nplay 1@c6\nnew blocks level=1\nlevels blocks\nhistory",
    );
    assert_eq!(played[1]["levels"][0]["stars"], 0);
    assert_eq!(played[4]["levels"][0]["stars"], 3);
    assert_eq!(played[4]["levels"][1]["stars"], 0);
    assert_eq!(played[5]["games"][0]["help"], "alone");
}

#[test]
fn input_is_forgiving() {
    let tidy = replies("setup link 1,2,1/3,2,3 gravity=down seed=4\nplay a1-c1\nsetup blocks .,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,. tray=xx/x.+x rotate=on\nplay 1r@b2");
    let untidy = "\u{feff}  SETUP\tLink 1, 2, 1 / 3,2,3  Gravity = DOWN seed=4\r\n\r\n \nPlay C1 - a1 \r\nsetup BLOCKS .,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,. tray=.../XX./X.. + x + - ROTATE=On\nplay 1R @ B2";
    assert_eq!(replies(untidy), tidy);
    assert!(tidy.iter().all(|reply| reply["ok"] == true));
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_game_alone() {
    let cases: Vec<(Vec<u8>, &str)> = [
        ("setup 2048 2,2,2/2,2/2,2,2", "ragged: row 2 has 2 cells"),
        ("new link colour=red", "unknown key 'colour'"),
        ("new link kinds=3 kinds=4", "given twice"),
        ("new link big", "not of the form key=value"),
        (
            "setup 2048 3,.,./.,.,./.,.,.",
            "at a1, '3' is not a 2048 tile",
        ),
        ("setup 2048 2199023255552,.,./.,.,./.,.,.", "2^40"),
        ("play a1-z9", "z9 is off the board"),
        ("play a0-a1", "off the board"),
        ("play a1-aaa99999999999", "off the board"),
        ("play a1-a1", "cannot pair with itself"),
        ("play a1-b1", "different kinds"),
        ("play", "not a Link move"),
        ("new 2048 size=9x9", "size 9x9 is out of range"),
        ("new match3 size=-5x99999999999", "not a size"),
        ("new link size=5x5", "odd number"),
        ("new link size=2x2 kinds=3", "more kinds than pairs"),
        ("new match3 kinds=8", "kinds must be from 4 to 7"),
        ("setup link 1,2/2,2", "odd number of times"),
        (
            "setup match3 1,1,1,2,3/2,3,4,5,6/4,5,6,1,2/2,3,4,5,6/4,5,6,1,2",
            "ready run, from a1 to c1",
        ),
        (
            "setup match3 1,#,1,#,1/#,2,#,2,#/1,#,1,#,1/#,2,#,2,#/1,#,1,#,1",
            "no swap can ever be made",
        ),
        ("new blocks size=8x7 boxes=on", "3x3 boxes"),
        ("new blocks tray=x", "unknown key 'tray'"),
        ("new match3 level=185", "level does not exist"),
        ("new link level=0", "level does not exist"),
        ("new 2048 level=65", "level does not exist"),
        ("new link level=1 size=4x4", "no key but seed"),
        ("new link daily=2026-02-30", "not a date"),
        ("new link daily=2026-02-03 seed=1", "same for everyone"),
        ("new link seed=-1", "seed must be"),
        ("new chess", "'chess' is not a game"),
        ("setup link", "a board must follow"),
        ("undo", "no move to undo"),
        ("redo", "no move to redo"),
        ("undo twice", "takes nothing after it"),
        ("open hello", "no Quadrille code"),
        ("resume 2048", "no saved game"),
        ("\"\\\u{1}\u{7f}é", "'\"\\\u{1}\u{7f}é' is not a command"),
    ]
    .into_iter()
    .map(|(line, cause)| (line.into(), cause))
    .chain([
        (vec![b'a'; (16 << 20) + 1], "longer than 16 MiB"),
        (vec![b'a'; 16 << 20], "not a command"),
        (b"play \xff\xfe".into(), "not UTF-8"),
    ])
    .collect();
    let mut input = b"setup link 1,2,1/3,2,3\nmoves\n".to_vec();
    cases
        .iter()
        .for_each(|(line, _)| input.extend([line, &b"\nmoves\n"[..]].concat()));
    let replies = replies(input);
    assert_eq!(replies.len(), 2 + 2 * cases.len());
    for ((_, cause), pair) in cases.iter().zip(replies[2..].chunks(2)) {
        assert!(
            pair[0]["error"]
                .as_str()
                .is_some_and(|error| error.contains(cause) && error.len() < 300),
            "{cause}: {}",
            pair[0]
        );
        assert_eq!(pair[1], replies[1]);
    }
}

#[test]
fn a_hint_on_a_finished_or_stuck_game_says_what_to_do() {
    let replies = replies("hint\nsetup 2048 2,4,8/4,8,16/8,16,32\nhint\nsetup link 1,2/2,1\nhint");
    assert!(replies[0]["error"]
        .as_str()
        .unwrap()
        .contains("no game yet"));
    assert!(replies[2]["error"]
        .as_str()
        .unwrap()
        .contains("undo, review, or start a new game"));
    assert_eq!(
        (&replies[4]["move"], &replies[4]["reason"]),
        (
            &json!("shuffle"),
            &json!("No pair can link. Shuffle, or undo")
        )
    );
}

#[test]
fn a_review_grades_and_its_mistake_joins_the_drills() {
    let (board, keys) = crate::PUZZLE;
    let game =
        format!("setup blocks {board} {keys}\nhint\nplay 1@a5\nplay 2@c6\nplay 3@f6\nreview");
    let said = replies(format!("drills\n{game}\ndrills"));
    assert!(said[2]["claim"]["kind"].is_string());
    let (review, note) = (&said[6], &said[6]["notes"][0]);
    assert!(review["accuracy"].as_u64().unwrap() < 50);
    assert_eq!(review["last_winnable"], 0);
    assert_eq!(
        (&note["turn"], &note["grade"], note["cost"].as_f64()),
        (&json!(1), &json!("blunder"), Some(1.0))
    );
    assert_eq!(note["claim"]["against"]["outcome"], "loses");
    let (course, all) = (
        said[0]["drills"].as_array().unwrap(),
        said[7]["drills"].as_array().unwrap(),
    );
    assert_eq!(
        (&all[0]["source"], &all[1..]),
        (&json!("mine"), &course[..])
    );
    for drill in all {
        let opened = replies(format!("open {}", drill["code"].as_str().unwrap())).remove(0);
        assert_eq!(
            (&opened["game"], &opened["status"]),
            (&drill["game"], &json!("playing"))
        );
    }
    assert_eq!(
        replies("new 2048\nreview")[1].get("last_winnable"),
        Some(&Value::Null)
    );
}

#[test]
fn commands_agree_with_each_other() {
    let board = ".,.,.,.,./.,.,.,.,./.,.,1,.,./.,.,.,.,./.,.,.,.,.";
    let blocks = format!("setup blocks {board} tray=x+xxx/xxx/xxx moves=1");
    let line = replies(format!("{blocks}\nsolution")).remove(1);
    let played = replies(format!(
        "{blocks}\nplay {}",
        line["moves"][0].as_str().unwrap()
    ));
    assert_eq!(played[1]["status"], "won");
    let link = replies("setup link #,1/1,# gravity=cycle\nmoves\nplay shuffle");
    assert_eq!(
        link[1]["moves"] == json!(["shuffle"]),
        link[2]["ok"] == true
    );
}

#[test]
fn a_solution_that_is_out_of_reach_is_refused_within_its_budget() {
    let board = replies("new match3 size=10x10 kinds=4 seed=1").remove(0);
    let keys = "kinds=4 moves=999 goals=strawberry:1000000";
    let setup = format!("setup match3 {} {keys}", board["board"].as_str().unwrap());
    let reply = replies(format!("{setup}\nsolution")).remove(1);
    assert!(reply["error"].as_str().unwrap().contains("budget"));
}

#[test]
fn each_releases_transcript_still_holds() {
    for transcript in [
        include_str!("../formats/transcript-1.txt"),
        include_str!("../formats/transcript-2.txt"),
        include_str!("../formats/transcript-3.txt"),
    ] {
        assert!(transcript.lines().count() > 60);
        assert_transcript_holds(transcript, replies);
    }
}

#[test]
fn a_daily_off_its_line_gets_the_best_line_found_with_its_score() {
    for name in ["link", "match3", "2048", "blocks"] {
        let opening = format!("new {name} daily=2031-03-01\n");
        let first = replies(format!("{opening}moves\nsolution"));
        let mut others = first[1]["moves"].as_array().unwrap().iter();
        let astray = others.find(|&it| *it != first[2]["moves"][0]).unwrap();
        let mut script = format!("{opening}play {}\nsolution\n", astray.as_str().unwrap());
        let solution = replies(&script).remove(2);
        for mv in solution["moves"].as_array().unwrap() {
            script += &format!("play {}\n", mv.as_str().unwrap());
        }
        let end = replies(&script).pop().unwrap();
        assert!(
            end["score"] == solution["final_score"] && end["medal"].is_string(),
            "{name}: {end}"
        );
        assert_ne!(end["status"], "playing", "{name}");
    }
}

#[test]
fn a_goal_without_a_limit_on_moves_is_kept() {
    let board = "1g,1,1,1,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.";
    let replies = replies(format!("setup blocks {board} goals=gems tray=x\nplay 1@e1"));
    assert!(replies[0]["goals"][0]["need"] == 1 && replies[1]["status"] == "won");
}
