//! Achievements: their badges, their progress, and the twelve that take weeks.

use super::at;
use crate::grouped;
use crate::player::{open_store, Player};
use crate::store::forge;
use crate::typist::Text;
use quadrille::testing::app::{Event, System};
use quadrille::testing::catalog::GAMES;
use quadrille::testing::content::{Stage, World};
use quadrille::testing::platform::Picture;
use quadrille::testing::rules::{Award, Date};
use quadrille::testing::store::{code, Memory};
use quadrille::testing::ui::{vec2, Figure, Shape};

/// A game's result, as months of play would leave it in the ledger.
#[derive(Clone)]
struct Outcome {
    game: &'static str,
    mode: String,
    score: u64,
    is_alone: bool,
    stars: u8,
    medal: &'static str,
    feats: u64,
}

fn free(game: &'static str, mode: &str, score: u64) -> Outcome {
    Outcome {
        game,
        mode: mode.into(),
        score,
        is_alone: true,
        stars: 0,
        medal: "",
        feats: 0,
    }
}

fn level(stage: &Stage, stars: u8) -> Outcome {
    Outcome {
        stars,
        ..free(stage.game, &format!("level={}", stage.level), 1)
    }
}

/// The days count from Monday, 2 November 2026.
fn daily(game: &'static str, day: i32, medal: &'static str) -> Outcome {
    let day = Date(Date::new(2026, 11, 2).0 + day);
    Outcome {
        medal,
        ..free(game, &format!("daily={day}"), 1)
    }
}

fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|kind| kind.ruleset.name)
}

fn stages() -> impl Iterator<Item = &'static Stage> {
    GAMES.iter().flat_map(|kind| kind.campaign().stages())
}

fn folder_with(outcomes: &[Outcome]) -> Memory {
    let mut text = String::from("quadrille results 3\n");
    for (id, it) in (1..).zip(outcomes) {
        let Outcome {
            game,
            mode,
            score,
            stars,
            feats,
            ..
        } = it;
        let alone = if it.is_alone { *score } else { 0 };
        let placing = match it.medal {
            "" => String::new(),
            medal => format!(",{score},{medal},first"),
        };
        text += &format!(
            "result {id:x} - {id} 0 1 {game} 2 {id:x} lost mr {score} 1 1 0 - 1 {score} {alone} \
             {stars} {id},alone,0{placing} {feats:x} {mode}\n"
        );
    }
    let lines = Vec::from_iter(text.lines().map(str::trim_end));
    let memory = Memory::default();
    let ledger = forge::journal(&lines.join("\n"));
    memory
        .files
        .borrow_mut()
        .insert("results-0000.txt".into(), ledger);
    memory
}

/// Returns what text mode says of an achievement: `have`, `need` and `earned`.
fn progress(memory: &Memory, award: Award) -> (u64, u64, bool) {
    let reply = Text::on(memory).say("awards");
    let mut lines = reply["awards"].as_array().unwrap().iter();
    let line = lines.find(|it| it["name"] == award.name()).unwrap();
    let [have, need] = ["have", "need"].map(|field| line[field].as_u64().unwrap());
    (have, need, line["earned"] == true)
}

fn collection(memory: &Memory) -> Player {
    let mut player = Player::on(memory.clone(), vec2(390.0, 844.0), System::default());
    player.go_home();
    player.visit("Collection");
    player
}

fn row(player: &Player, award: Award) -> String {
    let title = format!("{}: ", player.word(award.title_key()));
    player
        .labels()
        .into_iter()
        .find(|it| it.starts_with(&title))
        .unwrap()
}

/// Checks, in text mode and in the window, that the achievement is one short of `need` with the
/// `earlier` results, and is earned with the `last` one too, also after an import.
#[track_caller]
fn assert_earned_by(award: Award, need: u64, mut earlier: Vec<Outcome>, last: Outcome) {
    let short = folder_with(&earlier);
    assert_eq!(progress(&short, award), (need - 1, need, false));
    let state = format!("Not yet earned. {} of {}", grouped(need - 1), grouped(need));
    assert!(row(&collection(&short), award).ends_with(&state));

    earlier.push(last);
    let whole = folder_with(&earlier);
    assert_eq!(progress(&whole, award), (need, need, true));
    let imported = Memory::default();
    let backup = open_store(&whole, 1).export().unwrap();
    open_store(&imported, 2)
        .import(backup.0.as_bytes())
        .unwrap();
    assert!(row(&collection(&imported), award).ends_with(" Earned."));
}

/// As [`assert_earned_by`], where each of `steps` counts for one and the `decoys` for nothing.
#[track_caller]
fn assert_takes_all(
    award: Award,
    need: u64,
    steps: impl Iterator<Item = Outcome>,
    decoys: &[Outcome],
) {
    let mut steps = Vec::from_iter(steps);
    let last = steps.pop().unwrap();
    steps.extend_from_slice(decoys);
    assert_earned_by(award, need, steps, last);
}

