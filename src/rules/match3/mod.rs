//! Match 3: swap neighbours to make runs of three or more.

mod bee;
mod cascade;
mod dealer;
mod elements;
mod fall;
mod features;
mod goals;
mod kinds;
mod notation;
mod play_out;
mod runs;
mod search;
mod spread;
mod stages;
mod strike;
mod swap;
mod wave;

pub(crate) use elements::fruit_name;
pub(crate) use elements::Blast;
pub use elements::Shape;
pub(crate) use elements::{current, has_treasure_under, treasure_extent, Mouth};
pub(crate) use elements::{AfterMove, Change, Outcome, Reach};
pub use elements::{Element, Layer};
pub(crate) use elements::{Footing, GoalRule, Piece, Quota};
pub use elements::{Item, Power, Square, FRUIT};
pub(crate) use fall::Step;
pub(crate) use goals::Quest;
pub use goals::Target;
pub(crate) use play_out::POINTS_PER_SPARE_MOVE;
pub(crate) use runs::Patterns;
pub use swap::Swap;
pub use wave::Wave;

use super::{
    refuse, reject, Cell, Checked, Deal, Grid, HiddenState, LevelSpec, Log, Options, Report,
    Result, Rng, Rules,
};
use super::{Climb, Conduct, Feature, Goal, Size, SizeLimits, Standing, Stars, Status};
use cascade::Cascade;
use elements::ElementSet;
use goals::Goals;
use stages::Stages;
use std::ops::RangeInclusive;

pub(crate) const LIMITS: SizeLimits = SizeLimits(Size::new(5, 5), Size::new(10, 10));
pub(crate) const KINDS: RangeInclusive<u32> = 4..=7;
const USUAL_KINDS: u32 = 6;
const USUAL_SIZE: Size = Size::new(8, 8);

pub type Board = Grid<Square>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// The plain fruit in `cells` turned into specials, which are about to fire.
    Charged {
        cells: Vec<Cell>,
        cause: ChargeCause,
        after: Board,
    },
    Cleared(Wave),
    Fell {
        steps: Vec<Step>,
        after: Board,
    },
    /// An element acted after the move, once nothing more was clearing or falling: it grew, as ivy
    /// does, or it carried items along, as a stream does.
    Stepped {
        element: Element,
        change: Change,
        after: Board,
        goals: Vec<Goal>,
    },
    /// The board came to rest with the bar full, so the stage `climb` began and gave more `moves`.
    Climbed {
        climb: Climb,
        moves: u32,
    },
    Reshuffled,
}

