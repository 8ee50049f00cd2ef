//! Which boards a Medley offers. They follow from its seed, its games and the number of boards so far,
//! and not from how those were played, so they can be dealt while the last one is still in play.

use super::{Board, NAME};
use crate::catalog::{self, GameKind, GAMES};
use crate::content::{Stage, World};
use crate::making::Brief;
use crate::rules::{joined, mix, Checked, LevelId, Mode, Problem, Rng, WrittenLevel};
use std::fmt;
use std::sync::OnceLock;

const FINALES: &str = include_str!("../../assets/levels/finales.txt");
const BOARDS_PER_WORLD: u32 = 2;
/// A gentle board's difficulty rises by one after this many boards. A hard board is two ahead.
const BOARDS_PER_DIFFICULTY: u32 = 4;
/// The allowance is the dealer's line, plus a percentage of the further moves that the careful bot
/// needs. That starts at 100, and falls by this much with each board, and for a hard one.
const TIGHTENING: u32 = 3;
const HARD_TIGHTENING: u32 = 20;
const ALLOWANCES: [u32; 2] = [5, 20];
/// A board is made afresh at most this often, should its line not survive the change of limit.
const TRIES: u64 = 8;

/// What a Medley is played over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// The names of its games, of which there is at least one.
    games: Vec<&'static str>,
    /// The world whose finale it is. A run has none.
    pub finale: Option<World>,
}

impl Course {
    /// Makes the course of a mode, over the games that are named with `+` between them, or over all.
    pub(super) fn new(mode: &Mode, games: &str) -> Option<Self> {
        let finale = match *mode {
            Mode::Run => None,
            Mode::Level(level) => Some(World::ALL.into_iter().find(|it| it.number() == level.0)?),
            _ => return None,
        };
        let all = GAMES.iter().map(|kind| kind.ruleset.name);
        let games = Vec::from_iter(
            all.filter(|&name| games.is_empty() || games.split('+').any(|it| it == name)),
        );
        (!games.is_empty()).then_some(Self { games, finale })
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let (mode, games) = text.split_once('~')?;
        Self::new(&mode.parse().ok()?, games)
    }

    pub(super) fn mode(&self) -> Mode {
        self.finale
            .map_or(Mode::Run, |world| Mode::Level(LevelId(world.number())))
    }

    /// Returns the number of boards in a finale. A run has no end.
    pub fn length(&self) -> Option<u32> {
        self.finale.map(|_| self.games.len() as u32)
    }

    /// Returns the world of the board with this number, from 0.
    pub(crate) fn world(&self, board: u32) -> World {
        self.finale
            .unwrap_or(World::ALL[(board / BOARDS_PER_WORLD) as usize % World::ALL.len()])
    }

    /// Deals the boards to choose from, once this many have been played.
    pub(crate) async fn offers(self, seed: u64, played: u32) -> Checked<Vec<Board>> {
        let mut boards = Vec::new();
        let count = if self.finale.is_some() || played == 0 {
            1
        } else {
            2
        };
        for is_hard in [false, true].into_iter().take(count) {
            let seed_at =
                |attempt| mix(mix(seed, (2 * played + u32::from(is_hard)).into()), attempt);
            let mut board = None;
            for seed_of_board in (0..TRIES).map(seed_at) {
                board = match self.finale {
                    Some(world) => self.designed(world, played, seed_of_board).await?,
                    None => {
                        generated(
                            self.game_on_offer(seed, played, is_hard),
                            played,
                            is_hard,
                            seed_of_board,
                        )
                        .await?
                    }
                };
                if board.is_some() {
                    break;
                }
            }
            boards.push(board.ok_or(Problem::NoFairDeal)?);
        }
        Ok(boards)
    }

    /// Each two choices go through one shuffle of the games, so every game is among any three in a row.
    fn game_on_offer(&self, seed: u64, played: u32, is_hard: bool) -> &'static GameKind {
        let mut games = self.games.clone();
        Rng::for_dealer(seed, played as usize / 2, 0).shuffle(&mut games);
        let place = 2 * (played as usize % 2) + usize::from(is_hard);
        catalog::find(games[place % games.len()]).unwrap_or(&GAMES[0])
    }

    async fn designed(&self, world: World, played: u32, seed: u64) -> Checked<Option<Board>> {
        let levels = WrittenLevel::all(FINALES).into_iter();
        let level = levels
            .filter(|it| it.world == world.name() && self.games.contains(&it.game))
            .nth(played as usize)
            .ok_or(Problem::NoFairDeal)?;
        let kind = catalog::find(level.game).unwrap_or(&GAMES[0]);
        let deal = kind
            .ruleset
            .begin_level(&level.spec(kind.ruleset.level_keys)?, seed)?
            .arrive()
            .await?;
        Ok(Board::of_deal(
            kind,
            &*deal,
            deal.standing().moves_left.unwrap_or(0),
            false,
        ))
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}~{}", self.mode(), joined(&self.games, "+"))
    }
}

async fn generated(
    kind: &'static GameKind,
    played: u32,
    is_hard: bool,
    seed: u64,
) -> Checked<Option<Board>> {
    let difficulty =
        (1 + played / BOARDS_PER_DIFFICULTY + 2 * u32::from(is_hard)).min(Mode::HARDEST_SURPRISE);
    let fair = kind
        .maker
        .generate(
            Brief {
                difficulty,
                is_for_medley: true,
            },
            seed,
        )
        .await?;
    let deal = kind
        .ruleset
        .begin_made(&fair.level, &Mode::Surprise(difficulty), seed)?
        .arrive()
        .await?;
    let (par, [least, most]) = (deal.record().head.line.len() as u32, ALLOWANCES);
    let slack = 100_u32.saturating_sub(TIGHTENING * played + HARD_TIGHTENING * u32::from(is_hard));
    let further = deal.standing().conduct.spare_moves - par;
    Ok(Board::of_deal(
        kind,
        &*deal,
        (par + (further * slack).div_ceil(100)).clamp(least, most),
        is_hard,
    ))
}

/// Returns every step of the path, with each world's finale after its levels.
pub(crate) fn path_with_finales() -> &'static [&'static Stage] {
    static FINALES: OnceLock<[Stage; 8]> = OnceLock::new();
    static PATH: OnceLock<Vec<&Stage>> = OnceLock::new();
    PATH.get_or_init(|| {
        let finales = FINALES.get_or_init(|| World::ALL.map(|world| Stage::finale(NAME, world)));
        let worlds = finales.iter().map(|finale| {
            catalog::path()
                .iter()
                .copied()
                .filter(|it| it.world == finale.world)
                .chain([finale])
        });
        worlds.flatten().collect()
    })
}