#[test]
fn the_achievements_for_dailies_count_golds_by_day_and_weekday_and_days_by_month() {
    let golds = names().map(|game| daily(game, 0, "gold"));
    let decoys = [daily("blocks", 1, "gold"), daily("blocks", 0, "silver")];
    assert_takes_all(Award::GoldenDay, 4, golds, &decoys);

    // Every eighth day falls on the next weekday, in another week.
    let week = |game| (0..7).map(move |day| daily(game, -8 * day, "gold"));
    let decoys = [
        daily("2048", -48, "gold"),
        daily("blocks", 7, "gold"),
        daily("blocks", 1, "silver"),
    ];
    assert_takes_all(Award::GoldenWeek, 7, week("blocks"), &decoys);
    assert_takes_all(Award::GoldenAll, 28, names().flat_map(week), &decoys);

    let october = (-32..=-2).zip(names().collect::<Vec<_>>().into_iter().cycle());
    let october = october.map(|(day, game)| daily(game, day, "none"));
    let decoys = [daily("link", -33, "none"), daily("link", -1, "none")];
    assert_takes_all(Award::FullMonth, 31, october, &decoys);
}

/// The counts are written out, since a release with more levels must not take back what was earned.
#[test]
fn the_achievements_for_levels_count_by_world_by_game_and_in_all() {
    let shore = || stages().filter(|it| it.world == World::ALL[2]);
    let decoys = [
        level(shore().last().unwrap(), 2),
        level(stages().next().unwrap(), 3),
    ];
    assert_takes_all(
        Award::PerfectWorld,
        55,
        shore().map(|it| level(it, 3)),
        &decoys,
    );

    let won = |stage| level(stage, 1);
    let decoys = [won(stages().next().unwrap())];
    let seconds = stages().filter(|it| it.number == 2);
    assert_takes_all(Award::GrandTour, 32, seconds.map(won), &decoys);
    for (game, count) in [("match3", 184), ("2048", 64), ("blocks", 96)] {
        let campaign = stages().filter(|it| it.game == game);
        assert_takes_all(Award::OneCampaign, count, campaign.map(won), &decoys);
    }
    let lost = [level(stages().last().unwrap(), 0)];
    assert_takes_all(Award::AllLevels, 440, stages().map(won), &lost);

    let earlier = stages().take(333).map(|it| level(it, 3)).collect();
    assert_earned_by(
        Award::Stars1000,
        1000,
        earlier,
        won(stages().last().unwrap()),
    );
}

fn short_of_50000_alone() -> Vec<Outcome> {
    let helped = Outcome {
        is_alone: false,
        ..free("2048", "", 90_000)
    };
    vec![
        free("2048", "", 49_999),
        helped,
        free("2048", "size=5x5", 90_000),
        free("match3", "", 90_000),
    ]
}

#[test]
fn the_score_achievements_count_only_their_own_games_best() {
    let last = free("2048", "", 50_000);
    assert_earned_by(Award::Alone50000, 50_000, short_of_50000_alone(), last);
    let earlier = vec![free("blocks", "size=6x6", 1999), free("link", "", 5000)];
    assert_earned_by(Award::Blocks2000, 2000, earlier, free("blocks", "", 2000));
}

#[test]
fn a_tally_that_an_earlier_release_cached_gains_the_figures_that_it_lacked() {
    let memory = folder_with(&short_of_50000_alone());
    // A folder with no index of games would have its whole ledger read in any case.
    Text::on(&memory).say("new link");
    open_store(&memory, 1);
    let cache = String::from_utf8(memory.files.borrow()["tally.txt"].clone()).unwrap();
    let lines = cache.lines().map(|line| line.rsplit_once(' ').unwrap().0);
    let lines = lines.filter(|line| !line.contains(" alone ") && !line.starts_with("end"));
    let older = forge::journal(&Vec::from_iter(lines.chain(["end"])).join("\n"));
    memory.files.borrow_mut().insert("tally.txt".into(), older);
    for _launch in 0..2 {
        assert_eq!(progress(&memory, Award::Alone50000).0, 49_999);
    }
}

#[test]
fn a_score_is_announced_with_the_move_that_passes_it() {
    let mut game = crate::deal("2048", "", 1);
    let mut coach = (GAMES[2].coach)();
    while game.standing().score < 50_000 {
        let advice = coach.advise(&*game);
        game.play(advice.mv).unwrap();
    }
    let mut player = Player::new();
    let mut text = Text::on(&player.memory);
    text.say("new 2048 seed=1");
    let moves = game.record().moves.iter().map(|&mv| game.move_text(mv));
    let moves = Vec::from_iter(moves);
    let (earlier, last) = moves.split_at(moves.len() - 2);
    text.play(earlier);
    player.relaunch();
    player.press("Continue");
    player.make(&last[0]);
    player.settle();
    assert!(player.lacks("Achievement"));
    player.make(&last[1]);
    player.settle();
    assert!(player.shows("Achievement: All by myself"));
}

#[test]
fn rush_counts_once_its_last_pair_is_linked() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    text.say("new link seed=1");
    let line = text.moves("solution");
    text.play(&line);
    let mut reply = text.say("new link rush=on seed=1");
    while reply["status"] != "won" {
        let line = text.moves("solution");
        let (last, earlier) = line.split_last().unwrap();
        text.play(earlier);
        assert_eq!(progress(&memory, Award::WholeRush), (0, 1, false));
        reply = text.say(&format!("play {last}"));
    }
    assert_eq!(progress(&memory, Award::WholeRush), (1, 1, true));
}

