//! The card with which a day ends.

use crate::grouped;
use crate::player::{Player, NOW};
use crate::typist::{solution, Text};
use quadrille::testing::app::{Effect, System, Wake};
use quadrille::testing::content::{Mood, Subject};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Figure, Sprite, Vec2};

const PHONE: Vec2 = vec2(390.0, 844.0);
const HOUR: f64 = 3600.0;

/// Returns a folder in which these games' deals of Friday the 25th are finished, and Blocks' of
/// the day before. Link has gold, and Match 3 was played carelessly after a hint.
fn friday_with(games: &[&str]) -> Memory {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say("new blocks daily=2026-12-24");
    text.wander(99);
    for game in games {
        let deal = format!("new {game} daily=2026-12-25");
        text.say(&deal);
        if *game == "match3" {
            text.say("hint");
            text.wander(99);
        } else {
            text.play(&solution(&deal));
        }
    }
    memory
}

fn whole_friday() -> Memory {
    friday_with(&["link", "match3", "2048", "blocks"])
}

fn count_of(player: &Player, wanted: Sprite) -> usize {
    let figures = player.output().shapes.iter().map(|shape| &shape.figure);
    let is_it = |it: &&Figure| matches!(it, Figure::Sprite { sprite, .. } if *sprite == wanted);
    figures.filter(is_it).count()
}

fn draws(player: &Player, words: &str) -> bool {
    let mut figures = player.output().shapes.iter().map(|shape| &shape.figure);
    figures.any(|it| matches!(it, Figure::Text { text, .. } if text == words))
}

fn cheers(player: &Player) -> bool {
    let mut figures = player.output().shapes.iter().map(|shape| &shape.figure);
    figures
        .any(|it| matches!(it, Figure::Drawing(art) if art.subject == Subject::Host(Mood::Cheer)))
}

/// Taps a button, and returns for how many seconds something then moves.
fn seconds_of_motion(player: &mut Player, label: &str) -> f64 {
    player.pause(0.35);
    player.tap(player.place(label));
    let start = player.time;
    player.settle();
    player.time - start
}

#[test]
fn the_last_result_leads_to_the_card_which_tells_the_whole_day() {
    let mut player = Player::on(
        friday_with(&["link", "match3", "2048"]),
        PHONE,
        System::default(),
    );
    player.press("Daily");
    assert!(player.shows("Friday’s four") && player.lacks("Tomorrow"));
    player.press("Blocks, ");
    player.win();
    player.rest();
    let score = grouped(player.game().standing().score);
    assert!(player.find("See your day").unwrap().is_primary);
    player.press("See your day");

    assert!(player.shows("Friday, done!") && player.shows("2 days running") && cheers(&player));
    let sprites = [Sprite::FLAME, Sprite::GOLD_MEDAL, Sprite::CHECK];
    assert_eq!(sprites.map(|it| count_of(&player, it)), [1, 3, 1]);
    assert!(draws(&player, &score) && draws(&player, "with help"));
    assert!(player.shows("Tomorrow: Saturday, the hardest day, New boards in 12 hours"));
    player.press("Share today");
    assert!(
        matches!(player.effects.last(), Some(Effect::Share { text, .. }) if text.contains(&score))
    );
}

#[test]
fn each_game_the_calendar_and_other_days_are_one_tap_from_the_card() {
    for size in [vec2(320.0, 480.0), vec2(576.0, 576.0), vec2(1280.0, 720.0)] {
        let mut player = Player::on(whole_friday(), size, System::default());
        player.press("Daily");
        assert!(cheers(&player), "at {size}");
        let tap = |player: &mut Player, label: &str| {
            let control = player.find(label).unwrap();
            assert!(
                control.visible.h > control.rect.h - 0.1,
                "{label} at {size}"
            );
            seconds_of_motion(player, label);
        };
        for game in ["Link", "Match 3", "2048", "Blocks"] {
            tap(&mut player, &format!("{game}, "));
            assert_eq!(player.word(&format!("game.{}", player.game().name())), game);
            assert!(player.game().standing().status.is_over());
            player.press("Back");
        }
        tap(&mut player, "Calendar");
        player.press("25 Dec");
        tap(&mut player, "24 Dec");
        assert!(player.shows("Thursday’s four"));
        player.press("25 Dec");
        assert!(player.shows("Friday, done!"));
    }
}

#[test]
fn the_card_arrives_once_and_not_at_all_with_reduced_motion() {
    for reduced_motion in [false, true] {
        let system = System {
            reduced_motion,
            ..System::default()
        };
        let mut player = Player::on(whole_friday(), PHONE, system);
        let first = seconds_of_motion(&mut player, "Daily");
        let expected = if reduced_motion { 0.0..0.1 } else { 1.0..2.0 };
        assert!(expected.contains(&first), "{first}");
        let at_rest = player.output().shapes.clone();
        player.pause(5.0);
        assert!(player.output().shapes == at_rest);
        player.relaunch();
        assert!(seconds_of_motion(&mut player, "Daily") < 0.5);
    }
}

#[test]
fn the_wait_follows_local_midnight_and_wakes_the_app_only_when_its_words_change() {
    // It is noon in UTC.
    for (offset, hours_left) in [(0.0, 12.0), (5.75, 6.25), (-9.5, 21.5), (11.5, 0.5)] {
        let system = System {
            utc_offset: (offset * HOUR) as i32,
            ..System::default()
        };
        let mut player = Player::launch(whole_friday(), PHONE, system, NOW, 1);
        player.press("Daily");
        for hours in (1..=f64::ceil(hours_left) as u32).rev() {
            let words = match hours {
                1 => "New boards within the hour".into(),
                _ => format!("New boards in {hours} hours"),
            };
            assert!(player.shows(&words), "{words}");
            let Wake::At(time) = player.output().wake else {
                panic!("the card does not sleep until a set time");
            };
            let due = (hours_left - f64::from(hours - 1)) * HOUR;
            assert!((time - due).abs() < 0.1, "{time} is not {due}");
            player.time = time;
            player.send(&[]);
        }
        assert!(player.shows("Saturday’s four"));
        player.press("25 Dec");
        assert!(player.shows("Friday, done!") && player.lacks("Tomorrow"));
        assert!(player.find("Share this day").is_some());
    }
}
