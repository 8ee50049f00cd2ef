//! Blocks: place pieces from a tray of three, and full lines clear.

mod dealer;
mod field;
mod fitting;
mod friendly;
mod gem;
mod goals;
mod level;
mod mix;
mod notation;
mod piece;
mod placing;
mod scoring;
mod search;
mod sketch;
mod sweep;

pub(crate) use field::Field;
pub use field::Fit;
pub(crate) use gem::Gem;
pub(crate) use level::MAX_PIECES;
pub use mix::draw_from_mix;
pub(crate) use notation::Block;
pub use notation::{Placement, Tray};
pub use piece::{all_pieces, read_pieces, Piece};
pub(crate) use scoring::{Scoring, COMBO_PLACEMENTS};
pub(crate) use search::Search;
pub(crate) use sketch::Sketch;

use super::keys::{read_number, within};
use super::{
    refuse, reject, Cell, Checked, Conduct, Deal, Details, Feature, Grid, HiddenState, LevelSpec,
    Log, Options, Report, Result, Rng, Rules, Size, SizeLimits, Standing, Stars, Status, Trays,
};
use goals::Goals;

pub(crate) const LIMITS: SizeLimits = SizeLimits(Size::new(5, 5), Size::new(12, 12));
pub(crate) const TRAY_SLOTS: usize = 3;
const USUAL_SIZE: Size = Size::new(8, 8);
const USUAL_SIZE_WITH_BOXES: Size = Size::new(9, 9);
/// The number of placements that the solver may try in searching for a way to place the tray, in a
/// game without goals.
const SOLUTION_BUDGET: u64 = 5_000_000;
const MOST_TRAYS_DRAWN: u32 = 1_000_000_000;
const POINTS_PER_GEM: u64 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed {
        slot: usize,
        piece: Piece,
        at: Cell,
    },
    /// Full lines were cleared. `cells` lists each of their cells once, in reading order, with the
    /// block as it was before. A block in ice is listed too, though it stays on the board.
    Cleared {
        cells: Vec<(Cell, Block)>,
        lines: u32,
        points: u64,
        /// How many clearing moves the streak or the combo has had, counting the move that made
        /// this clear.
        streak: u32,
    },
    Dealt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    blocks: Grid<Block>,
    field: Field,
    tray: Tray,
    /// The trays that a puzzle has yet to deal after the current one. Any other game has none.
    upcoming: Vec<Tray>,
    rotate: bool,
    trays: Trays,
    has_full_set: bool,
    /// The number of trays that are used up, in a game where all players draw from one sequence of
    /// trays. It is None in any other game.
    trays_drawn: Option<u32>,
    moves_left: Option<u32>,
    goals: Goals,
    stars: Option<Stars>,
    score: u64,
    scoring: Scoring,
}

impl Blocks {
    fn new(blocks: Grid<Block>, options: Options) -> Checked<Self> {
        let size = blocks.size();
        let Options { rotate, boxes, .. } = options;
        if boxes && (size.columns % 3 != 0 || size.rows % 3 != 0) {
            reject!(NoBoxes(size));
        }
        if options.trays == Trays::Friendly && options.full_set {
            reject!(FriendlyTraysWith("set=full"));
        }
        let scoring = match options.combo {
            true => Scoring::NO_COMBO,
            false => Scoring::Streak(0),
        };
        Ok(Self {
            field: Field::new(&blocks, boxes),
            goals: Goals::usual(&blocks),
            blocks,
            tray: Tray::default(),
            upcoming: Vec::new(),
            rotate,
            trays: options.trays,
            has_full_set: options.full_set,
            trays_drawn: None,
            moves_left: options.move_limit()?,
            stars: None,
            score: 0,
            scoring,
        })
    }

    fn take_goals(&mut self, spec: &LevelSpec) -> Checked<()> {
        self.goals = Goals::of(spec, &self.blocks)?;
        self.stars = Stars::check(spec.stars, self.moves_left, 0)?;
        Ok(())
    }

