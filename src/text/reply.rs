//! The replies of text mode. Their fields are written in the order in which they are declared, and
//! a field that is `None` is left out.

// The code that `SerJson` derives triggers this lint.
#![allow(clippy::question_mark)]
#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use super::claim::ClaimLine;
use super::journey::{RewardLine, StepLine};
use crate::rules::{Cell, Date, Error, Game, Goal, Medal, Report};
use crate::session::Session;
use crate::store::{Help, Listed};
use nanoserde::{SerJson, SerJsonState};

#[derive(Default, SerJson)]
pub struct Reply {
    pub ok: bool,
    pub error: Option<String>,

    pub game: Option<String>,
    pub board: Option<String>,
    pub score: Option<u64>,
    pub turn: Option<usize>,
    pub status: Option<String>,
    pub reached2048: Option<bool>,
    pub tray: Option<String>,
    pub goals: Option<Vec<GoalLine>>,
    pub stars: Option<u8>,
    pub moves_left: Option<u32>,
    pub star_conditions: Option<Vec<String>>,
    pub upcoming: Option<Vec<String>>,
    pub mark: Option<String>,
    pub combo: Option<u32>,
    pub combo_left: Option<u8>,
    pub time_left: Option<u32>,
    pub stage: Option<u32>,
    pub shuffles: Option<u32>,
    pub medals: Option<Vec<u64>>,
    pub medal: Option<String>,
    pub purse: Option<u32>,
    pub boards: Option<u32>,
    pub over: Option<bool>,
    pub pays: Option<u32>,
    pub choices: Option<Vec<ChoiceLine>>,
    pub rival_score: Option<u64>,
    pub rival_help: Option<String>,

    pub cleared: Option<Vec<Vec<String>>>,
    pub path: Option<Vec<[i32; 2]>>,
    pub spawned: Option<Vec<String>>,
    pub reshuffled: Option<bool>,

    pub moves: Option<Vec<String>>,
    pub final_score: Option<u64>,
    #[nserde(rename = "move")]
    pub hinted_move: Option<String>,
    pub reason: Option<String>,
    pub claim: Option<ClaimLine>,
    pub notes: Option<Vec<NoteLine>>,
    pub best_move: Option<PraiseLine>,
    pub accuracy: Option<u8>,
    pub last_winnable: Option<Nullable<usize>>,
    pub drills: Option<Vec<DrillLine>>,
    pub verdict: Option<String>,
    pub why: Option<String>,
    pub careful: Option<u32>,
    pub code: Option<String>,
    pub games: Option<Vec<HistoryLine>>,
    pub levels: Option<Vec<LevelLine>>,
    pub steps: Option<Vec<StepLine>>,
    pub rewards: Option<Vec<RewardLine>>,
    pub awards: Option<Vec<AwardLine>>,
    pub players: Option<Vec<PlayerLine>>,
    pub commands: Option<Vec<String>>,
    pub usage: Option<Vec<String>>,

    pub notice: Option<String>,
    pub saved: Option<bool>,
}

/// A field that is written as `null` when it has no value, instead of being left out.
pub struct Nullable<T>(pub Option<T>);

impl<T: SerJson> SerJson for Nullable<T> {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.0.ser_json(depth, state);
    }
}

#[derive(SerJson)]
pub struct PraiseLine {
    pub turn: usize,
    pub played: String,
    pub reason: String,
    pub claim: ClaimLine,
}

#[derive(SerJson)]
pub struct NoteLine {
    pub turn: usize,
    pub played: String,
    pub better: String,
    pub reason: String,
    pub grade: String,
    pub cost: f64,
    pub claim: ClaimLine,
}

#[derive(SerJson)]
pub struct DrillLine {
    pub game: String,
    pub code: String,
    pub source: String,
    pub idea: Option<String>,
}

#[derive(SerJson)]
pub struct GoalLine {
    goal: String,
    need: u64,
    have: u64,
}

#[derive(SerJson)]
pub struct ChoiceLine {
    game: String,
    hard: bool,
    pays: u32,
    allowance: u32,
    board: String,
    goals: Vec<GoalLine>,
}

#[derive(SerJson)]
pub struct HistoryLine {
    id: String,
    game: String,
    mode: String,
    date: String,
    status: String,
    score: u64,
    turn: usize,
    help: String,
    best: u64,
    best_alone: u64,
    stars: u8,
    won: bool,
    kept: bool,
    origin: String,
    medal: Option<String>,
}

#[derive(SerJson)]
pub struct AwardLine {
    pub name: String,
    pub earned: bool,
    pub have: u64,
    pub need: u64,
}

#[derive(SerJson)]
pub struct PlayerLine {
    pub name: String,
    pub stars: u32,
}

#[derive(SerJson)]
pub struct LevelLine {
    pub level: u32,
    pub world: u32,
    pub stage: u32,
    pub name: String,
    pub elements: Vec<String>,
    pub stars: u8,
}

/// Returns text mode's word for a kind of help. A later try gets the same word as assisted play.
fn help_name(help: Help) -> &'static str {
    match help {
        Help::LaterTry => Help::Assisted.name(),
        _ => help.name(),
    }
}

fn names(cells: Vec<Cell>) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

impl Reply {
    pub fn refusal(error: &Error) -> Self {
        Self {
            error: Some(error.to_string()),
            ..Self::default()
        }
    }

