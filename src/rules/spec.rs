//! A level as its maker describes it, before any game has checked it.

use super::keys::{self, Field};
use super::{joined, reject, Checked, Fault, Options, Stars};
use std::fmt;

/// The most goals that a level may have, since the play screen has room for no more.
pub(crate) const MAX_GOALS: usize = 3;

/// The description of a level: a board with its options and goals. It is a plain value, so a level
/// can be made while the game runs. The same type describes a daily recipe, a board given to
/// `setup` and a saved game's opening.
///
/// ```
/// use quadrille::testing::rules::{link::Link, Cell, LevelSpec, Problem, Ruleset};
///
/// let mut level = LevelSpec::of("?,?/?,g1/?,.");
/// let fault = Ruleset::of::<Link>().begin_level(&level, 7).err().unwrap();
/// assert_eq!((fault.problem, fault.cell), (Problem::GateWithoutKeys(1), Some(Cell::new(1, 1))));
///
/// level.board = "?,?/?,#/?,.".into();
/// assert!(Ruleset::of::<Link>().begin_level(&level, 7)?.finish().is_ok());
/// # Ok::<(), quadrille::testing::rules::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelSpec {
    /// The level's opening board in the game's notation, with `,` between cells and `/` between
    /// rows.
    pub board: String,
    pub options: Options,
    pub goals: Vec<GoalSpec>,
    pub stars: Option<Stars>,
    /// Whether a Link board is played for points, so that its coach looks for chains.
    pub is_for_points: bool,
    /// Whether a sprint of 2048 counts as lost after its last move, as the daily sprints of save
    /// format 2 do.
    pub ends_lost: bool,
    /// The tiles that a 2048 puzzle spawns, one after each move, such as `2@a1,4@c3`.
    pub spawns: Option<String>,
    /// The pieces in the tray with which a game of Blocks opens, such as `xx+x/x`.
    pub tray: Option<String>,
    /// How many trays have been drawn from the sequence that all players share in a daily deal of
    /// Blocks.
    pub trays_drawn: Option<u32>,
    /// How many clears the streak or the combo has had with which a game of Blocks opens.
    pub streak: Option<u32>,
    /// Within how many placements that combo needs its next clear.
    pub combo_left: Option<u32>,
    /// Every piece that a Blocks puzzle deals, in order, with `+` between them.
    pub pieces: Option<String>,
    /// A puzzle's winning moves with `,` between them, or `?` to have them searched for.
    pub solution: Option<String>,
    /// Whether a dealer that finds no win within `options.moves` may allow more. If not, it fails
    /// with [`Problem::NoWinIn`](super::Problem::NoWinIn).
    pub may_add_moves: bool,
    /// Whether every deal of a Link rescue gets exactly `options.moves`. If not, that is only the most.
    pub keeps_moves: bool,
    /// Whether a puzzle is dealt without its winning line, as it is for its maker and the checker.
    pub is_unproved: bool,
}

/// One goal as a level writes it, such as `jelly` or `pear:20`. Each game checks the names of its
/// own goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalSpec {
    pub name: String,
    /// How much the goal asks for, as written after its colon: a number, or in 2048 a tile and
    /// perhaps its cell. It is `None` if the goal has no colon.
    pub amount: Option<String>,
}

impl GoalSpec {
    pub(super) fn parts(&self) -> (&str, Option<&str>) {
        (&self.name, self.amount.as_deref())
    }

    /// Returns the fault for a goal that is none of the `known` ones.
    pub(super) fn unknown(&self, known: impl Into<String>) -> Fault {
        super::Problem::NotAGoal(self.to_string().as_str().into(), known.into()).into()
    }
}

impl fmt::Display for GoalSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.amount {
            Some(amount) => write!(f, "{}:{amount}", self.name),
            None => f.write_str(&self.name),
        }
    }
}

