use super::{copy_of, damaged, forge, fresh, play, play_on};
use crate::player::open_store;
use crate::{deal, MODES};
use quadrille::store::{Help, Memory, Notice, Save, Stats, HISTORY_LIMIT};

fn file_of(save: &Save) -> String {
    format!("game-{:016x}.txt", save.entry().id)
}

fn holds(memory: &Memory, bytes: &[u8]) -> bool {
    memory.files.borrow().values().any(|file| file == bytes)
}

#[test]
fn every_mode_comes_back_with_its_undo_history() {
    let (memory, mut store) = fresh();
    for (name, keys) in MODES {
        let mut save = play(&mut store, name, keys, 200);
        save.undo().and_then(|()| save.undo()).unwrap();
        store.touch(&mut save);
        let (id, record, mode) = (save.entry().id, save.game().record().clone(), save.game().mode().to_string());
        let mut relaunched = open_store(&memory, 2);
        assert_eq!(
            relaunched.latest(name, Some(&mode)).map(|entry| (entry.id, entry.help)),
            Some((id, Help::Assisted))
        );
        assert_eq!(relaunched.load(id).unwrap().game().record(), &record);
        store.close(save);
        assert_eq!(store.load(id).unwrap().game().record(), &record, "after compacting");
        assert_eq!(relaunched.take_notices(), []);
    }
}

#[test]
fn a_damaged_save_opens_at_an_earlier_move_and_is_set_aside() {
    for (name, keys) in [("2048", ""), ("blocks", "size=12x12")] {
        let (memory, mut store) = fresh();
        let (other, save) = (play(&mut store, "link", "", 3), play(&mut store, name, keys, 12));
        let (whole, record) = (memory.files.borrow()[&file_of(&save)].clone(), save.game().record());
        for bytes in damaged(&whole, 2000) {
            let memory = copy_of(&memory);
            memory.files.borrow_mut().insert(file_of(&save), bytes.clone());
            let mut store = open_store(&memory, 2);
            let (opened, notices) = (store.load(save.entry().id), store.take_notices());
            let sound = &whole[..whole.iter().zip(&bytes).take_while(|(a, b)| a == b).count()];
            let sound_moves = String::from_utf8_lossy(sound)
                .split_inclusive('\n')
                .filter(|line| line.starts_with("play") && line.ends_with('\n'))
                .count();
            match &opened {
                Some(opened) => {
                    let recovered = opened.game().record();
                    assert!(
                        recovered.head == record.head
                            && record.moves.starts_with(&recovered.moves)
                            && recovered.cursor >= sound_moves
                    );
                    assert_eq!(open_store(&memory, 3).load(save.entry().id).unwrap().game().record(), recovered);
                }
                None => assert!(sound.iter().filter(|&&byte| byte == b'\n').count() < 2 && !notices.is_empty()),
            }
            // Only a file that lost nothing but whole lines at its end can pass unremarked.
            let is_whole = opened.as_ref().is_some_and(|opened| opened.game().turn() == 12);
            assert!(if notices.is_empty() {
                is_whole || whole.starts_with(bytes.trim_ascii_end())
            } else {
                holds(&memory, &bytes)
            });
            assert_eq!(store.load(other.entry().id).unwrap().game().record(), other.game().record());
        }
    }
}

