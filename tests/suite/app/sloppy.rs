//! A quick, sloppy player who knows only the frame that is drawn, and acts at random moments of its animations.

use super::screen::{cell_under, fruit, outline, pitch, shows_cross, sprites, Sprite};
use crate::player::Player;
use crate::{board_of, effort, rows};
use quadrille::testing::app::Effect;
use quadrille::testing::rules::blocks::{Blocks, Placement};
use quadrille::testing::rules::match3::FRUIT;
use quadrille::testing::rules::{Cell, Direction, Rng};
use quadrille::testing::ui::{vec2, Phase, Sound, Vec2};
use std::collections::BTreeMap;

const SCREENS: [Vec2; 3] = [vec2(390.0, 844.0), vec2(320.0, 480.0), vec2(844.0, 390.0)];

/// Which of a gesture's tiles were standing still, from fewest to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Still {
    NotAll,
    /// The two that were swapped, but not the others in their match.
    ThoseTouched,
    All,
}

/// Each gesture, and whether it was refused.
type Tally = Vec<(Still, bool)>;

struct Sloppy {
    player: Player,
    rng: Rng,
}

impl Sloppy {
    /// Up to `reach` in any direction.
    fn jitter(&mut self, reach: f32) -> Vec2 {
        Vec2::from_angle(self.rng.below(628) as f32 / 100.0) * reach * self.rng.below(101) as f32
            / 100.0
    }

    /// Gives the last frame's sprites that were just the same in the one before.
    fn wait(&mut self, most_frames: usize) -> Vec<Sprite> {
        (0..self.rng.below(most_frames)).for_each(|_| self.player.send(&[]));
        let before = sprites(&self.player);
        self.player.send(&[]);
        sprites(&self.player)
            .into_iter()
            .filter(|sprite| before.contains(sprite))
            .collect()
    }

    fn tap(&mut self, at: Vec2) {
        self.player.touch(1, Phase::Down, at);
        let slipped = at + self.jitter(12.0);
        self.player.touch(1, Phase::Move, slipped);
        self.wait(4);
        self.player.touch(1, Phase::Up, slipped);
    }

    /// `before_move` sees the player just before the event that is long enough to be a swipe.
    fn swipe<T>(
        &mut self,
        from: Vec2,
        way: Direction,
        before_move: impl FnOnce(&Player) -> T,
    ) -> T {
        let step = vec2(way.delta().0 as f32, way.delta().1 as f32);
        self.player.touch(1, Phase::Down, from);
        let wobble = self.jitter(10.0);
        self.player.touch(1, Phase::Move, from + wobble);
        self.wait(4);
        let seen = before_move(&self.player);
        let end = from + 45.0 * step + self.jitter(15.0);
        self.player.touch(1, Phase::Move, end);
        self.player.touch(1, Phase::Up, end);
        seen
    }
}

/// Plays `gesture` in several games, and prints what was refused.
fn play(game: &str, modes: &[&str], gesture: fn(&mut Sloppy, &mut Tally)) {
    let mut tally = Tally::default();
    for seed in 0..effort(18, 600) {
        let mut player = Player::new();
        // A lesson outlines a place of its own.
        crate::player::open_store(&player.memory, 1).set(&format!("taught.{game}"), "3");
        player.relaunch();
        player.size = SCREENS[seed / modes.len() % SCREENS.len()];
        player.open(&*crate::deal(game, modes[seed % modes.len()], seed as u64));
        player.pause(1.0);
        let mut sloppy = Sloppy {
            player,
            rng: Rng::new(seed as u64),
        };
        for _ in 0..60 {
            if sloppy.player.game().standing().status == quadrille::testing::rules::Status::Playing
            {
                gesture(&mut sloppy, &mut tally);
            }
        }
    }
    let refused = |least: Still, which: &str| {
        let gestures = tally.iter().filter(|gesture| gesture.0 >= least);
        let (count, refused) = (
            gestures.clone().count(),
            gestures.filter(|gesture| gesture.1).count(),
        );
        let share = 100.0 * refused as f64 / count as f64;
        println!("{game}: {share:.1}% refused of {count} gestures {which}");
        (count, share)
    };
    refused(Still::NotAll, "in all");
    refused(Still::ThoseTouched, "that touched still tiles");
    let (count, share) = refused(Still::All, "whose tiles were all still");
    assert!(count > 100 && share <= 3.0);
}

