//! Undo and Redo in the window.

use super::{at, dealt, frames};
use quadrille::testing::app::{Event, Wake};
use quadrille::testing::rules::Status;
use quadrille::testing::ui::{Key, Phase};

#[test]
fn undo_and_redo_repeat_while_they_are_held() {
    let mut player = dealt("2048", "size=6x6");
    (0..30).for_each(|n| player.make_any(n));
    for (button, end) in [("Undo", 0), ("Redo", 30)] {
        let at = player.place(button);
        player.touch(1, Phase::Down, at);
        assert_ne!(
            player.output().wake,
            Wake::OnInput,
            "it wakes itself to repeat"
        );
        player.rest();
        player.touch(1, Phase::Up, at);
        assert_eq!(player.game().turn(), end);
    }
    let at = player.place("Undo");
    player.touch(1, Phase::Down, at);
    frames(&mut player, 0.5);
    player.touch(1, Phase::Up, at);
    assert_eq!(player.game().turn(), 29, "the release adds no step");
    player.send(&[
        Event::Key(Key::Char('u')),
        Event::KeyRepeat(Key::Char('u')),
        Event::KeyRepeat(Key::Char('z')),
    ]);
    assert_eq!(player.game().turn(), 26);
    player.send(&[
        Event::Focus(player.find("Undo").unwrap().id),
        Event::KeyRepeat(Key::Enter),
    ]);
    player.send(&[
        Event::KeyRepeat(Key::Char('n')),
        Event::KeyRepeat(Key::Char('r')),
    ]);
    assert_eq!(player.game().turn(), 25);
}

#[test]
fn redo_crosses_a_shuffle() {
    for way_across in ["Redo", "Shuffle"] {
        let mut player = at("link", "1,2,3,4/2,1,4,3/#,#,#,#/5,6,#,#/6,5,#,#", "");
        while player.game().standing().status == Status::Playing {
            player.make_any(0);
        }
        player.rest();
        player.press("Shuffle");
        for _ in 0..3 {
            player.make(
                &player
                    .game()
                    .move_text(player.game().solution().unwrap()[0]),
            );
            player.rest();
        }
        let record = player.game().record().clone();
        (0..4).for_each(|_| player.press("Undo"));
        assert_eq!(player.game().standing().status, Status::Stuck);
        [way_across, "Redo", "Redo", "Redo"]
            .into_iter()
            .for_each(|label| player.press(label));
        assert_eq!(player.game().record(), &record);
    }
}
