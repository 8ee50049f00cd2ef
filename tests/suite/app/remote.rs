//! Everything can be done with a remote's six keys, and with a gamepad.

use crate::player::Player;
use crate::tour;
use quadrille::testing::app::{Event, Pad, System, Wake};
use quadrille::testing::rules::blocks::Placement;
use quadrille::testing::rules::{Direction, Status};
use quadrille::testing::ui::{vec2, Control, Key, Role, Vec2};
use std::collections::{BTreeMap, BTreeSet};

const ARROWS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn is_cell(control: &Control) -> bool {
    matches!(control.role, Role::Cell(..))
}

fn takes_arrows(player: &Player) -> bool {
    player
        .output()
        .controls
        .iter()
        .any(|it| it.role == Role::ViewButton && it.label == player.word("slide.left"))
        && player
            .output()
            .controls
            .iter()
            .any(|it| is_cell(it) && it.enabled)
}

/// Returns the arrows that lead from the focus to each control. The focus is put back on a control that has been
/// reached, so that every arrow can be tried from it. An arrow that only scrolls is pressed again.
fn ways(player: &mut Player) -> BTreeMap<u32, Vec<Key>> {
    let start = player.output().focus.expect("something has the focus");
    let (mut ways, mut waiting) = (BTreeMap::from([(start, Vec::new())]), vec![start]);
    while let Some(from) = waiting.pop() {
        let is_slider = player
            .output()
            .controls
            .iter()
            .any(|it| it.id == from && it.role == Role::Slider);
        for (x, y) in ARROWS
            .into_iter()
            .filter(|arrow| !is_slider || arrow.0 == 0)
        {
            player.send(&[Event::Focus(from), Event::Key(Key::Arrow(x, y))]);
            let mut way = [ways[&from].clone(), vec![Key::Arrow(x, y)]].concat();
            let mut before = Vec::new();
            while player.output().focus == Some(from) && before != player.output().controls {
                before.clone_from(&player.output().controls);
                player.key(Key::Arrow(x, y));
                way.push(Key::Arrow(x, y));
            }
            ways.entry(player.output().focus.unwrap())
                .or_insert_with_key(|&id| {
                    waiting.insert(0, id);
                    way
                });
        }
    }
    player.send(&[Event::Focus(start)]);
    ways
}

