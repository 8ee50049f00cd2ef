//! What can be wrong with a level, a board or a request for a deal. A fault is a typed value, so
//! that code can match on it and mark its cell. It is put into words only when it is displayed.

use super::error::{quoted, Error};
use super::{Cell, Size};
use std::fmt;

/// The outcome of checking something that a player or a file has asked for: the checked value, or
/// the [`Fault`] that says what is wrong.
pub type Checked<T> = Result<T, Fault>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub problem: Problem,
    /// The board's cell at which the fault lies, or `None` if the problem is not in one cell.
    pub cell: Option<Cell>,
    /// The level's key whose value is at fault, such as `goals`, so that an error can name that
    /// key's line in the level file. It is `None` if no one key is at fault.
    pub key: Option<&'static str>,
}

/// Declares each problem beside the English sentence that text mode and the tools show for it.
macro_rules! problems {
    ($($name:ident $(($($field:ident: $type:ty),+))? = $words:literal,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Problem {
            $($name $(($($type),+))?,)+
        }

        impl Problem {
            /// Returns the name of the variant, by which the window finds its words.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => stringify!($name),)+
                }
            }
        }

        impl fmt::Display for Problem {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$name $(($($field),+))? => write!(f, $words),)+
                }
            }
        }
    };
}

problems! {
    // Problems with keys, and with the values that any game may have.
    NotAKey(word: Word) = "{word} is not of the form key=value",
    KeyTwice(key: Word) = "the key {key} is given twice",
    UnknownKey(key: Word, known: String) = "unknown key {key}: the keys here are {known}",
    NotASwitch(key: &'static str, words: String, word: Word) = "{key} must be {words}, not {word}",
    NotANumber(key: &'static str, word: Word) = "{key} must be a whole number, not {word}",
    OutOfRange(what: String, least: u32, most: u32, word: Word) = "{what} must be from {least} to {most}, not {word}",
    NotASize(word: Word) = "{word} is not a size: write columns x rows, such as 6x5",
    SizeOutOfRange(size: Size, least: Size, most: Size) = "size {size} is out of range: this game takes {least} to {most}",
    NotAGravity(word: Word, known: String) = "{word} is not a gravity: use one of {known}",
    NotACell(word: Word) = "{word} is not a cell: write its column letter and row number, such as c4",
    FarOffBoard(word: Word) = "{word} is off the board",
    OffBoard(cell: Cell, last: Cell) = "{cell} is off the board, which ends at {last}",
    Ragged(row: usize, cells: i32, first: i32) = "the board is ragged: row {row} has {cells} cells, row 1 has {first}",
    // Problems with goals, stars and solutions.
    NotAGoal(word: Word, known: String) = "{word} is not a goal here: use {known}",
    TooManyGoals(most: usize) = "a level has at most {most} goals, all different",
    GoalTakesNoNumber(goal: &'static str) = "the goal {goal} takes no number: it asks for all on the board",
    GoalNeedsNumber(goal: &'static str) = "the goal {goal} needs a number, such as {goal}:20",
    GoalIsAbsent(goal: &'static str) = "the goal is {goal}, but the board has none",
    GoalIsMet(goal: String) = "the goal {goal} is met before the first move",
    NoGoalsOrMoves = "a level needs goals and moves",
    NotStars(word: Word) = "stars must be two rising scores or conditions, such as 800,1200 or spare:2,spare:5, not {word}",
    StarOutOfReach(condition: String) = "no win in this game can earn the star for {condition}",
    NotAMove(word: Word) = "{word} is not a move of this game",
    SolutionIsMissing(line: String) = "the puzzle lacks its line: add solution={line}",
    NoSolutionFound = "the puzzle has no solution key, and the search found no winning line",
    SolutionLoses = "the solution does not win",
    SolutionLacksStars = "the solution does not earn three stars",
    // Problems with a level that a player has made.
    GoalOutOfReach(goal: String) = "nothing can reach the goal {goal}: the level does not hold enough for it",
    NoLineWins = "every line was searched, and none wins",
    NoLineEarnsStars = "every line was searched, and none earns three stars",
    TooManyCells(most: usize) = "a made level has at most {most} cells",
    NotAGame(word: Word) = "{word} is not a game",
    NameTooLong(most: usize) = "a level's name has at most {most} characters",
    NotALevel = "this is not a level: it needs a heading such as 'level 1: Name', and a board",
    NoFairDeal = "no deal of this level was found that can be won with three stars",
    // Requests that a dealer cannot meet.
    NoSuchLevel(level: u32) = "that level does not exist: no level has the number {level}",
    NoRecipe(weekday: &'static str) = "this game has no daily deal for a {weekday}",
    NotDealt = "a game of this mode cannot be dealt again",
    NoScript = "nothing is dealt in advance in this game",
    NoMedals = "no deal of this day could be given medals",
    NoWinIn(moves: u32) = "no deal of this level could be won in {moves} moves",
    NotAMedley = "these are not the boards of a Medley",
    // Link.
    NotALinkCell(word: Word, kinds: u8) = "{word} is not a Link cell: use a kind from 1 to {kinds} or a key k1 to k3, with i for ice, or a gate g1 to g3, . or #",
    NotALinkLevelCell(word: Word) = "{word} is not a cell of a Link level: use ?, a kind or a key k1 to k3, with i for ice, or a gate g1 to g3, . or #",
    GateWithoutKeys(colour: u8) = "the gate has no keys: add two k{colour}",
    KeyWithoutTwin(colour: u8) = "the key k{colour} needs exactly one twin",
    KeyWithoutGate(colour: u8) = "the key has no gate: add a g{colour}",
    OddKind(kind: u8) = "kind {kind} appears an odd number of times: every tile needs a twin",
    IceCannotThaw = "the ice has no tile beside it to thaw it",
    OddCells(cells: u32) = "the board has {cells} free cells: pairs cannot fill an odd number of cells, or none",
    TooManyKinds(kinds: u32, pairs: u32) = "there are more kinds than pairs: {kinds} kinds, but room for {pairs} pairs",
    AnimalIsAbsent(name: &'static str, kind: u8) = "the goal is {name}, but the board has no tile of kind {kind}",
    HalfARescue = "a rescue needs both goals and moves",
    RushWithoutPair = "a Rush needs a pair that links on its first board",
    StagesWithoutPair = "a run of stages needs a pair that links on its first board",
    NotForStages(key: &'static str) = "a run of stages chooses its own boards and has no clock, so it takes no '{key}'",
    NotASizeOfStages(usual: Size, small: Size) = "the size of a run of stages is that of its largest board: use {usual} or {small}",
    SizeWithoutStages = "a given board has its own size: the key size goes only with stages=on",
    TileWalledIn = "stones keep this tile from every twin",
    WalledIn = "the stones, gates or ice wall tiles in: no deal on this layout can be cleared",
    // Match 3.
    NotWithStages(keys: &'static str) = "the stages set their own moves and bars, so stages=on takes no {keys}",
    NotAMatch3Cell(word: Word, known: String) = "{word} is not a Match 3 cell: use a kind from 1 to 7 with h, v, b or w, or *, {known}",
    FruitWithoutKind = "? is for level files: give the fruit a kind",
    ForeignFruit(kind: u8, kinds: u8) = "the board has fruit of kind {kind}, but kinds is {kinds}",
    ForeignCrate(kind: u8, kinds: u8) = "the crate asks for fruit of kind {kind}, but kinds is {kinds}",
    ReadySquare = "the board has a ready square",
    ReadyRun(from: Cell, to: Cell) = "the board has a ready run, from {from} to {to}",
    NoSwap = "no swap can ever be made on this board: no three fruit in line have a loose one beside them",
    NoOpeningSwap = "no deal of this board opens with a swap and without a ready run",
    InAHole(thing: &'static str) = "a hole cannot hold {thing}",
    LockWithoutFruit = "only fruit can be locked",
    BurrowEndTwice = "the burrow has this end twice",
    BurrowWithOneEnd = "the burrow has only one end: it needs both its i and its o",
    BurrowBlockedBelow = "a way in needs a hole or the edge below it",
    BurrowBlockedAbove = "a way out needs a hole or the edge above it",
    BurrowLoops = "fruit could fall round and round through the burrow: part its two ends with holes",
    StreamIsCovered = "a stream cannot run under a hole or a nest",
    StreamEnds = "the stream leads nowhere: it must go on, or run into a hole or off the edge",
    StreamOfOneCell = "the stream leads nowhere: it has only one cell",
    StreamsJoin = "two streams run into one cell",
    StreamsCollide = "the stream runs against itself",
    TreasureOffBoard = "the treasure reaches off the board",
    TreasuresOverlap = "two treasures overlap",
    TreasureIsBare = "the treasure has no sand over it",
    // 2048.
    NotATile(word: Word) = "{word} is not a 2048 tile: use a power of two from 2 to 2^40, or . for none",
    NotATileInCell(word: Word) = "{word} is not a tile in a cell, such as 4@c3",
    TileInStone = "no tile can enter a stone",
    TooManySpawns(most: usize) = "at most {most} tiles can be listed to come",
    HalfAPuzzle = "a puzzle needs both goals and moves",
    // Blocks.
    NotABlocksCell(word: Word) = "{word} is not a Blocks cell: use a colour from 1 to 9, with g, r, e or t for a gem and i for ice, or .",
    NotAPiece(word: Word) = "{word} is not a piece: write equal rows of x and . joined by /, such as xx/x.",
    PieceWithTwoGems(word: Word) = "the piece {word} carries more than one gem",
    PieceTooLarge(word: Word, side: usize) = "the piece {word} is larger than {side}x{side}",
    TrayTooFull = "a tray holds at most three pieces",
    TrayIsEmpty = "a new tray needs a piece",
    TooManyPieces(most: usize) = "a puzzle has at most {most} pieces",
    NoGemsOrMoves(most: usize) = "a level needs gems or goals, and either moves or from 1 to {most} pieces",
    NoBoxes(size: Size) = "boxes=on needs a size that divides into 3x3 boxes, such as 9x9, not {size}",
    FriendlyTraysWith(key: &'static str) = "trays=friendly chooses its own pieces, so it cannot go with {key}",
    LineIsFull = "the board has a line that is already full",
}

/// A piece of text from a player or a file that a fault's message quotes. It is shown in quotes,
/// and cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word(String);

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&quoted(&self.0))
    }
}

impl Problem {
    /// Whether the problem shows that a level cannot be won. Any other only keeps it from being read
    /// or dealt.
    pub fn is_proof(&self) -> bool {
        use Problem::*;
        matches!(
            self,
            GateWithoutKeys(_)
                | KeyWithoutTwin(_)
                | OddKind(_)
                | OddCells(_)
                | IceCannotThaw
                | TileWalledIn
                | AnimalIsAbsent(..)
                | GoalIsAbsent(_)
                | GoalOutOfReach(_)
                | StarOutOfReach(_)
                | NoSwap
                | NoLineWins
                | NoLineEarnsStars
        )
    }

    /// Whether the problem is in how a level is written, so that no brush could have caused it or
    /// could mend it.
    pub(crate) fn is_unreadable(&self) -> bool {
        use Problem::*;
        matches!(
            self,
            UnknownKey(..)
                | OutOfRange(..)
                | SizeOutOfRange(..)
                | Ragged(..)
                | TooManyCells(_)
                | NotACell(_)
                | FarOffBoard(_)
                | OffBoard(..)
                | NotALinkLevelCell(_)
                | NotAMatch3Cell(..)
                | NotATile(_)
                | NotATileInCell(_)
                | NotABlocksCell(_)
                | NotAPiece(_)
                | PieceWithTwoGems(_)
                | PieceTooLarge(..)
                | TooManySpawns(_)
                | TooManyGoals(_)
                | GoalTakesNoNumber(_)
                | GoalNeedsNumber(_)
                | NotAGoal(..)
                | InAHole(_)
                | LockWithoutFruit
                | FriendlyTraysWith(_)
        )
    }

    pub(super) fn at(self, cell: Cell) -> Fault {
        let cell = Some(cell);
        Fault {
            cell,
            ..self.into()
        }
    }
}

impl Fault {
    pub(super) fn in_key(self, key: &'static str) -> Self {
        let key = Some(key);
        Self { key, ..self }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        let (cell, key) = (None, None);
        Self { problem, cell, key }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.cell, &self.problem) {
            // The sentences for `Ragged` and `ReadyRun` already say where the fault lies.
            (None, problem) | (_, problem @ (Problem::Ragged(..) | Problem::ReadyRun(..))) => {
                problem.fmt(f)
            }
            (Some(cell), problem) => write!(f, "at {cell}, {problem}"),
        }
    }
}

impl std::error::Error for Fault {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::new(fault.to_string())
    }
}

/// Returns from the function with a fault that has this [`Problem`].
macro_rules! reject {
    ($($problem:tt)+) => {
        return Err($crate::rules::Fault::from($crate::rules::Problem::$($problem)+).into())
    };
}
pub(super) use reject;
