//! The rules of 2048, in which the player slides all the tiles at once and equal neighbours merge.

mod cells;
mod dealer;
mod goals;
mod notation;
mod slide;
mod solver;

pub(crate) use goals::{Objective, MAKE, PLACE, SINGLE, THAW};
pub(crate) use notation::{Content, Tile, TileAt};
pub use solver::{Solver, Verdict};

use super::{
    joined, refuse, reject, Cell, Checked, Conduct, Deal, Details, Direction, Fault, Feature, Grid,
    HiddenState, LevelSpec, Log, Options, Problem, Report, Result, Rng, Rules, Size, SizeLimits,
    Standing, Stars, Status,
};
use cells::Cells;

pub(crate) const LIMITS: SizeLimits = SizeLimits(Size::new(3, 3), Size::new(8, 8));
/// The most tiles that a puzzle may list to come. The play screen has no room for more.
pub(crate) const MAX_COMING: usize = 8;
const GOAL: Tile = Tile(11);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile that is not frozen slid. Each move gives this event for every such tile, even one
    /// that stays in place.
    Slid {
        from: Cell,
        to: Cell,
        tile: Tile,
    },
    /// A frozen tile stayed in place. Each move gives this event for every frozen tile.
    Held {
        at: Cell,
        tile: Tile,
    },
    Merged {
        at: Cell,
        tile: Tile,
    },
    Thawed(Cell),
    Spawned {
        at: Cell,
        tile: Tile,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Spawns {
    Random,
    /// The tiles that a puzzle spawns, one after each move until the list is used up. A tile whose
    /// cell is taken is skipped.
    Listed(Vec<TileAt>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    /// The tile in each cell. A cell that holds a stone has [`Tile::EMPTY`] here.
    tiles: Grid<Tile>,
    stones: Cells,
    ice: Cells,
    spawns: Spawns,
    objectives: Vec<Objective>,
    moves_left: Option<u32>,
    /// The status that a sprint, the short game of 2048, gets after its last move. It is `Lost` if
    /// the sprint has the key `finish=lost`, as a daily sprint of format 2 has, because programs
    /// play such a sprint until it is lost.
    finish: Status,
    stars: Option<Stars>,
    score: u64,
    moves_made: u32,
}

impl Twenty48 {
    fn new(contents: &Grid<Content>) -> Self {
        Self {
            tiles: contents.map(Content::tile),
            stones: Cells::of(contents.cells_where(|it| it == Content::Stone)),
            ice: Cells::of(contents.cells_where(|it| matches!(it, Content::Frozen(_)))),
            spawns: Spawns::Random,
            objectives: Vec::new(),
            moves_left: None,
            finish: Status::Won,
            stars: None,
            score: 0,
            moves_made: 0,
        }
    }

    fn read_tile_at(&self, text: &str) -> Checked<TileAt> {
        let place: TileAt = text.parse()?;
        self.tiles.size().check(place.at)?;
        if self.stones.contains(place.at) {
            return Err(Problem::TileInStone.at(place.at));
        }
        Ok(place)
    }

    fn read_spawns(&self, text: &str) -> Checked<Spawns> {
        if text == "none" {
            return Ok(Spawns::Listed(Vec::new()));
        }
        if text.split(',').count() > MAX_COMING {
            reject!(TooManySpawns(MAX_COMING));
        }
        let coming = text.split(',').map(|word| self.read_tile_at(word));
        coming.collect::<Checked<_>>().map(Spawns::Listed)
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn content(&self, cell: Cell) -> Content {
        if self.stones.contains(cell) {
            Content::Stone
        } else if self.ice.contains(cell) {
            Content::Frozen(self.tiles[cell])
        } else {
            Content::Loose(self.tiles[cell])
        }
    }

    pub fn has_stones(&self) -> bool {
        self.stones.count() > 0
    }

    pub fn has_ice(&self) -> bool {
        self.ice.count() > 0
    }

    pub fn largest(&self) -> Tile {
        let tiles = self.tiles.values().iter();
        tiles.copied().max().unwrap_or_default()
    }

    pub fn tile_count(&self) -> u64 {
        let tiles = self.tiles.values().iter();
        tiles.filter(|&&tile| tile != Tile::EMPTY).count() as u64
    }

    /// Returns the tiles that a puzzle has yet to spawn, the next one first. There are none in a
    /// game with random spawns.
    pub fn coming(&self) -> &[TileAt] {
        let listed = self.listed();
        &listed[listed.len().min(self.moves_made as usize)..]
    }

    /// Returns all the tiles that a puzzle listed to spawn, including those whose turn has passed.
    /// There are none in a game with random spawns.
    fn listed(&self) -> &[TileAt] {
        match &self.spawns {
            Spawns::Random => &[],
            Spawns::Listed(listed) => listed,
        }
    }

    pub fn objectives(&self) -> &[Objective] {
        &self.objectives
    }

    /// Returns the tile that a puzzle's goal asks for in a marked cell, with that cell, or `None`
    /// if there is no such goal.
    pub fn mark(&self) -> Option<TileAt> {
        self.objectives
            .iter()
            .find_map(|objective| match objective {
                Objective::Place(place) => Some(*place),
                _ => None,
            })
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    pub fn is_puzzle(&self) -> bool {
        !self.objectives.is_empty()
    }

    pub fn is_sprint(&self) -> bool {
        self.moves_left.is_some() && !self.is_puzzle()
    }

    pub fn goals_met(&self) -> bool {
        self.is_puzzle()
            && self
                .objectives
                .iter()
                .all(|objective| objective.is_met(self))
    }

    fn is_over(&self) -> bool {
        self.moves_left == Some(0) || self.goals_met()
    }
}

impl Rules for Twenty48 {
    const NAME: &'static str = "2048";
    const FREE_KEYS: &'static str = "size sprint";
    const BOARD_KEYS: &'static str = "goals spawns moves stars sprint finish";
    const LEVEL_KEYS: &'static str = "goals spawns moves stars solution";
    const DAILY: &'static str = include_str!("../../../assets/daily/2048.txt");
    const LEVELS: &'static str = include_str!("../../../assets/levels/2048.txt");
    type Move = Direction;
    type Event = Event;
    /// What 2048's dealer deals from. The plan of a puzzle is already its finished deal. The plan
    /// of free play still lacks its opening tiles.
    type Plan = Deal<Self>;

    fn plan_free(options: &mut Options) -> Checked<Deal<Self>> {
        dealer::plan_free(options)
    }

    fn plan_level(spec: &LevelSpec) -> Checked<Deal<Self>> {
        if spec.goals.is_empty() {
            reject!(NoGoalsOrMoves);
        }
        let opening = Self::read(spec)?;
        if let Some(goal) = opening
            .objectives
            .iter()
            .find(|it| it.is_out_of_reach(&opening))
        {
            return Err(Fault::from(Problem::GoalOutOfReach(goal.to_string())).in_key("goals"));
        }
        super::puzzle::with_solution(Deal::new(opening, Vec::new()), spec)
    }

    fn plan_daily(spec: &LevelSpec) -> Checked<Deal<Self>> {
        Ok(Deal::new(Self::read(spec)?, Vec::new()))
    }

    fn deal(plan: &Deal<Self>, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>> {
        Ok(Some(dealer::deal(plan, seed, attempt)))
    }

    fn deal_unproved(plan: &Deal<Self>, _seed: u64) -> Checked<Deal<Self>> {
        Ok(plan.clone())
    }

    fn features(plan: &Deal<Self>) -> Vec<Feature> {
        dealer::features(&plan.opening)
    }

    fn read(spec: &LevelSpec) -> Checked<Self> {
        let mut game = Self::new(&Grid::read(&spec.board, LIMITS, Content::read)?);
        if spec.goals.is_empty() {
            game.moves_left = spec.options.sprint_length()?;
            game.finish = if spec.ends_lost {
                Status::Lost
            } else {
                Status::Won
            };
            spec.takes_only(if game.is_sprint() {
                "sprint finish"
            } else {
                "goals sprint"
            })?;
            return Ok(game);
        }
        spec.takes_only(Self::LEVEL_KEYS)?;
        game.objectives = spec.goals(|goal| Objective::of(goal, &game))?;
        let spawns = game.read_spawns(spec.spawns.as_deref().unwrap_or("none"));
        game.spawns = spawns.map_err(|fault| fault.in_key("spawns"))?;
        game.moves_left = spec.options.move_limit()?;
        if game.moves_left.is_none() {
            reject!(HalfAPuzzle);
        }
        game.stars = Stars::check(spec.stars, game.moves_left, 0)?;
        Ok(game)
    }

    fn is_left_to_chance(&self) -> bool {
        self.spawns == Spawns::Random
    }

    fn board(&self) -> String {
        let mut contents = self.tiles.map(Content::Loose);
        for cell in contents.size().cells() {
            contents[cell] = self.content(cell);
        }
        contents.to_string()
    }

    fn keys(&self) -> String {
        let Some(moves) = self.moves_left else {
            return String::new();
        };
        if self.is_sprint() {
            return match self.finish {
                Status::Lost => format!("sprint={moves} finish=lost"),
                _ => format!("sprint={moves}"),
            };
        }
        let mut keys = format!("goals={} moves={moves}", joined(&self.objectives, ","));
        if !self.coming().is_empty() {
            keys += &format!(" spawns={}", joined(self.coming(), ","));
        }
        keys + &Stars::key(self.stars)
    }

    fn moves(&self) -> Vec<Direction> {
        let mut directions = Vec::from(Direction::ALL);
        directions.retain(|&direction| !self.is_over() && self.can_slide(direction));
        directions
    }

    fn play(&mut self, direction: Direction, rng: &mut Rng, log: &mut Log<Event>) -> Result<()> {
        if self.is_over() {
            refuse!("the game is over");
        }
        if !self.slide(direction, log) {
            refuse!("nothing can move {direction}");
        }
        if !self.goals_met() {
            self.spawn(rng, log);
        }
        self.moves_made += 1;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        Ok(())
    }

    fn standing(&self) -> Standing {
        let mut directions = Direction::ALL.into_iter();
        let status = if self.goals_met() {
            Status::Won
        } else if self.is_sprint() && self.is_over() {
            self.finish
        } else if !self.is_over() && directions.any(|direction| self.can_slide(direction)) {
            Status::Playing
        } else {
            Status::Lost
        };
        Standing {
            climb: None,
            status,
            score: self.score,
            milestone: self.moves_left.is_none() && self.largest() >= GOAL,
            moves_left: self.moves_left,
            clock: None,
            goals: self
                .objectives
                .iter()
                .map(|objective| objective.goal(self))
                .collect(),
            stars: self.stars,
            conduct: Conduct::sparing(self.moves_left),
        }
    }

    fn solve(&self, _hidden: &HiddenState<Self>) -> Result<Vec<Direction>> {
        if !self.is_puzzle() {
            refuse!("{} has no end to solve for", Self::NAME);
        }
        match Solver::new(self).finish() {
            Verdict::Shortest(line) => Ok(line),
            Verdict::Impossible => refuse!("no line wins this puzzle in the moves that are left"),
            Verdict::Unknown => refuse!("the search found no winning line within its budget"),
        }
    }

    fn details(&self) -> Details {
        let coming = self.coming().iter().map(TileAt::to_string);
        Details {
            has_reached_2048: Some(self.largest() >= GOAL),
            mark: self.mark().map(|mark| mark.at),
            upcoming: self.is_puzzle().then(|| coming.collect()),
            ..Details::default()
        }
    }

    fn report(events: &[Event]) -> Report {
        let spawned = events.iter().filter_map(|event| match event {
            Event::Spawned { at, .. } => Some(*at),
            _ => None,
        });
        Report {
            spawned: Some(spawned.collect()),
            ..Report::default()
        }
    }
}
