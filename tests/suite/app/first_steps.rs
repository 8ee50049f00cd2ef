//! What a player meets on first coming to a lesson, a sheet, a review or a long wait.

use super::journey::on_phone;
use crate::deal;
use crate::player::{open_store, Player};
use quadrille::testing::app::Event as Input;
use quadrille::testing::catalog::find;
use quadrille::testing::coach::Review;
use quadrille::testing::rules::blocks::Placement;
use quadrille::testing::rules::match3::{Event, Match3};
use quadrille::testing::rules::{Game, Move};
use quadrille::testing::store::{code, Memory, Step};
use quadrille::testing::ui::{Key, Role, Touch};

#[test]
fn the_first_swap_that_is_taught_in_a_level_counts_for_its_goal() {
    let collects = |game: &dyn Game, mv: u32| {
        let mut game = game.duplicate();
        game.play(mv).unwrap();
        let (_, events) = game.timeline::<Match3>().last_move().unwrap();
        !events
            .iter()
            .find_map(Event::wave)
            .unwrap()
            .collected
            .is_empty()
    };
    let (lesson, mut seen) = (find("match3").unwrap().about().lesson, 0);
    for game in (0..20).map(|seed| deal("match3", "level=1", seed)) {
        if game.moves().into_iter().any(|mv| collects(&*game, mv)) {
            assert!(lesson(&*game, 0).into_iter().all(|mv| collects(&*game, mv)));
            seen += 1;
        }
    }
    assert!(seen >= 5);
}

#[test]
fn ok_twice_turns_a_piece_and_places_nothing() {
    let mut player = on_phone();
    player.sit_down(crate::setup(
        "blocks",
        &[".,.,.,.,."; 5].join("/"),
        "rotate=on tray=xxx+x+x",
    ));
    player.skip_news();
    for key in [Key::Arrow(0, 1), Key::Enter, Key::Enter] {
        player.key(key);
        player.settle();
    }
    assert_eq!(player.game().turn(), 0);
    for key in [Key::Arrow(0, -1), Key::Enter] {
        player.key(key);
        player.settle();
    }
    assert_eq!(Placement::unpack(player.game().record().moves[0]).turns, 1);
}

#[test]
fn a_tap_on_a_questions_words_leaves_it_open_and_one_above_closes_it() {
    let mut player = on_phone();
    player.press("Medley");
    player.skip_news();
    player.choose("Give up");
    let heading = |player: &Player| {
        let mut controls = player.output().controls.iter();
        let found = controls.find(|it| it.role == Role::Heading && it.label.contains("board up"));
        found.map(|it| it.rect.centre() * player.output().scale)
    };
    // A tap is ignored at first, as it is on anything that has only just come up.
    (0..2).for_each(|_| player.pause(0.5));
    let place = heading(&player).unwrap();
    player.tap(place);
    player.rest();
    assert!(heading(&player).is_some());
    player.tap(place.with_y(0.5 * place.y));
    player.rest();
    assert!(heading(&player).is_none());
}

#[test]
fn a_review_explains_five_mistakes_where_there_are_many() {
    let kind = find("blocks").unwrap();
    let mut with_many = 0;
    for seed in 0..6 {
        let mut game = deal("blocks", "trays=friendly combo=on", seed);
        while !game.moves().is_empty() {
            let moves = game.moves();
            game.play(moves[7 * game.turn() % moves.len()]).unwrap();
        }
        let review = Review::new(&*game, (kind.coach)()).finish();
        let counted = review.counts[2] + review.counts[3];
        assert_eq!(review.mistakes.len(), counted);
        let blunders = review.notes.iter().filter(|it| it.cost >= 0.25);
        assert_eq!(blunders.count(), review.counts[3]);
        if counted >= 7 {
            assert_eq!(review.notes.len(), 5, "seed {seed}");
            with_many += 1;
        }
    }
    assert!(with_many > 0);
}

