//! What the rules refuse, one condition at a time, beside the nearest thing that they allow.

use super::position;
use crate::{deal, setup};
use quadrille::testing::catalog;
use quadrille::testing::rules::{blocks::Blocks, link::Link, match3::Match3, twenty48::Twenty48};
use quadrille::testing::rules::{
    Cell, Checked, Deal, Dealing, HiddenState, Log, Rules, WrittenLevel, MAX_MOVES,
};

const FRUIT: &str = "3,4,1,6,7/1,1,7,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5";
const NO_BLOCKS: &str = ".,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,./.,.,.,.,.";

#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString>, cause: &str) {
    let error = result.err().map(|error| error.to_string());
    assert!(
        error.as_ref().is_some_and(|error| error.contains(cause)),
        "expected '{cause}', found {error:?}"
    );
}

#[test]
fn a_cell_is_letters_then_digits() {
    for (text, x, y) in [
        ("a1", 0, 0),
        ("z9", 25, 8),
        ("aa10", 26, 9),
        ("af20", 31, 19),
    ] {
        assert_eq!(
            (text.parse(), Cell::new(x, y).to_string()),
            (Ok(Cell::new(x, y)), text.into())
        );
    }
    ["7", "c", "c4x", "c+4", ""]
        .into_iter()
        .for_each(|text| assert_refused(text.parse::<Cell>(), "is not a cell"));
    assert_refused("aaa1".parse::<Cell>(), "off the board");
}

#[test]
fn either_side_of_a_size_can_be_at_fault() {
    for (name, keys, cause) in [
        ("2048", "size=4x9", "out of range"),
        ("2048", "size=2x4", "out of range"),
        ("blocks", "size=9x8 boxes=on", "3x3 boxes"),
        ("blocks", "size=8x9 boxes=on", "3x3 boxes"),
    ] {
        assert_refused(catalog::find(name).unwrap().ruleset.deal(keys, 0), cause);
    }
}

#[test]
fn a_match_3_cell_takes_only_what_can_lie_on_it() {
    let read = |cell: &str| super::read::<Match3>(&FRUIT.replacen('3', cell, 1), "");
    for cell in ["3jj", "3lj", "3hl", "x3j", "*j", "c", "#", ".j"] {
        assert!(read(cell).unwrap().board().starts_with(&format!("{cell},")));
    }
    for cell in ["3jjj", "3ll", "3jx", "3q", "x4", "8"] {
        assert_refused(read(cell), "not a Match 3 cell");
    }
    assert_refused(read("#j"), "a hole cannot hold jelly");
    assert_refused(read("cl"), "only fruit can be locked");
    assert_refused(read("?"), "for level files");
}

#[test]
fn goals_are_few_and_different_and_stars_rise() {
    let read = |keys: &str| super::read::<Match3>(FRUIT, keys);
    assert!(read("goals=pear:1,grape:1,score:1 stars=5,5").is_ok());
    assert_refused(
        read("goals=pear:1,grape:1,score:1,banana:1"),
        "at most 3 goals",
    );
    assert_refused(read("goals=pear:1,pear:2"), "all different");
    assert_refused(read("stars=6,5"), "two rising scores");
}

#[test]
fn a_level_must_be_whole() {
    fn plan<G: Rules>(keys: &str, rows: &str) -> Checked<Dealing> {
        super::begin_written::<G>(&format!("level 1: a\n{keys}\n{rows}"), 0)
    }
    for keys in ["moves=9", "goals=score:9"] {
        assert_refused(
            plan::<Match3>(keys, &"? ? ? ? ?\n".repeat(5)),
            "needs goals and moves",
        );
    }
    let above = ". . . . .\n".repeat(4);
    assert_refused(
        plan::<Blocks>("pieces=x", &format!("{above}1 1 . 1 1")),
        "needs gems",
    );
    assert_refused(
        plan::<Blocks>("", &format!("{above}1 1g . 1 1")),
        "needs gems",
    );
    assert_refused(
        plan::<Blocks>("pieces=x", &format!("{above}1 1g 1 1 1")),
        "already full",
    );
    assert_eq!(
        WrittenLevel::all("level 1:  An idea \n? ?")[0].idea(),
        "An idea"
    );
}

#[test]
fn pieces_turn_only_where_the_game_allows() {
    assert_refused(
        setup("blocks", NO_BLOCKS, "tray=xx").play_text("1r@a1"),
        "rotate=on",
    );
    assert!(setup("blocks", NO_BLOCKS, "tray=xx rotate=on")
        .play_text("1r@a1")
        .is_ok());
}

#[test]
fn a_recorded_shuffle_may_only_move_what_is_there() {
    let link = |supply| position::<Link>("1,2,#/2,1,.", "").receive(supply, &mut Log::off());
    assert!(link("1,1,#/.,2,2").is_ok());
    ["1,1,./2,2,#", "1,1,#/1,1,."]
        .into_iter()
        .for_each(|supply| assert_refused(link(supply), "must keep"));
    let board = FRUIT.replace('7', "2");
    let match3 = |cell| {
        position::<Match3>(&board, "kinds=6")
            .receive(&board.replacen('3', cell, 1), &mut Log::off())
    };
    assert!(match3("6").is_ok());
    ["7", "x1", "3j"]
        .into_iter()
        .for_each(|cell| assert_refused(match3(cell), "only rearrange"));
}

#[test]
fn a_game_with_no_dealer_and_no_end_says_so() {
    let mut game = position::<Twenty48>("2,.,./.,.,./.,.,.", "");
    let deal = Deal::new(game.clone(), Vec::new());
    let hidden = HiddenState {
        seed: 0,
        turn: 0,
        deal: &deal,
    };
    assert_refused(game.supply(&hidden), "needs no dealer");
    assert_refused(game.solve(&hidden), "no end to solve for");
    assert_refused(game.receive("", &mut Log::off()), "needs no dealer");
}

#[test]
fn a_record_past_the_longest_game_is_refused_before_it_is_replayed() {
    for (length, cause) in [
        (MAX_MOVES, "cannot be played"),
        (MAX_MOVES + 1, "at most 2000000 moves"),
    ] {
        let mut record = deal("2048", "", 0).record().clone();
        record.moves = vec![0; length];
        assert_refused(catalog::find("2048").unwrap().ruleset.load(record), cause);
    }
}
