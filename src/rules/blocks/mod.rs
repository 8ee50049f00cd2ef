//! Blocks: place pieces from a tray of three, and full lines clear.

mod dealer;
mod field;
mod notation;
mod piece;
mod puzzle;

pub use field::{Field, Fit};
pub use notation::{Block, Placement, Tray};
pub use piece::{all_pieces, read_pieces, Piece};

use super::{
    refuse, Cell, Deal, Details, Goal, Grid, HiddenState, Keys, Log, Report, Result, Rng, Rules,
};
use super::{Feature, GoalKind, Size, SizeLimits, Standing, Stars, Status};

pub const LIMITS: SizeLimits = SizeLimits(Size::new(5, 5), Size::new(12, 12));
pub const TRAY_SLOTS: usize = 3;
const USUAL_SIZE: Size = Size::new(8, 8);
const USUAL_SIZE_WITH_BOXES: Size = Size::new(9, 9);
/// The placements that `solution` may try.
const SOLUTION_BUDGET: u64 = 5_000_000;
/// The second line of one move scores twice this, the third three times, and so on.
const POINTS_PER_LINE: u32 = 10;
const POINTS_PER_STREAK: u64 = 10;
const POINTS_PER_GEM: u64 = 25;
const POINTS_PER_SPARE_PIECE: u64 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed {
        slot: usize,
        piece: Piece,
        at: Cell,
    },
    /// `cells` are in reading order, each once.
    Cleared {
        cells: Vec<(Cell, Block)>,
        lines: u32,
        points: u64,
        streak: u32,
    },
    Dealt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    blocks: Grid<Block>,
    field: Field,
    tray: Tray,
    rotate: bool,
    fair_trays: bool,
    moves_left: Option<u32>,
    gems: u64,
    gems_freed: u64,
    stars: Option<Stars>,
    score: u64,
    /// How many moves in a row have cleared something.
    streak: u32,
}

impl Blocks {
    fn new(blocks: Grid<Block>, keys: &mut Keys) -> Result<Self> {
        let size = blocks.size();
        let rotate = keys.switch("rotate", ["off", "on"])?;
        let boxes = keys.switch("boxes", ["off", "on"])?;
        if boxes && (size.columns % 3 != 0 || size.rows % 3 != 0) {
            refuse!("boxes=on needs a size that divides into 3x3 boxes, such as 9x9, not {size}");
        }
        Ok(Self {
            field: Field::new(&blocks, boxes),
            gems: blocks.cells_where(|block| block.gem).len() as u64,
            blocks,
            tray: Tray::default(),
            rotate,
            fair_trays: !keys.switch("trays", ["fair", "random"])?,
            moves_left: keys.move_limit()?,
            gems_freed: 0,
            stars: None,
            score: 0,
            streak: 0,
        })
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

    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn gems_left(&self) -> u64 {
        self.gems - self.gems_freed
    }

    /// Whether the piece in `slot` fits anywhere, in any turn that is allowed.
    pub fn has_room_for(&self, slot: usize) -> bool {
        let fits = |piece: Piece| {
            piece
                .turnings(self.rotate)
                .any(|(_, turned)| self.field.has_room_for(turned))
        };
        self.tray.0[slot].is_some_and(fits)
    }

    fn is_over(&self) -> bool {
        self.moves_left == Some(0) || self.gems > 0 && self.gems_left() == 0
    }

    fn clear_lines(&mut self, log: &mut Log<Event>) {
        let (full, lines) = self.field.clear();
        self.streak = if lines == 0 { 0 } else { self.streak + 1 };
        if lines == 0 {
            return;
        }
        let cells: Vec<_> = full
            .cells()
            .map(|cell| (cell, std::mem::take(&mut self.blocks[cell])))
            .collect();
        let gems = cells.iter().filter(|(_, block)| block.gem).count() as u64;
        self.gems_freed += gems;
        let mut points = u64::from(POINTS_PER_LINE * lines * (lines + 1) / 2)
            + POINTS_PER_STREAK * u64::from(self.streak - 1);
        points += POINTS_PER_GEM * gems;
        if gems > 0 && self.gems_left() == 0 {
            points += POINTS_PER_SPARE_PIECE * u64::from(self.moves_left.unwrap_or(0));
        }
        self.score += points;
        log.note(|| Event::Cleared {
            cells,
            lines,
            points,
            streak: self.streak,
        });
    }
}

impl Rules for Blocks {
    const NAME: &'static str = "blocks";
    const DAILY: &'static str = "moves=60";
    const LEVELS: &'static str = include_str!("../../../assets/levels/blocks.txt");
    type Move = Placement;
    type Event = Event;
    /// A puzzle is a finished deal; free play still lacks its tray.
    type Plan = Deal<Self>;

    fn plan(layout: Option<&str>, keys: &mut Keys) -> Result<Deal<Self>> {
        match layout {
            Some(layout) => puzzle::read(layout, keys),
            None => {
                let usual = if keys.has("boxes=on") {
                    USUAL_SIZE_WITH_BOXES
                } else {
                    USUAL_SIZE
                };
                let blocks = Grid::new(keys.size(usual, LIMITS)?, Block::default());
                Ok(Deal::new(Self::new(blocks, keys)?, Vec::new()))
            }
        }
    }

