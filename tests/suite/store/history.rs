//! Results, and which games are kept.

use super::{copy_of, fresh, play, play_on, stats, win};
use crate::deal;
use crate::player::open_store;
use quadrille::rules::{Date, LevelId, Mode, Status};
use quadrille::store::{Category, Help, Memory, Notice, Step, Store, HISTORY_LIMIT};

fn finished(store: &mut Store, name: &str, keys: &str, moves: usize) -> u64 {
    let save = play(store, name, keys, moves);
    let key = save.key();
    store.close(save);
    key
}

#[test]
fn history_keeps_its_limit_and_the_best_and_the_games_in_progress() {
    let (memory, mut store) = fresh();
    let mut best_with_help = play(&mut store, "2048", "size=6x6", 1);
    store.help(&mut best_with_help);
    play_on(&mut store, &mut best_with_help, 200, 0);
    let best_alone = finished(&mut store, "2048", "size=6x6", 100);
    let best_daily = finished(&mut store, "2048", "daily=2026-12-24", 50);
    let gone = [("size=6x6", 20), ("daily=2026-12-25", 1), ("", 0)]
        .map(|(keys, moves)| finished(&mut store, "2048", keys, moves));
    let in_progress = finished(&mut store, "2048", "size=6x6", 1);
    (0..HISTORY_LIMIT + 5).for_each(|_| _ = finished(&mut store, "2048", "", 1));
    let kept = [best_with_help.key(), best_alone, best_daily, in_progress];
    assert_eq!(
        (
            kept.map(|key| store.entry(key).is_some()),
            gone.map(|key| store.entry(key).is_some())
        ),
        ([true; 4], [false; 3])
    );
    assert!((HISTORY_LIMIT..HISTORY_LIMIT + 8).contains(&store.latest_first().len()));
    let all = stats(&mut store);
    assert_eq!(all.played as usize, HISTORY_LIMIT + 11);
    memory.files.borrow_mut().remove("index.txt");
    let mut rebuilt = open_store(&memory, 2);
    assert_eq!((stats(&mut rebuilt), rebuilt.tally()), (all, store.tally()));
}

#[test]
fn nothing_is_removed_on_the_word_of_the_index() {
    let (memory, mut store) = fresh();
    let unplayed = finished(&mut store, "2048", "", 0);
    let name = format!("save-{unplayed:016x}.txt");
    // Another game of just that length takes its place, so the index takes it for the same.
    let mut later = memory.files.borrow()[&name].clone();
    later[15] = b'3';
    later[17..25].fill(b'0');
    memory
        .files
        .borrow_mut()
        .insert(name.clone(), later.clone());
    let mut store = open_store(&memory, 2);
    (0..3).for_each(|_| _ = finished(&mut store, "2048", "", 0));
    assert_eq!(
        (&memory.files.borrow()[&name], store.take_notices()),
        (&later, vec![Notice::Newer])
    );
}

#[test]
fn help_is_marked_and_unassisted_bests_are_kept_apart() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "size=6x6", 30);
    let alone = save.game().standing().score;
    store.step(&mut save, Step::Undo).unwrap();
    play_on(&mut store, &mut save, 30, 1);
    let assisted = save.game().standing().score;
    let mv = save.game().moves()[0];
    store.step(&mut save, Step::CoachPlays(mv)).unwrap();
    play_on(&mut store, &mut save, 20, 2);
    let stats = stats(&mut open_store(&memory, 2));
    assert!(alone < assisted && assisted < save.game().standing().score);
    assert_eq!((stats.best_alone, stats.best), (alone, assisted));
    let again = quadrille::rules::Record::unplayed(save.game().record().head.clone());
    let again = quadrille::catalog::find("2048")
        .unwrap()
        .ruleset
        .load(again)
        .unwrap();
    assert_eq!(
        store.start(again).entry().state.help,
        Help::Assisted,
        "the deal was seen before"
    );
}

#[test]
fn a_game_counts_again_once_the_coachs_moves_are_undone() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "size=6x6", 3);
    let mv = save.game().moves()[0];
    let steps = [
        (Step::CoachPlays(mv), Help::Coach),
        (Step::Undo, Help::Assisted),
        (Step::Redo, Help::Coach),
    ];
    for (step, help) in steps.into_iter().chain([
        (Step::Undo, Help::Assisted),
        (Step::Play(mv), Help::Assisted),
    ]) {
        store.step(&mut save, step).unwrap();
        assert_eq!(
            open_store(&memory, 2)
                .load(save.key())
                .unwrap()
                .entry()
                .state
                .help,
            help,
            "{step:?}"
        );
    }
    play_on(&mut store, &mut save, 30, 0);
    assert_eq!(
        store.tally().top_score("2048"),
        save.game().standing().score
    );
}