#[test]
fn beating_a_friend_counts_once_in_each_game() {
    let mut player = Player::new();
    for (before, kind) in (0..).zip(GAMES) {
        assert_eq!(
            progress(&player.memory, Award::FourRivals),
            (before, 4, false)
        );
        for seed in 1..=2 {
            let game = crate::deal(kind.ruleset.name, "", seed);
            player.send(&[Event::Open(code::of_deal(&*game, 1, &kind.ruleset))]);
            player.rest();
            while player.game().standing().score <= 1 {
                player.make_any(0);
            }
        }
    }
    assert_eq!(progress(&player.memory, Award::FourRivals), (4, 4, true));
}

#[test]
fn the_largest_tile_so_far_shows_for_the_boards_that_count() {
    let mut player = at("2048", "64,64,.,./.,.,.,./.,.,.,./.,.,.,.", "");
    player.make("left");
    let wide = "512,512,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.";
    player.sit_down(crate::setup("2048", wide, ""));
    player.make("left");
    let backup = player.export();
    let mut other = Player::new();
    other.send(&[Event::File(backup.into())]);
    for memory in [&player.memory, &other.memory] {
        let awards = [
            Award::Tiny256,
            Award::Tile512,
            Award::Tile2048,
            Award::Tile8192,
        ];
        assert_eq!(awards.map(|it| progress(memory, it).0), [0, 128, 1024, 128]);
    }

    // An earlier release stored only the achievements.
    let feats = 1 << Award::Tile512 as u32 | 1 << Award::Tile4096 as u32;
    let older = folder_with(&[Outcome {
        feats,
        ..free("2048", "", 1)
    }]);
    assert_eq!(progress(&older, Award::Tile8192), (4096, 8192, false));
}

fn badge(player: &Player, award: Award) -> Option<&Shape> {
    player.output().shapes.iter().find(
        |it| matches!(it.figure, Figure::Sprite { sprite, .. } if sprite.name() == award.badge()),
    )
}

#[test]
fn the_nearest_achievements_lead_the_list_and_only_the_earned_are_bright() {
    let mut outcomes = Vec::from_iter(stages().take(9).map(|it| level(it, 1)));
    outcomes.extend([free("blocks", "", 1900), level(stages().next().unwrap(), 3)]);
    let mut player = collection(&folder_with(&outcomes));
    player.size = vec2(900.0, 3000.0);
    player.send(&[]);
    let labels = player.labels();
    let place = |award| labels.iter().position(|it| *it == row(&player, award));
    let order = [
        Award::Blocks2000,
        Award::TenLevels,
        Award::AllFour,
        Award::ThreeStars,
        Award::LinkClear,
        Award::Stars100,
        Award::GoldenDay,
    ];
    assert!(order.map(place).is_sorted(), "{labels:?}");
    assert!(row(&player, Award::LinkClear).ends_with("Not yet earned."));
    let opacity = |award| badge(&player, award).unwrap().color.opacity();
    assert_eq!(opacity(Award::ThreeStars), 1.0);
    assert!((0.3..0.6).contains(&opacity(Award::TenLevels)));
}

#[test]
fn a_toast_shows_the_badge_of_its_achievement() {
    let mut player = super::taught_at("256,256,.,./.,.,.,./.,.,.,./.,.,.,.");
    player.make("left");
    assert!(
        player.lacks("Achievement"),
        "the toast covers the move's praise"
    );
    player.settle();
    let toast = player.find("Achievement: Getting there").unwrap().rect;
    assert!(toast.contains(badge(&player, Award::Tile512).unwrap().rect.centre()));
}

#[test]
fn any_two_badges_differ_in_their_emblems_when_small_and_without_colour() {
    const SIDE: usize = 44;
    let emblem = |award: &Award| {
        let picture = Picture::named(award.badge()).expect("run tools/art");
        let pixels = picture.shrunk(picture.side() / SIDE);
        let middle = (8..SIDE - 8).flat_map(|y| (8..SIDE - 8).map(move |x| 4 * (SIDE * y + x)));
        let grey = |at: usize| {
            [3, 6, 1]
                .iter()
                .zip(&pixels[at..])
                .map(|(a, &b)| a * i32::from(b))
                .sum()
        };
        middle.map(grey).collect::<Vec<i32>>()
    };
    let emblems = Vec::from_iter(Award::ALL.iter().map(emblem));
    assert_eq!(emblems.len(), 44);
    for (index, ours) in emblems.iter().enumerate() {
        for (other, theirs) in emblems[..index].iter().enumerate() {
            let apart = ours
                .iter()
                .zip(theirs)
                .filter(|(a, b)| (*a - *b).abs() > 400);
            let pair = [Award::ALL[index], Award::ALL[other]];
            assert!(5 * apart.count() > ours.len(), "{pair:?} look alike");
        }
    }
}
