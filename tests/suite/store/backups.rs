use super::{copy_of, damaged, file_of, forge, fresh, play, play_on, records, rows, stats};
use crate::player::open_store;
use crate::{deal, effort, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::{LevelId, Rng};
use quadrille::testing::store::{code, BackupError, Help, Imported, Memory, Stats, Step, Store};
use std::collections::BTreeSet;

fn backup_of(store: &mut Store) -> Vec<u8> {
    store.export().unwrap().0.into()
}

#[test]
fn a_backup_merges_never_deletes_and_twice_changes_nothing() {
    let (old_memory, mut old) = fresh();
    let mut saves = ["2048", "match3", "blocks"].map(|name| play(&mut old, name, "size=8x8", 4));
    let new_memory = copy_of(&old_memory);
    let mut new = open_store(&new_memory, 2);
    // One game goes further on the old device, one on the new, and one goes two ways.
    let mut local = [1, 2].map(|i| new.load(saves[i].key()).unwrap());
    [0, 2]
        .into_iter()
        .for_each(|i| play_on(&mut old, &mut saves[i], 2, 7));
    local
        .iter_mut()
        .for_each(|save| play_on(&mut new, save, 2, 8));
    let (only_old, only_new) = (
        play(&mut old, "link", "", 2),
        play(&mut new, "link", "level=3", 2),
    );
    play(&mut old, "link", "level=9", 0);
    let backup = String::from_utf8(backup_of(&mut old)).unwrap();
    assert_eq!(
        new.import(backup.as_bytes()),
        Ok(Imported {
            drafts: 0,
            has_mended: false,
            games: 3,
            damaged: 0
        })
    );
    let records = records(&mut new);
    assert_eq!((records.len(), stats(&mut new).played), (6, 5));
    assert!(
        [&saves[0], &saves[2], &local[0], &local[1], &only_old, &only_new]
            .iter()
            .all(|save| records.contains(save.game().record()))
    );
    let files = new_memory.files.borrow().clone();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    for variant in [
        backup.clone().into_bytes(),
        format!("\u{feff}{}\r\n", backup.replace('\n', " \r\n")).into(),
        backup.replace('\n', "\r").into(),
        backup
            .replace(' ', "\u{a0}")
            .replace('-', "\u{2011}")
            .into(),
        backup
            .bytes()
            .map(|byte| if byte == b' ' { 0xa0 } else { byte })
            .collect(),
        utf16(&backup),
        format!("\u{feff}{backup}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
        utf16(&backup.replace('-', "\u{2011}")),
    ] {
        assert_eq!(new.import(&variant), Ok(Default::default()));
        assert!(*new_memory.files.borrow() == files);
    }
}

/// Plays, undoes, starts and asks for help, in games that the other devices may have too.
fn live(store: &mut Store, rng: &mut Rng) {
    for _ in 0..rng.below(8) {
        let keys = super::keys(store);
        let (name, mode) = [
            ("2048", "size=3x3"),
            ("link", "level=1"),
            ("blocks", "level=2"),
        ][rng.below(3)];
        let mut save = match rng.pick(&keys).filter(|_| rng.below(3) > 0) {
            Some(key) => store.load(key).unwrap(),
            None => store.start(deal(name, mode, rng.below(5) as u64)),
        };
        match rng.below(6) {
            0 => store.help(&mut save),
            1 => _ = store.step(&mut save, Step::Undo),
            _ => {}
        }
        play_on(store, &mut save, 1 + rng.below(9), rng.below(3) as u64);
        store.close(save);
    }
}

#[test]
fn stores_merge_to_the_same_in_any_order_and_any_number_of_times() {
    for seed in 0..effort(200, 5000) {
        let (mut rng, (ancestor, mut store)) = (Rng::new(seed), fresh());
        live(&mut store, &mut rng);
        let devices = [2, 3, 4].map(|entropy| {
            let memory = copy_of(&ancestor);
            let mut store = open_store(&memory, entropy);
            store.set("theme", "dark");
            live(&mut store, &mut rng);
            (backup_of(&mut store), memory)
        });
        let merged = |order: &[usize]| {
            let memory = copy_of(&devices[order[0]].1);
            for (entropy, &device) in (10..).zip(&order[1..]) {
                open_store(&memory, entropy)
                    .import(&devices[device].0)
                    .unwrap();
            }
            let mut store = open_store(&memory, 9);
            // Each device keeps its own games in front, so only what is there is compared.
            let records = records(&mut store)
                .into_iter()
                .filter(|record| !record.moves.is_empty());
            let records = BTreeSet::from_iter(records.map(|record| format!("{record:?}")));
            let Stats {
                played,
                won,
                best,
                best_alone,
                longest_streak,
                ..
            } = stats(&mut store);
            let stars = [("link", 1), ("blocks", 2)]
                .map(|(game, it)| store.tally().stars(game, LevelId(it)));
            (
                records,
                (played, won, best, best_alone, longest_streak),
                stars,
            )
        };
        let expected = merged(&[0, 1, 2]);
        for order in [
            &[0, 2, 1][..],
            &[1, 0, 2],
            &[1, 2, 0],
            &[2, 0, 1],
            &[2, 1, 0, 1, 2, 0],
        ] {
            assert_eq!(merged(order), expected, "seed {seed}, {order:?}");
        }
    }
}

#[test]
fn a_damaged_backup_brings_no_wrong_game() {
    let (_, mut store) = fresh();
    let played =
        ["2048", "blocks"].map(|name| play(&mut store, name, "", 7).game().record().clone());
    let mut rescued = 0;
    for bytes in damaged(&backup_of(&mut store), 2000) {
        let (_, mut store) = fresh();
        let Ok(imported) = store.import(&bytes) else {
            continue;
        };
        assert!(imported.damaged > 0 || imported.games == 2);
        assert!(records(&mut store)
            .iter()
            .all(|record| played.contains(record)));
        rescued += usize::from(imported.damaged > 0 && imported.games > 0);
    }
    assert!(rescued > 1000, "only {rescued} damaged backups gave a game");
    assert_eq!(
        store.import(b"quadrille backup 4 00000000\n"),
        Err(BackupError::Newer)
    );
}

#[test]
fn a_game_whose_entry_was_lost_is_nobodys_until_a_sound_backup_tells() {
    let mut game = deal("2048", "", 1);
    wander(&mut *game, 30, &mut Rng::new(0));
    let (code, score) = (
        code::of_game(&*game, &catalog::find("2048").unwrap().ruleset),
        game.standing().score,
    );
    for (help, best) in [(Help::Shared, 0), (Help::None, score)] {
        let entry = format!(
            "entry 7 1798200000000 2048 1 0 playing {} {score} 30 9 {best} {best} 0 0 0",
            help.name()
        );
        let sound = forge::journal(&format!("quadrille backup 1\n{entry}\ngame 7 {code}\nend"));
        let wrapped = String::from_utf8(sound.clone())
            .unwrap()
            .replace(" playing ", "\nplaying ");
        let (_, mut store) = fresh();
        assert!(store.import(wrapped.as_bytes()).unwrap().damaged > 0);
        assert_eq!(
            (
                store.history()[0].entry.state.help(),
                store.tally().top_score("2048")
            ),
            (Help::Shared, 0)
        );
        store.import(&sound).unwrap();
        let helps: Vec<Help> = store
            .history()
            .iter()
            .map(|game| game.entry.state.help())
            .collect();
        assert_eq!((helps, store.tally().top_score("2048")), (vec![help], best));
    }
}

#[test]
fn only_a_new_player_takes_a_backups_settings_and_never_its_place() {
    let (_, mut old) = fresh();
    [
        ("language", "zh-Hans"),
        ("theme", "contrast"),
        ("place", "7"),
    ]
    .into_iter()
    .for_each(|(key, value)| old.set(key, value));
    for (is_in_use, language, theme) in
        [(false, Some("zh-Hans"), "contrast"), (true, None, "light")]
    {
        let (memory, mut new) = fresh();
        new.set("theme", "light");
        if is_in_use {
            play(&mut new, "2048", "", 1);
        }
        new.import(&backup_of(&mut old)).unwrap();
        let new = open_store(&memory, 2);
        assert_eq!(
            ["language", "theme", "place"].map(|key| new.setting(key)),
            [language, Some(theme), None]
        );
    }
}

#[test]
fn the_figures_of_games_whose_files_are_gone_merge_to_the_best_of_both() {
    let backup = |touched: u32, score: u32, best: u32, won: u8| {
        forge::journal(&format!(
            "quadrille backup 1\nentry 7 {touched} 2048 1 0 lost alone {score} 9 60 {best} {best} 0 {won} 0\nend"
        ))
    };
    let (memory, mut store) = fresh();
    for (file, expected) in [
        (backup(50, 10, 100, 0), (100, false)),
        (backup(40, 20, 200, 1), (200, true)),
        (backup(60, 30, 150, 1), (200, true)),
    ] {
        store.import(&file).unwrap();
        let rows = rows(&mut open_store(&memory, 2)).into_iter();
        assert_eq!(
            Vec::from_iter(rows.map(|(entry, _)| (entry.best, entry.won))),
            [expected]
        );
    }
}

#[test]
fn an_import_is_all_or_nothing_with_any_amount_of_room() {
    let ((_, mut old), (memory, mut new)) = (fresh(), fresh());
    (0..60).for_each(|_| drop(play(&mut old, "match3", "", 3)));
    (0..5).for_each(|_| drop(play(&mut new, "2048", "size=3x3", 999)));
    let (backup, before) = (backup_of(&mut old), memory.files.borrow().clone());
    let expected = (records(&mut new), stats(&mut new));
    for room in (0..).step_by(4000) {
        memory
            .quota
            .set(Some(before.values().map(Vec::len).sum::<usize>() + room));
        match new.import(&backup) {
            Ok(imported) => {
                assert!(room > 20_000 && imported.games == 60 && !new.is_behind());
                return assert_eq!(open_store(&memory, 2).history().len(), 65);
            }
            Err(error) => assert_eq!(error, BackupError::Full),
        }
        assert!(*memory.files.borrow() == before, "with {room} bytes");
        assert_eq!((records(&mut new), stats(&mut new)), expected);
    }
}

#[test]
fn a_game_that_storage_refuses_is_in_the_backup_all_the_same() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "", 3);
    memory.is_full.set(true);
    play_on(&mut store, &mut save, 3, 0);
    let (_, mut elsewhere) = fresh();
    elsewhere
        .import(store.export().unwrap().0.as_bytes())
        .unwrap();
    assert_eq!(records(&mut elsewhere), [save.game().record().clone()]);
}

