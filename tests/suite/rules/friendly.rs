//! Blocks' friendly trays: the score chooses the mix, and the board only helps.

use crate::typist::Text;
use crate::{deal, effort, setup};
use quadrille::testing::coach::{blocks::BlocksCoach, Careful, Coach};
use quadrille::testing::rules::blocks::{draw_from_mix, Blocks, Piece, Tray};
use quadrille::testing::rules::{Deal, HiddenState, Log, Rng, Rules};
use quadrille::testing::store::Memory;
use std::collections::BTreeSet;

const CLASSIC: &str = "trays=friendly combo=on";

fn is_one_of(piece: Piece, shapes: &[&str]) -> bool {
    (0..4).any(|turns| shapes.contains(&piece.turned(turns).to_string().as_str()))
}

fn is_awkward(piece: Piece) -> bool {
    is_one_of(piece, &[".xx/.x./xx.", "xx./.x./.xx", "xxx/.x./.x."])
}

fn with_tray(position: &Blocks, tray: Tray) -> Blocks {
    let mut next = position.clone();
    next.receive(&tray.to_string(), &mut Log::off()).unwrap();
    next
}

/// Whether some order and places put the whole tray down, and if `must_empty` also leave the board
/// bare on the way. It plays every line by the rules.
fn can_place(position: &Blocks, must_empty: bool) -> bool {
    if position.tray().is_empty() {
        return !must_empty;
    }
    position.moves().into_iter().any(|mv| {
        let mut next = position.clone();
        next.play(mv, &mut Rng::new(0), &mut Log::off()).unwrap();
        can_place(&next, must_empty && next.field().count() > 0)
    })
}

/// Returns the position at the start of each tray but the first, in the careful bot's games.
fn positions(keys: &str, count: usize) -> Vec<Blocks> {
    let of_game = |seed| {
        let (mut game, mut rng) = (deal("blocks", keys, seed), Rng::new(seed));
        std::iter::from_fn(move || {
            for _ in 0..3 {
                let mv = game.now::<Blocks>().careful_move(&mut rng)?;
                game.play_text(&mv.to_string()).unwrap();
            }
            Some(game.now::<Blocks>().clone())
        })
    };
    (0..).flat_map(of_game).take(count).collect()
}

/// Returns the tray that the score's mix draws for this seed, and the one that is dealt.
fn drawn_and_dealt(position: &Blocks, seed: u64) -> (Tray, Tray) {
    let deal = &Deal::new(position.clone(), Vec::new());
    let hidden = HiddenState {
        seed,
        turn: 0,
        deal,
    };
    let drawn = draw_from_mix(position.score(), &mut hidden.dealer_rng(0));
    (drawn, position.supply(&hidden).unwrap().0.parse().unwrap())
}

fn small_boards(count: usize) -> Vec<Blocks> {
    let sizes = [
        "size=6x6 combo=on",
        "size=5x5",
        "size=6x6 boxes=on",
        "size=5x5 rotate=on",
    ];
    let of_size = |keys| positions(&format!("trays=friendly {keys}"), count);
    sizes.into_iter().flat_map(of_size).collect()
}

#[test]
fn the_mix_hardens_with_the_score_and_keeps_awkward_pieces_rare() {
    let mut seen = BTreeSet::new();
    let mixes = [0, 1_000, 4_000, u64::MAX].map(|score| {
        let mut rng = Rng::new(1);
        let trays = (0..10_000).map(|_| draw_from_mix(score, &mut rng));
        let pieces = Vec::from_iter(trays.flat_map(Tray::pieces).map(|it| it.1));
        let slabs = pieces.iter().filter(|&&it| is_one_of(it, &["xxx/xxx"]));
        let awkward = pieces.iter().filter(|&&it| is_awkward(it)).count();
        assert!(
            slabs.count() > 1_500 && awkward < 1_800,
            "{score}: {awkward}"
        );
        seen.extend(pieces.iter().copied());
        (awkward, pieces.iter().map(|it| it.area()).sum::<u32>())
    });
    let hardens = |pair: &[(usize, u32)]| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1;
    assert!(mixes.windows(2).all(hardens), "{mixes:?}");
    let game = deal("blocks", CLASSIC, 0);
    assert_eq!(
        seen,
        game.now::<Blocks>().pieces().iter().copied().collect()
    );
}