#[test]
fn a_damaged_or_lost_profile_costs_no_game() {
    let (memory, mut store) = fresh();
    store.set("theme", "dark");
    let saves = ["link", "2048"].map(|name| play(&mut store, name, "", 5));
    let whole = memory.files.borrow()["profile.txt"].clone();
    for bytes in damaged(&whole, 1000) {
        let memory = copy_of(&memory);
        memory.files.borrow_mut().insert("profile.txt".into(), bytes.clone());
        let mut store = open_store(&memory, 2);
        assert!(store.take_notices().is_empty() || holds(&memory, &bytes));
        assert!(matches!(store.setting("theme"), None | Some("dark")));
        for save in &saves {
            let id = store.latest(save.game().name(), None).unwrap().id;
            assert_eq!(store.load(id).unwrap().game().record(), save.game().record());
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let memory = Memory::default();
    let files = [
        ("game-0000000000000007.txt", "quadrille game 2 12345678\nnew things\n"),
        ("profile.txt", "quadrille profile 9\n"),
    ];
    memory.files.borrow_mut().extend(files.map(|(name, text)| (name.into(), text.into())));
    let mut store = open_store(&memory, 1);
    let save = play(&mut store, "2048", "", 5);
    assert_eq!(store.take_notices(), [Notice::Newer]);
    assert!(files.iter().all(|(name, text)| memory.files.borrow()[*name] == text.as_bytes()));
    assert_eq!(open_store(&memory, 2).load(save.entry().id).unwrap().game().turn(), 5);
}

#[test]
fn when_storage_refuses_play_goes_on_and_saving_resumes() {
    let (memory, mut store) = fresh();
    let mut first = play(&mut store, "2048", "", 5);
    memory.is_full.set(true);
    play_on(&mut store, &mut first, 5, 0);
    let first_id = first.entry().id;
    store.close(first);
    let mut second = play(&mut store, "match3", "", 5);
    assert!(matches!(store.take_notices()[..], [Notice::Refused(_)]));
    assert_eq!(store.peek(first_id).unwrap().turn(), 10);
    memory.is_full.set(false);
    play_on(&mut store, &mut second, 1, 0);
    assert_eq!(store.take_notices(), [Notice::Resumed]);
    let mut relaunched = open_store(&memory, 2);
    assert_eq!([first_id, second.entry().id].map(|id| relaunched.load(id).unwrap().game().turn()), [10, 6]);
}

#[test]
fn two_windows_keep_both_their_games() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.entry().id).unwrap();
    for round in 0..5 {
        play_on(&mut left, &mut ours, 3, round);
        left.set("theme", "dark");
        play_on(&mut right, &mut theirs, 4, 100 + round);
        right.set("hand", "left");
    }
    assert_eq!((left.take_notices(), right.take_notices()), (vec![], vec![Notice::Forked]));
    let mut later = open_store(&memory, 3);
    assert_eq!(
        (later.entries().count(), later.setting("theme"), later.setting("hand")),
        (2, Some("dark"), Some("left"))
    );
    for save in [ours, theirs] {
        assert_eq!(later.load(save.entry().id).unwrap().game().record(), save.game().record());
    }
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
fn a_backup_merges_never_deletes_and_twice_changes_nothing() {
    let (old_memory, mut old) = fresh();
    old.set("theme", "dark");
    old.set("hand", "left");
    let mut saves = ["2048", "match3", "blocks"].map(|name| play(&mut old, name, "size=8x8", 4));
    let new_memory = copy_of(&old_memory);
    let mut new = open_store(&new_memory, 2);
    new.set("theme", "light");
    // One game goes further on the old device, one on the new, and one goes two ways.
    let mut local = [1, 2].map(|i| new.load(saves[i].entry().id).unwrap());
    [0, 2].into_iter().for_each(|i| play_on(&mut old, &mut saves[i], 2, 7));
    local.iter_mut().for_each(|save| play_on(&mut new, save, 2, 8));
    let (only_old, only_new) = (play(&mut old, "link", "", 2), play(&mut new, "link", "level=3", 2));
    let backup = old.export();
    assert_eq!(new.import(backup.as_bytes()).map(|imported| (imported.games, imported.damaged)), Ok((3, 0)));
    let ids: Vec<u64> = new.entries().map(|entry| entry.id).collect();
    let records: Vec<_> = ids.iter().map(|&id| new.peek(id).unwrap().record().clone()).collect();
    assert_eq!(records.len(), 6);
    assert!([&saves[0], &saves[2], &local[0], &local[1], &only_old, &only_new]
        .iter()
        .all(|save| records.contains(save.game().record())));
    assert_eq!((new.setting("theme"), new.setting("hand")), (Some("light"), Some("left")));
    let (files, utf16) = (
        new_memory.files.borrow().clone(),
        format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    );
    for variant in [
        backup.clone().into_bytes(),
        format!("\u{feff}{}\r\n", backup.replace('\n', " \r\n")).into(),
        backup.replace('\n', "\r").into(),
        utf16,
    ] {
        assert_eq!(new.import(&variant), Ok(Default::default()));
        assert!(*new_memory.files.borrow() == files);
    }
}

#[test]
fn a_damaged_backup_brings_no_wrong_game() {
    let (_, mut store) = fresh();
    let records = ["2048", "blocks"].map(|name| play(&mut store, name, "", 7).game().record().clone());
    for bytes in damaged(store.export().as_bytes(), 2000) {
        let (_, mut store) = fresh();
        let Ok(imported) = store.import(&bytes) else { continue };
        assert!(imported.damaged > 0 || imported.games == 2);
        for id in store.entries().map(|entry| entry.id).collect::<Vec<_>>() {
            assert!(store.peek(id).is_none_or(|game| records.contains(game.record())));
        }
    }
    assert!(store.import(b"quadrille backup 2 00000000\n").unwrap_err().to_string().contains("newer version"));
    let crowded = |games| forge::journal(&format!("quadrille backup 1\n{}end", "game 1 Q1\n".repeat(games)));
    assert_eq!(store.import(&crowded(20_000)).unwrap().damaged, 20_000);
    assert!(store.import(&crowded(20_001)).unwrap_err().to_string().contains("more than 20000 games"));
}
