use super::{fresh, play, play_on};
use crate::deal;
use crate::player::{open_store, NOW};
use quadrille::rules::Status;
use quadrille::store::{Entry, Help, Memory, Stats, Store, HISTORY_LIMIT};

fn latest_first(store: &Store) -> Vec<u64> {
    store.entries().map(|entry| entry.id).collect()
}

#[test]
fn history_keeps_its_limit_and_the_best_for_good() {
    let (_, mut store) = fresh();
    let ids = [("2048", "", 60), ("link", "", 2), ("2048", "", 10), ("2048", "", 0)].map(|(name, keys, moves)| {
        let save = play(&mut store, name, keys, moves);
        (save.entry().id, store.close(save)).0
    });
    for _ in 0..HISTORY_LIMIT + 5 {
        let save = play(&mut store, "2048", "", 1);
        store.close(save);
    }
    assert_eq!(ids.map(|id| store.has(id)), [true, true, false, false]);
    assert!((HISTORY_LIMIT..HISTORY_LIMIT + 5).contains(&store.entries().filter(|entry| store.has(entry.id)).count()));
    assert_eq!(Stats::of(store.entries()).played as usize, HISTORY_LIMIT + 8);
}

#[test]
fn help_is_marked_and_unassisted_bests_are_kept_apart() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "", 30);
    let alone = save.game().standing().score;
    save.undo().unwrap();
    play_on(&mut store, &mut save, 30, 1);
    let assisted = save.game().standing().score;
    save.mark(Help::Coach);
    play_on(&mut store, &mut save, 20, 2);
    let stats = Stats::of(open_store(&memory, 2).entries());
    assert!(alone < assisted && assisted < save.game().standing().score);
    assert_eq!((stats.best_alone, stats.best), (alone, assisted));
    assert_eq!(store.start(deal("2048", "", 0), Help::None).entry().help, Help::Assisted, "the deal was seen before");
}

#[test]
fn streaks_count_wins_in_a_row() {
    let (_, mut store) = fresh();
    for (seed, wins) in (0..).zip([true, true, true, false, true]) {
        let mut save = store.start(deal("blocks", "level=1", seed), Help::None);
        while let Some(&mv) = if wins { save.game().solution().unwrap() } else { save.game().moves() }.first() {
            save.play(mv).unwrap();
        }
        store.close(save);
    }
    let stats = Stats::of(store.entries());
    assert_eq!((stats.played, stats.won, stats.streak, stats.longest_streak, stats.recent.len()), (5, 4, 1, 3, 5));
}

#[test]
fn only_a_deal_that_was_played_counts_as_seen() {
    let (_, mut store) = fresh();
    play(&mut store, "2048", "", 5);
    let helps = [0; 2].map(|_| store.start(deal("2048", "", 99), Help::None).entry().help);
    assert_eq!(helps, [Help::None; 2]);
}

#[test]
fn games_stay_in_order_when_the_clock_goes_back() {
    let (memory, mut store) = fresh();
    store.set_time(NOW + 5000);
    let mut first = play(&mut store, "2048", "", 0);
    assert_eq!(first.entry().touched, NOW + 5000);
    store.set_time(0);
    let second = play(&mut store, "2048", "size=5x5", 1);
    assert_eq!(latest_first(&store), [second.entry().id, first.entry().id]);
    play_on(&mut store, &mut first, 1, 0);
    assert_eq!(latest_first(&open_store(&memory, 2)), [first.entry().id, second.entry().id]);
    assert_eq!(store.latest("2048", Some("size=5x5")), store.entries().nth(1));
}