#[test]
fn the_board_never_makes_a_tray_worse_than_the_mix_drew_it() {
    let mut boards = small_boards(effort(60, 600));
    boards.extend(positions(CLASSIC, effort(60, 600)));
    let (mut kept, mut refitted, mut sweeping) = (0, 0, 0);
    for (seed, position) in (0..).zip(&boards) {
        let (drawn, dealt) = drawn_and_dealt(position, seed);
        let context = format!("{} drew {drawn} and dealt {dealt}", position.board());
        let awkward = |tray: Tray| tray.pieces().filter(|it| is_awkward(it.1)).count();
        assert!(awkward(dealt) <= awkward(drawn), "{context}");
        assert_eq!(dealt.pieces().count(), 3, "{context}");
        assert!(can_place(&with_tray(position, dealt), false), "{context}");
        if dealt == drawn {
            kept += 1;
        } else if !can_place(&with_tray(position, drawn), false) {
            refitted += 1;
        } else {
            assert!(can_place(&with_tray(position, dealt), true), "{context}");
            sweeping += 1;
        }
    }
    assert!(
        kept.min(refitted).min(sweeping) >= 5,
        "{kept} {refitted} {sweeping}"
    );
}

#[test]
fn a_tray_that_empties_the_board_often_comes_where_there_is_one() {
    let (mut rng, mut chances, mut given) = (Rng::new(2), 0, 0);
    for position in positions("trays=friendly size=5x5", effort(80, 800)) {
        let empties = |tray| can_place(&with_tray(&position, tray), true);
        if position.field().count() > 0 && (0..8).any(|_| empties(draw_from_mix(0, &mut rng))) {
            chances += 4;
            given += (0..4)
                .filter(|_| empties(drawn_and_dealt(&position, rng.below(9999) as u64).1))
                .count();
        }
    }
    assert!(chances >= 60 && 2 * given > chances, "{given} of {chances}");
}

#[test]
fn the_coach_empties_the_board_whenever_the_tray_can() {
    let (mut coach, mut chances) = (BlocksCoach::default(), 0);
    for mut position in small_boards(effort(30, 300)) {
        let (context, could) = (position.board(), can_place(&position, true));
        let mut has_emptied = false;
        while !position.tray().is_empty() {
            let mv = coach.opinion(&position, None).mv;
            position
                .play(mv, &mut Rng::new(0), &mut Log::off())
                .unwrap();
            has_emptied |= position.field().count() == 0;
        }
        assert_eq!(has_emptied, could, "{context}");
        chances += usize::from(could);
    }
    assert!(chances >= 20, "{chances}");
}

#[test]
fn passing_up_an_empty_board_is_a_mistake() {
    let board = ".,.,.,.,./.,.,.,.,./.,.,.,.,./3,3,.,.,./3,3,.,.,.";
    let game = setup("blocks", board, "trays=friendly tray=xx/xx+x/x");
    let cost = |mv: &str| {
        BlocksCoach::default()
            .opinion(game.now(), mv.parse().ok())
            .cost
    };
    assert!(cost("1@c4") < 0.01 && cost("2@c4") < 0.01 && cost("1@a2") >= 0.08);
}

#[test]
fn following_hints_empties_the_classics_board_and_survives_undo_and_a_kill() {
    for keys in [CLASSIC, "trays=friendly"] {
        let memory = Memory::default();
        let mut text = Text::on(&memory);
        let mut reply = text.say(&format!("new blocks {keys} seed=3"));
        let mut emptied = 0;
        for _ in 0..120 {
            let mv = text.say("hint")["move"].as_str().unwrap().to_string();
            reply = text.say(&format!("play {mv}"));
            emptied += usize::from(!reply["board"].to_string().contains(char::is_numeric));
        }
        assert!(emptied >= 2, "{keys}: {emptied}");
        assert_ne!(text.say("undo")["tray"], reply["tray"]);
        text.say("redo");
        let resumed = Text::on(&memory).say("resume blocks");
        for field in ["board", "tray", "score"] {
            assert_eq!(resumed[field], reply[field]);
        }
    }
}

#[test]
fn friendly_trays_refuse_another_source_of_pieces() {
    let mut text = Text::on(&Memory::default());
    let board = [".,.,.,.,."; 5].join("/");
    for (command, cause) in [
        (
            "new blocks trays=friendly set=full".into(),
            "cannot go with set=full",
        ),
        (
            format!("setup blocks {board} trays=friendly drawn=0"),
            "cannot go with drawn",
        ),
        ("new blocks trays=kind".into(), "fair or random or friendly"),
    ] {
        let reply = text.try_to(&command).to_string();
        assert!(reply.contains(cause), "{reply}");
    }
}
