//! The daily ritual: medals, the day's result, the calendar and its trophy.

use crate::grouped;
use crate::player::Player;
use crate::typist::Text;
use quadrille::testing::app::{Effect, Event, System};
use quadrille::testing::rules::Medal;
use quadrille::testing::store::Memory;
use quadrille::testing::ui::{vec2, Key};

fn play_carelessly(player: &mut Player) -> String {
    while !player.game().standing().status.is_over() {
        player.make_any(7 * player.game().turn());
    }
    player.rest();
    grouped(player.game().standing().score)
}

fn play_for_gold(player: &mut Player) -> String {
    player.win();
    player.rest();
    grouped(player.game().standing().score)
}

#[test]
fn the_medals_show_before_the_first_move_and_the_four_follow_one_another() {
    let address = Some("https://example.org/play/".to_string());
    let system = System {
        address,
        ..System::default()
    };
    let mut player = Player::on(Memory::default(), vec2(390.0, 844.0), system);
    player.press("Daily");
    assert!(player.shows("Friday’s four") && !player.find("Share today").unwrap().enabled);
    player.press("Link, Not played yet, Keys and gates");
    let medals = player.game().medals().unwrap();
    let [bronze, silver, gold] = Medal::ALL.map(|medal| grouped(medals.score(medal)));
    player.skip_news();
    player.press_word("play.explain-prizes");
    assert!([bronze, silver, gold]
        .iter()
        .all(|score| player.shows(score)));
    player.press("Close");
    let link = play_for_gold(&mut player);
    assert!(player.shows("Gold!") && player.shows("This is your result for the day"));

    player.press("Next: Match 3");
    player.press("Hint");
    let match3 = play_carelessly(&mut player);
    assert!(player.shows("Bronze was ") && player.shows("Your result for the day, with help"));
    player.press("Next: 2048");
    let sprint = play_for_gold(&mut player);
    assert!(player.shows("Gold!"));
    player.press("Next: Blocks");
    player.make_any(0);
    player.rest();
    player.press("Back");
    assert!(
        player.shows("25 Dec: 3 of 4 done, Gold, Gold") && player.shows("25 Dec · 1 day running")
    );
    assert!(player
        .find("Blocks, ")
        .unwrap()
        .label
        .contains("In progress"));

    player.press("Share today");
    let text = format!("Quadrille · 25 Dec 2026\n🐼 Link 🥇 {link}\n🍓 Match 3 ✅ {match3} (with help)\n🔢 2048 🥇 {sprint}\n🟦 Blocks ⬜\n🔥 1 day running");
    let link = "https://example.org/play/".into();
    assert_eq!(player.effects.last(), Some(&Effect::Share { text, link }));
}

#[test]
fn going_back_into_a_finished_daily_is_a_later_try() {
    let mut player = Player::new();
    player.play_today("Blocks");
    play_carelessly(&mut player);
    player.press("Undo");
    assert!(player.shows("Your first result is the one"));
    player.press("Redo");
    assert_eq!(player.history().len(), 2);
}

#[test]
fn a_later_try_is_welcome_and_kept_apart() {
    let mut player = Player::new();
    player.play_today("Blocks");
    let first = play_carelessly(&mut player);
    player.press("Again");
    assert!(player.shows("Your first result is the one"));
    let second = play_for_gold(&mut player);
    assert!(player.shows("Gold!") && player.shows("Your first result is the one"));
    player.relaunch();
    player.press("Back");
    assert!(player.shows(&format!("Blocks, {first} · Later try: {second}")));
    assert_eq!(
        player.find("25 Dec: ").unwrap().label,
        "25 Dec: 1 of 4 done"
    );
}

#[test]
fn the_first_try_stands_everywhere_once_its_game_is_deleted() {
    let mut player = Player::new();
    player.play_today("Blocks");
    let first = play_carelessly(&mut player);
    player.press("Again");
    let second = play_for_gold(&mut player);
    let days_labels = |player: &mut Player| {
        player.go_home();
        let home = player.find("Today’s four").unwrap().label.clone();
        player.press("Daily");
        (home, player.labels())
    };
    player.relaunch();
    let before = days_labels(&mut player);
    player.history();
    let mut controls = player.output().controls.iter();
    let oldest = controls.rfind(|it| it.label.starts_with("Delete this game"));
    player.send(&[Event::Activate(oldest.unwrap().id)]);
    player.rest();
    player.press("Delete");
    assert!(matches!(&player.history()[..], [row] if row.contains(&second)));
    player.relaunch();
    assert_eq!(days_labels(&mut player), before);
    assert!(player.shows(&format!("Blocks, {first} · Later try: {second}")));
}