#[test]
fn a_hint_that_promises_a_cascade_marks_fruit_that_will_match() {
    let (kind, mut seen) = (find("match3").unwrap(), 0);
    for seed in 0..60 {
        let game = deal("match3", "", seed);
        let claim = (kind.coach)().advise(&*game).claim;
        if claim.kind() == "cascades" {
            let board = game.timeline::<Match3>().now().squares();
            let fruit = Vec::from_iter(claim.cells().iter().map(|&cell| board[cell].item));
            let has_two_twins = |one| fruit.iter().filter(|&it| it == one).count() >= 3;
            assert!(fruit.iter().all(has_two_twins), "seed {seed}: {fruit:?}");
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_long_history_asks_for_a_moment_that_can_be_left() {
    let mut store = open_store(&Memory::default(), 1);
    for seed in 0..3500 {
        let mut save = store.start_random(deal("2048", "", seed));
        let mv = save.game().moves()[0];
        store.step(&mut save, Step::Play(mv)).unwrap();
        store.close(save);
    }
    let mut player = Player::new();
    let mut after_a_moment = |way: &[&str], event: &dyn Fn(&Player) -> Input| {
        player.go_home();
        player.follow(way);
        player.send(&[event(&player)]);
        assert!(player.shows("One moment"), "{:?}", player.labels());
        player.settle();
        assert!(player.lacks("One moment"));
        (player.labels().join("|"), format!("{:?}", player.effects))
    };
    let backup = store.export().unwrap().0.into_bytes();
    let press = |label| move |it: &Player| Input::Activate(it.find(label).unwrap().id);
    assert!(after_a_moment(&[], &|_| Input::File(backup.clone()))
        .0
        .contains("3,500"));
    assert!(after_a_moment(&["You"], &press("History"))
        .0
        .contains("Watch"));
    assert!(after_a_moment(&["You", "Settings"], &press("Export"))
        .1
        .contains("Export {"));

    player.relaunch();
    player.go_home();
    player.follow(&["You"]);
    player.send(&[press("History")(&player)]);
    player.send(&[]);
    assert!(player.shows("One moment") && player.find("History").is_none());
    player.key(Key::Back);
    player.settle();
    assert!(player.lacks("One moment") && player.lacks("Watch") && player.shows("History"));
}

#[test]
fn a_new_players_greeting_leaves_their_button_clear() {
    let mut player = on_phone();
    player.follow(&["You", "Players", "Add a player", "Owl"]);
    let rect_of = |words| {
        let mut controls = player.output().controls.iter();
        controls.find(|it| it.label.contains(words)).unwrap().rect
    };
    assert!(rect_of("Hello").right() <= rect_of("change player").x);
}

#[test]
fn a_lesson_that_needs_a_turned_piece_turns_it() {
    let first = |game: &dyn Game| Some(*game.known_line()?.first()?);
    let needs_turning = |game: &dyn Game| {
        game.is_puzzle() && first(game).is_some_and(|mv| Placement::unpack(mv).turns > 0)
    };
    let mut levels = (1..).map(|level| deal("blocks", &format!("level={level}"), 0));
    let game = levels.find(|game| needs_turning(&**game)).unwrap();
    let mv = first(&*game).unwrap();
    let mut player = on_phone();
    player.sit_down(game);
    player.skip_news();
    let (piece, target) = player.piece_and_target(Placement::unpack(mv));
    player.drag(Touch::MOUSE, piece, target);
    assert_eq!(player.game().record().moves, [mv]);
}

#[test]
fn a_friends_score_that_was_missed_is_not_cheered_and_can_be_tried_again() {
    let mut player = on_phone();
    let game = deal("2048", "", 1);
    let ruleset = &find("2048").unwrap().ruleset;
    player.send(&[Input::Open(code::of_deal(&*game, 90_000, ruleset))]);
    player.rest();
    while !player.game().standing().status.is_over() {
        player.make_any(0);
    }
    player.rest();
    assert!(player.shows("short of your friend") && player.lacks("A score to beat"));
    player.press("Try again");
    assert!(player.game().turn() == 0 && player.shows("90,000"));
    // Nor is a best that still falls short, and playing a deal again is not help.
    let first = player
        .app
        .store()
        .places()
        .iter()
        .map(|it| it.1.state.score)
        .max();
    while !player.game().standing().status.is_over() {
        let moves = player.game().moves();
        player.make_any(player.game().turn() % moves.len());
    }
    player.rest();
    assert!(Some(player.game().standing().score) > first);
    assert!(
        player.lacks("new best") && player.lacks("With help"),
        "{:?}",
        player.labels()
    );
}

#[test]
fn ok_on_the_map_plays_the_next_level_also_after_a_visit_to_the_village() {
    let mut player = on_phone();
    player.follow(&["Journey", "Village", "Back"]);
    player.key(Key::Enter);
    player.settle();
    assert_eq!(player.game().mode().to_string(), "level=1");
}
