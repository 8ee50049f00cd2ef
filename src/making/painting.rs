//! How a brush changes a level: its cells, and the goals that follow from them.

use super::{Brush, Drawing, Kit, Paint};
use crate::rules::twenty48::MAX_COMING;
use crate::rules::{joined, Cell, GoalSpec, LevelSpec, Size, MAX_GOALS};

/// The most parts in a cell's word: its base, and then its marks.
const PARTS: usize = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftAndRight,
    FourWays,
}

/// One touch of a brush, from where it lands until it lifts.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    brush: &'static Brush,
    value: &'static str,
    mirror: Mirror,
    /// A stroke that begins on its own paint takes that away instead.
    is_erasing: bool,
}

impl Brush {
    fn place(&self) -> Option<usize> {
        match self.paint {
            Paint::Base => Some(0),
            Paint::Mark(place, _) => Some(place),
            Paint::Flag | Paint::Coming => None,
        }
    }

    fn fits(&self, base: &str) -> bool {
        !matches!(self.paint, Paint::Mark(_, fits) if !fits(base))
    }
}

impl Kit {
    pub(crate) fn blank(&self, known: &str) -> LevelSpec {
        let (size, keys) = self.blank;
        LevelSpec::read(&Drawing::filled(size, self.plain).board(), keys, known)
            .expect("a kit's keys are its game's")
    }

