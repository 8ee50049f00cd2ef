//! What Match 3's meters and floating points show in a game of stages.

use super::rig::{texts, Rig};
use crate::rules::match3_stages::before_a_full_bar;
use quadrille::testing::rules::match3::{Event, Match3};
use quadrille::testing::rules::Standing;

/// Returns each different reading of the meters until all is still.
fn readings(rig: &mut Rig) -> Vec<Standing> {
    let mut readings = vec![rig.standing().clone()];
    while rig.is_moving {
        rig.frame();
        readings.push(rig.standing().clone());
    }
    readings.dedup();
    readings
}

#[test]
fn the_match3_bar_fills_with_the_cascade_and_only_then_gives_its_moves() {
    for is_calm in [false, true] {
        let (game, mv) = before_a_full_bar("stages=on", |left| left == 1);
        let (before, mv) = (game.standing().clone(), game.move_text(mv));
        let mut rig = Rig::new(game);
        rig.style.calm = is_calm;
        rig.play(&mv);
        let mut expected = vec![Standing {
            moves_left: Some(0),
            ..before
        }];
        let (_, events) = rig.game.timeline::<Match3>().last_move().unwrap();
        for wave in events.iter().filter_map(Event::wave) {
            let mut next = expected[expected.len() - 1].clone();
            let climb = next.climb.as_mut().unwrap();
            climb.done = climb.length.min(climb.done + wave.points);
            next.score += wave.points;
            expected.push(next);
        }
        expected.push(rig.game.standing().clone());
        let figures = |it: Standing| (it.score, it.moves_left, it.climb);
        let mut seen = Vec::from_iter(readings(&mut rig).into_iter().map(figures));
        seen.dedup();
        assert_eq!(seen, Vec::from_iter(expected.into_iter().map(figures)));
    }
}

#[test]
fn a_match3_swap_made_before_the_new_moves_are_seen_is_taken_from_them() {
    let (game, mv) = before_a_full_bar("stages=on", |left| left == 1);
    let mut after = game.duplicate();
    after.play(mv).unwrap();
    for next in after.moves() {
        let mut rig = Rig::new(game.duplicate());
        rig.play(&game.move_text(mv));
        rig.play(&game.move_text(next));
        let readings = readings(&mut rig);
        let scored = readings.iter().find(|it| it.score > after.standing().score);
        assert_eq!(scored.unwrap().moves_left, Some(7));
    }
}

#[test]
fn floating_match3_points_are_multiplied_by_the_stage() {
    let (mut game, mv) = before_a_full_bar("stages=on", |_| true);
    game.play(mv).unwrap();
    let mut endless = crate::setup("match3", &game.board(), "");
    let mv = game.move_text(game.moves()[0]);
    endless.play_text(&mv).unwrap();
    let (_, events) = endless.timeline::<Match3>().last_move().unwrap();
    let doubled = 2 * events.iter().find_map(Event::wave).unwrap().points;
    let mut rig = Rig::new(game);
    rig.play(&mv);
    let film = rig.film();
    let first = film.iter().find_map(|it| Some(texts(it).first()?.0));
    assert_eq!(first.unwrap().trim_start_matches('+'), doubled.to_string());
}
