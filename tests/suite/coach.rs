use crate::{deal, setup, wander, MODES};
use quadrille::catalog;
use quadrille::coach::{Opinion, Review};
use quadrille::rules::{Game, Rng, Status};
use quadrille::ui::{Strings, LANGUAGES};

fn opinion(game: &dyn Game) -> Opinion<u32> {
    (catalog::find(game.name()).unwrap().coach)().advise(game)
}

fn hint(name: &str, board: &str, keys: &str) -> String {
    let game = setup(name, board, keys);
    let opinion = opinion(&*game);
    format!(
        "{}: {}",
        game.move_text(opinion.mv),
        Strings::new(0).phrase(opinion.reason.key, &opinion.reason.values)
    )
}

fn review(game: &dyn Game) -> Review {
    let (mut review, mut coach) = (
        Review::new(game),
        (catalog::find(game.name()).unwrap().coach)(),
    );
    while !review.is_done() {
        review.step(&mut *coach);
    }
    review
}

#[test]
fn every_hint_is_legal_has_words_and_ignores_the_seed_and_the_past() {
    let strings: Vec<Strings> = (0..LANGUAGES.len()).map(Strings::new).collect();
    for (seed, (name, keys)) in (0..).zip(MODES) {
        let kind = catalog::find(name).unwrap();
        let (mut game, mut rng, mut coach) =
            (deal(name, keys, seed), Rng::new(seed), (kind.coach)());
        let mut reseeded = game.record().clone();
        reseeded.head.seed += 1;
        // A puzzle's script is its later trays, which are on show.
        if game.details().upcoming.is_none() {
            reseeded.head.script.clear();
        }
        assert_eq!(
            opinion(&*game),
            opinion(&*kind.ruleset.load(reseeded).unwrap())
        );
        while !game.moves().is_empty() && game.turn() < 60 {
            let opinion_now = coach.advise(&*game);
            assert!(
                game.moves().contains(&opinion_now.mv)
                    && (0.0..=1.0).contains(&opinion_now.outlook),
                "{name} {keys}: {opinion_now:?}"
            );
            assert!(strings.iter().all(|strings| !strings
                .phrase(opinion_now.reason.key, &opinion_now.reason.values)
                .contains(['@', '{'])));
            assert!(
                game.turn() % 10 != 0 || opinion_now == opinion(&*game),
                "a used coach and a fresh one differ"
            );
            wander(&mut *game, 1, &mut rng);
        }
    }
}

#[test]
fn reasons_are_true_of_their_positions() {
    assert_eq!(
        hint("2048", "256,256,8,2/4,.,.,./.,.,.,./.,.,.,.", ""),
        "left: Makes 512"
    );
    assert_eq!(
        hint("2048", "2,4,8/4,8,16/.,.,.", ""),
        "down: The only way to move"
    );
    assert_eq!(
        hint("2048", "512,64,16,./8,.,4,./.,.,.,./.,.,.,.", ""),
        "left: Keeps 512 in its corner"
    );
    assert_eq!(
        hint("2048", "1099511627776,65536,65536/2,.,./.,.,.", ""),
        "left: Makes 131072"
    );
    assert_eq!(
        hint(
            "match3",
            "3,4,1,6,7/1,1,7,1,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5",
            ""
        ),
        "c1-c2: Makes a striped fruit"
    );
    assert_eq!(
        hint("link", "1,.,./.,#,./.,.,1", ""),
        "a1-c3: Clears the board"
    );
    assert!(hint("link", "2,3/1,1/3,2", "gravity=down").contains("No line clears this board"));
    let board = ".,.,.,1,./.,.,.,.,1/.,.,.,1,./1,.,1,.,1/.,1,.,1,.";
    assert!(
        hint("blocks", board, "tray=xxx/xxx/xxx+xxx/xxx/xxx").contains("cannot be placed whole")
    );
}

#[test]
fn following_hints_clears_link_and_never_loses_fair_blocks() {
    let follow = |mut game: Box<dyn Game>, limit: usize| {
        let mut coach = (catalog::find(game.name()).unwrap().coach)();
        while game.standing().status == Status::Playing && game.turn() < limit {
            game.play(coach.advise(&*game).mv).unwrap();
        }
        game.standing().status
    };
    for (seed, gravity) in (0..33).zip(quadrille::rules::link::Gravity::ALL.into_iter().cycle()) {
        assert_eq!(
            follow(
                deal(
                    "link",
                    &format!("size=6x8 kinds=24 gravity={gravity}"),
                    seed
                ),
                99
            ),
            Status::Won,
            "{gravity} seed {seed}"
        );
    }
    assert_eq!(follow(deal("blocks", "size=5x5", 0), 600), Status::Playing);
    assert_eq!(follow(deal("2048", "", 0), 300), Status::Playing);
}

#[test]
fn a_review_blames_the_move_that_lost_and_no_other() {
    let mut game = setup("link", "2,3,4,4/1,1,#,#/3,2,#,#", "gravity=down");
    assert!(opinion(&*game).doomed);
    let mut rng = Rng::new(0);
    let mut blamed = 0;
    for seed in 0..40 {
        game = deal("link", "size=4x4 kinds=8 gravity=down", seed);
        while game.standing().status == Status::Playing {
            wander(&mut *game, 1, &mut rng);
        }
        let review = review(&*game);
        assert_eq!(
            (review.notes.len(), review.outlooks.len()),
            (
                usize::from(game.standing().status == Status::Stuck),
                game.turn() + 1
            )
        );
        for note in review.notes {
            game.seek(note.turn);
            assert!(opinion(&*game).doomed);
            game.seek(note.turn - 1);
            game.play(note.better).unwrap();
            assert!(game.solution().is_ok());
            blamed += 1;
        }
    }
    assert!(blamed >= 3, "{blamed}");
}

#[test]
fn a_review_faults_random_play_but_not_the_coach() {
    for name in ["2048", "match3", "blocks"] {
        let (mut careless, mut careful) = (deal(name, "", 5), deal(name, "", 5));
        wander(
            &mut *careless,
            if name == "2048" { 500 } else { 20 },
            &mut Rng::new(1),
        );
        let mut coach = (catalog::find(name).unwrap().coach)();
        (0..12).for_each(|_| careful.play(coach.advise(&*careful).mv).unwrap());
        assert!((1..=5).contains(&review(&*careless).notes.len()), "{name}");
        assert_eq!(review(&*careful).notes, [], "{name}");
    }
}
