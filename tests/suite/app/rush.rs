//! Link against the clock: when its time runs, and when it does not.

use super::journey::on_phone;
use crate::deal;
use crate::player::Player;
use quadrille::testing::app::{Event, Wake};
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{Key, Role};

fn rushing() -> Player {
    let mut player = on_phone();
    player.sit_down(deal("link", "rush=on", 1));
    take_a_pair(&mut player);
    player
}

fn take_a_pair(player: &mut Player) {
    player.make(&player.game().move_text(player.game().moves()[0]));
}

fn wait(player: &mut Player, seconds: u32) {
    (0..10 * seconds).for_each(|_| player.pause(0.1 - 1.0 / 60.0));
}

/// In tenths of a second. A pause tells the rules of the time that has passed.
fn time_left(player: &mut Player) -> u32 {
    player.send(&[Event::Key(Key::Char('p')), Event::Key(Key::Char('p'))]);
    player.game().standing().clock.unwrap().left
}

fn shows_tiles(player: &Player) -> bool {
    let mut controls = player.output().controls.iter();
    controls.any(|control| matches!(control.role, Role::Cell(..)))
}

#[test]
fn the_clock_starts_with_the_first_pair() {
    let mut player = on_phone();
    player.sit_down(deal("link", "rush=on", 1));
    player.rest();
    assert_eq!(player.output().wake, Wake::OnInput);
    wait(&mut player, 50);
    take_a_pair(&mut player);
    assert_eq!(time_left(&mut player), 425);
    player.pause(2.0);
    player.pause(0.1);
    assert!(time_left(&mut player) < 425);
}

#[test]
fn the_time_between_two_pairs_is_recorded_before_the_second() {
    let mut player = rushing();
    wait(&mut player, 10);
    take_a_pair(&mut player);
    let moves = player.game().record().moves.iter();
    let moves: Vec<_> = moves.map(|&mv| player.game().move_text(mv)).collect();
    assert_eq!((moves.len(), &*moves[1]), (3, "wait:100"));
    assert!((349..=350).contains(&time_left(&mut player)));
}

#[test]
fn every_way_of_leaving_hides_the_board_and_stops_the_clock() {
    let ways: [fn(&mut Player); 5] = [
        |player| player.press("Pause"),
        |player| player.key(Key::Char('p')),
        |player| player.send(&[Event::Hidden, Event::Shown]),
        |player| {
            player.press("Menu");
            player.key(Key::Back);
        },
        Player::relaunch,
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let mut player = rushing();
        assert!(shows_tiles(&player));
        leave(&mut player);
        player.rest();
        assert!(player.shows("Paused") && !shows_tiles(&player), "{index}");
        assert_eq!(player.output().wake, Wake::OnInput, "{index}");
        let before = player.game().standing().clock;
        wait(&mut player, 100);
        player.key(Key::Char('p'));
        assert!(shows_tiles(&player), "{index}");
        assert!(
            time_left(&mut player) + 1 >= before.unwrap().left,
            "{index}"
        );
    }
}

#[test]
fn time_runs_out_untouched_and_the_app_then_sleeps() {
    let mut player = rushing();
    wait(&mut player, 42);
    assert_eq!(player.game().standing().status, Status::Playing);
    wait(&mut player, 1);
    assert!(player.game().standing().status.is_over());
    player.rest();
    assert_eq!(player.output().wake, Wake::OnInput);
    player.relaunch();
    assert!(player.game().standing().status.is_over());
}

#[test]
fn no_screen_shows_the_board_while_the_clock_is_stopped() {
    let mut player = rushing();
    player.key(Key::Char('p'));
    for label in ["Menu", "More"] {
        player.press(label);
        assert!(player.lacks_button("title.replay") && player.lacks_button("title.review"));
    }
}

#[test]
fn time_cannot_be_taken_back() {
    let mut player = rushing();
    player.key(Key::Char('u'));
    assert!(player.game().turn() == 1 && player.lacks_button("button.undo"));
}

#[test]
fn the_chain_drains_as_time_passes_and_shows_what_the_next_pair_scores() {
    let chain = |player: &Player| {
        let mut labels = player.labels().into_iter();
        labels.find(|label| label.starts_with("Chain")).unwrap()
    };
    let mut player = on_phone();
    player.sit_down(deal("link", "rush=on", 1));
    let at_first = chain(&player);
    (0..4).for_each(|_| take_a_pair(&mut player));
    wait(&mut player, 1);
    assert_ne!(chain(&player), at_first);
    wait(&mut player, 5);
    assert_eq!(chain(&player), at_first);
}

#[test]
fn the_result_waits_for_the_tapping_to_stop_and_counts_the_boards_cleared() {
    let mut player = rushing();
    let (deal, board) = (player.game().deal_identity(), player.cell("c5"));
    while !player.game().standing().status.is_over() {
        player.pause(0.05);
    }
    for _ in 0..6 {
        player.pause(0.35);
        player.tap(board);
        assert!(player.lacks_button("button.play-again"));
    }
    player.rest();
    assert!(player.game().deal_identity() == deal && player.shows("0 boards cleared"));
}
