//! Every element under every special, and on every other element that can share its square.

use crate::rules::waves::{masked, opening_wave};

/// A board and a move whose blast reaches `@`, in its middle, and whose match does not touch it.
const BLASTS: [(&str, &str); 9] = [
    (
        "1,_,_,_,_/_,1,_,_,_/1h,_,@,_,_/1,_,_,_,_/_,_,_,_,_",
        "a2-b2",
    ),
    (
        "_,1,1v,_,1/_,_,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,_,_",
        "d1-e1",
    ),
    (
        "1,1v,_,1,_/_,2b,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,_,_",
        "c1-d1",
    ),
    (
        "_,_,_,_,_/_,_,_,_,_/_,_,@,1h,2v/_,_,_,_,_/_,_,_,_,_",
        "d3-e3",
    ),
    (
        "_,_,_,_,_/_,_,_,_,_/_,_,@,_,_/_,_,_,1h,2b/_,_,_,_,_",
        "d4-e4",
    ),
    (
        "_,_,_,_,_/_,_,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,1b,2b",
        "d5-e5",
    ),
    (
        "_,_,_,_,_/_,_,_,_,_/1,_,@,_,_/_,_,_,_,_/*,1h,_,_,_",
        "a5-b5",
    ),
    (
        "_,_,_,_,_/_,1,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,*,1b",
        "d5-e5",
    ),
    ("*,*,_,_,_/_,_,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,_,_", "a1-b1"),
];

/// What one hit makes of a square, and a goal that draws a bee to it.
const HITS: [(&str, &str, &str); 23] = [
    ("y", ".", "ivy"),
    ("yj", ".j", "ivy"),
    ("ys", ".s", "ivy"),
    ("ym", ".m", "ivy"),
    ("f2", ".", "fruit-crates"),
    ("f2j", ".j", "fruit-crates"),
    ("f2ss", ".ss", "fruit-crates"),
    ("f2m", ".m", "fruit-crates"),
    ("n", "n", "chicks:9"),
    ("x2s", "x1s", "crates"),
    ("x1m", ".m", "crates"),
    ("2s", ".", "banana:9"),
    ("2ss", ".s", "banana:9"),
    ("2ls", "2s", "banana:9"),
    ("2m", ".m", "banana:9"),
    ("2lm", "2m", "banana:9"),
    ("2wl", "2w", "banana:9"),
    ("2sst1x2", ".st1x2", "treasure"),
    ("x1st1x2", ".st1x2", "treasure"),
    ("yst1x2", ".st1x2", "treasure"),
    ("css", "cs", ""),
    ("cm", "cm", ""),
    ("2jj", ".j", "jelly"),
];

fn middle_after(board: &str, square: &str, keys: &str, mv: &str) -> String {
    let after = masked(&opening_wave(&board.replace('@', square), keys, mv).after);
    crate::rows(&after)[2][2].clone()
}

#[test]
fn every_blast_hits_every_square_alike() {
    for (board, mv) in BLASTS {
        for (square, left, _) in HITS {
            assert_eq!(
                middle_after(board, square, "", mv),
                left,
                "{square} in {board}"
            );
        }
    }
}

#[test]
fn a_bee_hits_as_a_blast_does_alone_or_with_a_load() {
    for (top, mv) in [
        ("1w,1,_,1,_", "c1-d1"),
        ("1w,1b,_,_,_", "a1-b1"),
        ("1w,1w,_,_,_", "a1-b1"),
    ] {
        let board = format!("{top}/_,_,_,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,_,_");
        for (square, left, goal) in HITS.into_iter().filter(|hit| !hit.2.is_empty()) {
            let keys = format!("goals={goal} moves=9");
            assert_eq!(
                middle_after(&board, square, &keys, mv),
                left,
                "{square} in {board}"
            );
        }
    }
}

#[test]
fn a_rainbow_alone_takes_only_its_kind() {
    let board = "*,1,_,_,_/_,_,1,_,_/_,_,@,_,_/_,_,_,_,_/_,_,_,_,_";
    for (square, ..) in HITS {
        assert_eq!(middle_after(board, square, "", "a1-b1"), square);
    }
    assert_eq!(middle_after(board, "1ss", "", "a1-b1"), ".s");
}

#[test]
fn no_hit_changes_a_stream_or_a_burrow() {
    let board = "*,*,#,#,_o1/_,_,_,#,_/_>,_>,@>,#,_/_,_,_,#,_/@i1,_,_,#,_";
    for (square, left, _) in HITS.into_iter().filter(|it| !it.0.contains(['t', 'n'])) {
        let after = masked(&opening_wave(&board.replace('@', square), "", "a1-b1").after);
        let after = crate::rows(&after);
        assert_eq!(after[2][2], format!("{left}>"));
        assert_eq!(after[4][0], format!("{left}i1"));
    }
}
