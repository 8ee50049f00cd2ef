//! Files that are damaged, edited or from a newer version.

use super::{copy_of, damaged, file_of, forge, fresh, play, play_on, stats};
use crate::player::open_store;
use quadrille::testing::rules::Award;
use quadrille::testing::store::{Memory, Notice};

fn holds(memory: &Memory, bytes: &[u8]) -> bool {
    memory.files.borrow().values().any(|file| file == bytes)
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
fn a_damaged_or_lost_profile_or_cache_costs_no_game_and_no_result() {
    let (memory, mut store) = fresh();
    store.set("theme", "dark");
    let saves = ["link", "2048"].map(|name| play(&mut store, name, "", 15));
    let expected = (stats(&mut store), store.tally().clone());
    for name in ["profile.txt", "index.txt", "tally.txt"] {
        let whole = memory.files.borrow()[name].clone();
        for bytes in damaged(&whole, 1000) {
            let memory = copy_of(&memory);
            memory.files.borrow_mut().insert(name.into(), bytes.clone());
            let mut store = open_store(&memory, 2);
            assert!(store.take_notices().is_empty() || holds(&memory, &bytes));
            assert!(matches!(store.setting("theme"), None | Some("dark")));
            assert_eq!((stats(&mut store), store.tally().clone()), expected);
            for save in &saves {
                let (key, _) = store.places().current(save.game().name(), None).unwrap();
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
            "quadrille save 4 12345678\nnew things\n",
        ),
        ("profile.txt", "quadrille profile 9\n"),
        ("index.txt", "quadrille index 4\n"),
        ("results-0000.txt", "quadrille results 4\n"),
    ];
    memory
        .files
        .borrow_mut()
        .extend(files.map(|(name, text)| (name.into(), text.into())));
    let mut store = open_store(&memory, 1);
    assert_eq!(store.take_notices(), [Notice::Newer]);
    let save = play(&mut store, "2048", "", 5);
    store.award(Award::Reviewed);
    (0..9).for_each(|_| drop(play(&mut store, "2048", "", 0)));
    assert_eq!(store.take_notices(), []);
    assert!(files
        .iter()
        .all(|(name, text)| memory.files.borrow()[*name] == text.as_bytes()));
    let mut later = open_store(&memory, 2);
    assert!(
        later.load(save.key()).unwrap().game().turn() == 5
            && later.tally().has_award(Award::Reviewed)
    );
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
        for text in [text.replace("save 2", "save 3"), text] {
            let (memory, name) = (Memory::default(), "save-0000000000000007.txt");
            memory
                .files
                .borrow_mut()
                .insert(name.into(), forge::journal(&text));
            assert_eq!(
                open_store(&memory, 1).take_notices(),
                std::slice::from_ref(&notice),
                "{text}"
            );
        }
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
