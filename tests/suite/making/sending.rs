//! `make`, the codes of made levels, and drafts in backups.

use crate::player::open_store;
use crate::typist::Text;
use quadrille::testing::catalog;
use quadrille::testing::rules::{Head, Record};
use quadrille::testing::store::{code, Memory};
use serde_json::json;

const PUZZLE: &str = "make 2048 2,2,./.,.,./.,.,4 goals=tile:8";

fn typist() -> Text {
    Text::on(&Memory::default())
}

#[test]
fn a_made_level_is_sent_won_and_raced() {
    let jelly = format!(
        "make match3 ?,?,?,?,?,?/?,?j,?j,?j,?j,?{} goals=jelly kinds=5",
        "/?,?,?,?,?,?".repeat(4)
    );
    let gems = format!("make blocks 1,1g,1,.,.,.{}", "/.,.,.,.,.,.".repeat(5));
    for command in [PUZZLE, "make link ?,?,?,?/?,#,#,?/?,?,?,?", &jelly, &gems] {
        let (mut maker, mut friend) = (typist(), typist());
        let made = maker.say(command);
        assert!(
            made["verdict"] == "fair" && made["careful"].as_u64() <= Some(100),
            "{made}"
        );
        let code = made["code"].as_str().unwrap();
        assert!(code.chars().all(|it| it.is_ascii_alphanumeric()));
        assert_eq!(friend.say(&format!("open {code}"))["board"], made["board"]);
        let line = friend.moves("solution");
        assert_eq!(friend.play(&line)["stars"], 3);
        assert_eq!(
            (friend.latest("origin"), friend.latest("stars")),
            (json!("friend"), json!(0))
        );
        let race = friend.say("code race")["code"]
            .as_str()
            .unwrap()
            .to_string();
        assert_eq!(maker.say(&format!("race {race}"))["board"], made["board"]);
    }
}

#[test]
fn a_level_that_is_not_fair_leaves_the_open_game_alone() {
    let mut typist = typist();
    let board = typist.say("new 2048 seed=1")["board"].clone();
    let reply = typist.say("make link 1,2/2,1");
    assert_eq!(
        (&reply["verdict"], &reply["board"], reply.get("code")),
        (&json!("impossible"), &board, None)
    );
    let hopeless = format!(
        "make match3 ?,?,?,?,?{} goals=score:900000 moves=2",
        "/?,?,?,?,?".repeat(4)
    );
    assert_eq!(typist.say(&hopeless)["verdict"], "unknown");
    let huge = format!("make link {}?", "?,".repeat(100_000));
    for (command, cause) in [
        ("make link 1,1/2", "ragged"),
        ("make 2048 2,2,./.,.,./.,.,4 goals=tile:8 moves=100", "99"),
        (&huge, "200 cells"),
        ("make chess 1,1", "not a game"),
    ] {
        assert!(
            typist.try_to(command)["error"]
                .as_str()
                .unwrap()
                .contains(cause),
            "{cause}"
        );
    }
    assert_eq!(typist.say("moves")["board"], board);
}

#[test]
fn a_code_that_falsely_calls_its_level_fair_is_refused() {
    let honest = typist().say(PUZZLE)["code"].as_str().unwrap().to_string();
    let head = code::open(&honest, &catalog::rulesets())
        .unwrap()
        .game
        .record()
        .head
        .clone();
    let ruleset = &catalog::find("2048").unwrap().ruleset;
    let forgeries = [
        (
            Head {
                line: Vec::new(),
                ..head.clone()
            },
            "three stars",
        ),
        (
            Head {
                line: [&[3], &head.line[..]].concat(),
                ..head.clone()
            },
            "three stars",
        ),
        (
            Head {
                board: "2,#,./.,.,./.,.,2".into(),
                ..head.clone()
            },
            "three stars",
        ),
        (
            Head {
                blueprint: head
                    .blueprint
                    .replace("level 1: ", &format!("level 1: {}", "x".repeat(81))),
                ..head.clone()
            },
            "80 characters",
        ),
        (
            Head {
                blueprint: "nonsense".into(),
                ..head.clone()
            },
            "not a level",
        ),
    ];
    for (head, cause) in forgeries {
        let forged = code::of_deal(&*ruleset.load(Record::unplayed(head)).unwrap(), 0, ruleset);
        let mut friend = typist();
        assert!(
            friend.try_to(&format!("open {forged}"))["error"]
                .as_str()
                .unwrap()
                .contains(cause),
            "{cause}"
        );
        assert_eq!(friend.try_to("resume 2048")["ok"], false);
    }
}

#[test]
fn drafts_travel_in_backups_and_an_import_replaces_none() {
    let texts = |store: &quadrille::testing::store::Store| {
        Vec::from_iter(
            store
                .drafts()
                .into_iter()
                .map(|it| it.text)
                .collect::<std::collections::BTreeSet<_>>(),
        )
    };
    let (memory, odd) = (Memory::default(), "level 1: <b>é 狐 | % ; {0}</b>\n2 2");
    let mut store = open_store(&memory, 1);
    store.keep_draft(1, "first");
    store.keep_draft(2, odd);
    store.keep_draft(3, "deleted");
    store.delete_draft(3);
    let backup = store.export().unwrap().0;

    let mut new = open_store(&Memory::default(), 2);
    assert_eq!(
        (new.import(backup.as_bytes()).unwrap().drafts, new.drafts()),
        (2, store.drafts())
    );

    let mut typist = Text::on(&memory);
    typist.say("new link");
    typist.wander(1);
    store.keep_draft(1, "changed");
    for added in [1, 0] {
        assert_eq!(store.import(backup.as_bytes()).unwrap().drafts, added);
        assert_eq!(texts(&open_store(&memory, 3)), ["changed", "first", odd]);
        assert_eq!(store.draft(1).unwrap().text, "changed");
    }
}
