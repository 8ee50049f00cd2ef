//! Races in the window: the invitation, the ghost's bar, the two games side by side, and the rematch.

use crate::grouped;
use crate::player::Player;
use crate::{deal, wander};
use quadrille::testing::app::{Effect, Event, System};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Rng, Status};
use quadrille::testing::store::{code, Help, Memory};
use quadrille::testing::ui::{vec2, Key};

const SITE: &str = "https://example.org/play/";

fn on_site() -> Player {
    let system = System {
        address: Some(SITE.into()),
        ..System::default()
    };
    Player::on(Memory::default(), vec2(390.0, 844.0), system)
}

fn shared_link(player: &mut Player, button: &str) -> String {
    player.press(button);
    match player.effects.last() {
        Some(Effect::Share { link, .. }) => link.clone(),
        other => panic!("{other:?} is not a share"),
    }
}

fn receive(player: &mut Player, text: &str) {
    player.send(&[Event::Open(text.into())]);
    player.rest();
}

fn race_code(game: &dyn Game) -> String {
    code::of_race(
        game,
        Help::None,
        &catalog::find(game.name()).unwrap().ruleset,
    )
}

fn score(player: &Player) -> u64 {
    player.game().standing().score
}

#[test]
fn one_sends_a_race_and_the_other_wins_it_watches_both_and_sends_a_rematch() {
    let mut sender = on_site();
    sender.play_today("Match 3");
    sender.press("Hint");
    let mut scores = vec![0];
    while !sender.game().standing().status.is_over() {
        sender.make_any(0);
        scores.push(score(&sender));
    }
    sender.rest();
    sender.follow(&["Menu", "Race", "Race a friend"]);
    assert!(sender.shows("QR code") && sender.shows("(with help)"));
    let link = shared_link(&mut sender, "Share link");
    assert!(link.starts_with(&format!("{SITE}#Q2")));

    let mut friend = on_site();
    receive(&mut friend, &format!("Race me!\n{link}"));
    assert!(friend.shows("(with help) in 20 moves. It counts as your daily too"));
    friend.follow(&["Back", "Match 3, "]);
    assert_eq!(friend.game().record().head, sender.game().record().head);
    for (mv, theirs) in friend
        .game()
        .solution()
        .unwrap()
        .into_iter()
        .zip(&scores[1..])
    {
        friend.make(&friend.game().move_text(mv));
        friend.rest();
        let lead = match score(&friend) {
            ours if ours > *theirs => format!("{} ahead", grouped(ours - theirs)),
            ours if ours < *theirs => format!("{} behind", grouped(theirs - ours)),
            _ => "Even".into(),
        };
        let bar = format!("{lead}. Friend (with help): {}", grouped(*theirs));
        assert_eq!(
            friend.shows(&bar),
            !friend.game().standing().status.is_over()
        );
        if friend.game().turn() == 5 {
            friend.relaunch();
        }
    }
    let [ours, theirs] = [score(&friend), score(&sender)];
    let outcome = format!("You finished {} ahead", grouped(ours - theirs));
    assert!(friend.shows("You win the race!") && friend.shows(&outcome));

    friend.press("Side by side");
    friend.rest();
    assert!(friend.shows(&outcome) && friend.shows("Move 20 of 20"));
    assert!(friend.shows(&format!("You: {}", grouped(ours))));
    friend.press("Previous move");
    assert!(friend.shows(&format!("Friend (with help): {}", grouped(scores[19]))));
    friend.key(Key::Back);
    friend.rest();
    friend.press("Send a rematch");
    let rematch = shared_link(&mut friend, "Share link");

    receive(&mut sender, &rematch);
    assert!(sender.game().turn() == 0 && sender.shows("Even. Friend: 0"));
    assert!(sender.shows(&format!(
        "Your friend made {} in 20 moves. You’ve played it before, and made {}",
        grouped(ours),
        grouped(theirs)
    )));
    sender.win();
    sender.rest();
    assert!(sender.shows("a tie") && sender.shows("Your first result is the one"));
    sender.press("Again");
    assert!(sender.game().turn() == 0 && sender.shows("Even. Friend: 0"));
}

#[test]
fn with_no_address_the_code_is_shared() {
    let mut player = Player::new();
    player.sit_down(deal("2048", "", 1));
    player.make_any(0);
    player.choose("Race");
    assert!(shared_link(&mut player, "Share code").starts_with("Q2"));
}

