//! A slow, obvious check of every claim. It reads boards as text, and shares no measure with the coach.
//! Where there is luck, it plays the move out many times, and looks at each board once it is at rest.

mod blocks;
mod link;
mod match3;
mod twenty48;

use crate::rows;
use quadrille::testing::coach::{Claim, Ground, Scale, Shortfall, Stake};
use quadrille::testing::rules::{Game, Status};
use std::collections::HashSet;

/// Positions that are searched to confirm a loss. Past that, the coach's proof stands unchecked.
const PATIENCE: usize = 3_000;

/// The coach judges "probably" by a few trials, so one claim may be far less likely than the usual one.
const LEAST_PROBABLE: f64 = 0.4;

type Spot = (i32, i32);

#[derive(Clone, PartialEq)]
struct Board(Vec<Vec<String>>);

impl Board {
    fn of(game: &dyn Game) -> Self {
        Self(rows(&game.board()))
    }

    fn get(&self, (x, y): Spot) -> Option<&str> {
        let row = self.0.get(usize::try_from(y).ok()?)?;
        row.get(usize::try_from(x).ok()?).map(String::as_str)
    }

    fn at(&self, spot: Spot) -> &str {
        self.get(spot).unwrap()
    }

    fn set(&mut self, (x, y): Spot, text: &str) {
        self.0[y as usize][x as usize] = text.into();
    }

    fn spots(&self) -> Vec<Spot> {
        let (columns, rows) = (self.0[0].len() as i32, self.0.len() as i32);
        (0..rows)
            .flat_map(|y| (0..columns).map(move |x| (x, y)))
            .collect()
    }

    fn those(&self, wanted: impl Fn(&str) -> bool) -> Vec<Spot> {
        let spots = self.spots().into_iter();
        spots.filter(|&spot| wanted(self.at(spot))).collect()
    }

    fn count(&self, wanted: impl Fn(&str) -> bool) -> u64 {
        self.those(wanted).len() as u64
    }

    fn beside(&self, (x, y): Spot) -> Vec<Spot> {
        let spots = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
        spots.filter(|&spot| self.get(spot).is_some()).collect()
    }
}

fn spot(name: &str) -> Spot {
    let (letters, row) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap());
    let column = letters
        .bytes()
        .fold(0, |sum, it| 26 * sum + i32::from(it - b'a') + 1);
    (column - 1, row.parse::<i32>().unwrap() - 1)
}

fn after(game: &dyn Game, mv: u32) -> Box<dyn Game> {
    let mut next = game.duplicate();
    next.play(mv).unwrap();
    next
}

fn pieces_in_tray(game: &dyn Game) -> usize {
    let tray = game.details().tray.unwrap_or_default();
    tray.split('+').filter(|piece| *piece != "-").count()
}

/// Whether some line succeeds, or nothing if that takes too long to tell.
fn can_succeed(game: &dyn Game, stake: Stake, seen: &mut HashSet<String>) -> Option<bool> {
    let standing = game.standing();
    if standing.status != Status::Playing {
        return Some(standing.status == Status::Won);
    }
    if stake == Stake::Tray && pieces_in_tray(game) == 1 {
        return Some(true);
    }
    let name = format!(
        "{} {:?} {:?} {:?}",
        game.board(),
        game.details(),
        standing.goals,
        standing.moves_left
    );
    if !seen.insert(name) {
        return Some(false);
    }
    for mv in game.moves() {
        if seen.len() > PATIENCE {
            return None;
        }
        if can_succeed_by(game, mv, stake, seen)? {
            return Some(true);
        }
    }
    Some(false)
}

fn can_succeed_by(
    game: &dyn Game,
    mv: u32,
    stake: Stake,
    seen: &mut HashSet<String>,
) -> Option<bool> {
    let next = after(game, mv);
    link::outcome_in_rush(&*next).or_else(|| can_succeed(&*next, stake, seen))
}

fn check_lost(can_succeed: Option<bool>) -> Result<(), String> {
    match can_succeed {
        Some(true) => Err("it is called lost, but a line succeeds".into()),
        _ => Ok(()),
    }
}

fn check_line(game: &dyn Game, stake: Stake, line: &[u32]) -> Result<(), String> {
    let mut end = game.duplicate();
    for &mv in line {
        if end.standing().status != Status::Playing || end.play(mv).is_err() {
            return Err("its line cannot be played".into());
        }
    }
    let has_succeeded = end.standing().status == Status::Won
        || link::outcome_in_rush(&*end) == Some(true)
        || stake == Stake::Tray && line.len() == pieces_in_tray(game);
    has_succeeded
        .then_some(())
        .ok_or("its line does not succeed".into())
}