    pub fn blocks(&self) -> &Grid<Block> {
        &self.blocks
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn tray(&self) -> &Tray {
        &self.tray
    }

    pub fn rotates(&self) -> bool {
        self.rotate
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Returns the trays that a puzzle has yet to deal after the current one. Any other game has
    /// none.
    pub fn upcoming(&self) -> &[Tray] {
        &self.upcoming
    }

    /// Returns every piece that this game can deal by chance.
    pub fn pieces(&self) -> &'static [Piece] {
        match self.trays {
            Trays::Friendly => mix::pieces(),
            _ => piece::piece_set(self.has_full_set, self.field.has_boxes()),
        }
    }

    pub fn trays(&self) -> Trays {
        self.trays
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// Whether the trays come from one sequence that is the same for all players, as in a daily
    /// deal.
    pub fn draws_in_sequence(&self) -> bool {
        self.trays_drawn.is_some()
    }

    pub fn has_goals(&self) -> bool {
        self.goals.are_set()
    }

    /// Whether the game has goals, and every piece that is left to play is on show.
    pub fn is_puzzle(&self) -> bool {
        let trays = self.upcoming.iter().chain([&self.tray]);
        let pieces = trays.flat_map(|tray| tray.pieces()).count() as u32;
        self.has_goals() && self.moves_left.is_some_and(|moves| moves <= pieces)
    }

    /// Whether trays must still bring gems, because a goal needs more than the board holds.
    pub fn brings_gems(&self) -> bool {
        self.has_goals() && Gem::ALL.into_iter().any(|gem| self.gems_to_come(gem) > 0)
    }

    /// Whether the piece in the tray's `slot` fits anywhere on the board, in any rotation that is
    /// allowed. It is false for an empty slot.
    pub fn has_room_for(&self, slot: usize) -> bool {
        let fits = |piece: Piece| {
            piece
                .turnings(self.rotate)
                .any(|(_, turned)| self.field.has_room_for(turned))
        };
        self.tray.0[slot].is_some_and(fits)
    }

    fn is_over(&self) -> bool {
        self.moves_left == Some(0) || self.goals.are_met()
    }
}

fn read_new_tray(text: &str) -> Checked<Tray> {
    let tray: Tray = text.parse()?;
    if tray.is_empty() {
        reject!(TrayIsEmpty);
    }
    Ok(tray)
}

impl Rules for Blocks {
    const NAME: &'static str = "blocks";
    const CLASSIC: Options = Options {
        trays: Trays::Friendly,
        combo: true,
        ..Options::USUAL
    };
    const FREE_KEYS: &'static str = "size rotate boxes trays moves combo set";
    const BOARD_KEYS: &'static str =
        "rotate boxes trays moves combo set tray drawn streak combo_left goals stars";
    const LEVEL_KEYS: &'static str =
        "rotate boxes trays moves combo set pieces goals stars solution";
    const DAILY: &'static str = include_str!("../../../assets/daily/blocks.txt");
    const LEVELS: &'static str = include_str!("../../../assets/levels/blocks.txt");
    type Move = Placement;
    type Event = Event;
    /// What Blocks' dealer deals from. The plan of a puzzle is a finished deal, and that of any
    /// other game may still lack its first tray.
    type Plan = Deal<Self>;

    fn plan_free(options: &mut Options) -> Checked<Deal<Self>> {
        let usual = if options.boxes {
            USUAL_SIZE_WITH_BOXES
        } else {
            USUAL_SIZE
        };
        let blocks = Grid::new(options.settle_size(usual, LIMITS)?, Block::default());
        Ok(Deal::new(Self::new(blocks, *options)?, Vec::new()))
    }

    fn plan_level(spec: &LevelSpec) -> Checked<Deal<Self>> {
        level::read(spec)
    }

    fn plan_daily(spec: &LevelSpec) -> Checked<Deal<Self>> {
        let mut opening = Self::read(spec)?;
        opening.trays_drawn = Some(0);
        Ok(Deal::new(opening, Vec::new()))
    }

    fn deal(plan: &Deal<Self>, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>> {
        if plan.opening.wants_supply() && plan.opening.has_goals() {
            return level::deal(&plan.opening, seed, attempt);
        }
        Ok(Some(level::with_first_tray(plan, seed)))
    }

    fn deal_unproved(plan: &Deal<Self>, seed: u64) -> Checked<Deal<Self>> {
        Ok(level::with_first_tray(plan, seed))
    }

    fn features(plan: &Deal<Self>) -> Vec<Feature> {
        level::features(&plan.opening)
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        let mut game = Self::new(Grid::read(&spec.board, LIMITS, Block::read)?, spec.options)?;
        game.tray = spec.tray.as_deref().unwrap_or("-").parse()?;
        game.trays_drawn = within("drawn", spec.trays_drawn, 0..=MOST_TRAYS_DRAWN)?;
        if game.trays == Trays::Friendly && game.draws_in_sequence() {
            reject!(FriendlyTraysWith("drawn"));
        }
        game.scoring = game.scoring.resumed(spec)?;
        game.take_goals(spec)?;
        Ok(game)
    }

    fn with_script(mut self, script: &[String]) -> Checked<Self> {
        if script.len() * TRAY_SLOTS > level::MAX_PIECES {
            reject!(TooManyPieces(level::MAX_PIECES));
        }
        let trays = script.iter().map(|tray| read_new_tray(tray));
        self.upcoming = trays.collect::<Checked<_>>()?;
        Ok(self)
    }

    /// Whether the seed counts as part of the deal. It does not in a puzzle. Nor does it where the
    /// only goal is the board's own gems, because stored results identify such a board by its
    /// opening alone.
    fn is_left_to_chance(&self) -> bool {
        let has_only_gems = self.has_goals() && self.goals == Goals::usual(&self.blocks);
        !self.is_puzzle() && !has_only_gems
    }

    fn board(&self) -> String {
        self.blocks.to_string()
    }

    fn keys(&self) -> String {
        let mut keys = format!("tray={}", self.tray);
        if self.rotate {
            keys += " rotate=on";
        }
        if self.field.has_boxes() {
            keys += " boxes=on";
        }
        if self.trays != Trays::Fair {
            keys += &format!(" trays={}", self.trays.name());
        }
        if let Some(moves) = self.moves_left {
            keys += &format!(" moves={moves}");
        }
        keys += &self.scoring.keys();
        if self.has_full_set {
            keys += " set=full";
        }
        if let Some(drawn) = self.trays_drawn {
            keys += &format!(" drawn={drawn}");
        }
        if self.goals != Goals::usual(&self.blocks) {
            keys += &format!(" goals={}", self.goals);
        }
        keys + &Stars::key(self.stars)
    }

    fn moves(&self) -> Vec<Placement> {
        if self.is_over() {
            return Vec::new();
        }
        self.field
            .placements(&self.tray, self.rotate)
            .map(|(placement, _)| placement)
            .collect()
    }

    fn play(&mut self, placement: Placement, _rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        self.place(placement, log)
    }

    fn standing(&self) -> Standing {
        let has_room = (0..TRAY_SLOTS).any(|slot| self.has_room_for(slot));
        let status = if self.is_over() && (self.goals.are_met() || !self.has_goals()) {
            Status::Won
        } else if !self.is_over() && has_room {
            Status::Playing
        } else {
            Status::Lost
        };
        Standing {
            status,
            score: self.score,
            moves_left: self.moves_left,
            goals: self.goals.0.clone(),
            stars: self.stars,
            conduct: Conduct::sparing(self.moves_left),
            ..Standing::default()
        }
    }

    fn wants_supply(&self) -> bool {
        self.tray.is_empty() && !self.is_over()
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<Placement>)> {
        let text = match (self.upcoming.first(), self.trays_drawn) {
            (Some(tray), _) => tray.to_string(),
            (None, Some(drawn)) => {
                let (drawn, tray) = dealer::next_in_sequence(self, hidden.seed, drawn);
                format!("{drawn}:{tray}")
            }
            (None, None) => dealer::tray(self, &mut hidden.dealer_rng(0)).to_string(),
        };
        Ok((text, Vec::new()))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        match supply.split_once(':').filter(|_| self.draws_in_sequence()) {
            Some((drawn, tray)) => {
                self.trays_drawn = Some(read_number("drawn", drawn, 0..=MOST_TRAYS_DRAWN)?);
                self.tray = read_new_tray(tray)?;
            }
            None => self.tray = read_new_tray(supply)?,
        }
        if !self.upcoming.is_empty() {
            self.upcoming.remove(0);
        }
        log.note(|| Event::Dealt);
        Ok(())
    }

    fn solve(&self, hidden: &HiddenState<Self>) -> Result<Vec<Placement>> {
        if self.has_goals() {
            return search::solve(self, hidden);
        }
        let mut budget = SOLUTION_BUDGET;
        // If fewer moves are left than pieces, it is enough to place any that many of the pieces.
        for tray in self.tray.parts(self.moves_left.unwrap_or(u32::MAX)) {
            match self.field.fit(&tray, self.rotate, &mut budget) {
                Fit::Found(line) => return Ok(line),
                Fit::Impossible => {}
                Fit::Unknown => {
                    refuse!("the search found no way to place the tray within its budget")
                }
            }
        }
        refuse!("the rest of this tray cannot be placed in any order")
    }

    fn details(&self) -> Details {
        let pieces = self.upcoming.iter().flat_map(|tray| tray.pieces());
        let pieces = pieces.map(|(_, piece)| piece.to_string());
        Details {
            tray: Some(self.tray.to_string()),
            upcoming: self.is_puzzle().then(|| pieces.collect()),
            combo: match self.scoring {
                Scoring::Streak(_) => None,
                Scoring::Combo {
                    multiplier,
                    placements_left,
                } => Some((multiplier, placements_left)),
            },
            ..Details::default()
        }
    }

    fn report(events: &[Event]) -> Report {
        let waves = events.iter().filter_map(|event| match event {
            Event::Cleared { cells, .. } => Some(cells.iter().map(|&(cell, _)| cell).collect()),
            _ => None,
        });
        Report {
            cleared: Some(waves.collect()),
            ..Report::default()
        }
    }
}