#[test]
fn an_element_that_a_daily_brings_comes_with_its_lesson() {
    let lessons = [
        ("link", 22, "new.stone"),
        ("link", 23, "new.gravity"),
        ("link", 24, "new.link-ice"),
        ("link", 25, "new.gate"),
        ("link", 26, "new.gravity-cycle"),
        ("match3", 21, "new.jelly"),
        ("match3", 22, "new.crate"),
        ("match3", 23, "new.stream"),
        ("match3", 24, "new.treasure"),
        ("match3", 25, "new.square"),
        ("match3", 26, "new.ivy"),
        ("2048", 21, "new.sprint"),
        ("2048", 23, "new.2048-ice"),
        ("2048", 24, "new.2048-stone"),
        ("blocks", 21, "new.rotate"),
        ("blocks", 22, "new.bonus-gems"),
        ("blocks", 23, "new.boxes"),
        ("blocks", 24, "new.blocks-ice"),
    ];
    for (game, day, key) in lessons {
        let mut player = Player::new();
        player.sit_down(crate::deal(game, &format!("daily=2026-12-{day}"), 0));
        let mut line = player.game().solution().unwrap().into_iter().take(5);
        player.rest();
        while !player.shows(player.word(key)) {
            let mv = line
                .next()
                .unwrap_or_else(|| panic!("{key} is not told in time"));
            player.make(&player.game().move_text(mv));
            player.rest();
        }
    }
}

#[test]
fn making_up_a_months_last_day_earns_its_trophy() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    for day in (1..=30).filter(|&day| day != 3) {
        text.say(&format!("new blocks daily=2026-11-{day}"));
        text.wander(99);
    }
    let mut player = Player::on(memory, vec2(390.0, 844.0), System::default());
    player.follow(&["Daily", "Calendar"]);
    assert!(!player.find("26 Dec").unwrap().enabled);
    player.press("Previous: month");
    assert!(player.shows("29 of 30 days") && player.shows("3 Nov: 0 of 4 done"));
    player.press("3 Nov");
    assert!(player.shows("Tuesday’s four"));
    player.press("2048, Not played");
    assert_eq!(player.game().mode().to_string(), "daily=2026-11-03");
    while !player.game().standing().status.is_over() {
        player.make_any(player.game().turn());
    }
    player.settle();
    player.press("Achievement: Full moon");
    assert!(player.shows("Trophy for Nov 2026"));
    player.relaunch();
    player.go_home();
    player.visit("Collection");
    assert!(player.shows("Trophy for Nov 2026") && !player.shows("Trophy for Dec"));
}

#[test]
fn a_streak_stands_until_the_day_is_over() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say("new blocks daily=2026-12-24");
    text.wander(99);
    let mut player = Player::on(memory, vec2(390.0, 844.0), System::default());
    player.press("You");
    assert!(player.shows("Day streak: 1"));
}

#[test]
fn a_daily_that_the_coach_finished_can_still_be_played() {
    let mut player = Player::new();
    player.play_today("Link");
    player.start_coach();
    player.rest();
    assert!(player.game().standing().status.is_over() && player.find("Try again").is_some());
    player.go_home();
    player.play_today("Link");
    assert_eq!(player.game().turn(), 0);
}

#[test]
fn back_from_a_daily_leads_to_where_it_was_chosen() {
    let mut player = Player::new();
    player.follow(&["Daily", "21 Dec", "2048, "]);
    player.key(Key::Back);
    player.rest();
    assert!(player.shows("Monday’s four") && player.shows("21 Dec · A gentle day"));
    player.follow(&["Blocks, ", "Back", "Play", "Today’s four", "2048, ", "Back"]);
    assert!(player.shows("Friday’s four"));
}
