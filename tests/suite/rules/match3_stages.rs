//! Match 3's Classic, whose stages are bars of points.

use crate::player::Player;
use crate::typist::Text;
use crate::{deal, effort, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::coach::Explained;
use quadrille::testing::rules::match3::Match3;
use quadrille::testing::rules::{Game, Rng, Status};
use quadrille::testing::store::Memory;

fn stage(game: &dyn Game) -> u32 {
    game.standing().climb.unwrap().stage
}

/// Returns a game of random moves that stands before a move that fills a bar, with that move. The
/// game has `moves_left` moves left.
pub fn before_a_full_bar(keys: &str, moves_left: impl Fn(u32) -> bool) -> (Box<dyn Game>, u32) {
    for seed in 0..500 {
        let (mut game, mut rng) = (deal("match3", keys, seed), Rng::new(seed));
        while let Some(mv) = rng.pick(&game.moves()) {
            let before = game.duplicate();
            game.play(mv).unwrap();
            let left = before.standing().moves_left.unwrap();
            if stage(&*game) == stage(&*before) + 1 && moves_left(left) {
                return (before, mv);
            }
        }
    }
    panic!("no such move fills a bar")
}

/// The reference is the endless game of the same seed, with the bars counted beside it point by
/// point.
#[test]
fn a_match3_run_is_the_endless_game_with_bars_counted_beside_it() {
    let (mut rescues, mut double_bars) = (0, 0);
    for seed in 0..effort(120, 3000) {
        let mut rng = Rng::new(seed);
        let (columns, rows, kinds) = (5 + rng.below(6), 5 + rng.below(6), 4 + rng.below(4));
        let keys = format!("size={columns}x{rows} kinds={kinds}");
        let mut run = deal("match3", &format!("stages=on {keys}"), seed);
        let mut endless = deal("match3", &keys, seed);
        let first = run.standing().climb.unwrap().length;
        let length = |stage: u64| first / 2 * stage * (stage + 1);
        let (mut stage, mut done, mut score, mut moves) = (1, 0, 0, 20);
        while moves > 0 {
            assert_eq!(run.standing().status, Status::Playing);
            let (mv, before) = (rng.pick(&run.moves()).unwrap(), endless.standing().score);
            run.play(mv).and_then(|()| endless.play(mv)).unwrap();
            let (points, old_stage) = (stage * (endless.standing().score - before), stage);
            moves -= 1;
            rescues += u32::from(moves == 0 && done + points >= length(stage));
            for _ in 0..points {
                (score, done) = (score + 1, done + 1);
                if done == length(stage) {
                    (stage, done, moves) = (stage + 1, 0, moves + 8);
                }
            }
            double_bars += u32::from(stage > old_stage + 1);
            let (standing, climb) = (run.standing(), run.standing().climb.unwrap());
            assert_eq!((standing.score, standing.moves_left), (score, Some(moves)));
            assert_eq!([climb.stage, climb.multiplier], [stage as u32; 2]);
            assert_eq!((climb.done, climb.length), (done, length(stage)));
            assert!(standing.goals.is_empty());
            assert!(moves == 0 || run.board() == endless.board());
        }
        assert_eq!((run.standing().status, run.moves()), (Status::Won, vec![]));
    }
    assert!(rescues > 0 && double_bars > 0, "{rescues} {double_bars}");
}

#[test]
fn random_match3_play_nearly_always_reaches_the_third_stage() {
    for keys in ["stages=on", "stages=on size=6x6 kinds=5"] {
        let reaches = |&seed: &u64| {
            let mut game = deal("match3", keys, seed);
            wander(&mut *game, 28, &mut Rng::new(seed));
            stage(&*game) >= 3
        };
        let count = (0..100).filter(reaches).count();
        assert!(count >= 95, "{keys}: {count}");
    }
}

#[test]
fn match3_stages_refuse_other_limits_and_goals() {
    let mut text = Text::on(&Memory::default());
    let board = text.say("new match3")["board"]
        .as_str()
        .unwrap()
        .to_string();
    for line in [
        "new match3 stages=on moves=30".into(),
        format!("setup match3 {board} stages=on moves=30"),
        format!("setup match3 {board} stages=on goals=pear:3"),
        format!("setup match3 {board} stages=on stars=100,200"),
    ] {
        let reply = text.try_to(&line).to_string();
        assert!(reply.contains("stages=on takes no"), "{line}: {reply}");
    }
}

#[test]
fn a_match3_run_is_one_game_across_a_full_bar() {
    let memory = Memory::default();
    let mut text = Text::on(&memory);
    let figures = |reply: serde_json::Value| {
        ["board", "score", "stage", "moves_left"].map(|field| reply[field].clone())
    };
    let mut replies = vec![figures(text.say("new match3 stages=on seed=1"))];
    let mut line = Vec::new();
    while replies[line.len()][2] == 1 {
        line.push(text.say("hint")["move"].as_str().unwrap().to_string());
        replies.push(figures(text.play(&line[line.len() - 1..])));
    }
    let [.., before, after] = &replies[..] else {
        panic!("a move was made")
    };
    assert!(after[3].as_u64() > before[3].as_u64());
    assert_eq!(&figures(text.say("undo")), before);
    assert_eq!(&figures(text.say("redo")), after);
    assert_eq!(text.say("review")["accuracy"], 100);
    assert_eq!(&figures(Text::on(&memory).say("resume match3")), after);

    let [code, race] = ["code", "code race"].map(|it| text.say(it)["code"].clone());
    let [mut reader, mut rival] = [(); 2].map(|()| Text::on(&Memory::default()));
    let opened = reader.say(&format!("open {}", code.as_str().unwrap()));
    assert_eq!(&figures(opened), after);
    rival.say(&format!("race {}", race.as_str().unwrap()));
    let raced = rival.play(&line);
    assert_eq!(raced["rival_score"], after[1]);
    assert_eq!(&figures(raced), after);
}

#[test]
fn the_match3_coach_plays_on_past_a_full_bar() {
    let (game, _) = before_a_full_bar("stages=on", |left| left > 10);
    let goal = stage(&*game) + 1;
    let mut player = Player::new();
    player.sit_down(game);
    player.start_coach();
    let mut turn_of_goal = None;
    for _ in 0..3000 {
        player.pause(0.1);
        let turn = player.game().turn();
        if stage(player.game()) >= goal && turn > *turn_of_goal.get_or_insert(turn) {
            return;
        }
    }
    panic!("the coach stopped at move {}", player.game().turn());
}

#[test]
fn on_its_last_move_the_match3_coach_fills_the_bar_if_it_can_and_says_so() {
    let mut coach = (catalog::find("match3").unwrap().coach)();
    let mut chances = 0;
    for seed in 0..150 {
        let (mut game, mut rng) = (deal("match3", "stages=on", seed), Rng::new(seed));
        while game.standing().moves_left > Some(1) {
            wander(&mut *game, 1, &mut rng);
        }
        let position: &Match3 = game.timeline().now();
        let fills = |mv: u32| {
            let deeds = position.deeds(game.move_text(mv).parse().unwrap());
            deeds[0].merit.key == "why.fills-bar" && deeds[0].amount() > 0
        };
        let (sure, others): (Vec<u32>, _) = game.moves().into_iter().partition(|&mv| fills(mv));
        if sure.is_empty() || others.is_empty() {
            continue;
        }
        chances += 1;
        for mv in sure.into_iter().chain([coach.advise(&*game).mv]) {
            let mut next = game.duplicate();
            next.play(mv).unwrap();
            assert!(stage(&*next) > stage(&*game), "seed {seed}");
        }
    }
    assert!(chances >= 3, "{chances}");
}

#[test]
fn a_given_match3_board_can_begin_a_run() {
    let dealt = deal("match3", "stages=on size=6x6 kinds=5", 3);
    let given = setup("match3", &dealt.board(), &dealt.keys());
    assert_eq!(given.standing(), dealt.standing());
    assert_eq!(stage(&*given), 1);
}
