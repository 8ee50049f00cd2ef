//! Match 3: swap neighbours to make runs of three or more.

mod dealer;
mod fall;
mod goals;
mod notation;
mod runs;
mod search;
mod wave;

pub use fall::Step;
pub use notation::{Item, Power, Square, Swap, FRUIT};
pub use wave::{Blast, Shape, Wave};

use super::{joined, refuse, Cell, Deal, Fact, Facts, Future, Grid, Keys, Log, Result, Rng, Rules};
use super::{Size, SizeLimits, Standing, Stars, Status};
use goals::Goals;
use std::ops::RangeInclusive;
use wave::Clearing;

pub const LIMITS: SizeLimits = SizeLimits(Size::new(5, 5), Size::new(10, 10));
pub const KINDS: RangeInclusive<u32> = 4..=7;
const POINTS_PER_SPARE_MOVE: u64 = 100;
/// From this wave on, new fruit avoids runs. Few kinds on a large board could otherwise cascade for minutes.
const CALM_WAVE: u32 = 12;
/// A cascade stops here whatever happens, and the board is reshuffled.
const LAST_WAVE: u32 = 100;

pub type Board = Grid<Square>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// Plain fruit turned into specials that are about to fire.
    Charged {
        cells: Vec<Cell>,
        closing: bool,
        after: Board,
    },
    Cleared(Wave),
    Fell {
        steps: Vec<Step>,
        after: Board,
    },
    Reshuffled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match3 {
    squares: Board,
    kinds: u8,
    goals: Goals,
    moves_left: Option<u32>,
    stars: Option<Stars>,
    score: u64,
    reshuffling: bool,
}

impl Match3 {
    /// `squares` may still hold fruit of no kind, for the dealer to fill in.
    fn new(squares: Board, keys: &mut Keys) -> Result<Self> {
        let highest = squares
            .values()
            .iter()
            .filter_map(|square| square.item.kind())
            .max()
            .unwrap_or(0);
        let kinds = keys.number("kinds", 6.max(highest.into()), KINDS)? as u8;
        if highest > kinds {
            refuse!("the board has fruit of kind {highest}, but kinds is {kinds}");
        }
        let moves_left = keys.move_limit()?;
        Ok(Self {
            squares,
            kinds,
            goals: Goals::default(),
            moves_left,
            stars: None,
            score: 0,
            reshuffling: false,
        })
    }

    fn with_goals(mut self, keys: &mut Keys) -> Result<Self> {
        self.goals = keys
            .take("goals", |text| Goals::read(text, &self.squares, self.kinds))?
            .unwrap_or_default();
        self.stars = Stars::take(keys)?;
        Ok(self)
    }

    pub fn squares(&self) -> &Board {
        &self.squares
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn goals(&self) -> Vec<super::Goal> {
        self.goals.current(self.score).collect()
    }

    pub fn has_goals(&self) -> bool {
        !self.goals.is_empty()
    }

    pub fn goals_met(&self) -> bool {
        self.goals.are_met(self.score)
    }

    pub fn is_over(&self) -> bool {
        self.goals_met() || self.moves_left == Some(0)
    }

    pub fn allows(&self, swap: Swap) -> bool {
        !self.is_over() && runs::is_valid(&self.squares, swap)
    }

    /// What a valid swap does for certain: new fruit is left without a kind, so it matches nothing.
    pub fn foresee(&self, swap: Swap, log: &mut Log<Event>) -> Self {
        let mut next = self.clone();
        next.swap(swap, None, log);
        next
    }

    /// Plays a valid swap with refills from `rng`, and no closing cascade.
    pub fn imagine(&self, swap: Swap, rng: &mut Rng) -> Self {
        let mut next = self.clone();
        next.swap(swap, Some(rng), &mut Log::off());
        next
    }

    fn swap(&mut self, swap @ Swap(a, b): Swap, rng: Option<&mut Rng>, log: &mut Log<Event>) {
        (self.squares[a].item, self.squares[b].item) = (self.squares[b].item, self.squares[a].item);
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        log.note(|| Event::Swapped(swap));
        let clearing = Clearing::of_swap(&mut self.squares, swap, log);
        self.cascade(clearing, rng, log);
    }

    /// Clears, lets fall and refills until the board is still.
    fn cascade(&mut self, mut clearing: Clearing, mut rng: Option<&mut Rng>, log: &mut Log<Event>) {
        for number in 1..=LAST_WAVE {
            if !clearing.resolve(self, number, log) {
                return;
            }
            let mut steps = if log.is_on() { Log::on() } else { Log::off() };
            fall::settle(&mut self.squares, &mut steps);
            if let Some(rng) = &mut rng {
                fall::refill(&mut self.squares, self.kinds, number >= CALM_WAVE, rng);
            }
            log.note(|| Event::Fell {
                steps: steps.into_events(),
                after: self.squares.clone(),
            });
            clearing = Clearing::of_runs(&self.squares, None);
        }
    }

    /// Each spare move stripes a fruit, and then every special on the board fires.
    fn close(&mut self, spare_moves: u32, rng: &mut Rng, log: &mut Log<Event>) {
        let mut cells = self.squares.cells_where(Square::is_loose_plain_fruit);
        rng.shuffle(&mut cells);
        cells.truncate(spare_moves as usize);
        for &cell in &cells {
            self.squares[cell].item.charge(Power::stripe_at(cell));
        }
        self.score += u64::from(spare_moves) * POINTS_PER_SPARE_MOVE;
        self.moves_left = Some(0);
        log.note(|| Event::Charged {
            cells,
            closing: true,
            after: self.squares.clone(),
        });
        self.cascade(
            Clearing::of_cells(self.squares.cells_where(|square| square.item.is_special())),
            Some(rng),
            log,
        );
    }
}

impl Rules for Match3 {
    const NAME: &'static str = "match3";
    const DAILY: &'static str = "moves=30";
    const LEVELS: &'static str = include_str!("../../../assets/levels/match3.txt");
    type Move = Swap;
    type Event = Event;
    /// A position whose fruit is still to be chosen.
    type Plan = Self;