    /// Splits a cell's word into its base and its marks, each in its place.
    fn parts<'a>(&self, word: &'a str) -> [&'a str; PARTS] {
        let mut parts = [word, "", "", "", ""];
        loop {
            let marks = self.brushes.iter().filter_map(|brush| {
                Some((
                    brush.place().filter(|&it| it > 0 && parts[it].is_empty())?,
                    brush,
                ))
            });
            let endings =
                marks.flat_map(|(place, brush)| brush.values().map(move |value| (place, value)));
            let last = endings
                .filter(|it| parts[0].len() > it.1.len() && parts[0].ends_with(it.1))
                .max_by_key(|it| it.1.len());
            let Some((place, mark)) = last else {
                return parts;
            };
            (parts[0], parts[place]) = (&parts[0][..parts[0].len() - mark.len()], mark);
        }
    }

    /// Lists the brushes and values that a cell's word is painted with, from the base up.
    pub(crate) fn paints_of<'a>(
        &'static self,
        word: &'a str,
    ) -> impl Iterator<Item = (&'static Brush, &'a str)> {
        let parts = self.parts(word).into_iter().enumerate();
        parts.filter_map(|(place, part)| {
            let is_its = |brush: &&Brush| {
                brush.place() == Some(place) && brush.values().any(|it| it == part)
            };
            Some((self.brushes.iter().find(is_its)?, part))
        })
    }

    /// Returns a cell's word with a brush's value painted on it, or with that value taken off.
    pub(crate) fn painted(
        &'static self,
        word: &str,
        brush: &Brush,
        value: &str,
        is_erasing: bool,
    ) -> String {
        let (mut parts, place) = (self.parts(word), brush.place().unwrap_or(0));
        if !is_erasing {
            parts[place] = value;
        } else if parts[place] == value {
            parts[place] = if place == 0 { self.plain } else { "" };
        }
        if !is_erasing && !brush.fits(parts[0]) {
            parts[0] = self.filler;
        }
        for other in self.brushes {
            if let Some(place) = other.place().filter(|_| !other.fits(parts[0])) {
                parts[place] = "";
            }
        }
        parts.concat()
    }

    /// Returns a board of one cell that shows what a brush paints.
    pub(crate) fn sample(&'static self, brush: &'static Brush, value: &'static str) -> LevelSpec {
        let mut spec = LevelSpec::of(self.plain);
        self.land(&mut spec, Cell::new(0, 0), (brush, value), Mirror::Off);
        spec
    }

    /// Begins a stroke on a cell, and paints that cell.
    pub(crate) fn land(
        &'static self,
        spec: &mut LevelSpec,
        cell: Cell,
        (brush, value): (&'static Brush, &'static str),
        mirror: Mirror,
    ) -> Stroke {
        let drawing = Drawing::of(&spec.board);
        let is_erasing = brush
            .place()
            .is_some_and(|place| self.parts(&drawing[cell])[place] == value && value != self.plain);
        let stroke = Stroke {
            brush,
            value,
            mirror,
            is_erasing,
        };
        let spot = format!("{value}@{cell}");
        match brush.paint {
            Paint::Flag => {
                let flag = GoalSpec::from(&*format!("place:{spot}"));
                let was_there = spec.goals.contains(&flag);
                spec.goals.retain(|goal| goal.name != flag.name);
                spec.goals.extend((!was_there).then_some(flag));
                spec.goals
                    .drain(..spec.goals.len().saturating_sub(MAX_GOALS));
            }
            Paint::Coming => {
                let mut coming = spawns(spec);
                match coming.iter().rposition(|it| *it == spot) {
                    Some(place) => _ = coming.remove(place),
                    None => coming.extend((coming.len() < MAX_COMING).then_some(spot)),
                }
                set_spawns(spec, coming);
            }
            Paint::Base | Paint::Mark(..) => self.drag(spec, cell, stroke),
        }
        stroke
    }

    pub(crate) fn drag(
        &'static self,
        spec: &mut LevelSpec,
        cell: Cell,
        Stroke {
            brush,
            value,
            mirror,
            is_erasing,
        }: Stroke,
    ) {
        let mut drawing = Drawing::of(&spec.board);
        let across = drawing.opposite(cell);
        let below = |cell: Cell| Cell::new(cell.x, drawing.size.rows - 1 - cell.y);
        let (turned, flipped) = (swapped(value, "<", ">"), |it| swapped(it, "^", "_"));
        let images = [
            (cell, value),
            (across, turned),
            (below(cell), flipped(value)),
            (below(across), flipped(turned)),
        ];
        let count = match (brush.place(), brush.is_mirrored) {
            (None, _) => 0,
            (_, false) => 1,
            _ => [1, 2, 4][mirror as usize],
        };
        // The cell under the brush comes last, so that it prevails on a middle line.
        for &(cell, value) in images[..count].iter().rev() {
            drawing[cell] = self.painted(&drawing[cell], brush, value, is_erasing);
        }
        spec.board = drawing.board();
        let goal = (brush.goal)(value)
            .filter(|_| !is_erasing && spec.goals.len() < MAX_GOALS)
            .map(GoalSpec::from);
        spec.goals
            .extend(goal.filter(|new| spec.goals.iter().all(|old| old.name != new.name)));
        self.tidy(spec);
    }

    /// Changes the size, and keeps what lies in the top left corner.
    pub(crate) fn resize(&'static self, spec: &mut LevelSpec, size: Size) {
        let (old, mut drawing) = (Drawing::of(&spec.board), Drawing::filled(size, self.plain));
        old.iter()
            .filter(|it| size.contains(it.0))
            .for_each(|(cell, word)| drawing[cell] = word.into());
        spec.board = drawing.board();
        let is_on_board = |spot: &str| {
            spot.split_once('@')
                .is_none_or(|it| it.1.parse().is_ok_and(|cell| size.contains(cell)))
        };
        spec.goals
            .retain(|goal| goal.amount.as_deref().is_none_or(is_on_board));
        set_spawns(
            spec,
            spawns(spec)
                .into_iter()
                .filter(|it| is_on_board(it))
                .collect(),
        );
        self.tidy(spec);
    }

    /// Drops the goals whose things have left the board, and a limit that the level has no use for.
    pub(crate) fn tidy(&'static self, spec: &mut LevelSpec) {
        let name_of = |brush: &Brush, value: &str| {
            (brush.goal)(value).and_then(|goal| goal.split(':').next())
        };
        let drawing = Drawing::of(&spec.board);
        let has = |brush: &Brush, value| {
            brush
                .place()
                .is_some_and(|place| drawing.iter().any(|it| self.parts(it.1)[place] == value))
        };
        spec.goals.retain(|goal| {
            let paints = self
                .brushes
                .iter()
                .flat_map(|brush| brush.values().map(move |value| (brush, value)));
            let mut sources = paints
                .filter(|&(brush, value)| name_of(brush, value) == Some(&goal.name))
                .peekable();
            sources.peek().is_none() || sources.any(|(brush, value)| has(brush, value))
        });
        spec.options.moves = spec.options.moves.filter(|_| (self.takes_moves)(spec));
    }
}

fn swapped<'a>(value: &'a str, one: &'a str, other: &'a str) -> &'a str {
    [(one, other), (other, one)]
        .into_iter()
        .find(|it| it.0 == value)
        .map_or(value, |it| it.1)
}

fn spawns(spec: &LevelSpec) -> Vec<String> {
    let listed = spec.spawns.iter().flat_map(|it| it.split(','));
    listed
        .filter(|&it| it != "none")
        .map(String::from)
        .collect()
}

fn set_spawns(spec: &mut LevelSpec, spawns: Vec<String>) {
    spec.spawns = Some(joined(spawns, ",")).filter(|it| !it.is_empty());
}
