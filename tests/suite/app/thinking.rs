//! The coach and the dealers think off the frame, give the same answers there, and stop when nobody waits.

use super::{dealt, frames};
use crate::player::Player;
use crate::{deal, wander, MODES};
use quadrille::testing::app::{Event, Wake};
use quadrille::testing::catalog;
use quadrille::testing::coach::{Prospect, Review};
use quadrille::testing::rules::{Game, Rng};
use quadrille::testing::ui::Key;

/// Returns what a screen reader is told of the hint.
fn hint(player: &mut Player) -> String {
    player.key(Key::Char('h'));
    assert!(player.shows("Thinking"), "the frame itself found the hint");
    while player.shows("Thinking") {
        player.send(&[]);
        std::thread::yield_now();
    }
    player.output().announcement.clone()
}

fn own_advice(game: &dyn Game) -> String {
    game.move_text(
        (catalog::find(game.name()).unwrap().coach)()
            .advise(game)
            .mv,
    )
}

#[test]
fn the_mind_follows_moves_and_undos_and_hints_as_text_mode_does() {
    for (seed, (name, keys)) in (0..)
        .zip(MODES)
        .filter(|it| !it.1 .1.contains("rush"))
        .step_by(3)
    {
        let (mut player, mut rng) = (dealt(name, keys), Rng::new(seed));
        // A coach remembers a puzzle's line, so one serves the whole game, as in text mode.
        let mut coach = (catalog::find(name).unwrap().coach)();
        for _ in 0..6 {
            if player.game().moves().len() < 2 {
                break;
            }
            let advice = coach.advise(player.game());
            let expected = match advice.prospect {
                Prospect::Lost => "no way".into(),
                _ => format!("{}:", player.game().move_text(advice.mv)),
            };
            assert!(hint(&mut player).contains(&expected), "{name} {keys}");
            if player.game().turn() > 0 && rng.below(2) == 0 {
                player.key(Key::Char('u'));
                player.settle();
            }
            player.make_any(rng.below(9));
        }
    }
}

#[test]
fn the_real_thread_gives_the_same_hint() {
    let mut player = dealt("match3", "");
    player.use_real_thread();
    let expected = format!("{}:", own_advice(player.game()));
    assert!(hint(&mut player).contains(&expected));
}

fn reviewing_a_long_game() -> Player {
    let mut game = deal("2048", "size=6x6", 1);
    wander(&mut *game, 900, &mut Rng::new(1));
    let mut player = Player::new();
    player.sit_down(game);
    player.choose("Review");
    player.pause(0.35);
    player.tap(player.place("Show me"));
    frames(&mut player, 0.05);
    assert!(player.shows("Reviewing"));
    player
}

/// Returns whether the mind works on once a frame has passed.
fn works_on(player: &mut Player) -> bool {
    player.send(&[]);
    let before = player.mind.busy_frames;
    player.mind.work();
    player.mind.busy_frames > before
}

#[test]
fn a_review_stops_when_it_is_left_and_the_game_then_sleeps() {
    let mut player = reviewing_a_long_game();
    assert!(works_on(&mut player));
    player.key(Key::Back);
    assert!(!works_on(&mut player));
    player.rest();
    assert!(player.output().wake != Wake::NextFrame && !works_on(&mut player));
}

#[test]
fn a_review_waits_while_the_app_is_hidden_and_ends_as_in_text_mode() {
    let mut player = reviewing_a_long_game();
    player.send(&[Event::Hidden]);
    assert!(!works_on(&mut player) && player.output().wake == Wake::OnInput);
    player.send(&[Event::Shown]);
    assert!(works_on(&mut player));
    player.settle();
    let review = Review::new(player.game(), (catalog::find("2048").unwrap().coach)()).finish();
    for (grade, count) in ["Best", "Good", "Mistakes"].into_iter().zip(review.counts) {
        assert!(
            player.labels().contains(&format!("{grade}: {count}")),
            "{:?}",
            player.labels()
        );
    }
}

#[test]
fn a_daily_is_dealt_off_the_frame_and_back_gives_it_up() {
    let mut player = Player::new();
    player.press("Daily");
    player.pause(0.35);
    player.tap(player.place("Link, "));
    assert!(works_on(&mut player) && player.app.game().is_none());
    player.key(Key::Back);
    assert!(!works_on(&mut player));
    player.settle();
    player.press("Link, ");
    assert_eq!(
        player.game().record(),
        deal("link", "daily=2026-12-25", 0).record()
    );
}

#[test]
fn the_next_stage_is_dealt_before_the_last_pair_is_linked() {
    let mut player = dealt("link", "stages=on");
    let (mut plain, line) = (player.game().duplicate(), player.game().solution().unwrap());
    for (index, &mv) in line.iter().enumerate() {
        player.settle();
        assert_eq!(
            player.mind.busy_frames,
            usize::from(index + 1 == line.len())
        );
        player.make(&plain.move_text(mv));
        plain.play(mv).unwrap();
    }
    assert_eq!(player.game().record(), plain.record());

    // What was prepared is what is played, and an undo drops it.
    let mut supply = plain.record().supplies[0].clone();
    supply.line.clear();
    for is_undone in [false, true] {
        let mut game = deal("link", "stages=on", 1);
        line[..line.len() - 1]
            .iter()
            .for_each(|&mv| game.play(mv).unwrap());
        let last = game.move_to_prepare().unwrap();
        game.prepare(last, supply.clone());
        if is_undone {
            game.undo().and_then(|()| game.redo()).unwrap();
        }
        game.play(last).unwrap();
        assert_eq!(game.record().supplies[0] == supply, !is_undone);
    }
}