/// What a move has of the merit before luck has a say. It is nothing if luck decides.
fn at_once(game: &dyn Game, mv: u32, claim: &Claim) -> Option<u64> {
    let kind = claim.kind();
    match game.name() {
        "link" => link::measure(game, mv, kind),
        "match3" => match3::at_once(game, mv, kind, claim.goal()),
        "2048" => twenty48::at_once(game, mv, kind),
        _ => blocks::measure(game, mv, kind),
    }
}

/// What a move has of the merit once the board is at rest, under many equally likely kinds of luck.
fn at_rest(game: &dyn Game, mv: u32, claim: &Claim) -> Vec<u64> {
    let amounts = match game.name() {
        "match3" => match3::at_rest(game, mv, claim.kind(), claim.goal()),
        "2048" => twenty48::at_rest(game, mv, claim.kind()),
        _ => at_once(game, mv, claim).map(|amount| vec![amount]),
    };
    amounts.unwrap_or_else(|| panic!("the reference does not know {}", claim.kind()))
}

/// The share of all luck under which the claim's words come true.
pub fn share_true(game: &dyn Game, mv: u32, claim: &Claim) -> f64 {
    let Ground::Deed(deed) = &claim.ground else {
        return 1.0;
    };
    let ours = at_rest(game, mv, claim);
    let share = |holds: &dyn Fn(u64) -> bool| {
        ours.iter().filter(|&&it| holds(it)).count() as f64 / ours.len() as f64
    };
    match (deed.merit.scale, &claim.contrast) {
        (Scale::Whether, _) => share(&|amount| amount > 0),
        (Scale::More, _) => share(&|amount| amount >= deed.amount()),
        (Scale::Fewer, None) => 0.0,
        (Scale::Fewer, Some(rival)) => {
            let theirs = at_rest(game, rival.mv, claim);
            theirs
                .iter()
                .map(|&theirs| share(&|amount| amount < theirs))
                .sum::<f64>()
                / theirs.len() as f64
        }
    }
}

/// Says what is wrong with a claim about this move.
pub fn check(game: &dyn Game, mv: u32, claim: &Claim) -> Result<(), String> {
    let holds = |it: bool, fault: &str| it.then_some(()).ok_or(fault.to_string());
    let moves = game.moves();
    holds(moves.contains(&mv), "the move is not legal")?;
    if let Some(contrast) = &claim.contrast {
        holds(
            contrast.mv != mv && moves.contains(&contrast.mv),
            "the rival is no other legal move",
        )?;
        if let Some(Shortfall::Loses(stake)) = contrast.shortfall {
            holds(
                stake != Stake::Tray || pieces_in_tray(game) > 1,
                "the last piece cannot spoil its tray",
            )?;
            check_lost(can_succeed_by(
                game,
                contrast.mv,
                stake,
                &mut HashSet::new(),
            ))?;
        }
    }
    match &claim.ground {
        Ground::OnlyMove => holds(moves.len() == 1, "there are other moves"),
        Ground::Stuck => holds(game.standing().status == Status::Stuck, "it is not stuck"),
        Ground::Lost(stake) => check_lost(can_succeed(game, *stake, &mut HashSet::new())),
        Ground::NoWinFound | Ground::BestFound => Ok(()),
        Ground::Line(stake, line) => {
            holds(line[0] == mv, "its line begins with another move")?;
            check_line(game, *stake, line)
        }
        Ground::Deed(deed) => {
            let share = share_true(game, mv, claim);
            let least = if claim.is_probable {
                LEAST_PROBABLE
            } else {
                1.0
            };
            holds(
                share >= least,
                &format!("at rest it holds for {share:.2} of all luck"),
            )?;
            let Some(ours) = at_once(game, mv, claim) else {
                return Ok(());
            };
            let theirs = claim
                .contrast
                .as_ref()
                .map(|it| (at_once(game, it.mv, claim).unwrap(), it.amount));
            let is_true = match (deed.merit.scale, theirs) {
                // Where the words have a number, the reference gives it, and otherwise 1.
                (Scale::Whether, _) if ours != 1 && ours != deed.amount() => false,
                (Scale::Whether, _) => theirs.is_none_or(|(theirs, _)| theirs == 0),
                (Scale::More, None) => ours == deed.amount() && ours > 0,
                (Scale::More, Some((theirs, said))) => {
                    ours == deed.amount() && Some(theirs) == said && ours > theirs
                }
                (Scale::Fewer, _) => theirs.is_some_and(|(theirs, _)| ours < theirs),
            };
            holds(
                is_true,
                &format!("the reference has {ours}, against {theirs:?}"),
            )
        }
    }
}