    pub fn of_move(report: Report) -> Self {
        let point = |cell: Cell| [cell.x, cell.y];
        Self {
            cleared: report
                .cleared
                .map(|waves| waves.into_iter().map(names).collect()),
            path: report
                .path
                .map(|cells| cells.into_iter().map(point).collect()),
            spawned: report.spawned.map(names),
            reshuffled: report.reshuffled,
            ..Self::default()
        }
    }

    pub fn of_moves(game: &dyn Game, moves: Vec<u32>) -> Self {
        Self {
            moves: Some(moves.into_iter().map(|mv| game.move_text(mv)).collect()),
            ..Self::default()
        }
    }

    pub fn add_position(&mut self, game: &dyn Game) {
        let standing = game.standing();
        let details = game.details();
        self.game = Some(game.name().into());
        self.board = Some(game.board());
        self.score = Some(standing.score);
        self.turn = Some(game.turn());
        self.status = Some(standing.status.name().into());
        self.reached2048 = details.has_reached_2048;
        self.tray = details.tray;
        self.moves_left = standing.moves_left;
        self.star_conditions = standing
            .stars
            .map(|it| it.0.map(|it| it.to_string()).into());
        self.upcoming = details.upcoming;
        self.mark = details.mark.map(|cell| cell.to_string());
        self.combo = details.combo.map(|(multiplier, _)| multiplier);
        self.combo_left = details.combo.map(|(_, placements)| placements);
        self.stage = standing.climb.map(|climb| climb.stage);
        self.shuffles = standing.climb.and_then(|climb| climb.shuffles);
        self.time_left = standing.clock.map(|clock| clock.left);
        let is_level =
            standing.stars.is_some() || !standing.goals.is_empty() && standing.moves_left.is_some();
        if is_level || !standing.goals.is_empty() {
            self.goals = Some(standing.goals.iter().map(GoalLine::of).collect());
        }
        if is_level {
            self.stars = Some(standing.stars_earned());
        }
    }

    /// Adds to the reply a daily deal's medal scores and the medal reached, and in a race the
    /// opponent's score and help.
    pub fn add_rivals(&mut self, session: &Session) {
        let medals = session.medals();
        self.medals = medals.map(|medals| Medal::ALL.map(|medal| medals.score(medal)).into());
        self.medal = session.medal().map(|medal| medal.name().into());
        if let Some(race) = session.race() {
            self.rival_score = Some(race.ghosts_score(session.game()));
            self.rival_help = Some(race.ghosts_help.map_or("unknown", help_name).into());
        }
    }

    /// In a Medley, the moves that are left are those of the allowance, and the stars are a finale's.
    pub fn add_run(&mut self, session: &Session) {
        let Some(run) = session.run() else { return };
        let whole = session.save().game().standing();
        (self.status, self.moves_left) = (
            Some(session.status().name().into()),
            Some(run.board().moves_left()),
        );
        (self.purse, self.boards, self.over, self.pays) = (
            Some(run.purse()),
            Some(run.boards_won()),
            Some(run.is_over()),
            Some(run.board().pays()),
        );
        self.stars = whole.stars.map(|_| whole.stars_earned());
        self.star_conditions = whole
            .stars
            .map(|stars| stars.0.map(|it| it.to_string()).into());
        let choices = run.offers().iter().map(|board| ChoiceLine {
            game: board.game().name().into(),
            hard: board.is_hard,
            pays: board.pays(),
            allowance: board.allowance,
            board: board.game().board(),
            goals: board
                .game()
                .standing()
                .goals
                .iter()
                .map(GoalLine::of)
                .collect(),
        });
        self.choices = Some(Vec::from_iter(choices)).filter(|it| !it.is_empty());
    }
}

impl GoalLine {
    fn of(goal: &Goal) -> Self {
        Self {
            goal: goal.kind.name().into(),
            need: goal.need,
            have: goal.have,
        }
    }
}

impl HistoryLine {
    /// Returns a line of the `history` reply for each game, keeping their order, which is the
    /// latest first. Of a game and those played on from it, only the oldest that was won is
    /// reported as won.
    pub fn of_all(games: Vec<Listed>, utc_offset: i32) -> Vec<Self> {
        let mut winners = std::collections::BTreeSet::new();
        let oldest_first = games.into_iter().rev().map(|game| Self {
            won: game.entry.won && winners.insert(game.entry.family),
            ..Self::of(game, utc_offset)
        });
        let mut lines = Vec::from_iter(oldest_first);
        lines.reverse();
        lines
    }

    fn of(
        Listed {
            entry,
            key,
            has_moves,
        }: Listed,
        utc_offset: i32,
    ) -> Self {
        let state = &entry.state;
        Self {
            id: format!("{key:016x}"),
            game: state.game.clone(),
            mode: state.mode.to_string(),
            date: Date::at(state.time, utc_offset).to_string(),
            status: state.status.name().into(),
            score: state.score,
            turn: state.turn,
            help: help_name(state.help()).into(),
            best: entry.best,
            best_alone: entry.best_alone,
            stars: entry.stars,
            won: entry.won,
            kept: has_moves,
            origin: state.origin.name().into(),
            medal: entry.placing().and_then(|it| Some(it.medal?.name().into())),
        }
    }
}
