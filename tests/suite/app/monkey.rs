//! Random input through every screen.

use crate::player::Player;
use crate::{effort, rows};
use quadrille::testing::app::{Effect, Event, Wake};
use quadrille::testing::catalog;
use quadrille::testing::rules::match3::FRUIT;
use quadrille::testing::rules::{Cell, Rng};
use quadrille::testing::store::{code, Help};
use quadrille::testing::ui::{vec2, Figure, Key, Phase, Role, Touch};
use std::collections::BTreeSet;

fn random_event(player: &mut Player, rng: &mut Rng) -> Event {
    let (controls, scale) = (&player.output().controls, player.output().scale);
    let buttons: Vec<_> = controls
        .iter()
        .filter(|control| control.role == Role::Button)
        .collect();
    let control = if rng.below(2) == 0 {
        rng.pick(&buttons)
    } else {
        controls.get(rng.below(controls.len().max(1)))
    };
    let anywhere = vec2(rng.below(1200) as f32, rng.below(1200) as f32) / 1000.0 * player.size
        - 0.1 * player.size;
    let (at, id) = control
        .filter(|_| rng.below(4) > 0)
        .map_or((anywhere, 0), |control| {
            (control.rect.centre() * scale, control.id)
        });
    let letters: Vec<char> = "wasd123uyhnrmc?+-x".chars().collect();
    match rng.below(100) {
        0..55 => {
            let phase = [
                Phase::Down,
                Phase::Down,
                Phase::Move,
                Phase::Up,
                Phase::Up,
                Phase::Up,
                Phase::Cancel,
            ][rng.below(7)];
            Event::Touch(Touch {
                id: [0, 0, 1, 2, Touch::MOUSE][rng.below(5)],
                phase,
                at,
            })
        }
        55..72 => Event::Activate(id),
        72..75 => Event::Focus(id),
        75..85 => Event::Key(
            [
                Key::Arrow(1, 0),
                Key::Arrow(-1, 0),
                Key::Arrow(0, 1),
                Key::Arrow(0, -1),
                Key::Tab,
                Key::BackTab,
                Key::Enter,
            ][rng.below(7)],
        ),
        85..92 => Event::Key(Key::Char(rng.pick(&letters).unwrap())),
        92..94 => Event::Key(Key::Back),
        94..97 => Event::Wheel(at, rng.below(11) as f32 - 5.0),
        97 => [Event::Hidden, Event::Shown][rng.below(2)].clone(),
        _ => match player
            .effects
            .drain(..)
            .rfind(|effect| matches!(effect, Effect::Share { .. } | Effect::Export { .. }))
        {
            Some(Effect::Share { link, .. }) => Event::Open(link),
            Some(Effect::Export { text, .. }) => Event::File(text.into()),
            _ if rng.below(10) == 0 => Event::Open(short_race(rng)),
            _ => Event::Shown,
        },
    }
}

/// Random input seldom gets to the end of a game, and so to what follows a race.
fn short_race(rng: &mut Rng) -> String {
    let (name, keys) = rng.pick(&crate::MODES).unwrap();
    let mut ghost = crate::deal(name, keys, 1);
    crate::wander(&mut *ghost, 1, rng);
    code::of_race(
        &*ghost,
        Help::Assisted,
        &catalog::find(name).unwrap().ruleset,
    )
}

/// Random input seldom finds these screens, so some runs start on one.
fn go_to_a_rare_screen(player: &mut Player, seed: u64, rng: &mut Rng) {
    let way: &[&str] = match seed % 10 {
        0 => &["Daily", "Calendar"],
        1 => &["Menu", "More", "Race"],
        2 => &["Compare"],
        3 => &["Menu", "Race"],
        4 => &[
            "Workshop",
            [
                "New Link level",
                "New Match 3 level",
                "New 2048 level",
                "New Blocks level",
            ][rng.below(4)],
            "An empty board",
        ],
        5 => &["Medley"],
        6 => &["Journey", "Village"],
        7 => &["You", "Players"],
        _ => &[],
    };
    if (1..=3).contains(&(seed % 10)) {
        let code = short_race(rng);
        let own = crate::deal("link", "level=3", seed);
        match seed % 10 {
            1 => player.sit_down(own),
            _ => player.send(&[Event::Open(code)]),
        }
        player.rest();
        player.make_any(0);
        // While its clock runs, Rush lets nobody look back.
        if player.game().standing().clock.is_some() {
            return;
        }
    }
    player.follow(way);
}