impl From<&str> for GoalSpec {
    fn from(word: &str) -> Self {
        let mut parts = word.splitn(2, ':').map(String::from);
        let (name, amount) = (parts.next().unwrap_or_default(), parts.next());
        Self { name, amount }
    }
}

impl LevelSpec {
    pub fn of(board: &str) -> Self {
        let board = board.into();
        Self {
            board,
            ..Self::default()
        }
    }

    /// Reads a level from the board and the keys that a file or a command gives. `known` lists the
    /// keys that the level may have.
    pub fn read(board: &str, text: &str, known: &str) -> Checked<Self> {
        let (mut spec, mut lists) = (Self::of(board), [None, None]);
        keys::read(text, &mut spec.fields(&mut lists), known)?;
        let [goals, stars] = lists;
        let goals = goals.iter().flat_map(|goals| goals.split(','));
        spec.goals = goals.map(GoalSpec::from).collect();
        let stars = stars.map(|stars| stars.parse()).transpose();
        spec.stars = stars.map_err(|fault: Fault| fault.in_key("stars"))?;
        Ok(spec)
    }

    /// Borrows each of the level's fields, paired with its key, so that it can be read from text.
    /// The goals and the stars are not plain fields, so their keys use the two texts in `lists`
    /// instead.
    fn fields<'a>(
        &'a mut self,
        lists: &'a mut [Option<String>; 2],
    ) -> Vec<(&'static str, Field<'a>)> {
        let [goals, stars] = lists;
        let mut fields = self.options.fields();
        fields.extend([
            ("goals", Field::Text(goals)),
            ("stars", Field::Text(stars)),
            (
                "aim",
                Field::Switch(&mut self.is_for_points, ["clear", "points"]),
            ),
            (
                "finish",
                Field::Switch(&mut self.ends_lost, ["won", "lost"]),
            ),
            ("spawns", Field::Text(&mut self.spawns)),
            ("tray", Field::Text(&mut self.tray)),
            ("drawn", Field::Number(&mut self.trays_drawn)),
            ("streak", Field::Number(&mut self.streak)),
            ("combo_left", Field::Number(&mut self.combo_left)),
            ("pieces", Field::Text(&mut self.pieces)),
            ("solution", Field::Text(&mut self.solution)),
        ]);
        fields
    }

    /// Refuses a level that sets anything but the `known` keys, so that no setting is silently
    /// ignored.
    pub(super) fn takes_only(&self, known: &str) -> Checked<()> {
        let mut used = self.entries().into_iter();
        used.try_for_each(|(key, _)| keys::check_known(key, known).map_err(|it| it.in_key(key)))
    }

    /// Lists the keys that are set, each with its value as a file writes it.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let goals = Some(joined(&self.goals, ",")).filter(|it| !it.is_empty());
        let (mut spec, mut lists) = (
            self.clone(),
            [goals, self.stars.map(|it| joined(it.0, ","))],
        );
        let fields = spec.fields(&mut lists).into_iter();
        fields
            .filter_map(|(key, field)| Some((key, field.text()?)))
            .collect()
    }

    /// Returns the `key=value` words from which [`LevelSpec::read`] makes this level again.
    pub fn keys(&self) -> String {
        joined(
            self.entries()
                .iter()
                .map(|(key, value)| format!("{key}={value}")),
            " ",
        )
    }

    /// Turns each goal into a game's own form of it with `read`. It also checks that there are at
    /// most [`MAX_GOALS`] goals, and that no two have the same name.
    pub(super) fn goals<T>(&self, read: impl Fn(&GoalSpec) -> Checked<T>) -> Checked<Vec<T>> {
        let goals = self.goals.iter().enumerate().map(|(place, goal)| {
            let read = read(goal)?;
            if place == MAX_GOALS || self.goals[..place].iter().any(|it| it.name == goal.name) {
                reject!(TooManyGoals(MAX_GOALS));
            }
            Ok(read)
        });
        goals
            .collect::<Checked<_>>()
            .map_err(|fault| fault.in_key("goals"))
    }
}
