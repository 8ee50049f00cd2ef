//! A record plays out by the rules that it was made under, shown with a 2048 whose second revision scores double.

use crate::player::NOW;
use quadrille::testing::catalog;
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{
    Checked, Deal, LevelSpec, Log, Options, Report, Result, Rng, Rules, Ruleset, Standing,
};
use quadrille::testing::store::{code, Memory, Notice, Store};

#[derive(Clone, Debug, PartialEq)]
struct Revised {
    board: Twenty48,
    multiplier: u64,
}

impl Rules for Revised {
    const NAME: &'static str = Twenty48::NAME;
    const DAILY: &'static str = Twenty48::DAILY;
    const LEVELS: &'static str = "";
    const FREE_KEYS: &'static str = Twenty48::FREE_KEYS;
    const BOARD_KEYS: &'static str = Twenty48::BOARD_KEYS;
    const LEVEL_KEYS: &'static str = Twenty48::LEVEL_KEYS;
    const REVISION: u32 = 2;

    type Move = <Twenty48 as Rules>::Move;
    type Event = <Twenty48 as Rules>::Event;
    type Plan = <Twenty48 as Rules>::Plan;

    fn plan_free(options: &mut Options) -> Checked<Self::Plan> {
        Twenty48::plan_free(options)
    }

    fn plan_level(spec: &LevelSpec) -> Checked<Self::Plan> {
        Twenty48::plan_level(spec)
    }

    fn deal_unproved(_: &Self::Plan, _: u64) -> Checked<Deal<Self>> {
        unreachable!("these tests make no level")
    }

    fn deal(plan: &Self::Plan, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>> {
        let deal = Twenty48::deal(plan, seed, attempt)?;
        Ok(deal.map(|deal| {
            Deal::new(
                Self {
                    board: deal.opening,
                    multiplier: 2,
                },
                deal.line,
            )
        }))
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        Ok(Self {
            board: Twenty48::read(spec)?,
            multiplier: 2,
        })
    }

    fn under_revision(self, revision: u32) -> Self {
        Self {
            multiplier: revision.into(),
            ..self
        }
    }

    fn board(&self) -> String {
        self.board.board()
    }

    fn keys(&self) -> String {
        self.board.keys()
    }

    fn moves(&self) -> Vec<Self::Move> {
        self.board.moves()
    }

    fn play(&mut self, mv: Self::Move, rng: &mut Rng, log: &mut Log<Self::Event>) -> Result<()> {
        self.board.play(mv, rng, log)
    }

    fn standing(&self) -> Standing {
        let standing = self.board.standing();
        Standing {
            score: standing.score * self.multiplier,
            ..standing
        }
    }

    fn report(events: &[Self::Event]) -> Report {
        Twenty48::report(events)
    }
}

const REVISED: Ruleset = Ruleset::of::<Revised>();

#[test]
fn an_old_record_keeps_its_rules_and_a_newer_one_is_left_alone() {
    let memory = Memory::default();
    let open = |ruleset: Ruleset, entropy| {
        Store::open(Box::new(memory.clone()), vec![ruleset], NOW, entropy)
    };
    let play = |ruleset: Ruleset, entropy| {
        let mut store = open(ruleset, entropy);
        let mut save = store.start(ruleset.deal("", 1).unwrap());
        super::play_on(&mut store, &mut save, 20, 0);
        (
            save.key(),
            save.game().standing().score,
            code::of_game(save.game(), &ruleset),
        )
    };
    let released = catalog::find("2048").unwrap().ruleset;
    let (old_key, old_score, old_code) = play(released, 1);
    let (new_key, new_score, new_code) = play(REVISED, 2);
    assert!(old_score > 0 && new_score == 2 * old_score);

    let mut revised = open(REVISED, 3);
    assert_eq!(
        [old_key, new_key].map(|key| revised.peek(key).unwrap().0.standing().score),
        [old_score, new_score]
    );
    assert_eq!(
        code::open(&old_code, &[REVISED])
            .unwrap()
            .game
            .standing()
            .score,
        old_score
    );

    let files = memory.files.borrow().clone();
    let mut older = open(released, 4);
    assert!(older.load(new_key).is_none() && older.take_notices() == [Notice::Newer]);
    assert!(files
        .iter()
        .filter(|file| file.0.starts_with("save-"))
        .all(|(name, old)| memory.files.borrow()[name] == *old));
    assert!(code::open(&new_code, &[released])
        .err()
        .unwrap()
        .to_string()
        .contains("newer version"));
}
