//! The real program: its arguments, and text mode over its standard input.

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

pub fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = program(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

pub fn replies(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(&[&["text"], arguments].concat(), input.as_ref());
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs faketime: tools/test rust"]
fn text_mode_runs_on_a_clock_before_1970() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"printf 'new 2048 seed=1\nplay left\nplay up\nhistory\n' | faketime 1960-01-01 "$0" text --data-dir "$1""#;
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_quadrille")])
        .arg(folder.path())
        .output()
        .unwrap();
    let replies = String::from_utf8_lossy(&output.stdout);
    assert!(replies.contains(r#""date":"1970-01-01""#), "{output:?}");
}

#[test]
fn the_command_line_explains_itself() {
    assert!(String::from_utf8(run(&["--help"], b"").stdout)
        .unwrap()
        .contains("link, match3, 2048, blocks"));
    assert_eq!(
        run(&["--version"], b"").stdout,
        format!("quadrille {}\n", env!("CARGO_PKG_VERSION")).as_bytes()
    );
    for (arguments, cause) in [
        (&[][..], "no display"),
        (&["chess"], "'chess' is not a game"),
        (&["--size", "10x10"], "out of range"),
        (&["--open", "Q1AAAA"], "cut or mistyped"),
        (&["--fast"], "--fast"),
        (&["text", "more"], "unexpected argument 'more'"),
        (&["import"], "needs a file"),
    ] {
        let output = run(arguments, b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
}
