use super::{copy_of, damaged, forge, fresh, play, play_on};
use crate::player::open_store;
use quadrille::store::{Help, Imported};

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

#[test]
fn a_backup_brings_settings_but_not_the_place() {
    let ((_, mut old), (memory, mut new)) = (fresh(), fresh());
    old.set("theme", "dark");
    old.set("place", "2048");
    new.import(old.export().as_bytes()).unwrap();
    let new = open_store(&memory, 2);
    assert_eq!([new.setting("theme"), new.setting("place")], [Some("dark"), None]);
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
        (backup(50, 10, 100, 0), (10, 100, false)),
        (backup(40, 20, 200, 1), (10, 200, true)),
        (backup(60, 30, 150, 1), (30, 200, true)),
    ] {
        assert_eq!(store.import(&file), Ok(Imported::default()));
        let entries: Vec<_> =
            open_store(&memory, 2).entries().map(|entry| (entry.score, entry.best, entry.won)).collect();
        assert_eq!(entries, [expected]);
    }
}

#[test]
fn a_game_that_went_further_brings_its_marks_with_it() {
    let (old_memory, mut old) = fresh();
    let mut save = play(&mut old, "2048", "", 5);
    let mut new = open_store(&copy_of(&old_memory), 2);
    save.mark(Help::Coach);
    play_on(&mut old, &mut save, 5, 0);
    new.import(old.export().as_bytes()).unwrap();
    assert_eq!(new.entries().map(|entry| (entry.moves, entry.help)).collect::<Vec<_>>(), [(10, Help::Coach)]);
}

#[test]
fn a_backup_may_be_64_mib_and_no_more() {
    let (_, mut store) = fresh();
    let mut file = store.export().into_bytes();
    file.resize(64 << 20, 0);
    assert_eq!(store.import(&file), Ok(Imported::default()));
    file.push(0);
    assert!(store.import(&file).unwrap_err().to_string().contains("64 MiB"));
}

#[test]
fn a_game_whose_file_here_is_from_a_newer_version_comes_in_once_beside_it() {
    let ((_, mut old), (memory, _)) = (fresh(), fresh());
    let name = format!("game-{:016x}.txt", play(&mut old, "2048", "", 5).entry().id);
    let backup = old.export();
    open_store(&memory, 2).import(backup.as_bytes()).unwrap();
    memory.files.borrow_mut().insert(name.clone(), b"quadrille game 2".into());
    let games = [3, 4].map(|entropy| open_store(&memory, entropy).import(backup.as_bytes()).unwrap().games);
    assert_eq!((games, &memory.files.borrow()[&name][..]), ([1, 0], &b"quadrille game 2"[..]));
}