#[test]
fn a_game_too_long_for_a_qr_code_offers_its_deal_and_score() {
    let mut game = deal("2048", "size=8x8", 1);
    wander(&mut *game, 6_000, &mut Rng::new(1));
    let mut player = on_site();
    player.sit_down(game);
    player.choose("Race");
    assert!(player.shows("QR code") && player.shows("its board and your score to beat"));
    let link = shared_link(&mut player, "Share link");
    assert_eq!(
        code::open(&link, &catalog::rulesets()).unwrap().game.turn(),
        6_000
    );
}

#[test]
fn a_game_sent_before_its_end_is_raced_as_far_as_it_went() {
    let mut theirs = deal("match3", "", 2);
    wander(&mut *theirs, 3, &mut Rng::new(1));
    let mut player = Player::new();
    receive(&mut player, &race_code(&*theirs));
    for &mv in &theirs.record().moves {
        assert!(player.lacks("Compare"));
        player.make(&theirs.move_text(mv));
        player.rest();
    }
    player.make_any(0);
    player.relaunch();
    assert!(player.shows("It’s a tie") && player.shows("Even. Friend"));
    player.press("Compare");
    player.press("Show me");
    assert!(player.shows("Send a rematch") && player.shows("Move 3 of 3"));
}

#[test]
fn on_a_level_meeting_the_goal_beats_any_score() {
    let mut theirs = deal("match3", "level=12", 3);
    wander(&mut *theirs, 99, &mut Rng::new(1));
    assert_eq!(theirs.standing().stars_earned(), 0);
    let mut player = Player::new();
    receive(&mut player, &race_code(&*theirs));
    player.win();
    player.rest();
    assert!(player.shows("Only you met the goal") && player.shows("3 stars"));
}

#[test]
fn ones_own_best_on_a_level_or_a_daily_can_be_raced() {
    for keys in ["level=3", "daily=2026-12-25"] {
        let mut player = Player::new();
        player.sit_down(deal("link", keys, 5));
        player.choose("Race");
        assert!(player.lacks_button("race.my-best") && player.shows("QR code"));
        player.key(Key::Back);
        player.rest();
        player.win();
        let best = player.game().record().clone();
        player.sit_down(deal("link", keys, 6));
        player.choose("Race");
        player.press("Race my best");
        assert_eq!(player.game().record().head, best.head);
        player.win();
        player.rest();
        assert!(player.shows("a tie"));
        assert!(player.lacks_button("race.send-rematch"));
        player.press("Side by side");
        assert!(player.shows("You") && player.lacks("(with help)"));
    }
}

#[test]
fn a_friends_whole_game_can_be_raced_from_its_menu() {
    let mut theirs = deal("blocks", "", 2);
    wander(&mut *theirs, 5, &mut Rng::new(1));
    let mut player = Player::new();
    player.open(&*theirs);
    player.choose("Race");
    player.press("Race this game");
    assert!(player.game().turn() == 0 && player.shows("Friend (may have had help): 0"));
}

#[test]
fn a_cut_race_link_says_so_and_leaves_the_game_as_it_is() {
    let mut player = on_site();
    player.sit_down(deal("2048", "", 1));
    player.make_any(0);
    let before = player.game().record().clone();
    let code = race_code(player.game());
    player.send(&[Event::Open(format!("{SITE}#{}", &code[..code.len() - 3]))]);
    player.settle();
    assert!(player.shows("that code is missing or mistyped") && *player.game().record() == before);
}

#[test]
fn a_lost_race_is_not_headed_as_a_triumph() {
    let ours = deal("link", "size=4x4 kinds=4", 3);
    let mut best = ours.duplicate();
    let mut worst = None;
    for seed in 0..40 {
        let mut theirs = ours.duplicate();
        wander(&mut *theirs, 8, &mut Rng::new(seed));
        let score = |game: &dyn Game| game.standing().score;
        if theirs.standing().status == Status::Won {
            if score(&*theirs) > score(&*best) {
                best = theirs.duplicate();
            }
            if worst
                .as_deref()
                .is_none_or(|it| score(&*theirs) < score(it))
            {
                worst = Some(theirs);
            }
        }
    }
    let mut player = Player::new();
    receive(&mut player, &race_code(&*best));
    let worst = worst.unwrap();
    for &mv in &worst.record().moves {
        player.make(&worst.move_text(mv));
        player.settle();
    }
    player.rest();
    assert!(player.shows("Not this time") && player.lacks("You did it!"));
}
