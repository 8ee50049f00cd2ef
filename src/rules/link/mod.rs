//! The rules of Link, in which the player removes twins that a path of at most two turns can join.

mod chain;
mod check;
mod dealer;
mod digging;
mod effort;
mod gravity;
mod labelling;
mod notation;
mod obstacles;
mod pairs;
mod rescue;
mod round;
mod rush;
mod series;
mod shuffle;
mod solver;
mod stages;
mod traps;
mod walls;

pub use super::Gravity;
pub(crate) use digging::dig;
pub use digging::{Digger, Dug};
pub(crate) use notation::{key_colour, NO_KIND};
pub use notation::{LinkMove, Slot};
pub(crate) use rescue::{animal_named, goal_kind, PLAYER_ANIMALS};
pub(crate) use rush::Rush;
pub use solver::{Solver, Verdict};

use super::{
    refuse, reject, Cell, Checked, Conduct, Deal, Feature, Goal, GoalKind, Grid, HiddenState,
    LevelSpec, Log, Options, Report, Result, Rng, Rules, Size, SizeLimits, Standing, Stars, Status,
};
use rescue::Rescue;
use stages::Stages;
use walls::Walls;

pub(crate) const LIMITS: SizeLimits = SizeLimits(Size::new(2, 2), Size::new(32, 20));
pub(crate) const MAX_KINDS: u8 = 36;
pub(crate) const LONGEST_RUN: u8 = 5;
/// The goal of a Link board that is to be cleared, which counts the pairs removed.
pub(crate) const PAIRS: GoalKind = GoalKind::new("pairs");
/// The goal of Rush, which counts the boards cleared.
pub(crate) const BOARDS: GoalKind = GoalKind::new("boards");
/// The most effort that the search for a solution may take. See [`Link::effort_of_move`].
const SOLUTION_BUDGET: u64 = 25_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pair was removed. `path` holds the two ends of its path and the corners between them.
    Linked {
        path: Vec<Cell>,
        points: u64,
        run: u8,
    },
    Thawed(Cell),
    Opened {
        gate: Cell,
        colour: u8,
    },
    Fell {
        from: Cell,
        to: Cell,
    },
    Shuffled,
    /// The next board of a Rush, or the next stage of a run, was dealt.
    Dealt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    slots: Grid<Slot>,
    gravity: Gravity,
    rescue: Rescue,
    moves_left: Option<u32>,
    stars: Option<Stars>,
    rush: Option<Rush>,
    stages: Option<Stages>,
    /// Whether the board is played for points. No rule depends on this, but it tells the coach that
    /// chains matter more than an easy clear.
    is_for_points: bool,
    score: u64,
    pairs_removed: u32,
    /// The last pair's kind, and how many pairs of it were removed in a row, up to [`LONGEST_RUN`].
    /// It is `None` before the first pair, and after a shuffle or a new board.
    run: Option<(u8, u8)>,
    longest_run: u8,
    has_shuffled: bool,
    /// Whether the position is waiting for a shuffle, or for the next board of a series.
    wants_tiles: bool,
}

impl Link {
    fn new(slots: Grid<Slot>, gravity: Gravity) -> Self {
        Self {
            slots,
            gravity,
            rescue: Rescue::default(),
            moves_left: None,
            stars: None,
            rush: None,
            stages: None,
            is_for_points: false,
            score: 0,
            pairs_removed: 0,
            run: None,
            longest_run: 0,
            has_shuffled: false,
            wants_tiles: false,
        }
    }

    /// Checks and copies into the position the animals that a level asks to free, its limit on
    /// moves, its stars, and whether it is played for points.
    fn take_goals(&mut self, spec: &LevelSpec) -> Checked<()> {
        self.rescue = Rescue::of(spec, &self.slots)?;
        self.moves_left = spec.options.move_limit()?;
        if self.is_rescue() != self.moves_left.is_some() {
            reject!(HalfARescue);
        }
        // A rescue's dealer looks for a short line, which has no room for a chain.
        let longest_chain = if self.is_rescue() { 1 } else { LONGEST_RUN };
        self.stars = Stars::check(spec.stars, self.moves_left, longest_chain)?;
        self.is_for_points = spec.is_for_points;
        Ok(())
    }

    pub fn slots(&self) -> &Grid<Slot> {
        &self.slots
    }

    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Returns the gravity under which the tiles will fall after the next pair. A cycling gravity
    /// gives its present direction.
    pub fn next_pull(&self) -> Gravity {
        self.gravity.after(self.pairs_removed)
    }