#[test]
fn streaks_count_wins_in_a_row_and_no_undo_changes_them() {
    let (_, mut store) = fresh();
    let mut keys = Vec::new();
    for (level, wins) in [(1, true), (2, true), (3, true), (20, false), (4, true)] {
        let mut save = store.start(deal("blocks", &format!("level={level}"), 0));
        if wins {
            win(&mut store, &mut save);
        }
        play_on(&mut store, &mut save, 99, 0);
        keys.push(save.key());
        store.close(save);
    }
    let before = stats(&mut store);
    assert_eq!(
        (
            before.played,
            before.won,
            before.streak,
            before.longest_streak,
            before.recent.len()
        ),
        (5, 4, 1, 3, 5)
    );
    for key in [keys[3], keys[0]] {
        let mut save = store.load(key).unwrap();
        store.step(&mut save, Step::Undo).unwrap();
        assert_eq!(stats(&mut store), before);
        store.step(&mut save, Step::Redo).unwrap();
        assert_eq!(stats(&mut store), before);
    }
}

#[test]
fn only_a_deal_that_was_played_counts_as_seen() {
    let (_, mut store) = fresh();
    play(&mut store, "2048", "", 5);
    let helps = [0; 2].map(|_| store.start(deal("2048", "", 99)).entry().state.help);
    assert_eq!(helps, [Help::None; 2]);
}

#[test]
fn a_win_and_a_best_outlast_their_undo_and_a_kill() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("blocks", "level=1", 0));
    win(&mut store, &mut save);
    let (stars, best) = (save.entry().stars, save.entry().best);
    store.step(&mut save, Step::Undo).unwrap();
    memory.files.borrow_mut().remove("index.txt");
    let mut later = open_store(&memory, 2);
    let entry = later.load(save.key()).unwrap().entry().clone();
    assert_eq!(
        (entry.state.status, entry.won, entry.best_alone),
        (Status::Playing, true, best)
    );
    assert_eq!(later.tally().stars("blocks", LevelId(1)), stars);
}

#[test]
fn a_finished_game_keeps_its_result_when_its_file_is_lost() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("link", "daily=2026-12-25", 0));
    win(&mut store, &mut save);
    memory
        .files
        .borrow_mut()
        .retain(|name, _| !name.starts_with("save-"));
    open_store(&memory, 2);
    memory.files.borrow_mut().remove("index.txt");
    let mut later = open_store(&memory, 3);
    assert!(
        later
            .tally()
            .has_finished_daily("link", "2026-12-25".parse().unwrap())
            && stats(&mut later).won == 1
    );
}

#[test]
fn a_streak_of_days_runs_over_any_game_and_any_length() {
    let (_, mut store) = fresh();
    for day in 20_000..20_140 {
        let keys = format!("daily={}", Date(day));
        let mut save = store.start(deal("link", &keys, 0));
        if day != 20_005 {
            win(&mut store, &mut save);
        }
    }
    let run = |last| {
        store
            .tally()
            .days_running(["2048", "link"].into_iter(), Date(last))
    };
    assert_eq!(
        [20_004, 20_005, 20_031, 20_032, 20_139, 20_140].map(run),
        [5, 0, 26, 27, 134, 0]
    );
}

#[test]
fn a_deletion_reaches_other_windows_and_a_backup_brings_the_game_back() {
    let (memory, mut store) = fresh();
    let mut won = store.start(deal("link", "level=1", 0));
    win(&mut store, &mut won);
    let (kept, (backup, _)) = (
        finished(&mut store, "2048", "", 30),
        store.export().unwrap(),
    );
    let (before, mut other) = (store.history(), open_store(&memory, 2));
    let mut open_there = other.load(won.key()).unwrap();

    assert!(store.delete(won.key()));
    assert!(other
        .step(&mut open_there, Step::Undo)
        .unwrap_err()
        .to_string()
        .contains("deleted in another window"));
    other.close(open_there);
    let without_index = copy_of(&memory);
    without_index.files.borrow_mut().remove("index.txt");
    for window in [
        &mut other,
        &mut open_store(&memory, 3),
        &mut open_store(&without_index, 4),
    ] {
        window.refresh();
        let ids: Vec<u64> = window.history().iter().map(|game| game.entry.id).collect();
        assert_eq!(
            (ids, window.tally().stars("link", LevelId(1))),
            (vec![kept], 0)
        );
    }
    assert_eq!(
        store.start(deal("link", "level=1", 0)).entry().state.help,
        Help::Assisted,
        "the deal is not new again"
    );

    let (_, mut elsewhere) = fresh();
    elsewhere.import(backup.as_bytes()).unwrap();
    elsewhere
        .import(store.export().unwrap().0.as_bytes())
        .unwrap();
    assert_eq!(store.import(backup.as_bytes()).unwrap().games, 1);
    for window in [&mut elsewhere, &mut open_store(&memory, 5)] {
        assert!(window.history() == before && window.tally().stars("link", LevelId(1)) > 0);
    }
}

