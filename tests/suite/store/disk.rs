//! The real program on a real disk.

use crate::command_line::{program, replies, run};
use crate::effort;
use quadrille::testing::rules::Rng;
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};

#[test]
fn no_kill_loses_an_acknowledged_move() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(12));
    let arguments = ["--data-dir", folder.path().to_str().unwrap()];
    for round in 0..effort(40, 1000) {
        let (name, keys) = [
            ("2048", "size=8x8"),
            ("match3", ""),
            ("blocks", "size=12x12"),
            ("link", "size=14x10"),
        ][round % 4];
        // The moves are worked out first, so that they can all be sent at once and the kill lands in mid-work.
        let mut game = crate::deal(name, keys, round as u64);
        let mut boards = vec![game.board()];
        let mut script = format!("new {name} {keys} seed={round}\n");
        while let Some(mv) = rng.pick(&game.moves()).filter(|_| game.turn() < 120) {
            script += &format!("play {}\n", game.move_text(mv));
            game.play(mv).unwrap();
            boards.push(game.board());
        }
        let mut child = program(&[&["text"], &arguments[..]].concat())
            .spawn()
            .unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(script.as_bytes())
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let seen = lines.by_ref().take(1 + rng.below(boards.len())).count();
        (0..rng.below(200_000)).for_each(|spin| drop(std::hint::black_box(Box::new(spin))));
        child.kill().unwrap();
        let acknowledged = seen + lines.filter(|line| line.ends_with('}')).count() - 1;
        child.wait().unwrap();
        let resumed = &replies(&arguments, format!("resume {name}"))[0];
        let turn = resumed["turn"].as_u64().unwrap() as usize;
        assert!(
            turn == acknowledged || turn == acknowledged + 1,
            "round {round}: {acknowledged} acknowledged, {resumed}"
        );
        assert_eq!(resumed["board"], boards[turn]);
    }
}

#[test]
fn a_relaunch_brings_the_same_spawn_piece_and_next_tray() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["--data-dir", folder.path().to_str().unwrap()];
    let board = "2,.,./.,.,./.,.,.";
    let first = replies(
        &arguments,
        format!("setup 2048 {board}\nplay right\nundo\nnew blocks\nsolution"),
    );
    let line: Vec<String> = first[4]["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mv| format!("play {}\n", mv.as_str().unwrap()))
        .collect();
    let before = replies(&arguments, format!("resume blocks\n{}undo", line.concat()));
    let after = replies(
        &arguments,
        format!(
            "resume 2048\nplay down\nundo\nplay right\nresume blocks\n{}",
            line[2]
        ),
    );
    assert_eq!(
        (&after[3], &after[4], &after[5]),
        (&first[1], &before[4], &before[3])
    );
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let replies = replies(
        &["--data-dir", file.path().join("games").to_str().unwrap()],
        "new 2048\nhint\nmoves",
    );
    assert!(replies
        .iter()
        .all(|reply| reply["ok"] == true && reply["saved"] == false));
    assert_eq!(
        replies
            .iter()
            .filter(|reply| reply["notice"] != Value::Null)
            .count(),
        1
    );
}

#[test]
fn export_and_import_carry_games_to_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file, huge] = ["old", "new", "backup.txt", "huge"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_string());
    let played = replies(
        &["--data-dir", &old],
        "setup 2048 131072,131072,./.,.,./.,.,.\nplay left\nmoves",
    );
    assert!(run(&["export", &file, "--data-dir", &old], b"")
        .status
        .success());
    assert_eq!(
        run(&["import", &file, "--data-dir", &new], b"").stdout,
        b"Imported 1 game.\n"
    );
    assert_eq!(
        replies(&["--data-dir", &new], "resume 2048\nmoves")[1],
        played[2]
    );
    std::fs::File::create(&huge)
        .unwrap()
        .set_len((512 << 20) + 1)
        .unwrap();
    let refused = run(&["import", &huge, "--data-dir", &new], b"");
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("512 MiB")
    );
}

#[test]
fn an_export_from_a_mistyped_or_unreadable_folder_leaves_a_good_backup_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [games, mistyped, file] = ["games", "gmaes", "backup.txt"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_string());
    replies(
        &["--data-dir", &games],
        "new 2048 seed=1\nplay left\nplay right",
    );
    assert!(run(&["export", &file, "--data-dir", &games], b"")
        .status
        .success());
    let backup = std::fs::read(&file).unwrap();
    let profile = folder.path().join("games/results-0000.txt");
    std::fs::remove_file(&profile)
        .and_then(|()| std::fs::create_dir(&profile))
        .unwrap();
    for source in [&mistyped, &games] {
        let refused = run(&["export", &file, "--data-dir", source], b"");
        assert!(
            !refused.status.success()
                && String::from_utf8_lossy(&refused.stderr).contains("nothing was exported")
        );
        assert_eq!(std::fs::read(&file).unwrap(), backup);
    }
    assert!(!std::path::Path::new(&mistyped).exists());
}

#[test]
fn an_export_onto_a_stored_file_or_after_a_loss_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().to_str().unwrap();
    replies(
        &["--data-dir", games],
        "new 2048 seed=1\nplay left\nplay right",
    );
    let export = |file: &std::path::Path, more: &[&str]| {
        let output = run(
            &[
                &["export", file.to_str().unwrap(), "--data-dir", games],
                more,
            ]
            .concat(),
            b"",
        );
        (
            output.status.success(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    for stored in std::fs::read_dir(games)
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        let before = std::fs::read(&stored).unwrap();
        let (is_done, words) = export(
            &folder.path().join(".").join(stored.file_name().unwrap()),
            &[],
        );
        assert!(
            !is_done && words.contains("games are kept in files such as"),
            "{stored:?}"
        );
        assert_eq!(std::fs::read(&stored).unwrap(), before);
    }
    let file = folder.path().join("backup.txt");
    assert!(export(&file, &[]).0);
    let good = std::fs::read(&file).unwrap();
    std::fs::write(folder.path().join("results-0000.txt"), "").unwrap();
    let (is_done, words) = export(&file, &[]);
    assert!(
        !is_done && words.contains("import your last backup"),
        "{words}"
    );
    assert_eq!(std::fs::read(&file).unwrap(), good);
    assert!(export(&file, &["--accept-loss"]).0 && export(&file, &[]).0);
}

#[test]
fn two_processes_at_once_lose_nothing_and_count_nothing_twice() {
    const GAMES_EACH: usize = 300;
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["--data-dir", folder.path().to_str().unwrap()];
    let script = |first_seed: usize| -> String {
        let game = |seed| {
            format!("setup 2048 2,2,./.,.,./.,.,. seed={seed}\nplay left\nplay right\nhint\n")
        };
        (first_seed..first_seed + GAMES_EACH).map(game).collect()
    };
    std::thread::scope(|scope| {
        for first_seed in [0, 1000] {
            scope.spawn(move || {
                let replies = replies(&arguments, script(first_seed) + "quit\nmoves");
                assert_eq!(replies.len(), 4 * GAMES_EACH + 1);
                assert!(replies
                    .iter()
                    .all(|reply| reply["ok"] == true && reply["notice"].is_null()));
            });
        }
    });
    let history = replies(&arguments, "history").remove(0);
    let games = history["games"].as_array().unwrap();
    assert_eq!(games.len(), 2 * GAMES_EACH);
    assert!(games
        .iter()
        .all(|game| game["turn"] == 2 && game["help"] == "assisted"));
    assert!(games.iter().all(|game| game["kept"] == true));
}
