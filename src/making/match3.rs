//! Making levels of Match 3.

use super::kit::numbers;
use super::motif::{among, motif, outline, pairs_among, Spot};
use super::{Brief, Brush, Craft, Drawing, Kit, Knob, Paint};
use crate::coach::Proved;
use crate::rules::match3::{fruit_name, Element, Match3, Target, KINDS, LIMITS};
use crate::rules::{Cell, GoalKind, LevelSpec, Rng, Rules, Size};

const FLOOR: Paint = Paint::Mark(3, |base| base != "#");
const DEVICE: Paint = Paint::Mark(4, |base| base != "#");
const COUNTS: &[u32] = &[15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 3, 5, 8, 10, 12];
const SCORES: &[u32] = &[
    3_000, 4_000, 5_000, 7_500, 10_000, 15_000, 20_000, 30_000, 500, 1_000, 2_000,
];

pub(crate) static CRAFT: Craft = Craft {
    is_fixed: |_| false,
    search: |_| Proved::Nothing,
    loosened: |_| None,
    design,
    candidates: 1,
    spends_spare_moves: true,
    kit: Kit {
        limits: LIMITS,
        blank: (Size::new(7, 7), "kinds=5 squares=on"),
        plain: "?",
        filler: "?",
        brushes: &[
            Brush::new("thing.jelly", FLOOR, "j jj").for_goal(|_| Some("jelly")),
            Brush::new("thing.crate", Paint::Base, "x1 x2 x3").for_goal(|_| Some("crates")),
            Brush::new("brush.gap", Paint::Base, "#"),
            Brush::new("brush.fruit", Paint::Base, "? 1 2 3 4 5 6 7").with_faces(fruit),
            Brush::new("thing.lock", Paint::Mark(2, is_fruit), "l"),
            Brush::new("thing.cargo", Paint::Base, "c").for_goal(|_| Some("cargo")),
            Brush::new("thing.ivy", Paint::Base, "y").for_goal(|_| Some("ivy")),
            Brush::new("thing.nest", Paint::Base, "n").for_goal(|_| Some("chicks:8")),
            Brush::new("thing.jam", FLOOR, "m").for_goal(|_| Some("jam")),
            Brush::new("brush.special", Paint::Mark(1, is_fruit), "b h v w"),
            Brush::new("thing.rainbow", Paint::Base, "*"),
            Brush::new("thing.fruit-crate", Paint::Base, "f1 f2 f3 f4 f5 f6 f7")
                .with_faces(fruit)
                .for_goal(|_| Some("fruit-crates")),
            Brush::new("brush.eraser", Paint::Base, "."),
            Brush::new("thing.sand", FLOOR, "s ss"),
            Brush::new("thing.treasure", DEVICE, "t2x2 t1x2 t2x1 t2x3 t3x2 t3x3")
                .for_goal(|_| Some("treasure"))
                .unmirrored(),
            Brush::new("thing.stream", DEVICE, "> < ^ _"),
            Brush::new(
                "thing.burrow",
                DEVICE,
                "i1 o1 i2 o2 i3 o3 i4 o4 i5 o5 i6 o6",
            )
            .unmirrored(),
        ],
        knobs: &[
            Knob {
                key: "kinds",
                values: || numbers(KINDS),
                usual: "6",
            },
            Knob::switch("squares"),
        ],
        goals,
        takes_moves: |_| true,
        pieces: None,
    },
};

fn fruit(value: &str) -> Option<&'static str> {
    Some(fruit_name(value.trim_start_matches('f').parse().ok()?))
}

fn is_fruit(base: &str) -> bool {
    base.starts_with(|letter: char| letter == '?' || letter.is_ascii_digit())
}