#[test]
fn a_reset_reaches_other_windows_keeps_the_games_and_is_undone_by_a_backup() {
    let (memory, mut store) = fresh();
    let mut won = store.start(deal("link", "level=1", 0));
    win(&mut store, &mut won);
    store.award("link-clear");
    let mut running = play(&mut store, "2048", "size=6x6", 30);
    let (before, (backup, _), mut other) = (
        stats(&mut store),
        store.export().unwrap(),
        open_store(&memory, 2),
    );
    other.reset();
    store.refresh();
    for window in [&mut store, &mut other, &mut open_store(&memory, 3)] {
        assert_eq!(
            (stats(window), window.tally()),
            (Default::default(), &Default::default())
        );
        assert_eq!(window.latest_first().len(), 2);
    }
    let restored = copy_of(&memory);
    assert_eq!(
        open_store(&restored, 4)
            .import(backup.as_bytes())
            .unwrap()
            .games,
        2
    );
    let mut restored = open_store(&restored, 5);
    assert!(stats(&mut restored) == before && restored.tally().has_award("link-clear"));

    play_on(&mut store, &mut running, 1, 0);
    let category = Category::Mode(Mode::Free("size=6x6".into()));
    assert_eq!(
        open_store(&memory, 6).tally().best("2048", &category),
        running.game().standing().score
    );
}

#[test]
fn after_a_reset_an_old_backup_brings_its_results_but_no_old_position() {
    let (_, mut store) = fresh();
    let mut save = play(&mut store, "2048", "", 3);
    let (backup, _) = store.export().unwrap();
    play_on(&mut store, &mut save, 6, 0);
    store.reset();
    store.import(backup.as_bytes()).unwrap();
    assert_eq!(
        Vec::from_iter(store.history().iter().map(|listed| listed.entry.state.turn)),
        [9]
    );
}

#[test]
fn a_full_quota_makes_room_from_finished_replays_alone_and_says_so() {
    let (memory, mut store) = fresh();
    let in_progress: Vec<u64> = (0..5)
        .map(|_| finished(&mut store, "2048", "size=6x6", 40))
        .collect();
    (0..60).for_each(|_| _ = finished(&mut store, "2048", "size=3x3", 999));
    let used = memory.files.borrow().values().map(Vec::len).sum();
    memory.quota.set(Some(used));
    let save = play(&mut store, "2048", "size=8x8", 200);
    assert!(matches!(store.take_notices()[..], [Notice::MadeRoom(25..=50)]) && !store.is_behind());
    let mut later = open_store(&memory, 2);
    assert_eq!(
        (
            stats(&mut later).played,
            later.load(save.key()).unwrap().game().turn()
        ),
        (66, 200)
    );

    memory.quota.set(Some(0));
    let mut save = later.load(save.key()).unwrap();
    play_on(&mut later, &mut save, 1, 0);
    assert_eq!(later.take_notices(), [Notice::Full]);
    assert!(
        in_progress.iter().all(|&key| later.peek(key).is_some()) && stats(&mut later).played == 66
    );
}

#[test]
fn a_damaged_ledger_is_told_of_costs_only_its_bad_lines_and_goes_on() {
    let (memory, mut store): (Memory, Store) = fresh();
    for award in ["first", "second", "third"] {
        store.award(award);
    }
    let mut files = memory.files.borrow_mut();
    files.remove("index.txt");
    let ledger = files.get_mut("results-0000.txt").unwrap();
    ledger.truncate(ledger.len() - 5);
    drop(files);
    let mut store = open_store(&memory, 2);
    assert_eq!(store.take_notices(), [Notice::ResultsDamaged]);
    store.award("fourth");
    memory.files.borrow_mut().remove("index.txt");
    let later = open_store(&memory, 3);
    assert_eq!(
        ["first", "second", "third", "fourth"].map(|award| later.tally().has_award(award)),
        [true, true, false, true]
    );
}