#[test]
#[ignore = "it needs 3 GB of memory: run tools/test limits"]
fn a_backup_that_could_not_be_imported_is_not_exported() {
    let (_, mut store) = fresh();
    store.set("theme", &"x".repeat(512 << 20));
    assert_eq!(store.export().err(), Some(BackupError::TooLarge));
}

#[test]
fn a_backup_past_512_mib_is_refused_unread() {
    let (_, mut store) = fresh();
    assert_eq!(store.export(), Err(BackupError::Empty));
    let mut file = forge::journal("quadrille backup 3\nend");
    file.resize(65 << 20, b' ');
    assert_eq!(store.import(&file), Ok(Imported::default()));
    assert_eq!(
        store.import(&vec![0; (512 << 20) + 1]),
        Err(BackupError::TooLarge)
    );
}

#[test]
fn a_game_whose_file_here_is_from_a_newer_version_comes_in_once_beside_it() {
    let ((_, mut old), memory) = (fresh(), Memory::default());
    let name = file_of(&play(&mut old, "2048", "", 5));
    let backup = backup_of(&mut old);
    open_store(&memory, 2).import(&backup).unwrap();
    memory
        .files
        .borrow_mut()
        .insert(name.clone(), b"quadrille save 4".into());
    let games = [3, 4].map(|entropy| open_store(&memory, entropy).import(&backup).unwrap().games);
    assert_eq!(
        (games, &memory.files.borrow()[&name][..]),
        ([1, 0], &b"quadrille save 4"[..])
    );
}