/// Each kind has just one pair here, so its picture tells which tiles were meant.
#[test]
fn link_takes_the_tiles_that_were_tapped() {
    let modes =
        ["down", "centre", "cycle"].map(|gravity| format!("size=6x8 kinds=24 gravity={gravity}"));
    play(
        "link",
        &modes.each_ref().map(String::as_str),
        |sloppy, tally| {
            let still = sloppy.wait(24);
            let pitch = pitch(&sloppy.player);
            // A pair on its way out is drawn at another size.
            let is_tile = |sprite: &Sprite| {
                (sprite.rect.w / pitch - 0.76).abs() < 0.045 && sprite.name != "close"
            };
            let tiles: Vec<Sprite> = sprites(&sloppy.player)
                .into_iter()
                .filter(is_tile)
                .collect();
            let mut twins: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
            for tile in &tiles {
                twins
                    .entry(tile.name)
                    .or_default()
                    .extend(cell_under(&sloppy.player, tile.rect.centre()));
            }
            twins.retain(|_, cells| cells.len() == 2);
            let mut seen = vec![vec![".".to_string(); 6]; 8];
            // Whatever else is drawn is in the way.
            for sprite in sprites(&sloppy.player) {
                if let Some(cell) = cell_under(&sloppy.player, sprite.rect.centre()) {
                    seen[cell.y as usize][cell.x as usize] = "#".into();
                }
            }
            for (kind, cells) in twins.values().enumerate() {
                cells.iter().for_each(|cell| {
                    seen[cell.y as usize][cell.x as usize] = (kind + 1).to_string()
                });
            }
            let Ok(seen) = quadrille::testing::catalog::find("link")
                .unwrap()
                .ruleset
                .setup(&board_of(&seen), "", 0)
            else {
                return;
            };
            let Some(mv) = sloppy.rng.pick(&seen.moves()).map(|mv| seen.move_text(mv)) else {
                return;
            };
            let Ok(first) = mv.split('-').next().unwrap().parse::<Cell>() else {
                return;
            };
            let name = *twins
                .iter()
                .find(|(_, cells)| cells.contains(&first))
                .unwrap()
                .0;
            let label = sloppy.player.word(&format!("face.{name}"));
            if !sloppy.player.shows(&format!(" {label}")) {
                return;
            }
            let was_still = still.iter().filter(|sprite| sprite.name == name).count() == 2;
            let turn = sloppy.player.game().turn();
            let pair: Vec<Sprite> = tiles.into_iter().filter(|tile| tile.name == name).collect();
            let at = pair[0].rect.centre() + sloppy.jitter(0.3 * pitch);
            sloppy.tap(at);
            sloppy.wait(8);
            // The first is now drawn larger.
            let twins = sprites(&sloppy.player)
                .into_iter()
                .filter(|sprite| sprite.name == name);
            let second = twins
                .min_by(|a, b| (a.rect.w * a.rect.h).total_cmp(&(b.rect.w * b.rect.h)))
                .unwrap();
            let at = second.rect.centre() + sloppy.jitter(0.3 * pitch);
            sloppy.tap(at);
            let was_refused = sloppy.player.game().turn() == turn;
            tally.push((
                if was_still { Still::All } else { Still::NotAll },
                was_refused,
            ));
            if was_refused {
                assert!(
                    shows_cross(&sloppy.player),
                    "the {label}s were neither taken nor refused"
                );
                sloppy.player.key(quadrille::testing::ui::Key::Char('u'));
                sloppy.player.key(quadrille::testing::ui::Key::Char('y'));
            } else {
                assert!(
                    !sloppy.player.shows(&format!(" {label}")),
                    "another pair than the {label}s was taken"
                );
            }
        },
    );
}