fn goals(spec: &LevelSpec) -> Vec<(GoalKind, &'static [u32])> {
    let drawing = Drawing::of(&spec.board);
    let painted = Vec::from_iter(
        drawing
            .iter()
            .flat_map(|it| CRAFT.kit.paints_of(it.1))
            .filter_map(|(brush, value)| (brush.goal)(value)),
    );
    let elements = Element::ALL
        .iter()
        .map(|&it| Target::Element(it).kind())
        .filter_map(|kind| {
            let goal = painted
                .iter()
                .find(|goal| goal.split(':').next() == Some(kind.name()))?;
            Some((kind, if goal.contains(':') { COUNTS } else { &[] }))
        });
    let fruit = (1..=spec.options.kinds.unwrap_or(6).min(*KINDS.end()) as u8)
        .map(|kind| (Target::Fruit(kind).kind(), COUNTS));
    elements
        .chain(fruit)
        .chain([(GoalKind::SCORE, SCORES)])
        .collect()
}

/// A level that is being designed. Each theme paints on it, and returns its goals.
struct Design<'a> {
    drawing: Drawing,
    brief: Brief,
    rng: &'a mut Rng,
}

type Theme = fn(&mut Design) -> Option<String>;

/// The themes, the gentlest first.
const THEMES: [Theme; 10] = [
    jelly,
    crates,
    harvest,
    cargo,
    nests,
    locked_jelly,
    treasure,
    fruit_crates,
    ivy,
    stream,
];

fn design(brief: Brief, rng: &mut Rng) -> Option<LevelSpec> {
    let size = Size::new(among(6..=7, rng), among(7..=8, rng));
    let mut drawing = Drawing::filled(size, "?");
    drawing.put(&outline(size, rng), |_| "#".into());
    let theme = rng.pick(&THEMES[..brief.pick([5, 7, 10, 10, 10])])?;
    let mut design = Design {
        drawing,
        brief,
        rng,
    };
    let goals = theme(&mut design)?;
    LevelSpec::read(
        &design.drawing.board(),
        &format!("kinds=5 squares=on goals={goals}"),
        Match3::LEVEL_KEYS,
    )
    .ok()
}

impl Design<'_> {
    /// Paints a motif of about this many cells at the gentlest difficulty, and of more at the others.
    /// A cell in its core gets the second word once the level is hard enough.
    fn paint(
        &mut self,
        cells: usize,
        allowed: fn(Spot) -> bool,
        words: [&str; 2],
    ) -> Option<Vec<Cell>> {
        let least = cells * self.brief.pick([4, 5, 5, 6, 6]) / 4;
        let cells = motif(&self.drawing, "?", least..=least + 6, allowed, self.rng)?;
        let (size, core) = (self.drawing.size, self.brief.pick([-1, -1, 0, 0, 1]));
        self.drawing.put(&cells, |cell| {
            words[usize::from(Spot::of(cell, size).across <= core)].into()
        });
        Some(cells)
    }

    /// Paints this many mirrored pairs of plain cells, among those that are `allowed`.
    fn dot(&mut self, pairs: usize, allowed: impl Fn(Spot) -> bool, word: &str) -> Vec<Cell> {
        let (size, mut cells) = (self.drawing.size, self.drawing.cells_of("?"));
        cells.retain(|&cell| allowed(Spot::of(cell, size)));
        let cells = pairs_among(&cells, pairs, size, self.rng);
        self.drawing.put(&cells, |_| word.into());
        cells
    }

    /// Gives the player a pair of specials that suit the goal.
    fn gift(&mut self, words: &[&str]) -> Option<()> {
        let word = self.rng.pick(words)?;
        self.dot(1, |it| it.depth() > 0 && it.across > 0, word);
        Some(())
    }
}

fn jelly(design: &mut Design) -> Option<String> {
    design.paint(9, |it| it.depth() > 0 || it.side > 1, ["?j", "?jj"])?;
    design.gift(&["?h", "?v", "?b", "?w"])?;
    Some("jelly".into())
}

fn locked_jelly(design: &mut Design) -> Option<String> {
    let cells = design.paint(8, |it| it.top > 1, ["?j", "?j"])?;
    let locked = pairs_among(
        &cells,
        design.brief.pick([2, 2, 2, 3, 4]),
        design.drawing.size,
        design.rng,
    );
    design.drawing.put(&locked, |_| "?lj".into());
    Some("jelly".into())
}