    fn plan(layout: Option<&str>, keys: &mut Keys) -> Result<Self> {
        let Some(layout) = layout else {
            return Self::new(
                Grid::new(
                    keys.size(Size::new(8, 8), LIMITS)?,
                    Square::of(Item::UNCHOSEN),
                ),
                keys,
            );
        };
        let plan =
            Self::new(Grid::read(layout, LIMITS, Square::read_layout)?, keys)?.with_goals(keys)?;
        if !plan.has_goals() || plan.moves_left.is_none() {
            refuse!("a level needs goals and moves");
        }
        dealer::check(&plan.squares).map(|()| plan)
    }

    fn deal(plan: &Self, seed: u64, attempt: u32) -> Result<Option<Deal<Self>>> {
        dealer::deal(plan, seed, attempt)
    }

    fn read(board: &str, keys: &mut Keys) -> Result<Self> {
        let squares = Grid::read(board, LIMITS, Square::read)?;
        dealer::check(&squares)?;
        Self::new(squares, keys)?.with_goals(keys)
    }

    fn board(&self) -> String {
        self.squares.to_string()
    }

    fn keys(&self) -> String {
        let moves = self.moves_left.map(|moves| format!(" moves={moves}"));
        let goals = self.has_goals().then(|| format!(" goals={}", self.goals));
        format!(
            "kinds={}{}{}",
            self.kinds,
            joined(moves.into_iter().chain(goals), ""),
            Stars::key(self.stars)
        )
    }

    fn moves(&self) -> Vec<Swap> {
        if self.is_over() {
            return Vec::new();
        }
        runs::valid_swaps(&self.squares).collect()
    }

    fn play(&mut self, swap: Swap, rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        let Swap(a, b) = swap;
        for cell in [a, b] {
            self.squares.size().check(cell)?;
            if !self.squares[cell].is_loose() {
                refuse!("there is nothing at {cell} that can move");
            }
        }
        if a.distance(b) != 1 {
            refuse!("{a} and {b} are not side by side");
        }
        if self.is_over() {
            refuse!("the game is over");
        }
        if !runs::is_valid(&self.squares, swap) {
            refuse!("swapping {a} and {b} makes no run of three");
        }
        self.swap(swap, Some(rng), log);
        if let Some(spare_moves @ 1..) = self.moves_left.filter(|_| self.goals_met()) {
            self.close(spare_moves, rng, log);
        }
        self.reshuffling = !self.is_over() && !runs::is_playable(&self.squares);
        Ok(())
    }

    fn standing(&self) -> Standing {
        let status = match self.is_over() {
            true if self.has_goals() && !self.goals_met() => Status::Lost,
            true => Status::Won,
            false if runs::valid_swaps(&self.squares).next().is_none() => Status::Stuck,
            false => Status::Playing,
        };
        let (score, goals) = (self.score, self.goals());
        Standing {
            status,
            score,
            moves_left: self.moves_left,
            goals,
            stars: self.stars,
            milestone: false,
        }
    }

    fn wants_supply(&self) -> bool {
        self.reshuffling
    }

    fn supply(&self, future: &Future<Self>) -> Result<(String, Vec<Swap>)> {
        Ok((
            dealer::reshuffle(self, &mut future.dealer_rng(0)).to_string(),
            Vec::new(),
        ))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        let squares = Grid::read(supply, LIMITS, Square::read)?;
        let without_fruit = |squares: &Board| {
            squares.map(|square| Square {
                item: square.item.kind().map_or(square.item, |_| Item::UNCHOSEN),
                ..square
            })
        };
        let is_foreign = |square: &Square| square.item.kind() > Some(self.kinds);
        if without_fruit(&squares) != without_fruit(&self.squares)
            || squares.values().iter().any(is_foreign)
        {
            refuse!("a reshuffle may only rearrange the fruit");
        }
        (self.squares, self.reshuffling) = (squares, false);
        log.note(|| Event::Reshuffled);
        Ok(())
    }

    fn solve(&self, future: &Future<Self>) -> Result<Vec<Swap>> {
        if !self.has_goals() {
            refuse!("only a level has a winning line: this game has no goals");
        }
        match [1, 8, 64]
            .into_iter()
            .find_map(|width| search::winning_line(self, future, width))
        {
            Some(line) => Ok(line),
            None => refuse!("the search found no winning line within its budget"),
        }
    }

    fn report(events: &[Event]) -> Facts {
        let waves = events.iter().filter_map(|event| match event {
            Event::Cleared(wave) => Some(Fact::cells(wave.cleared.iter().copied())),
            _ => None,
        });
        vec![
            ("cleared", Fact::List(waves.collect())),
            (
                "reshuffled",
                Fact::Flag(events.contains(&Event::Reshuffled)),
            ),
        ]
    }
}