/// The cells that a swap lines up, as they are after it.
fn runs_made(seen: &BTreeMap<Cell, Sprite>, a: Cell, b: Cell) -> Vec<Cell> {
    let name = |cell: Cell| {
        seen.get(&if cell == a {
            b
        } else if cell == b {
            a
        } else {
            cell
        })
        .map(|fruit| fruit.name)
    };
    let mut cells = Vec::new();
    for start in [a, b] {
        for (x, y) in [(1, 0), (0, 1)] {
            let side = |sign: i32| {
                (1..)
                    .map(move |n| start.offset(sign * n * x, sign * n * y))
                    .take_while(|&cell| name(cell) == name(start))
            };
            let run: Vec<Cell> = side(1).chain(side(-1)).chain([start]).collect();
            cells.extend(run.iter().filter(|_| run.len() >= 3));
        }
    }
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn match3_makes_the_match_that_was_on_screen() {
    play(
        "match3",
        &["", "size=7x7 kinds=5", "size=9x9 kinds=7"],
        |sloppy, tally| {
            let still = sloppy.wait(50);
            let seen = fruit(&sloppy.player);
            let swaps = seen
                .keys()
                .flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
            let is_blind = sloppy.rng.below(8) == 0;
            let swaps: Vec<_> = swaps
                .filter(|&(cell, way)| seen.contains_key(&cell.step(way)))
                .filter(|&(cell, way)| !seen[&cell].is_special && !seen[&cell.step(way)].is_special)
                .filter(|&(cell, way)| {
                    runs_made(&seen, cell, cell.step(way)).is_empty() == is_blind
                })
                .collect();
            let Some((a, way)) = sloppy.rng.pick(&swaps) else {
                return;
            };
            let b = a.step(way);
            let from = seen[&a].rect.centre() + sloppy.jitter(0.25 * pitch(&sloppy.player));
            sloppy.player.effects.clear();
            let (turn, board) = sloppy.swipe(from, way, |player| {
                (player.game().turn(), rows(&player.game().board()))
            });
            let was_refused = sloppy.player.game().turn() == turn;
            if is_blind {
                return assert!(
                    was_refused,
                    "a move was spent on a swap that showed no match"
                );
            }
            let run = runs_made(&seen, a, b);
            let are_still = |cells: &[Cell]| cells.iter().all(|cell| still.contains(&seen[cell]));
            let stillness = match (are_still(&[a, b]), are_still(&run)) {
                (true, true) => Still::All,
                (true, false) => Still::ThoseTouched,
                (false, _) => Still::NotAll,
            };
            tally.push((stillness, was_refused));
            if was_refused {
                // A swap that is no match swings back instead. With fruit between two cells, or all but popped, it may be either.
                let was_heard = sloppy
                    .player
                    .effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Sound(Sound::Refuse, _)));
                let was_seen = shows_cross(&sloppy.player) || stillness != Still::All;
                return assert!(
                    was_heard && was_seen,
                    "{a}-{b} was neither played nor refused"
                );
            }
            let played: Vec<Cell> = sloppy
                .player
                .last_move()
                .split('-')
                .map(|cell| cell.parse().unwrap())
                .collect();
            let name = |cell: Cell| {
                FRUIT[usize::from(board[cell.y as usize][cell.x as usize].as_bytes()[0] - b'1')]
            };
            let meant = [a.min(b), a.max(b)];
            let mut names = [
                meant.map(|cell| seen[&cell].name),
                [name(played[0]), name(played[1])],
            ];
            names.iter_mut().for_each(|names| names.sort());
            assert_eq!(names[0], names[1], "{a}-{b} swapped other fruit");
            let waves = sloppy.player.game().report().cleared.unwrap();
            assert!(waves[0].len() >= run.len(), "{a}-{b} made a smaller match");
            if stillness >= Still::ThoseTouched {
                assert_eq!(played, meant);
            }
            if stillness == Still::All {
                assert!(
                    run.iter().all(|cell| waves[0]
                        .iter()
                        .any(|cleared| cleared.to_string() == cell.to_string())),
                    "{a}-{b} made another match"
                );
            }
        },
    );
}

#[test]
fn every_swipe_of_2048_slides() {
    play("2048", &["", "size=6x6"], |sloppy, tally| {
        sloppy.wait(6);
        let way = sloppy.rng.pick(&Direction::ALL).unwrap();
        let from = sloppy.player.size
            * vec2(sloppy.rng.below(100) as f32, sloppy.rng.below(100) as f32)
            / 100.0;
        let mut expected = sloppy.swipe(from, way, |player| player.game().duplicate());
        if expected.play_text(way.name()).is_ok() {
            tally.push((Still::All, sloppy.player.game().turn() < expected.turn()));
        }
        assert_eq!(sloppy.player.game().record(), expected.record());
    });
}

#[test]
fn a_piece_of_blocks_lands_on_the_outline_that_was_drawn() {
    play(
        "blocks",
        &["", "size=10x10", "size=5x7"],
        |sloppy, tally| {
            sloppy.wait(12);
            let mv = sloppy.rng.pick(&sloppy.player.game().moves()).unwrap();
            let placement: Placement = sloppy.player.game().move_text(mv).parse().unwrap();
            let (slot, target) = sloppy.player.piece_and_target(placement);
            let from = slot + sloppy.jitter(25.0);
            let turn = sloppy.player.game().turn();
            if sloppy.rng.below(4) == 0 {
                sloppy.tap(from);
                return assert_eq!(sloppy.player.game().turn(), turn, "a tap played a piece");
            }
            let tray = sloppy.player.game().timeline::<Blocks>().now().tray().0;
            // From the place itself back towards the tray, until an outline shows.
            let way = (slot - target)
                * if sloppy.player.size.x > sloppy.player.size.y {
                    Vec2::X
                } else {
                    Vec2::Y
                };
            let mut at = target + sloppy.jitter(10.0);
            sloppy.player.touch(1, Phase::Down, from);
            for _ in 0..sloppy.rng.below(12) + 2 {
                at += 12.0 * way.normalize();
                sloppy.player.touch(1, Phase::Move, at);
            }
            let outlined = outline(&sloppy.player);
            sloppy.player.touch(1, Phase::Up, at);
            let was_refused = sloppy.player.game().turn() == turn;
            if outlined.is_empty() {
                return assert!(was_refused, "a piece was played where no outline showed");
            }
            tally.push((Still::All, was_refused));
            let played: Placement = sloppy.player.last_move().parse().unwrap();
            let cells = tray[played.slot]
                .unwrap()
                .cells()
                .map(|cell| cell.offset(played.at.x, played.at.y));
            assert_eq!(
                (played.slot, cells.collect::<Vec<_>>()),
                (placement.slot, outlined)
            );
        },
    );
}
