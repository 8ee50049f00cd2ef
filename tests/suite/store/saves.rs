use super::{copy_of, damaged, forge, fresh, lines_in, play, play_on, stats};
use crate::player::open_store;
use crate::{deal, MODES};
use quadrille::catalog;
use quadrille::platform::folder::Folder;
use quadrille::store::{code, Help, Memory, Notice, Save, Step, Storage};

fn file_of(save: &Save) -> String {
    format!("save-{:016x}.txt", save.key())
}

fn holds(memory: &Memory, bytes: &[u8]) -> bool {
    memory.files.borrow().values().any(|file| file == bytes)
}

#[test]
fn every_mode_comes_back_with_its_undo_history() {
    let (memory, mut store) = fresh();
    for (name, keys) in MODES {
        let mut save = play(&mut store, name, keys, 200);
        (0..2).for_each(|_| store.step(&mut save, Step::Undo).unwrap());
        let (id, record, mode) = (
            save.key(),
            save.game().record().clone(),
            save.game().mode().clone(),
        );
        let mut relaunched = open_store(&memory, 2);
        assert_eq!(
            relaunched
                .current(name, Some(&mode))
                .map(|(key, entry)| (key, entry.state.help)),
            Some((id, Help::Assisted))
        );
        assert_eq!(relaunched.load(id).unwrap().game().record(), &record);
        store.close(save);
        assert_eq!(
            store.load(id).unwrap().game().record(),
            &record,
            "after compacting"
        );
        assert_eq!(relaunched.take_notices(), []);
    }
}

#[test]
fn a_damaged_save_opens_at_an_earlier_move_and_is_set_aside() {
    for (name, keys) in [("2048", ""), ("blocks", "size=12x12")] {
        let (memory, mut store) = fresh();
        let (other, save) = (
            play(&mut store, "link", "", 3),
            play(&mut store, name, keys, 12),
        );
        let (whole, record) = (
            memory.files.borrow()[&file_of(&save)].clone(),
            save.game().record(),
        );
        for bytes in damaged(&whole, 2000) {
            let memory = copy_of(&memory);
            memory
                .files
                .borrow_mut()
                .insert(file_of(&save), bytes.clone());
            let mut store = open_store(&memory, 2);
            let (opened, notices) = (store.load(save.key()), store.take_notices());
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
                    assert_eq!(
                        open_store(&memory, 3)
                            .load(save.key())
                            .unwrap()
                            .game()
                            .record(),
                        recovered
                    );
                }
                None => assert!(
                    sound.iter().filter(|&&byte| byte == b'\n').count() < 2 && !notices.is_empty()
                ),
            }
            // Only a file that lost nothing but whole lines at its end can pass unremarked.
            let is_whole = opened
                .as_ref()
                .is_some_and(|opened| opened.game().turn() == 12);
            assert!(if notices.is_empty() {
                is_whole || whole.starts_with(bytes.trim_ascii_end())
            } else {
                holds(&memory, &bytes)
            });
            assert_eq!(
                store.load(other.key()).unwrap().game().record(),
                other.game().record()
            );
        }
    }
}