fn assert_every_control_is_reached(size: Vec2, locale: &str) {
    let system = System {
        locale: locale.into(),
        ..System::default()
    };
    let mut faults = Vec::new();
    tour::walk(size, system, |name, player| {
        let is_steered = takes_arrows(player);
        // There OK puts the card away, and an arrow does so by making a move.
        if is_steered && player.output().controls.iter().any(|it| it.is_primary) {
            return;
        }
        player.send(&[Event::Key(if is_steered {
            Key::Enter
        } else {
            Key::Arrow(0, 1)
        })]);
        assert!(
            player.output().focus.is_some(),
            "{name}: {:?}",
            player.labels()
        );
        let reached = BTreeSet::from_iter(ways(player).into_keys());
        let controls = &player.output().controls;
        // A board that takes the arrows is one stop, and its own arrow buttons say what the keys do.
        let is_needed = |it: &&Control| {
            it.takes_focus()
                && !it.is_passed_by
                && !(is_steered && (is_cell(it) || it.role == Role::ViewButton))
        };
        let missed = controls
            .iter()
            .filter(is_needed)
            .filter(|it| !reached.contains(&it.id));
        faults.extend(missed.map(|it| format!("{name}: {}", it.label)));
        player.drop_focus();
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_arrows_reach_every_control_of_every_screen_on_a_television() {
    assert_every_control_is_reached(vec2(960.0, 540.0), "en");
}

#[test]
fn the_arrows_reach_every_control_of_every_screen_on_a_mirrored_phone() {
    assert_every_control_is_reached(vec2(360.0, 780.0), "ar");
}

impl Player {
    /// A touch on nothing takes the keyboard's focus away.
    fn drop_focus(&mut self) {
        use quadrille::testing::ui::Phase;
        for phase in [Phase::Down, Phase::Cancel] {
            self.touch(9, phase, vec2(-9.0, -9.0));
        }
    }

    /// Goes to a control by the arrows, and presses OK.
    fn click(&mut self, label: &str) {
        self.settle();
        if self.output().focus.is_none() {
            self.key(Key::Arrow(0, 1));
        }
        self.place(label);
        let id = self.find(label).unwrap().id;
        for key in ways(self).remove(&id).unwrap() {
            self.key(key);
        }
        assert_eq!(self.output().focus, Some(id), "{label}");
        self.key(Key::Enter);
        self.settle();
    }

    fn make_by_remote(&mut self, mv: &str) {
        if let Ok(direction) = mv.parse::<Direction>() {
            let (x, y) = direction.delta();
            self.key(Key::Arrow(x, y));
        } else if let Ok(placement) = mv.parse::<Placement>() {
            let (_, middle) = self.piece_and_target(placement);
            let at = middle / self.output().scale - 1.0;
            let cell = self
                .output()
                .controls
                .iter()
                .find(|it| is_cell(it) && it.rect.contains(at));
            let cell = cell.unwrap().label[..3].to_string();
            self.click(&format!("Piece {}", placement.slot + 1));
            self.click(&cell);
        } else {
            mv.split('-')
                .for_each(|cell| self.click(&format!("{cell} ")));
        }
        self.settle();
    }
}

#[test]
fn a_level_of_each_game_is_won_and_left_by_remote() {
    for game in ["link", "match3", "2048", "blocks"] {
        let mut player = Player::new();
        player.sit_down(crate::deal(game, "level=1", 1));
        for mv in player.game().solution().unwrap() {
            player.make_by_remote(&player.game().move_text(mv));
        }
        assert_eq!(player.game().standing().status, Status::Won, "{game}");
        player.rest();
        player.key(Key::Enter);
        player.settle();
        assert_eq!(player.game().turn(), 0, "OK leads on to the next level");
        while player.can_go_back() {
            player.key(Key::Back);
        }
        assert!(player.shows("Workshop"));
    }
}

#[test]
fn ok_takes_the_arrows_from_2048_to_the_buttons_and_back() {
    let mut player = Player::new();
    player.system.is_television = true;
    player.sit_down(crate::deal("2048", "size=8x8", 1));
    player.key(Key::Arrow(-1, 0));
    assert!(player.shows("Press OK to get to the buttons"));
    player.rest();
    player.key(Key::Arrow(0, 1));
    assert!(
        player.lacks("Press OK to get to the buttons"),
        "it is said once"
    );
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert_eq!(player.game().turn(), 1);
    player.key(Key::Arrow(0, -1));
    player.key(Key::Enter);
    assert_eq!(player.game().turn(), 1, "going to the board makes no move");
    player.key(Key::Arrow(1, 0));
    assert_eq!(player.game().turn(), 2);
    for key in [Key::Enter, Key::Back, Key::Arrow(-1, 0)] {
        player.key(key);
    }
    assert_eq!(
        player.game().turn(),
        3,
        "Back leads from the buttons to the board"
    );
}

fn hold(player: &mut Player, buttons: u32, x: f32) {
    player.send(&[Event::Pad(Pad {
        buttons,
        stick: vec2(x, 0.0),
    })]);
}

#[test]
fn a_gamepads_stick_presses_once_repeats_when_held_and_lets_the_game_sleep() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "size=8x8", 1));
    for x in [0.5, 0.7, 0.55, 0.65, 0.0] {
        hold(&mut player, 0, x);
    }
    assert_eq!(player.game().turn(), 1);
    hold(&mut player, 0, -1.0);
    player.pause(0.5);
    assert_eq!(player.game().turn(), 3);
    hold(&mut player, 1 << 2, 0.0);
    hold(&mut player, 0, 0.0);
    assert_eq!(player.game().turn(), 2, "the left button undoes");
    player.rest();
    assert_eq!(player.output().wake, Wake::OnInput);
    player.send(&[Event::Hidden]);
    hold(&mut player, 1 << 15, 0.0);
    player.pause(1.0);
    assert_eq!(
        player.game().turn(),
        2,
        "a window in the background ignores the gamepad"
    );
}

#[test]
fn full_screen_and_orientation_are_offered_only_where_they_work() {
    let mut player = Player::new();
    player.press("Settings");
    assert!(player.lacks("Full screen") && player.lacks("Orientation"));
    (
        player.system.can_fill_screen,
        player.system.can_lock_orientation,
    ) = (true, true);
    player.send(&[]);
    player.press("Orientation: Portrait");
    player.press("Full screen");
    player.relaunch();
    assert_eq!(
        (player.output().is_full_screen, player.output().orientation),
        (true, "portrait")
    );
    player.send(&[Event::LeftFullScreen]);
    assert!(!player.output().is_full_screen);
    player.key(Key::FullScreen);
    assert!(player.output().is_full_screen);
}

fn focused(player: &Player) -> &str {
    let output = player.output();
    let control = output
        .controls
        .iter()
        .find(|it| Some(it.id) == output.focus);
    control.map_or("nothing", |it| &it.label)
}