    fn deal(plan: &Deal<Self>, seed: u64, _attempt: u32) -> Result<Option<Deal<Self>>> {
        let mut deal = plan.clone();
        if deal.opening.wants_supply() {
            deal.opening.tray = dealer::tray(&plan.opening, &mut Rng::for_dealer(seed, 0, 0));
        }
        Ok(Some(deal))
    }

    fn features(plan: &Deal<Self>) -> Vec<Feature> {
        let mut features = vec![Feature::Thing("gems")];
        if plan.opening.rotates() {
            features.push(Feature::Rule("rotate"));
        }
        if plan.opening.field().has_boxes() {
            features.push(Feature::Rule("boxes"));
        }
        features.push(Feature::Goal("gems"));
        features
    }

    fn read(board: &str, keys: &mut Keys) -> Result<Self> {
        let mut game = Self::new(Grid::read(board, LIMITS, Block::read)?, keys)?;
        game.tray = keys.take("tray", str::parse)?.unwrap_or_default();
        game.stars = Stars::take(keys)?;
        Ok(game)
    }

    /// A puzzle's pieces are fixed.
    fn is_left_to_chance(&self) -> bool {
        self.gems == 0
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
        if !self.fair_trays {
            keys += " trays=random";
        }
        if let Some(moves) = self.moves_left {
            keys += &format!(" moves={moves}");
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

    fn play(
        &mut self,
        Placement { slot, turns, at }: Placement,
        _rng: &mut Rng,
        log: &mut Log<Event>,
    ) -> Result<()> {
        if self.is_over() {
            refuse!("the game is over");
        }
        let Some(piece) = self.tray.0.get(slot).copied().flatten() else {
            refuse!("slot {} of the tray is empty", slot + 1)
        };
        if turns > 0 && !self.rotate {
            refuse!("pieces turn only in a game with rotate=on");
        }
        let piece = piece.turned(turns);
        self.blocks.size().check(at)?;
        for cell in piece.cells_at(at) {
            match self.blocks.get(cell) {
                None => refuse!("piece {} at {at} reaches off the board", slot + 1),
                Some(block) if block.is_filled() => {
                    refuse!("piece {} does not fit at {at}: {cell} is taken", slot + 1)
                }
                Some(_) => {}
            }
        }
        let block = Block {
            colour: piece.colour(),
            gem: false,
        };
        for cell in piece.cells_at(at) {
            self.blocks[cell] = block;
        }
        self.field.fill(piece, at);
        self.tray.0[slot] = None;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        self.score += u64::from(piece.area());
        log.note(|| Event::Placed { slot, piece, at });
        self.clear_lines(log);
        Ok(())
    }

    fn standing(&self) -> Standing {
        let has_room = (0..TRAY_SLOTS).any(|slot| self.has_room_for(slot));
        let status = if self.is_over() && self.gems_left() == 0 {
            Status::Won
        } else if !self.is_over() && has_room {
            Status::Playing
        } else {
            Status::Lost
        };
        let mut goals = Vec::new();
        if self.gems > 0 {
            goals.push(Goal {
                kind: GoalKind::new("gems"),
                need: self.gems,
                have: self.gems_freed,
            });
        }
        Standing {
            status,
            score: self.score,
            moves_left: self.moves_left,
            goals,
            stars: self.stars,
            milestone: false,
        }
    }

    fn wants_supply(&self) -> bool {
        self.tray.is_empty() && !self.is_over()
    }

    fn supply(&self, hidden: &HiddenState<Self>) -> Result<(String, Vec<Placement>)> {
        let scripted = (hidden.turn / TRAY_SLOTS)
            .checked_sub(1)
            .and_then(|tray| hidden.deal.script.get(tray));
        let tray = match scripted {
            Some(tray) => tray.clone(),
            None => dealer::tray(self, &mut hidden.dealer_rng(0)).to_string(),
        };
        Ok((tray, Vec::new()))
    }

    fn receive(&mut self, supply: &str, log: &mut Log<Event>) -> Result<()> {
        let tray: Tray = supply.parse()?;
        if tray.is_empty() {
            refuse!("a new tray needs a piece");
        }
        self.tray = tray;
        log.note(|| Event::Dealt);
        Ok(())
    }

    fn solve(&self, hidden: &HiddenState<Self>) -> Result<Vec<Placement>> {
        if self.gems > 0 {
            return puzzle::solve(self, hidden);
        }
        let mut budget = SOLUTION_BUDGET;
        match self.field.fit(&self.tray, self.rotate, &mut budget) {
            Fit::Found(mut line) => {
                if let Some(moves) = self.moves_left {
                    line.truncate(moves as usize);
                }
                Ok(line)
            }
            Fit::Impossible => refuse!("the rest of this tray cannot be placed in any order"),
            Fit::Unknown => refuse!("the search found no way to place the tray within its budget"),
        }
    }

    fn details(&self) -> Details {
        Details {
            tray: Some(self.tray.to_string()),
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
