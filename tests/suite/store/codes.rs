use super::{damaged, forge};
use crate::{deal, wander, MODES};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, Rng};
use quadrille::testing::store::code::{self, CodeError};

fn code_of(game: &dyn Game) -> String {
    code::of_game(game, &catalog::find(game.name()).unwrap().ruleset)
}

fn open(text: &str) -> Result<code::Opened, CodeError> {
    code::open(text, &catalog::rulesets())
}

#[test]
fn a_code_holds_a_whole_game_or_a_deal_with_a_score() {
    for (seed, (name, keys)) in (0..).zip(MODES) {
        let mut game = deal(name, keys, seed);
        wander(&mut *game, 80, &mut Rng::new(seed));
        let code = code_of(&*game);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(open(&code).unwrap().game.record(), game.record());
        let fresh = open(&code::of_deal(
            &*game,
            1234,
            &catalog::find(name).unwrap().ruleset,
        ))
        .unwrap();
        assert_eq!(
            (fresh.game.record(), fresh.rival),
            (deal(name, keys, seed).record(), 1234)
        );
        game.undo().unwrap();
        assert_eq!(open(&code_of(&*game)).unwrap().game.board(), game.board());
    }
}

#[test]
fn a_thousand_moves_of_2048_fit_in_560_characters() {
    let mut game = deal("2048", "size=8x8", u64::MAX);
    wander(&mut *game, 1000, &mut Rng::new(0));
    assert_eq!(game.turn(), 1000);
    assert!(code_of(&*game).len() <= 560, "{}", code_of(&*game).len());
}

#[test]
fn what_chat_apps_add_does_no_harm() {
    let game = deal("match3", "level=9", 1);
    let code = code_of(&*game);
    let (head, tail) = code.split_at(37);
    for text in [
        format!("  {head}\r\n {tail}\n"),
        format!("Q1 results! Beat me: <https://example.org/Q1/play?x=1#{code}>. Good luck"),
        format!("https://example.org/#{head}%20{tail}"),
        format!("https://example.org/#{head}%E2%80%8B{tail}"),
        format!("*{head}*_{tail}_"),
        format!("{head}\u{200b}\u{ad}\n> {tail}"),
    ] {
        assert_eq!(open(&text).unwrap().game.record(), game.record(), "{text}");
    }
}

#[test]
fn codes_of_the_first_version_open_whatever_became_of_their_signs() {
    let samples = [
        include_str!("../../formats/rules-1.txt"),
        include_str!("../../formats/codes-2.txt"),
    ];
    let codes = samples
        .iter()
        .flat_map(|it| it.lines())
        .filter_map(|line| line.rsplit(' ').next());
    let codes = Vec::from_iter(codes.filter(|code| code.starts_with("Q1")));
    assert!(codes.iter().any(|code| code.contains("--")));
    for code in codes {
        let record = open(code).unwrap().game.record().clone();
        for spoilt in [
            code.replace('-', "%2D").replace('_', "%5f"),
            code.replace('-', "\u{2011}"),
            code.replace("--", "—"),
            code.replace("--", "–"),
            code.replace('-', "–"),
        ] {
            assert_eq!(open(&spoilt).unwrap().game.record(), &record, "{spoilt}");
        }
    }
}

#[test]
fn a_cut_or_mistyped_code_is_never_misread() {
    let mut game = deal("blocks", "", 1);
    wander(&mut *game, 9, &mut Rng::new(0));
    let code = code_of(&*game);
    for bytes in damaged(code.as_bytes(), 5000) {
        let opened = open(&String::from_utf8_lossy(&bytes));
        assert!(opened.map_or(true, |opened| bytes.len() >= code.len()
            && opened.game.record() == game.record()));
    }
    assert_eq!(
        open(&code.replacen("Q2", "Q3", 1)).err(),
        Some(CodeError::Newer)
    );
}

#[test]
fn a_small_code_cannot_ask_for_huge_work_or_an_illegal_game() {
    let head = "deal 2048 1 1 7||2,.,./.,.,./.,.,.|||";
    assert_eq!(
        open(&forge::code(&format!("{head}\n1 1 0"), &[1]))
            .unwrap()
            .game
            .turn(),
        1
    );
    for (text, moves) in [
        (format!("{head}\n1 1 0"), vec![0]),
        (format!("{head}\n1 2 0"), vec![1]),
        (
            format!(
                "deal blocks 1 1 7||{}|tray=x|xx no-tray|\n0 0 0",
                [".,.,.,.,."; 5].join("/")
            ),
            vec![],
        ),
        (format!("{head}\n1 1 0\n0 x"), vec![1]),
        (format!("{head}\n18446744073709551615 0 0"), vec![]),
        (format!("{head}{}\n0 0 0", "1 ".repeat(20_000_000)), vec![]),
        (
            "deal link 1 1 7||1,2/2,1|||\n1 1 0\n0 1,1/1,1".into(),
            vec![0; 3],
        ),
    ] {
        assert!(
            matches!(
                open(&forge::code(&text, &moves)),
                Err(CodeError::Unplayable(_))
            ),
            "{:.60}",
            text
        );
    }
    assert_eq!(
        open(&forge::code("deal 2048 2 1 7|what comes later", &[])).err(),
        Some(CodeError::Newer)
    );
}

#[test]
fn the_limits_of_a_code_are_where_the_docs_put_them() {
    let head = "deal 2048 1 1 7||2,.,./.,.,./.,.,.|||";
    let padded = |spaces| {
        open(&forge::code(
            &format!("{head}{}\n0 0 0", " ".repeat(spaces)),
            &[],
        ))
    };
    assert!(padded(67_000).is_ok() && padded(75_000).is_err());
    let code = forge::code(&format!("{head}\n0 0 0"), &[]);
    let text = code.clone() + &" ".repeat((16 << 20) - code.len());
    assert!(open(&text).is_ok());
    assert_eq!(open(&(text + " ")).err(), Some(CodeError::TooLong));
    let malformed = CodeError::Unplayable("its contents are malformed or past the limits".into());
    for (text, moves) in [
        ("1 1 0", vec![1, 0]),
        ("1 1 0\n1 x", vec![1]),
        ("2 2 0\n0 x\n0 x", vec![1]),
    ] {
        assert_eq!(
            open(&forge::code(&format!("{head}\n{text}"), &moves))
                .err()
                .as_ref(),
            Some(&malformed),
            "{text}"
        );
    }
    assert_eq!(
        open(&format!("Q3{}", "a".repeat(20))).err(),
        Some(CodeError::Missing)
    );
    assert!(CodeError::Missing.to_string().contains("starts with Q1"));
}