fn crates(design: &mut Design) -> Option<String> {
    design.paint(7, |it| it.top > 2, ["x1", "x2"])?;
    design.gift(&["?v", "?b"])?;
    Some("crates".into())
}

/// Locked fruit waits to be picked, among the fruit that the goal asks for.
fn harvest(design: &mut Design) -> Option<String> {
    let kind = among(1..=5, design.rng);
    design.dot(
        3,
        |it| it.top > 1 && (it.side + it.top) % 2 == 0,
        &format!("{kind}l"),
    );
    design.gift(&["?h", "?b", "?w"])?;
    Some(format!(
        "{}:{}",
        fruit_name(kind as u8),
        design.brief.pick([18, 22, 26, 30, 34]) + among(0..=3, design.rng)
    ))
}

fn cargo(design: &mut Design) -> Option<String> {
    let row = design.brief.pick([3, 2, 2, 1, 1]);
    let cargo = design.dot(1, |it| it.top == row && it.side > 0 && it.across > 0, "c");
    let side = Spot::of(*cargo.first()?, design.drawing.size).side;
    design.dot(
        design.brief.pick([1, 1, 2, 2, 2]),
        |it| it.side == side && it.bottom < 3,
        "x1",
    );
    design.dot(1, |it| it.side != side && it.bottom < 3, "x1");
    Some("cargo".into())
}

fn nests(design: &mut Design) -> Option<String> {
    design.dot(
        design.brief.pick([2, 2, 2, 1, 1]),
        |it| it.top > 2 && it.side > 0 && it.across > 0,
        "n",
    );
    design.dot(design.brief.pick([1, 2, 2, 3, 3]), |it| it.top > 2, "?l");
    Some(format!(
        "chicks:{}",
        design.brief.pick([8, 10, 12, 9, 10]) + among(0..=2, design.rng)
    ))
}

fn fruit_crates(design: &mut Design) -> Option<String> {
    let (cells, first) = (
        design.paint(4, |it| it.top > 2, ["f1"; 2])?,
        among(0..=4, design.rng),
    );
    design
        .drawing
        .put(&cells, |cell| format!("f{}", 1 + (first + cell.y) % 5));
    design.gift(&["?h", "?v", "?w"])?;
    Some("fruit-crates".into())
}

/// Ivy has grown over a patch of jelly, and spreads unless it is cut.
fn ivy(design: &mut Design) -> Option<String> {
    design.paint(6, |it| it.top > 2, ["y", "yj"])?;
    design.gift(&["?v", "?b"])?;
    Some(
        if design.drawing.cells_of("yj").is_empty() {
            "ivy"
        } else {
            "ivy,jelly"
        }
        .into(),
    )
}

fn treasure(design: &mut Design) -> Option<String> {
    let Size { columns, rows } = design.drawing.size;
    let (x, y) = (among(0..=1, design.rng), among(2..=rows - 3, design.rng));
    for corner in [Cell::new(x, y), Cell::new(columns - 2 - x, y)] {
        let cells = Vec::from_iter(Size::new(2, 2).cells().map(|it| corner.offset(it.x, it.y)));
        let sand = design.brief.pick(["?s", "?s", "?s", "?ss", "?ss"]);
        design.drawing.put(&cells, |cell| {
            format!("{sand}{}", if cell == corner { "t2x2" } else { "" })
        });
    }
    design.dot(2, |it| it.top > 2, "x1");
    Some("treasure".into())
}

/// A stream carries fruit across the board, between patches of jelly.
fn stream(design: &mut Design) -> Option<String> {
    let row = among(3..=4, design.rng);
    let cells = Vec::from_iter(
        design
            .drawing
            .cells_of("?")
            .into_iter()
            .filter(|cell| cell.y == row),
    );
    let word = design.rng.pick(&["?>", "?<"])?;
    design.drawing.put(&cells, |_| word.into());
    design.paint(8, |it| it.top > 1, ["?j", "?j"])?;
    Some("jelly".into())
}