#[test]
fn a_television_always_shows_the_focus_and_back_returns_it() {
    let mut player = on_television();
    assert!(focused(&player).starts_with("Start here"));
    for card in ["Blocks", "2048", "Medley", "Settings"] {
        player.click(card);
        if player.shows("Got it") {
            assert_eq!(focused(&player), "Got it");
            player.key(Key::Enter);
        }
        player.key(Key::Arrow(-1, 0));
        player.key(Key::Back);
        assert!(focused(&player).starts_with(card), "{}", focused(&player));
    }
    player.send(&[Event::Open("match3".into())]);
    player.click("c3 ");
    player.key(Key::Char('m'));
    player.key(Key::Back);
    assert!(focused(&player).starts_with("c3 "), "{}", focused(&player));
}

#[test]
fn a_piece_takes_the_focus_to_the_board_and_back_to_the_tray() {
    let mut player = Player::new();
    player.sit_down(crate::deal("match3", "", 1));
    player.key(Key::Arrow(0, 1));
    player.open(&*crate::deal("blocks", "", 1));
    assert!(focused(&player).starts_with("Piece 1"));
    player.key(Key::Enter);
    assert!(focused(&player).starts_with("b8 "), "{}", focused(&player));
    player.key(Key::Enter);
    assert_eq!(player.game().turn(), 1);
    assert!(
        focused(&player).starts_with("Piece 2"),
        "{}",
        focused(&player)
    );
}

fn on_television() -> Player {
    let system = System {
        is_television: true,
        ..System::default()
    };
    Player::on(Default::default(), vec2(960.0, 540.0), system)
}

#[test]
fn lessons_speak_of_keys_to_a_remote_and_of_touch_to_a_finger() {
    for (game, by_keys, by_touch) in [
        ("link", "Pick two", "Tap two"),
        ("2048", "Press an arrow", "Swipe"),
        ("blocks", "Pick a piece", "Drag a piece"),
    ] {
        for (mut player, words) in [(on_television(), by_keys), (Player::new(), by_touch)] {
            player.send(&[Event::Open(game.into())]);
            player.settle();
            assert!(player.shows(words), "{:?}", player.labels());
        }
    }
}

#[test]
fn the_focus_begins_where_ok_does_something_and_spoils_nothing() {
    let mut player = on_television();
    let game = quadrille::testing::catalog::find("link")
        .unwrap()
        .ruleset
        .setup(".,#,1/1,2,2", "", 1);
    player.open(&*game.unwrap());
    assert!(focused(&player).starts_with("c1 "), "{}", focused(&player));

    let mut player = on_television();
    for step in ["Workshop", "New Link level", "An empty board"] {
        player.click(step);
    }
    assert_eq!(focused(&player), "Try it");
    player.click("Try it");
    player.key(Key::Back);
    player.settle();
    assert_eq!(focused(&player), "Try it");
}

#[test]
fn the_focus_shows_again_after_a_game_of_slides_on_any_device() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "level=1", 1));
    for mv in player.game().solution().unwrap() {
        player.make_by_remote(&player.game().move_text(mv));
    }
    player.rest();
    assert!(focused(&player).starts_with("Next"), "{}", focused(&player));
}

#[test]
fn back_takes_one_small_step_at_a_time() {
    let mut player = on_television();
    player.sit_down(crate::deal("2048", "", 1));
    for key in [
        Key::Enter,
        Key::Char('m'),
        Key::Back,
        Key::Back,
        Key::Arrow(-1, 0),
        Key::Arrow(1, 0),
    ] {
        player.key(key);
    }
    assert!(
        player.game().turn() > 0,
        "from the menu to its button, and then to the board"
    );

    for game in ["link", "match3", "blocks"] {
        player.open(&*crate::deal(game, "level=1", 1));
        player.rest();
        for (key, picked) in [(Key::Enter, 1), (Key::Back, 0)] {
            player.key(key);
            player.rest();
            let controls = player.output().controls.iter();
            assert_eq!(
                controls.filter(|it| it.selected == Some(true)).count(),
                picked
            );
            assert!(player.shows("Hint"), "{game}");
        }
    }
    player.click("Piece 1");
    player.key(Key::Enter);
    assert_eq!(player.game().turn(), 1, "the focus went to a free cell");
}

#[test]
fn back_from_a_level_leads_to_its_place_on_the_map() {
    let mut player = on_television();
    player.click("Journey");
    (0..6).for_each(|_| player.key(Key::Arrow(0, -1)));
    let level = focused(&player).to_string();
    player.key(Key::Enter);
    player.rest();
    player.key(Key::Back);
    player.settle();
    assert_eq!(focused(&player), level);
}

#[test]
fn ok_as_the_first_key_begins_play_by_keys() {
    let mut player = Player::new();
    player.key(Key::Enter);
    player.rest();
    assert!(player.shows("Pick two") && player.output().focus.is_some());
}
