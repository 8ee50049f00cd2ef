//! Each element in the window: its lesson, its spoken label and its sound.

use super::journey::{on_phone, sounds};
use super::{at, EMPTY_5X5};
use crate::deal;
use crate::player::{open_store, Player};
use crate::rules::waves::filled;
use quadrille::testing::catalog::GAMES;
use quadrille::testing::rules::Feature;
use quadrille::testing::store::Step;
use quadrille::testing::ui::{Sound, LANGUAGES};

fn lesson_on_show(player: &Player) -> Option<&'static str> {
    let mut lessons = LANGUAGES[0].entries().filter(|it| it.0.starts_with("new."));
    lessons.find(|it| player.shows(it.1)).map(|it| it.0)
}

fn label(player: &Player, cell: &str) -> String {
    player.find(&format!("{cell} ")).unwrap().label.clone()
}

#[test]
fn the_level_that_brings_in_a_thing_or_a_rule_teaches_it() {
    for kind in GAMES {
        let (name, mut player) = (kind.ruleset.name, on_phone());
        open_store(&player.memory, 0).set(&format!("taught.{name}"), "3");
        for stage in kind.campaign().stages() {
            // Blocks' own lesson is about gems, and a special, a chain or a combo is taught when it
            // is first made.
            let needs_words = |feature: &Feature| match feature {
                Feature::Thing(name) => {
                    !["hole", "gems", "stripe", "bomb", "rainbow"].contains(name)
                }
                Feature::Rule(name) => !["full-set", "chain", "combo"].contains(name),
                Feature::Gravity(_) | Feature::Goal(_) => false,
            };
            let new_features = kind.campaign().new_features(stage);
            if new_features.is_empty() {
                continue;
            }
            player.sit_down(deal(name, &format!("level={}", stage.level), 1));
            player.rest();
            let is_taught = lesson_on_show(&player).is_some();
            assert!(
                is_taught || !new_features.iter().any(needs_words),
                "{stage:?}"
            );
            player.win();
        }
    }
}

#[test]
fn each_new_mode_opens_with_its_lesson_and_gives_it_once() {
    for (name, keys, lesson) in [
        ("link", "rush=on", "new.rush"),
        ("match3", "squares=on", "new.square"),
        ("2048", "sprint=60", "new.sprint"),
        ("blocks", "boxes=on", "new.boxes"),
    ] {
        let mut player = on_phone();
        open_store(&player.memory, 0).set(&format!("taught.{name}"), "3");
        player.sit_down(deal(name, keys, 1));
        assert_eq!(lesson_on_show(&player), Some(lesson));
        player.make_any(0);
        player.sit_down(deal(name, keys, 2));
        assert_ne!(lesson_on_show(&player), Some(lesson));
    }
}

#[test]
fn every_element_is_spoken_of_in_its_cell() {
    let match3 = filled("1w,y,f2,n,_o1/_i1,#,_,_m,_ss/#,#,_,_st2x1,_s/_,_,_,_,_/_>,_>,_>,_>,_>");
    let blocks = format!("1i,1r{}", &EMPTY_5X5[3..]);
    for (game, board, keys, cells) in [
        (
            "match3",
            &*match3,
            "",
            "a1 with a bee; b1 ivy; c1 crate for; d1 nest; a2 way into burrow 1; \
             e1 way out of burrow 1; d2 on jam; e2 two layers of sand; e3 over treasure; \
             b5 stream to the right",
        ),
        (
            "link",
            "1,1,2i,2/k1,k1,g1,.",
            "goals=fox moves=3",
            "a1 in a cage; c1 frozen; a2 key; c2 gate",
        ),
        (
            "2048",
            "2i,2,#/.,.,./.,.,.",
            "goals=place:4@c3 moves=5",
            "a1 frozen; c1 stone; c3 flag for 4",
        ),
        ("blocks", &blocks, "", "a1 frozen; b1 ruby"),
    ] {
        let player = at(game, board, keys);
        for (cell, words) in cells.split("; ").filter_map(|it| it.split_once(' ')) {
            let label = label(&player, cell).to_lowercase();
            assert!(label.contains(words), "{game}: {label}");
        }
    }
}