impl Event {
    pub fn wave(&self) -> Option<&Wave> {
        match self {
            Self::Cleared(wave) => Some(wave),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChargeCause {
    /// The rainbow in this cell was swapped with a special, whose power goes to every loose plain
    /// fruit of its kind.
    Rainbow(Cell),
    /// The level was won with moves to spare, and each of those moves turns a plain fruit into a
    /// striped special.
    SpareMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match3 {
    squares: Board,
    /// The elements, such as jelly or crates, that the opening board holds. No other element ever
    /// appears during a game.
    elements: ElementSet,
    kinds: u8,
    patterns: Patterns,
    goals: Goals,
    moves_left: Option<u32>,
    /// The number of moves that were left when the level was won. It is kept here because the
    /// closing cascade sets `moves_left` to zero.
    spare_moves: u32,
    stars: Option<Stars>,
    stages: Option<Stages>,
    score: u64,
    reshuffling: bool,
    /// Whether the opening was given with no swap, so that its only move is a free shuffle.
    can_shuffle: bool,
}

impl Match3 {
    /// Makes an opening with no goals. `squares` may still hold fruit of no kind, for the dealer to
    /// fill in.
    fn new(squares: Board, options: &mut Options) -> Checked<Self> {
        let highest = squares
            .values()
            .iter()
            .filter_map(|square| square.item.kind())
            .max()
            .unwrap_or(0);
        let kinds = options.settle_kinds(USUAL_KINDS.max(highest.into()), KINDS)? as u8;
        if highest > kinds {
            reject!(ForeignFruit(highest, kinds));
        }
        let moves_left = match (options.stages, options.move_limit()?) {
            (true, Some(_)) => reject!(NotWithStages("moves")),
            (true, None) => Some(stages::OPENING_MOVES),
            (false, limit) => limit,
        };
        let patterns = match options.squares {
            true => Patterns::RunsAndSquares,
            false => Patterns::Runs,
        };
        Ok(Self {
            elements: ElementSet::on(&squares),
            stages: options.stages.then(|| Stages::new(squares.size(), kinds)),
            squares,
            kinds,
            patterns,
            spare_moves: 0,
            goals: Goals::default(),
            moves_left,
            stars: None,
            score: 0,
            reshuffling: false,
            can_shuffle: false,
        })
    }

    fn laid_out(spec: &LevelSpec, read_cell: fn(&str) -> Checked<Square>) -> Checked<Self> {
        Self::new(
            Grid::read(&spec.board, LIMITS, read_cell)?,
            &mut spec.options.clone(),
        )
    }

    fn with_goals(mut self, spec: &LevelSpec) -> Checked<Self> {
        if self.stages.is_some() && (!spec.goals.is_empty() || spec.stars.is_some()) {
            reject!(NotWithStages("goals or stars"));
        }
        self.goals = Goals::of(spec, &self.squares, self.kinds)?;
        self.stars = Stars::check(spec.stars, self.moves_left, 0)?;
        Ok(self)
    }

    pub fn squares(&self) -> &Board {
        &self.squares
    }

    pub fn patterns(&self) -> Patterns {
        self.patterns
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn climb(&self) -> Option<Climb> {
        self.stages.map(|stages| stages.climb(self.score))
    }

    /// Returns the score with the stages' multipliers taken out, so that a match is worth the same
    /// in every stage.
    pub fn plain_score(&self) -> u64 {
        self.stages.map_or(self.score, |it| it.height(self.score))
    }

    pub fn quests(&self) -> &[Quest] {
        self.goals.quests()
    }

    /// Returns the level's goals, with the progress towards each, in the terms that all games
    /// share.
    pub fn goals(&self) -> Vec<Goal> {
        self.quests().iter().copied().map(Goal::from).collect()
    }

    pub fn has_goals(&self) -> bool {
        !self.quests().is_empty()
    }

    pub fn goals_met(&self) -> bool {
        self.goals.are_met()
    }

    pub fn is_over(&self) -> bool {
        self.goals_met() || self.moves_left == Some(0)
    }

    pub fn swaps(&self) -> Vec<Swap> {
        match self.is_over() {
            true => Vec::new(),
            false => self.patterns.swaps(&self.squares).collect(),
        }
    }

    pub fn allows(&self, swap: Swap) -> bool {
        !self.is_over() && self.patterns.allow(&self.squares, swap)
    }

    /// Returns the position after a valid swap, as far as it is certain. New fruit is left without
    /// a kind, so it matches nothing.
    pub fn foresee(&self, swap: Swap, log: &mut Log<Event>) -> Self {
        let mut next = self.clone();
        Cascade::new(&mut next, None, log).play(swap);
        next
    }

    /// Returns the position after the first wave of a valid swap, before anything falls.
    pub fn after_first_wave(&self, swap: Swap, log: &mut Log<Event>) -> Self {
        let mut next = self.clone();
        let mut cascade = Cascade::new(&mut next, None, log);
        cascade.begin(swap).resolve(&mut cascade, 1);
        next
    }

    /// Returns one position that a valid swap could lead to, with new fruit drawn from `rng`. If
    /// the swap wins the level, the closing cascade, which spends the spare moves, is left out.
    pub fn imagine(&self, swap: Swap, rng: &mut Rng) -> Self {
        let mut next = self.clone();
        Cascade::new(&mut next, Some(rng), &mut Log::off()).play(swap);
        next
    }

    fn add_points(&mut self, points: u64) {
        let points = points * self.stages.map_or(1, Stages::multiplier);
        self.score += points;
        self.goals.advance(Target::Score, points);
    }

    fn status(&self) -> Status {
        if self.is_over() {
            if self.has_goals() && !self.goals_met() {
                Status::Lost
            } else {
                Status::Won
            }
        } else if self.patterns.has_swap(&self.squares) {
            Status::Playing
        } else {
            Status::Stuck
        }
    }
}

impl Rules for Match3 {
    const NAME: &'static str = "match3";
    const FREE_KEYS: &'static str = "stages size kinds moves squares";
    const BOARD_KEYS: &'static str = "stages kinds moves squares goals stars";
    const LEVEL_KEYS: &'static str = "kinds moves squares goals stars";
    const CLASSIC: Options = Options {
        stages: true,
        ..Options::USUAL
    };
    const DAILY: &'static str = include_str!("../../../assets/daily/match3.txt");
    const LEVELS: &'static str = include_str!("../../../assets/levels/match3.txt");
    type Move = Swap;
    type Event = Event;
    /// The plan that Match 3's dealer deals from is a position whose fruit the dealer has yet to
    /// choose.
    type Plan = Self;

    fn plan_free(options: &mut Options) -> Checked<Self> {
        let size = options.settle_size(USUAL_SIZE, LIMITS)?;
        Self::new(Grid::new(size, Square::of(Item::UNCHOSEN)), options)
    }

    fn plan_level(spec: &LevelSpec) -> Checked<Self> {
        let plan = Self::laid_out(spec, Square::read_layout)?.with_goals(spec)?;
        if !plan.has_goals() || plan.moves_left.is_none() {
            reject!(NoGoalsOrMoves);
        }
        dealer::check(&plan)?;
        Ok(plan)
    }

    fn plan_daily(spec: &LevelSpec) -> Checked<Self> {
        Self::laid_out(spec, Square::read_layout)
    }

    fn deal(plan: &Self, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>> {
        dealer::deal(plan, seed, attempt)
    }

    fn deal_unproved(plan: &Self, seed: u64) -> Checked<Deal<Self>> {
        dealer::deal_unproved(plan, seed)
    }

    fn features(plan: &Self) -> Vec<Feature> {
        features::of(plan)
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        let mut opening = Self::laid_out(spec, Square::read)?;
        dealer::check(&opening)?;
        opening.can_shuffle = !opening.patterns.has_swap(&opening.squares);
        opening.with_goals(spec)
    }

    fn board(&self) -> String {
        self.squares.to_string()
    }

    fn keys(&self) -> String {
        let mut keys = format!("kinds={}", self.kinds);
        if self.stages.is_some() {
            keys += " stages=on";
        } else if let Some(moves) = self.moves_left {
            keys += &format!(" moves={moves}");
        }
        if self.patterns == Patterns::RunsAndSquares {
            keys += " squares=on";
        }
        if self.has_goals() {
            keys += &format!(" goals={}", self.goals);
        }
        keys + &Stars::key(self.stars)
    }

    fn moves(&self) -> Vec<Swap> {
        match self.can_shuffle {
            true => vec![Swap::SHUFFLE],
            false => self.swaps(),
        }
    }

    fn play(&mut self, swap: Swap, rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        self.check(swap)?;
        if std::mem::take(&mut self.can_shuffle) {
            self.reshuffling = true;
            return Ok(());
        }
        let mut cascade = Cascade::new(self, Some(rng), log);
        cascade.play(swap);
        let spare_moves = cascade.game.moves_left.unwrap_or(0);
        if cascade.game.goals_met() && spare_moves > 0 {
            cascade.game.spare_moves = spare_moves;
            cascade.close(spare_moves);
        }
        self.reshuffling = !self.is_over() && !self.patterns.is_playable(&self.squares);
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing {
            status: self.status(),
            score: self.score,
            moves_left: self.moves_left,
            goals: self.goals(),
            stars: self.stars,
            conduct: Conduct::sparing(self.moves_left.max(Some(self.spare_moves))),
            climb: self.climb(),
            ..Standing::default()
        }
    }

    fn wants_supply(&self) -> bool {
        self.reshuffling
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<Swap>)> {
        let squares = dealer::reshuffle(self, &mut hidden.dealer_rng(0));
        Ok((squares.to_string(), Vec::new()))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        let squares = Grid::read(supply, LIMITS, Square::read)?;
        let without_fruit = |squares: &Board| {
            squares.map(|mut square| {
                if square.item.is_fruit() {
                    square.item = Item::UNCHOSEN;
                }
                square
            })
        };
        let is_foreign = |square: &Square| square.item.kind() > Some(self.kinds);
        if without_fruit(&squares) != without_fruit(&self.squares)
            || squares.values().iter().any(is_foreign)
        {
            refuse!("a reshuffle may only rearrange the fruit");
        }
        self.squares = squares;
        self.reshuffling = false;
        log.note(|| Event::Reshuffled);
        Ok(())
    }

    fn solve(&self, hidden: &HiddenState<Self>) -> Result<Vec<Swap>> {
        search::solve(self, hidden)
    }

    fn report(events: &[Event]) -> Report {
        let waves = events.iter().filter_map(Event::wave);
        Report {
            cleared: Some(waves.map(|wave| wave.cleared.to_vec()).collect()),
            reshuffled: Some(events.contains(&Event::Reshuffled)),
            ..Report::default()
        }
    }
}