#[test]
fn a_damaged_or_lost_profile_or_index_costs_no_game_and_no_result() {
    let (memory, mut store) = fresh();
    store.set("theme", "dark");
    let saves = ["link", "2048"].map(|name| play(&mut store, name, "", 15));
    let expected = (stats(&mut store), store.tally().clone());
    for name in ["profile.txt", "index.txt"] {
        let whole = memory.files.borrow()[name].clone();
        for bytes in damaged(&whole, 1000) {
            let memory = copy_of(&memory);
            memory.files.borrow_mut().insert(name.into(), bytes.clone());
            let mut store = open_store(&memory, 2);
            assert!(store.take_notices().is_empty() || holds(&memory, &bytes));
            assert!(matches!(store.setting("theme"), None | Some("dark")));
            assert_eq!((stats(&mut store), store.tally().clone()), expected);
            for save in &saves {
                let (key, _) = store.current(save.game().name(), None).unwrap();
                assert_eq!(
                    store.load(key).unwrap().game().record(),
                    save.game().record()
                );
            }
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched_and_told_of_once() {
    let memory = Memory::default();
    let files = [
        (
            "game-0000000000000006.txt",
            "quadrille game 2 12345678\nnew things\n",
        ),
        (
            "save-0000000000000007.txt",
            "quadrille save 3 12345678\nnew things\n",
        ),
        ("profile.txt", "quadrille profile 9\n"),
        ("index.txt", "quadrille index 3\n"),
        ("results-0000.txt", "quadrille results 3\n"),
    ];
    memory
        .files
        .borrow_mut()
        .extend(files.map(|(name, text)| (name.into(), text.into())));
    let mut store = open_store(&memory, 1);
    assert_eq!(store.take_notices(), [Notice::Newer]);
    let save = play(&mut store, "2048", "", 5);
    store.award("first");
    (0..9).for_each(|_| drop(play(&mut store, "2048", "", 0)));
    assert_eq!(store.take_notices(), []);
    assert!(files
        .iter()
        .all(|(name, text)| memory.files.borrow()[*name] == text.as_bytes()));
    let mut later = open_store(&memory, 2);
    assert!(later.load(save.key()).unwrap().game().turn() == 5 && later.tally().has_award("first"));
}

#[test]
fn when_storage_refuses_play_goes_on_and_saving_resumes() {
    let (memory, mut store) = fresh();
    let mut first = play(&mut store, "2048", "", 5);
    memory.is_full.set(true);
    play_on(&mut store, &mut first, 5, 0);
    let first_id = first.key();
    store.close(first);
    let mut second = play(&mut store, "match3", "", 5);
    assert!(matches!(store.take_notices()[..], [Notice::Full]));
    assert_eq!(store.peek(first_id).unwrap().0.turn(), 10);
    memory.is_full.set(false);
    play_on(&mut store, &mut second, 1, 0);
    assert_eq!(store.take_notices(), [Notice::Resumed]);
    let mut relaunched = open_store(&memory, 2);
    assert_eq!(
        [first_id, second.key()].map(|id| relaunched.load(id).unwrap().game().turn()),
        [10, 6]
    );
}

#[test]
fn two_windows_keep_both_their_games() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    for round in 0..5 {
        play_on(&mut left, &mut ours, 3, round);
        left.set("theme", "dark");
        play_on(&mut right, &mut theirs, 4, 100 + round);
        right.set("hand", "left");
    }
    assert_eq!(
        (left.take_notices(), right.take_notices()),
        (vec![], vec![Notice::Forked])
    );
    let mut later = open_store(&memory, 3);
    assert_eq!(
        (
            later.latest_first().len(),
            later.setting("theme"),
            later.setting("hand")
        ),
        (2, Some("dark"), Some("left"))
    );
    for save in [ours, theirs] {
        assert_eq!(
            later.load(save.key()).unwrap().game().record(),
            save.game().record()
        );
    }
}

#[test]
fn a_game_that_storage_refused_is_still_there_to_open() {
    let (memory, mut store) = fresh();
    memory.is_full.set(true);
    let save = play(&mut store, "2048", "", 5);
    let id = save.key();
    store.close(save);
    assert!(store.is_behind() && store.entry(id).is_some());
    let mut save = store.load(id).unwrap();
    memory.is_full.set(false);
    store.settle(&mut save);
    assert!(!store.is_behind());
}

#[test]
fn a_window_catches_up_with_another_unless_it_has_moves_to_store() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    play_on(&mut right, &mut theirs, 3, 0);
    left.catch_up(&mut ours);
    assert_eq!(ours.game().turn(), 8);
    memory.is_full.set(true);
    play_on(&mut left, &mut ours, 1, 0);
    left.catch_up(&mut ours);
    assert_eq!(ours.game().turn(), 9);
}

#[test]
fn a_window_that_only_ran_the_clock_does_not_split_the_game() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    theirs.add_seconds(30);
    right.close(theirs);
    play_on(&mut left, &mut ours, 3, 0);
    let turns: Vec<usize> = open_store(&memory, 3)
        .history()
        .iter()
        .map(|game| game.entry.state.turn)
        .collect();
    assert_eq!(
        (left.take_notices(), turns, ours.entry().seconds),
        (vec![], vec![8], 30)
    );
}