    /// Returns the last pair's kind, and how many pairs of it were removed in a row, up to five. It
    /// is `None` before the first pair, and after a shuffle or a new board.
    pub fn run(&self) -> Option<(u8, u8)> {
        self.run
    }

    pub fn pairs_left(&self) -> usize {
        self.slots
            .values()
            .iter()
            .filter(|slot| slot.is_tile())
            .count()
            / 2
    }

    pub fn rush(&self) -> Option<Rush> {
        self.rush
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn is_for_points(&self) -> bool {
        self.is_for_points
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn is_rescue(&self) -> bool {
        self.rescue.is_set()
    }

    pub fn is_to_be_freed(&self, slot: Slot) -> bool {
        slot.kind().is_some_and(|kind| self.rescue.has(kind))
    }

    fn is_won(&self) -> bool {
        let mut slots = self.slots.values().iter();
        match self.rush {
            Some(rush) => rush.round().is_none(),
            None if self.stages.is_some() => false,
            None if self.is_rescue() => !slots.any(|&slot| self.is_to_be_freed(slot)),
            None => !slots.any(|slot| slot.is_tile()),
        }
    }

    /// Whether the player has run out of moves or of time, or of shuffles at a dead end.
    fn has_run_out(&self) -> bool {
        self.moves_left == Some(0)
            || self.rush.is_some_and(|rush| rush.clock().left == 0)
            || self
                .stages
                .is_some_and(|it| it.shuffles == 0 && self.is_stuck())
    }

    fn goals(&self) -> Vec<Goal> {
        if self.is_rescue() {
            return self.rescue.goals(&self.slots);
        }
        let (kind, have, need) = match self.rush {
            Some(rush) => (BOARDS, rush.boards_cleared, Rush::BOARDS),
            None if self.stages.is_some() => return Vec::new(),
            None => {
                let all = self.pairs_removed + self.pairs_left() as u32;
                (PAIRS, self.pairs_removed, all)
            }
        };
        vec![Goal {
            kind,
            need: need.into(),
            have: have.into(),
        }]
    }

    fn solve_rescue(&self) -> Result<Vec<LinkMove>> {
        match dig(self, SOLUTION_BUDGET / 2) {
            Dug::Frees(line) => Ok(line),
            Dug::Nearest(_) => refuse!("the search found no winning line within its budget"),
        }
    }
}

impl Rules for Link {
    const NAME: &'static str = "link";
    const CLASSIC: Options = Options {
        stages: true,
        ..Options::USUAL
    };
    const FREE_KEYS: &'static str = "rush stages size kinds gravity";
    const BOARD_KEYS: &'static str = "gravity rush stages size goals moves stars aim";
    const LEVEL_KEYS: &'static str = "kinds gravity goals moves stars aim solution";
    const DAILY: &'static str = include_str!("../../../assets/daily/link.txt");
    const LEVELS: &'static str = include_str!("../../../assets/levels/link.txt");
    type Move = LinkMove;
    type Event = Event;
    type Plan = dealer::Plan;

    fn plan_free(options: &mut Options) -> Checked<Self::Plan> {
        dealer::Plan::free(options)
    }

    fn plan_level(spec: &LevelSpec) -> Checked<Self::Plan> {
        dealer::Plan::level(spec)
    }

    fn deal(plan: &Self::Plan, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>> {
        plan.deal(seed, attempt)
    }

    fn deal_unproved(plan: &Self::Plan, seed: u64) -> Checked<Deal<Self>> {
        Ok(Deal::new(plan.deal_unproved(seed)?, Vec::new()))
    }

    fn features(plan: &Self::Plan) -> Vec<Feature> {
        plan.features()
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        let slots = Grid::read(&spec.board, LIMITS, Slot::read)?;
        check::board(&slots, spec.options.gravity)?;
        let mut position = Self::new(slots, spec.options.gravity);
        if spec.options.rush {
            spec.takes_only("gravity rush")?;
            if position.pairs().is_empty() {
                reject!(RushWithoutPair);
            }
            position.rush = Some(Rush::START);
        } else if spec.options.stages {
            position.start_stages(spec)?;
        } else if spec.options.size.is_some() {
            reject!(SizeWithoutStages);
        } else {
            position.take_goals(spec)?;
        }
        Ok(position)
    }

    /// Whether the seed still affects the game, which is so only in a series. Elsewhere only a
    /// shuffle depends on the seed, and a deal's solution never shuffles.
    fn is_left_to_chance(&self) -> bool {
        self.is_series()
    }

    fn board(&self) -> String {
        self.slots.to_string()
    }

    fn keys(&self) -> String {
        let mut keys = format!("gravity={}", self.gravity);
        if self.rush.is_some() {
            keys += " rush=on";
        }
        if let Some(stages) = self.stages {
            keys += &format!(" {}", stages.options());
        }
        if self.is_for_points {
            keys += " aim=points";
        }
        if let Some(moves) = self.moves_left {
            keys += &format!(" goals={} moves={moves}", self.rescue);
        }
        keys + &Stars::key(self.stars)
    }

    fn moves(&self) -> Vec<LinkMove> {
        if self.is_won() || self.has_run_out() {
            return Vec::new();
        }
        let pairs = self.pairs();
        if pairs.is_empty() {
            return vec![LinkMove::Shuffle];
        }
        pairs
            .into_iter()
            .map(|(a, b)| LinkMove::Pair(a, b))
            .collect()
    }

    fn play(&mut self, mv: LinkMove, _rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        if self.is_won() || self.has_run_out() {
            refuse!("the game is over");
        }
        match (mv, self.rush.as_mut()) {
            (LinkMove::Pair(a, b), _) => {
                self.link(a, b, log)?;
                self.keep_going();
            }
            (LinkMove::Wait(tenths @ 1..), Some(rush)) => rush.wait(tenths),
            (LinkMove::Wait(_), _) => refuse!("time passes only in Rush, and never by nothing"),
            (LinkMove::Shuffle, _) => {
                if !self.is_stuck() {
                    refuse!("a shuffle is only for a board that is stuck, and a pair still links");
                }
                if let Some(stages) = &mut self.stages {
                    stages.shuffles -= 1;
                }
                self.wants_tiles = true;
            }
        }
        Ok(())
    }

    fn wait(tenths: u32) -> Option<LinkMove> {
        Some(LinkMove::Wait(tenths.min(notation::LONGEST_WAIT)))
    }

    fn is_wait(mv: LinkMove) -> bool {
        matches!(mv, LinkMove::Wait(_))
    }

    fn standing(&self) -> Standing {
        let status = if self.is_won() {
            Status::Won
        } else if self.has_run_out() {
            Status::Lost
        } else if self.is_stuck() {
            Status::Stuck
        } else {
            Status::Playing
        };
        Standing {
            climb: self.climb(),
            status,
            score: self.score,
            moves_left: self.moves_left,
            clock: self.rush.map(Rush::clock),
            goals: self.goals(),
            stars: self.stars,
            conduct: Conduct {
                longest_chain: self.longest_run,
                has_shuffled: self.has_shuffled,
                ..Conduct::sparing(self.moves_left)
            },
            milestone: false,
        }
    }

    fn wants_supply(&self) -> bool {
        self.wants_tiles
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<LinkMove>)> {
        let (slots, line) = match self.round_to_deal() {
            Some(round) => self.deal_next(&round, hidden)?,
            None => shuffle::shuffle(self, hidden)?,
        };
        Ok((slots.to_string(), line))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        let slots = Grid::read(supply, LIMITS, Slot::read)?;
        if let Some(round) = self.round_to_deal() {
            self.begin_round(&round, &slots, log)?;
        } else {
            shuffle::check(&self.slots, &slots)?;
            self.has_shuffled = true;
            log.note(|| Event::Shuffled);
        }
        self.slots = slots;
        self.wants_tiles = false;
        self.run = None;
        Ok(())
    }

    fn solve(&self, hidden: &HiddenState<Self>) -> Result<Vec<LinkMove>> {
        if self.is_stuck() {
            let (slots, mut line) = shuffle::shuffle(self, &hidden.after(1))?;
            if self.is_rescue() {
                let shuffled = self.clone();
                line = Self { slots, ..shuffled }.solve_rescue()?;
            }
            return Ok([LinkMove::Shuffle].into_iter().chain(line).collect());
        }
        if self.is_rescue() {
            return self.solve_rescue();
        }
        match Solver::new(self).work(self.nodes_for(SOLUTION_BUDGET)) {
            Some(Verdict::Clears(line)) => Ok(line),
            Some(Verdict::Dead) => refuse!("no line clears this board without a shuffle"),
            None => refuse!("the search found no winning line within its budget"),
        }
    }

    fn report(events: &[Event]) -> Report {
        let Some(Event::Linked { path, .. }) = events.first() else {
            return Report {
                cleared: Some(Vec::new()),
                ..Report::default()
            };
        };
        let ends = vec![path[0], path[path.len() - 1]];
        Report {
            cleared: Some(vec![ends]),
            path: Some(path.to_vec()),
            ..Report::default()
        }
    }
}
