//! Boards on which an element could not work.

use super::padded;
use crate::rules::waves::filled;
use quadrille::testing::catalog;

#[test]
fn a_bad_board_gets_an_error_that_names_the_cell() {
    let ruleset = catalog::find("match3").unwrap().ruleset;
    for (top, keys, expected) in [
        ("_,_o1,_,_,_", "", "at b1, the burrow has only one end"),
        (
            "_,_,_,_i2,_/_,_,_,#,_",
            "",
            "at d1, the burrow has only one end",
        ),
        (
            "_o1,#,_o1,#,_i1/_,#,_,#,#",
            "",
            "at c1, the burrow has this end twice",
        ),
        (
            "_o1,#,_i1,_,_",
            "",
            "at c1, a way in needs a hole or the edge below it",
        ),
        (
            "_i1,#,_,_,_/#,#,_,_o1,_",
            "",
            "at d2, a way out needs a hole",
        ),
        ("_o1,_,_,_,_/_,_,_,_i1,_/_,_,_,#,_", "", ""),
        (
            "_o1,_,_,_,_/_,_,_,_,_/_,_i1,_,_,_/_,#,_,_,_",
            "",
            "at a1, fruit could fall round and round",
        ),
        ("_>,_>,_,_,_", "", "at b1, the stream leads nowhere"),
        ("_,_,_,_,_>", "", "at e1, the stream leads nowhere"),
        ("_>,_<,_,_,_", "", "at a1, the stream runs against itself"),
        ("_>,_^,_<,_,_", "", "at b1, two streams run into one cell"),
        (
            "_>,n>,_>,_>,_>",
            "",
            "at b1, a stream cannot run under a hole or a nest",
        ),
        (
            "_,_,_,_,_st2x2",
            "",
            "at e1, the treasure reaches off the board",
        ),
        (
            "_st2x1,#,_,_,_",
            "",
            "at a1, the treasure reaches off the board",
        ),
        ("_t2x2,_,_,_,_", "", "at a1, the treasure has no sand"),
        (
            "_st2x2,_,_,_,_/_,_st2x2,_,_,_",
            "",
            "at b2, two treasures overlap",
        ),
        ("_,#s,_,_,_", "", "at b1, a hole cannot hold sand"),
        ("_,#m,_,_,_", "", "at b1, a hole cannot hold jam"),
        ("_,#i1,_,_,_", "", "at b1, a hole cannot hold a burrow"),
        ("_,_jm,_,_,_", "", "at b1, '4jm' is not a Match 3 cell"),
        (
            "_,_>t2x2,_,_,_",
            "",
            "at b1, '4>t2x2' is not a Match 3 cell",
        ),
        ("_,yl,_,_,_", "", "at b1, only fruit can be locked"),
        (
            "_,_,1,1,_/_,_,1,1,_",
            "squares=on",
            "at c1, the board has a ready square",
        ),
        (
            "_,_,_,_,_",
            "goals=jam moves=9",
            "the goal is jam, but the board has none",
        ),
        (
            "_,_,_,_,_",
            "goals=chicks:3 moves=9",
            "the goal is chicks, but the board has none",
        ),
    ] {
        let error = ruleset.setup(&filled(&padded(top)), keys, 0).err();
        let error = error.map_or(String::new(), |error| error.to_string());
        assert!(
            error.starts_with(expected) && error.is_empty() == expected.is_empty(),
            "{top}: {error}"
        );
    }
    let board = "f5,1,2,1,1/2,3,4,3,4/3,4,1,2,1/1,2,3,4,2/2,3,4,1,3";
    let error = ruleset
        .setup(board, "kinds=4", 0)
        .err()
        .unwrap()
        .to_string();
    assert_eq!(
        error,
        "at a1, the crate asks for fruit of kind 5, but kinds is 4"
    );
}