#[test]
fn a_move_adds_one_line_to_one_file_and_closing_packs_a_long_one() {
    for (moves, lines_when_closed) in [(90, 95), (640, 14)] {
        let (memory, mut store) = fresh();
        let mut save = play(&mut store, "2048", "size=8x8", 1);
        let all_lines = || {
            memory
                .files
                .borrow()
                .values()
                .flatten()
                .filter(|&&byte| byte == b'\n')
                .count()
        };
        let (file, before) = (file_of(&save), all_lines());
        play_on(&mut store, &mut save, moves - 1, 0);
        assert_eq!(all_lines(), before + moves - 1);
        let whole = memory.files.borrow()[&file].clone();
        let mut store = open_store(&memory, 2);
        let save = store.load(save.key()).unwrap();
        assert_eq!(
            memory.files.borrow()[&file],
            whole,
            "opening a sound file leaves it as it is"
        );
        store.close(save);
        assert_eq!(lines_in(&memory, &file), lines_when_closed);
    }
}

#[test]
fn files_that_an_editor_has_been_through_open_and_go_on() {
    let edits: [fn(String) -> String; 3] = [
        |text| text.trim_end().into(),
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}\n\n"),
    ];
    for edit in edits {
        let (memory, mut store) = fresh();
        let id = play(&mut store, "2048", "", 5).key();
        for file in memory.files.borrow_mut().values_mut() {
            *file = edit(String::from_utf8(file.clone()).unwrap()).into();
        }
        for turn in [5, 7] {
            let mut store = open_store(&memory, turn as u64);
            let mut save = store.load(id).unwrap();
            assert_eq!(save.game().turn(), turn);
            play_on(&mut store, &mut save, 2, 0);
            store.set("turn", &turn.to_string());
            assert_eq!(store.take_notices(), []);
        }
    }
}

#[test]
fn a_sound_checksum_does_not_excuse_a_wrong_line() {
    let head = "deal 2048 1 1 7||2,.,./.,.,./.,.,.|||";
    let recovered = |moves| Notice::Recovered {
        game: "2048".into(),
        moves,
    };
    for (text, notice) in [
        (
            format!("quadrille save 2\n{head}\nplay 0 1\nseek 2"),
            recovered(1),
        ),
        (
            format!("quadrille save 2\n{head}\nplay 0 1\nplay 0"),
            recovered(1),
        ),
        (format!("quadrille profile 2\n{head}"), recovered(0)),
        (
            format!("quadrille save 2\n{}", head.replace("7||", "7|<b>|")),
            Notice::Unreadable,
        ),
        (
            format!(
                "quadrille save 2\n{}",
                head.replace("7||", &format!("7|{}|", "x".repeat(81)))
            ),
            Notice::Unreadable,
        ),
        (
            format!("quadrille save 2\n{}", head.replace("2048 1", "2048 0")),
            Notice::Unreadable,
        ),
        (
            format!("quadrille save 2\n{}", head.replace("2048 1", "2048 2")),
            Notice::Newer,
        ),
        (
            format!("quadrille save 2\n{}", head.replace("2048", "chess")),
            Notice::Newer,
        ),
        ("quadrille save 2 and more".into(), Notice::Unreadable),
        ("quadrille backup 3".into(), Notice::Unreadable),
        ("another save 3".into(), Notice::Unreadable),
    ] {
        let memory = Memory::default();
        memory
            .files
            .borrow_mut()
            .insert("save-0000000000000007.txt".into(), forge::journal(&text));
        assert_eq!(open_store(&memory, 1).take_notices(), [notice], "{text}");
    }
}