/// At rest, each cell shows a picture or a number exactly where the rules hold something.
fn assert_drawn_as_held(player: &Player) {
    let (output, Some(game)) = (player.output(), player.app.game()) else {
        return;
    };
    // A drill or a draft may lie over the open game, and has a board of its own.
    if player.find(player.word("button.menu")).is_none() {
        return;
    }
    let board = rows(&game.board());
    for control in output
        .controls
        .iter()
        .filter(|control| matches!(control.role, Role::Cell(..)) && control.visible == control.rect)
    {
        let cell: Cell = control.label.split(' ').next().unwrap().parse().unwrap();
        let (held, near) = (
            &board[cell.y as usize][cell.x as usize],
            0.13 * control.rect.w,
        );
        let here = output.shapes.iter().filter(|shape| {
            shape.rect.centre().distance(control.rect.centre()) < near
                && shape.rect.w < 1.2 * control.rect.w
        });
        let sprite = |wanted: &str| {
            here.clone()
                .any(|shape| matches!(shape.figure, Figure::Sprite { sprite, .. } if sprite.name() == wanted))
        };
        // After a comma a label tells of ice, a cage or a flag's number.
        let (named, remarks) = control
            .label
            .split_once([',', '،', '，', '、'])
            .unwrap_or((&control.label, ""));
        let has_the_named_face = || {
            here.clone().any(|shape| match shape.figure {
                Figure::Sprite { sprite, .. } if !["hand", "cage"].contains(&sprite.name()) => {
                    named.ends_with(player.word(&format!("face.{}", sprite.name())))
                }
                _ => false,
            })
        };
        let mut texts = here.clone().filter_map(|shape| match &shape.figure {
            Figure::Text { text, .. } => Some(text),
            _ => None,
        });
        // A puzzle's tile to come is drawn as a ghost, and is listed with its cell.
        let is_coming = |number: &str| {
            let mut others = output.controls.iter().filter(|it| it.id != control.id);
            others.any(|it| it.label.contains(&cell.to_string()) && it.label.contains(number))
        };
        let is_right = match (game.name(), held.as_bytes()[0]) {
            // A bee and its fruit share the cell, so neither is in the middle.
            ("match3", _) if held.contains('w') => output.shapes.iter().any(|shape| {
                let is_bee = matches!(shape.figure, Figure::Sprite { sprite, .. } if sprite.name() == "honeybee");
                is_bee && control.rect.contains(shape.rect.centre())
            }),
            ("match3", kind @ b'1'..=b'7') => sprite(FRUIT[usize::from(kind - b'1')]),
            ("link" | "2048", b'#') => sprite("stone"),
            ("link", first) => (first != b'.') == has_the_named_face(),
            ("2048", b'.') => texts.all(|text| text.parse::<u64>().is_err() || remarks.contains(&**text) || is_coming(text)),
            ("2048", _) => texts.any(|text| text == held.trim_end_matches('i')),
            ("blocks", first) => {
                let facets = here
                    .filter(|shape| shape.color.0[3] == 255 && shape.rect.h < shape.rect.w - 0.01);
                (first != b'.') == (facets.count() >= 2)
            }
            _ => true,
        };
        assert!(
            is_right,
            "{} {}: {cell} holds {held}, among {:?}",
            game.name(),
            game.mode(),
            player.labels()
        );
    }
}

#[test]
fn no_input_breaks_the_app_or_traps_the_player() {
    const SIZES: [(f32, f32); 7] = [
        (320.0, 480.0),
        (360.0, 640.0),
        (640.0, 360.0),
        (1280.0, 720.0),
        (2160.0, 3840.0),
        (1.0, 1.0),
        (90.0, 900.0),
    ];
    let (mut headings, mut moves) = (BTreeSet::new(), 0);
    let mut boards_read = 0;
    for seed in 0..effort(6, 1000) {
        let (mut player, mut rng, mut events) = (Player::new(), Rng::new(seed), 0);
        go_to_a_rare_screen(&mut player, seed, &mut rng);
        while events < 10_000 {
            let batch: Vec<Event> = (0..1 + rng.below(3))
                .map(|_| random_event(&mut player, &mut rng))
                .collect();
            events += batch.len();
            player.send(&batch);
            headings.extend(
                player
                    .output()
                    .controls
                    .iter()
                    .find(|control| control.role == Role::Heading)
                    .map(|control| control.label.clone()),
            );
            match rng.below(400) {
                0..4 => player.size = SIZES[rng.below(SIZES.len())].into(),
                4..10 => player.time += [0.5, 3.0, 90_000.0, -40.0][rng.below(4)],
                10 => {
                    let before = player.app.game().map(|game| game.record().clone());
                    player.relaunch();
                    assert!(
                        player.memory.is_full.get()
                            || player.app.game().map(|game| game.record()) == before.as_ref(),
                        "seed {seed}"
                    );
                }
                11..16 if player.size.x >= 320.0 => {
                    player.send(&[Event::Hidden, Event::Shown]);
                    if player.output().wake != Wake::NextFrame {
                        assert_drawn_as_held(&player);
                        boards_read += usize::from(player.output().board.is_some());
                    }
                }
                16 => {
                    (0..40)
                        .take_while(|_| player.can_go_back() && (player.key(Key::Back), true).1)
                        .count();
                    assert!(!player.can_go_back(), "seed {seed}: there is no way home");
                }
                _ => {}
            }
        }
        moves += player
            .app
            .store()
            .places()
            .iter()
            .map(|(_, entry)| entry.state.moves)
            .sum::<usize>();
    }
    assert!(boards_read > 20, "only {boards_read} boards came to rest");
    for rare in ["Calendar", "Race a friend", "Side by side", "Rematch"] {
        assert!(headings.contains(rare), "{rare} was never seen");
    }
    println!("{moves} moves; headings {headings:?}");
    assert!(
        moves > 200 && headings.len() >= 18,
        "{moves} moves, {headings:?}"
    );
}