#[test]
fn every_element_has_its_own_sound() {
    let below = "/_,_,_,_,_".repeat(2);
    let swap = |top: &str, mv| ("match3", filled(&format!("{top}{below}")), mv);
    let match3 = |top: &str| swap(top, "c1-c2");
    let link = |board: &str| ("link", board.to_string(), "a1-b1");
    for ((game, board, mv), keys, sound) in [
        (
            swap("_,1,1,_,_/_,1,_,1,_/_,_,_,_,_", "c2-d2"),
            "squares=on",
            Sound::MakeBee,
        ),
        (match3("_,_,1,_,_/1w,1,_,_,_/_,_,_,_,_"), "", Sound::Bee),
        (match3("_,_,1,_,_/1,1,_,_,_/y,_,_,_,_"), "", Sound::Snip),
        (
            match3("_,_,1,_,_/1,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,y"),
            "",
            Sound::Rustle,
        ),
        (
            match3("_,_,1,_,_/1,1,_,_,_/f1,_,_,_,_"),
            "",
            Sound::FruitCrate,
        ),
        (
            match3("_,_,1,_,_/1,1,_,_,_/n,_,_,_,_"),
            "goals=chicks:9 moves=9",
            Sound::Chick,
        ),
        (
            match3("#,_,1,#,_/1o1,1,_,#,_i1/_,_,_,#,#"),
            "",
            Sound::Burrow,
        ),
        (
            match3("_,_,1,_,_/1,1,_,_,_/_>,_>,_>,_>,_>"),
            "",
            Sound::Stream,
        ),
        (match3("_,_,1,_,_/1s,1,_,_,_/_,_,_,_,_"), "", Sound::Sand),
        (
            match3("_,_,1,_,_/1st2x1,1,_,_,_/_,_,_,_,_"),
            "",
            Sound::Treasure,
        ),
        (match3("_,_,1,_,_/1m,1,_,_,_/_,_,_,_,_"), "", Sound::Jam),
        (link("1,1/2i,2"), "", Sound::Ice),
        (link("k1,k1,g1/2,2,."), "", Sound::Gate),
        (link("1,1/2,2"), "goals=fox moves=2", Sound::Rescue),
        (
            ("2048", "2i,2,./.,.,./.,.,.".into(), "left"),
            "",
            Sound::Ice,
        ),
        (
            ("blocks", format!("1i,1,1,1,.{}", &EMPTY_5X5[9..]), "1@e1"),
            "tray=x+x",
            Sound::Ice,
        ),
    ] {
        let mut player = at(game, &board, keys);
        player.make(mv);
        player.rest();
        assert!(
            sounds(&player).contains(&sound),
            "{board}: {:?}",
            sounds(&player)
        );
    }
}

#[test]
fn a_frozen_tile_cannot_be_selected() {
    let mut player = at("link", "1,1/2i,2", "");
    player.tap(player.cell("a2"));
    assert!(super::selected(&player).is_empty() && player.shows(player.word("new.link-ice")));
    player.press("Close");
    player.make("a1-b1");
    player.settle();
    player.make("a2-b2");
    assert_eq!(player.game().turn(), 2);
}

#[test]
fn the_chain_and_the_combo_have_meters_that_follow_the_moves() {
    let mut player = at("link", "1,1,1,1/2,2,3,3", "");
    for (pair, meter) in [("a1-b1", 1), ("c1-d1", 2), ("a2-b2", 1)] {
        player.make(pair);
        player.rest();
        assert!(
            player.labels().contains(&format!("Chain: {meter} of 5")),
            "{pair}"
        );
    }
    let board = format!("1,1,1,1,./1,.,.,.,.{}", &EMPTY_5X5[19..]);
    let mut player = at("blocks", &board, "combo=on tray=x+x+x");
    for (placement, left) in [("1@e1", 3), ("2@c3", 2), ("3@e5", 1)] {
        player.make(placement);
        player.rest();
        assert!(
            player.shows(&format!("clear a line with: {left} of 3")),
            "{placement}"
        );
    }
}

#[test]
fn a_puzzle_shows_all_that_is_to_come() {
    for kind in &GAMES[2..] {
        let mut shown = 0;
        for level in kind.ruleset.levels() {
            let game = deal(kind.ruleset.name, &format!("level={level}"), 0);
            let upcoming = game.details().upcoming.unwrap_or_default();
            if upcoming.is_empty() {
                continue;
            }
            let mut player = on_phone();
            player.open(&*game);
            let mut labels = player.output().controls.iter().map(|it| &it.label);
            let list = labels.find(|it| it.starts_with("Still to come")).unwrap();
            assert_eq!(list.split([',', ';']).count(), upcoming.len(), "{list}");
            shown += 1;
        }
        assert!(shown >= 10);
    }
}

#[test]
fn a_best_score_without_combos_is_kept_apart_and_both_are_shown() {
    let mut player = on_phone();
    let mut store = open_store(&player.memory, 5);
    let [old, new] = ["", "combo=on set=full"].map(|keys| {
        let mut save = store.start(deal("blocks", keys, 1));
        while let Some(&mv) = save.game().moves().first() {
            store.step(&mut save, Step::Play(mv)).unwrap();
        }
        let score = save.game().standing().score;
        store.close(save);
        score
    });
    player.relaunch();
    player.open_modes("Blocks");
    let label = &player.find("Tricky Pieces").unwrap().label;
    assert!(
        old != new && label.contains(&format!("Best {new}")),
        "{label}"
    );
    assert!(player.shows(&format!("Best without combos: {old}")));
}