#[test]
fn settling_brings_the_figures_up_to_date_and_an_undone_best_is_kept() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "", 30);
    let stored = |memory: &Memory| open_store(memory, 2).entries().next().unwrap().clone();
    assert_eq!(stored(&memory).moves, 1);
    store.settle(&mut save);
    assert_eq!(&stored(&memory), save.entry());
    save.mark(Help::Assisted);
    play_on(&mut store, &mut save, 30, 1);
    let best = save.entry().score;
    (0..20).for_each(|_| save.undo().unwrap());
    store.touch(&mut save);
    assert_eq!(stored(&memory).best, best);
    let touched = save.entry().touched;
    save.undo().unwrap();
    store.touch(&mut save);
    assert_eq!(save.entry().touched, touched, "nothing more to note");
}

#[test]
fn a_win_outlasts_its_undo() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("blocks", "level=1", 0), Help::None);
    save.game().solution().unwrap().into_iter().for_each(|mv| save.play(mv).unwrap());
    let (id, stars) = (save.entry().id, save.entry().stars);
    save.undo().unwrap();
    store.close(save);
    for entropy in [2, 3] {
        let entry = open_store(&memory, entropy).load(id).unwrap().entry().clone();
        assert_eq!((entry.status, entry.won, entry.stars), (Status::Playing, true, stars));
    }
}

#[test]
fn scores_compare_within_a_mode_or_among_the_dailies_of_one_dealer() {
    let entry = |mode: &str| Entry { game: "link".into(), mode: mode.into(), dealer: 3, ..Entry::default() };
    let (level, daily) = (entry("level=12"), entry("daily=2026-12-25"));
    assert_eq!((level.level(), level.daily(), level.league()), (Some(12), None, ("link", "level=12", 0)));
    assert_eq!((daily.level(), daily.daily(), daily.league()), (None, "2026-12-25".parse().ok(), ("link", "daily", 3)));
}

#[test]
fn statistics_count_what_the_player_did() {
    let entry = |moves, help, best| Entry { moves, help, best, seconds: 7, ..Entry::default() };
    let latest_first = [
        entry(9, Help::Coach, 40),
        entry(9, Help::Coach, 0),
        entry(0, Help::None, 0),
        entry(9, Help::Assisted, 0),
        entry(9, Help::None, 30),
    ];
    let stats = Stats::of(latest_first.iter());
    assert_eq!((stats.played, stats.seconds, stats.recent), (3, 21, vec![(30, true), (0, false), (40, false)]));
}

#[test]
fn a_deal_that_was_replaced_unplayed_makes_way() {
    let (memory, mut store) = fresh();
    let ids = [20, 1, 0, 0, 0].map(|moves| play(&mut store, "2048", "", moves)).map(|save| save.entry().id);
    assert_eq!(ids.map(|id| store.has(id)), [true, true, false, false, true]);
    assert_eq!(memory.files.borrow().len(), 4);
}

#[test]
fn past_the_limit_only_bests_and_games_in_progress_stay() {
    let (_, mut store) = fresh();
    let mut old = |name: &str, keys: &str, moves: usize, help: Help| {
        let mut save = store.start(deal(name, keys, store.entries().count() as u64), help);
        play_on(&mut store, &mut save, moves, 0);
        (save.entry().id, store.close(save)).0
    };
    let kept = [
        old("2048", "size=6x6", 200, Help::Assisted),
        old("2048", "size=6x6", 100, Help::None),
        old("2048", "daily=2026-12-24", 50, Help::None),
        old("2048", "size=3x3", 9999, Help::None),
    ];
    let gone = [
        old("2048", "size=6x6", 20, Help::None),
        old("2048", "daily=2026-12-25", 1, Help::None),
        old("2048", "size=3x3", 9999, Help::Coach),
    ];
    let in_progress = old("2048", "size=6x6", 1, Help::None);
    let filling: Vec<u64> = (0..=HISTORY_LIMIT).map(|_| old("2048", "", 1, Help::Coach)).collect();
    play(&mut store, "link", "", 0);
    assert_eq!((kept.map(|id| store.has(id)), gone.map(|id| store.has(id))), ([true; 4], [false; 3]));
    assert_eq!([in_progress, filling[0], filling[1]].map(|id| store.has(id)), [true, false, true]);
}