#[test]
fn a_wrong_line_in_the_profile_is_told_of_and_costs_only_itself() {
    let memory = Memory::default();
    let file = forge::journal("quadrille profile 1\nset theme dark\nnonsense\nset hand left");
    memory
        .files
        .borrow_mut()
        .insert("profile.txt".into(), file.clone());
    for notices in [vec![Notice::ProfileRecovered], vec![]] {
        let mut store = open_store(&memory, 1);
        assert_eq!(store.take_notices(), notices);
        assert_eq!(
            [store.setting("theme"), store.setting("hand")],
            [Some("dark"), Some("left")]
        );
    }
    assert!(holds(&memory, &file));
}

#[test]
fn the_profile_is_rewritten_once_it_is_mostly_outdated_lines() {
    for (lines, afterwards) in [(202, 202), (203, 3)] {
        let (memory, mut store) = fresh();
        (0..3).for_each(|_| drop(play(&mut store, "2048", "", 1)));
        store.set("theme", "dark");
        for change in lines_in(&memory, "profile.txt")..lines {
            (0..2).for_each(|_| store.set("volume", &change.to_string()));
        }
        assert_eq!(lines_in(&memory, "profile.txt"), lines);
        assert_eq!(
            open_store(&memory, 2).setting("volume"),
            Some(&*(lines - 1).to_string())
        );
        assert_eq!(lines_in(&memory, "profile.txt"), afterwards);
    }
}

#[test]
fn the_clock_and_the_score_to_beat_are_stored_with_the_game() {
    let (memory, mut store) = fresh();
    let code = code::of_deal(
        &*deal("2048", "", 1),
        512,
        &catalog::find("2048").unwrap().ruleset,
    );
    let mut save = store.start_opened(code::open(&code, store.rulesets()).unwrap());
    [40, 2]
        .into_iter()
        .for_each(|seconds| save.add_seconds(seconds));
    play_on(&mut store, &mut save, 3, 0);
    store.help(&mut save);
    save.add_seconds(8);
    play_on(&mut store, &mut save, 1, 0);
    memory
        .files
        .borrow_mut()
        .retain(|name, _| *name == file_of(&save));
    let entry = open_store(&memory, 2).history().remove(0).entry;
    assert_eq!(
        (entry.seconds, entry.rival, entry.state.help),
        (50, 512, Help::Assisted)
    );
}

/// The other tests use memory in place of a folder, so the two must keep the same promises.
#[test]
fn a_write_names_how_the_file_ends() {
    let folder = tempfile::tempdir().unwrap();
    assert_writes_are_guarded(&mut Memory::default());
    assert_writes_are_guarded(&mut Folder::new(folder.path().into()));
}

fn assert_writes_are_guarded(storage: &mut dyn Storage) {
    let writes = [
        storage.replace("a", Some(b"x"), b"no file to replace"),
        storage.replace("a", None, b"one"),
        storage.replace("a", None, b"it exists"),
        storage.replace("a", Some(b"two"), b"it ends otherwise"),
        storage.append("a", b"two", b"it ends otherwise"),
        storage.append("a", b"ne", b" two"),
    ];
    assert_eq!(
        writes.map(Result::unwrap),
        [false, true, false, false, false, true]
    );
    assert_eq!(storage.read("a").unwrap().unwrap(), b"one two");
    assert_eq!(
        [b"one", b"two"].map(|ending| storage.remove("a", ending).unwrap()),
        [false, true]
    );
    assert!(storage.list().unwrap().iter().all(|(name, _)| name != "a"));
}
