//! Whether the things on a board can be seen, and told apart, in the pixels that the game draws.
//!
//! Each game's view draws a board with every piece and obstacle on it, and then the same board
//! bare. The shapes that a cell gains are the *thing*, and what the bare board has under
//! them is its *floor*. Glows and words earn nothing. In Link the thing is the whole tile.
//!
//! **Standing out.** Rays run at the thing from all round. Where one meets it, the floor is
//! compared with each stripe of the thing, one layout unit thick, down to an eighth of a cell. The
//! best stripe counts, so an outline serves as well as a fill, but a hairline does not. The thing's
//! ratio is the WCAG contrast that nine rays in ten reach, and it must be 3.
//!
//! **Telling apart.** A cell is reduced to its luminance, and that to its edges. Two things differ
//! by more than colour if their words differ, or if sharp edges half a cell long in all have not
//! even a faint one near them in the other. A paler or darker copy therefore does not pass.

use crate::boards::rig::{self, Rig};
use crate::paint::{contrast, Paint};
use quadrille::testing::catalog;
use quadrille::testing::content::World;
use quadrille::testing::rules::Game;
use quadrille::testing::ui::{Color, Rect, Scheme, Shape, TileSet, Vec2};
use std::f32::consts::TAU;

const LEAST_RATIO: f32 = 3.0;
const RAYS: usize = 40;
/// A ray moves on by half a layout unit at a time, so two steps make a stripe.
const STEP: f32 = 0.5;
const DEPTH: f32 = 0.125;
/// A cell's edges are looked for among this many points each way.
const SIDE: usize = 64;
const SHARP: f32 = 1.4;
const FAINT: f32 = 1.1;

/// A board with things on it, and the same board without them.
struct Spread {
    /// The notation of each cell that holds a thing, by its place in reading order.
    things: Vec<(usize, String)>,
    games: [Box<dyn Game>; 2],
}

impl Spread {
    /// Takes each cell's notation without its thing and with it, and the keys of the two boards.
    fn new(game: &str, keys: [&str; 2], columns: usize, cells: &[[String; 2]]) -> Self {
        let games = [0, 1].map(|side| {
            let row = |row: &[[String; 2]]| Vec::from_iter(row.iter().map(|it| it[side].clone()));
            let rows = Vec::from_iter(cells.chunks(columns).map(row));
            crate::setup(game, &crate::board_of(&rows), keys[side])
        });
        let things = cells.iter().enumerate().filter(|(_, it)| it[0] != it[1]);
        let things = things.map(|(place, it)| (place, it[1].clone())).collect();
        Self { things, games }
    }

    /// Returns the shapes of the bare board, and those of the full one.
    fn draw(&mut self, rig: &mut Rig) -> [Vec<Shape>; 2] {
        self.games.each_mut().map(|game| {
            std::mem::swap(&mut rig.game, game);
            rig.board.start_over();
            rig.frame();
            std::mem::swap(&mut rig.game, game);
            std::mem::take(&mut rig.shapes)
        })
    }

    fn rig(&self) -> Rig {
        Rig::new(self.games[1].duplicate())
    }
}

fn cell_at(rig: &Rig, place: usize) -> Rect {
    let lattice = rig.board.view.lattice();
    lattice.rect(lattice.size.cells().nth(place).unwrap())
}

/// Returns the shapes, no larger than a cell or so, that the full board adds in a window.
fn gained([bare, full]: &[Vec<Shape>; 2], window: Rect) -> Vec<Shape> {
    let is_in = |it: &&Shape| window.contains(it.rect.centre()) && it.rect.h < 1.2 * window.w;
    let old = Vec::from_iter(bare.iter().filter(is_in));
    let new = full.iter().filter(is_in).filter(|it| !old.contains(it));
    new.cloned().collect()
}

/// Returns the shapes of the bare board that lie under a thing. A mark that is drawn over it, such
/// as a flag, is no floor.
fn floor_under(thing: &[Shape], [bare, full]: &[Vec<Shape>; 2], window: Rect) -> Paint {
    let shows = |it: &&Shape| !it.rect.intersection(window).is_empty();
    let old = Vec::from_iter(bare.iter().filter(shows));
    let under = full.iter().filter(shows).take_while(|it| **it != thing[0]);
    let floor = under.filter(|it| old.contains(it));
    Paint::of(&Vec::from_iter(floor.cloned()), window)
}

fn on_nothing(things: impl IntoIterator<Item = impl ToString>) -> Vec<[String; 2]> {
    let cell = |thing: String| [".".into(), thing];
    things.into_iter().map(|it| cell(it.to_string())).collect()
}

/// Adds a row with a swap in it, without which Match 3 refuses a board.
fn match3(mut cells: Vec<[String; 2]>) -> Spread {
    cells.extend("11213456".chars().map(|it| [it.into(), it.into()]));
    Spread::new("match3", [""; 2], 8, &cells)
}

/// Lays every item on a floor, which is given for the even rows and for the odd ones. Reversed,
/// each lies on the other shade of the chequer.
fn match3_items(floor: [&str; 2], is_reversed: bool) -> Spread {
    let forms = ["f?", "?", "?h", "?v", "?b", "?w", "?l"];
    let of_each_kind = |form: &'static str| (1..=7).map(move |n| form.replace('?', &n.to_string()));
    let mut items = Vec::from_iter(forms.into_iter().flat_map(of_each_kind));
    // A stream cannot carry a nest.
    let nest = if floor[0].contains('>') { "y" } else { "n" };
    items.extend(["*", "c", "x1", "x2", "x3", "y", nest].map(String::from));
    if is_reversed {
        items.reverse();
    }
    let mut cells = on_nothing(items);
    for (place, cell) in cells.iter_mut().enumerate() {
        // The last row leaves no room for a treasure.
        let floor = floor[usize::from(place / 8 % 2 == 1 || place >= 48)];
        cell.iter_mut().for_each(|it| *it += floor);
    }
    match3(cells)
}

/// Leaves holes round six burrows, which lead from the second row to the fifth.
fn burrows() -> Spread {
    let cell = |place: usize| match (place / 8, place % 8) {
        (1, number @ 1..=6) => [".".into(), format!(".i{number}")],
        (4, number @ 1..=6) => [".".into(), format!(".o{number}")],
        (0 | 2 | 3, _) => ["#".into(), "#".into()],
        _ => [".".into(), ".".into()],
    };
    match3((0..40).map(cell).collect())
}

/// The foxes are to be rescued.
fn link() -> Spread {
    let tiles = (1..=36).map(|kind| kind.to_string());
    let tiles = tiles.chain(["k1", "k2", "k3", "1i", "2i", "#"].map(String::from));
    let twins = tiles.flat_map(|it| [it.clone(), it]);
    let cells = on_nothing(twins.chain(["g1", "g2", "g3", "."].map(String::from)));
    Spread::new("link", ["", "goals=fox moves=9"], 8, &cells)
}

fn twenty48() -> Spread {
    let tiles = (1..=17).map(|rank| (1 << rank).to_string());
    let others = ["#", "2i", "64i"].into_iter().chain(["."; 5]);
    let cells = on_nothing(tiles.chain(others.map(String::from)));
    Spread::new("2048", [""; 2], 5, &cells)
}

/// Each row has one colour: in all three columns of boxes, under each gem, and in ice. The rows are
/// staggered as in a sudoku, so that no line or box is full.
fn blocks(keys: &str) -> Spread {
    let cell = |place: usize| {
        let (row, colour) = (place / 9, place / 9 + 1);
        match ["", "g", "r", "", "e", "t", "", "i", "."][(place + 3 * row + row / 3) % 9] {
            "." => [".".into(), ".".into()],
            form @ ("" | "i") => [".".into(), format!("{colour}{form}")],
            gem => [colour.to_string(), format!("{colour}{gem}")],
        }
    };
    Spread::new("blocks", [keys; 2], 9, &Vec::from_iter((0..81).map(cell)))
}

fn tile_sets(rig: &Rig) -> Vec<Option<TileSet>> {
    let sets = catalog::find(rig.game.name()).unwrap().about().tile_sets;
    sets.iter().copied().map(Some).chain([None]).collect()
}

/// Black and high contrast take their accent from the world, so they too are seen in each.
fn themes() -> impl Iterator<Item = (Scheme, World, bool)> {
    let schemes = [
        Scheme::Light,
        Scheme::Dark,
        Scheme::Black,
        Scheme::HighContrast,
    ];
    let worlds = |scheme| World::ALL.map(|world| (scheme, world));
    let floors = |(scheme, world)| [false, true].map(|is_plain| (scheme, world, is_plain));
    schemes.into_iter().flat_map(worlds).flat_map(floors)
}

/// Where a ray meets a thing, with the lightness of the darkest and the palest stripe there.
struct Hit {
    at: Vec2,
    darkest: f32,
    palest: f32,
}

fn hits(thing: &[Shape], cell: Rect) -> Vec<Hit> {
    let paint = Paint::of(thing, cell);
    let hit = |ray: usize| {
        let way = Vec2::from_angle(TAU * ray as f32 / RAYS as f32);
        let point = |step: usize| cell.centre() + way * (0.75 * cell.w - STEP * step as f32);
        let first =
            (0..(1.5 * cell.w / STEP) as usize).find(|&it| paint.solid(point(it)).is_some())?;
        let steps = first..=first + (DEPTH * cell.w / STEP) as usize;
        let seen = Vec::from_iter(steps.map(|step| paint.solid(point(step))));
        let stripes = || seen.windows(2).filter_map(|it| it[0].zip(it[1]));
        Some(Hit {
            at: point(first),
            darkest: stripes().map(|(a, b)| a.max(b)).reduce(f32::min)?,
            palest: stripes().map(|(a, b)| a.min(b)).reduce(f32::max)?,
        })
    };
    (0..RAYS).filter_map(hit).collect()
}

/// `floor` gives the lightnesses that the thing must stand out from at a point.
fn ratio(hits: &[Hit], floor: impl Fn(Vec2) -> [f32; 2]) -> f32 {
    assert!(hits.len() > RAYS / 2, "nothing is drawn");
    let ratio = |hit: &Hit| {
        let [a, b] = floor(hit.at).map(|floor| (hit.palest / floor).max(floor / hit.darkest));
        a.min(b)
    };
    let mut ratios = Vec::from_iter(hits.iter().map(ratio));
    let tenth = ratios.len() / 10;
    *ratios.select_nth_unstable_by(tenth, f32::total_cmp).1
}

/// Prints the worst ratio, and fails with the worst of each thing that is too faint.
fn assert_all_stand_out(spreads: impl IntoIterator<Item = Spread>) {
    let mut worst = Vec::new();
    for mut spread in spreads {
        let mut rig = spread.rig();
        for set in tile_sets(&rig) {
            rig.style.tile_set = set;
            // Most things and floors are the same in many themes, and are measured once.
            let mut rims = Vec::from_iter(spread.things.iter().map(|_| (Vec::new(), Vec::new())));
            let mut least = vec![(f32::MAX, None); spread.things.len()];
            let mut measured = Vec::new();
            for theme in themes() {
                (rig.style.scheme, rig.world, rig.style.plain_floors) = theme;
                let shapes = spread.draw(&mut rig);
                if measured.contains(&shapes) {
                    continue;
                }
                for (index, &(place, _)) in spread.things.iter().enumerate() {
                    let cell = cell_at(&rig, place);
                    let thing = gained(&shapes, cell);
                    let floor = floor_under(&thing, &shapes, cell.scaled(1.1));
                    if rims[index].0 != thing {
                        let hits = hits(&thing, cell);
                        rims[index] = (thing, hits);
                    }
                    // A thing that fills its cell ends over the gap between cells. It must stand
                    // out from that, and from the floor further in.
                    let reach = 0.4 * cell.size();
                    let inside = |at: Vec2| at.clamp(cell.centre() - reach, cell.centre() + reach);
                    let floor = |at| [at, inside(at)].map(|it| floor.on(Color::BLACK, it));
                    let ratio = ratio(&rims[index].1, floor);
                    if ratio < least[index].0 {
                        least[index] = (ratio, Some(theme));
                    }
                }
                measured.push(shapes);
            }
            for ((_, name), (ratio, theme)) in spread.things.iter().zip(least) {
                worst.push((
                    ratio,
                    format!("{ratio:.2} {name} {set:?} {:?}", theme.unwrap()),
                ));
            }
        }
    }
    worst.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = worst.len();
    println!("the worst of {count}: {}", worst[0].1);
    worst.retain(|it| it.0 < LEAST_RATIO);
    let lines = Vec::from_iter(worst.into_iter().map(|it| it.1));
    assert!(
        lines.is_empty(),
        "{} of {count}:\n{}",
        lines.len(),
        lines.join("\n")
    );
}

#[test]
fn match3s_items_stand_out_from_bare_cells_streams_and_treasure() {
    let others = [[">"; 2], ["j>"; 2], ["st1x2", ""]].map(|it| match3_items(it, false));
    let bare = [false, true].map(|is_reversed| match3_items([""; 2], is_reversed));
    assert_all_stand_out(bare.into_iter().chain(others));
}

#[test]
fn match3s_items_stand_out_from_jelly_sand_and_jam() {
    assert_all_stand_out(["j", "jj", "s", "ss", "m"].map(|it| match3_items([it; 2], false)));
}

#[test]
fn links_tiles_and_obstacles_stand_out() {
    assert_all_stand_out([link()]);
}

#[test]
fn the_tiles_and_obstacles_of_2048_stand_out_even_on_a_flag() {
    let on_a_flag = |rank: u32| {
        let mut cells = on_nothing(["."; 16]);
        cells[0] = ["2".into(), "2".into()];
        cells[10][1] = (1 << rank).to_string();
        Spread::new("2048", ["goals=place:131072@c3 moves=5"; 2], 4, &cells)
    };
    assert_all_stand_out((1..=16).map(on_a_flag).chain([twenty48()]));
}

#[test]
fn blocks_stand_out_from_their_cells_and_gems_from_their_blocks() {
    assert_all_stand_out(["tray=x+x+x", "tray=x+x+x boxes=on"].map(blocks));
}

/// A burrow hangs over the scenery, and a treasure over several cells and their fruit.
#[test]
fn burrows_and_buried_treasure_stand_out_from_anything() {
    let mut buried = vec![[".ss".to_string(), ".ss".to_string()]; 32];
    buried[0][1] += "t2x2";
    buried[4][1] += "t1x2";
    for (mut spread, reach) in [(burrows(), [1.0, 2.2]), (match3(buried), [2.0, 2.0])] {
        let mut rig = spread.rig();
        let shapes = spread.draw(&mut rig);
        for (place, name) in &spread.things {
            let cell = cell_at(&rig, *place);
            let mut window = Rect::around(cell.centre(), cell.size() * Vec2::from(reach));
            if name.contains('t') {
                window = window.moved(cell.size() / 2.0);
            }
            let mut thing = gained(&shapes, window);
            thing.retain(|it| it.rect.size().max_element() < 1.1 * cell.w);
            let bounds = thing.iter().map(|it| it.rect).reduce(Rect::union);
            let bounds = bounds.unwrap_or_else(|| panic!("nothing shows of {name}"));
            let hits = hits(&thing, Rect::square(bounds.centre(), cell.w));
            for percent in 5..=105 {
                let ratio = ratio(&hits, |_| [percent as f32 / 100.0; 2]);
                assert!(ratio >= LEAST_RATIO, "{name}: {ratio} on {percent}");
            }
        }
    }
}

/// What is left of a cell for someone who sees no colour, and no more of lightness than its edges.
struct Sketch {
    words: Vec<String>,
    sharp: Vec<usize>,
    is_near_edge: Vec<bool>,
}

impl Sketch {
    fn of(shapes: &[Shape], window: Rect) -> Self {
        let paint = Paint::of(shapes, window);
        let points = window.grid(SIDE, SIDE, 0.0);
        let seen = Vec::from_iter(points.map(|it| paint.on(Color::BLACK, it.centre())));
        let words = rig::texts(shapes).into_iter();
        let words = words.filter(|it| window.contains(it.1.rect.centre()));
        let mut sketch = Self {
            words: words.map(|it| it.0.into()).collect(),
            sharp: Vec::new(),
            is_near_edge: vec![false; SIDE * SIDE],
        };
        for at in (1..SIDE - 1).flat_map(|y| (1..SIDE - 1).map(move |x| y * SIDE + x)) {
            let step = contrast(seen[at], seen[at + 1]).max(contrast(seen[at], seen[at + SIDE]));
            if step >= SHARP {
                sketch.sharp.push(at);
            }
            if step >= FAINT {
                for row in [at - SIDE, at, at + SIDE] {
                    sketch.is_near_edge[row - 1..=row + 1].fill(true);
                }
            }
        }
        sketch
    }

    fn differs_from(&self, other: &Self) -> bool {
        let own = |a: &Self, b: &Self| a.sharp.iter().filter(|&&at| !b.is_near_edge[at]).count();
        self.words != other.words || own(self, other) + own(other, self) >= SIDE / 2
    }
}

/// Returns the pairs of things that differ by colour alone, among those whose names are `wanted`.
/// It looks `down` cells below each one's cell.
fn lookalikes(mut spread: Spread, down: f32, wanted: fn(&str) -> bool) -> Vec<String> {
    let mut rig = spread.rig();
    let mut found = Vec::new();
    for set in tile_sets(&rig) {
        for scheme in [Scheme::Light, Scheme::Black, Scheme::HighContrast] {
            for is_plain in [false, true] {
                (rig.style.tile_set, rig.style.scheme) = (set, scheme);
                rig.style.plain_floors = is_plain;
                let [_, shapes] = spread.draw(&mut rig);
                let mut seen: Vec<(&str, Sketch)> = Vec::new();
                for (place, name) in &spread.things {
                    if !wanted(name) || seen.iter().any(|it| it.0 == name) {
                        continue;
                    }
                    let cell = cell_at(&rig, *place);
                    let sketch = Sketch::of(&shapes, cell.moved(Vec2::Y * down * cell.h));
                    for (other, _) in seen.iter().filter(|it| !it.1.differs_from(&sketch)) {
                        found.push(format!("{other} {name} {set:?} {scheme:?} {is_plain}"));
                    }
                    seen.push((name, sketch));
                }
            }
        }
    }
    found
}

#[test]
fn no_two_things_on_a_board_differ_by_colour_alone() {
    // Floors are seen as they are in play, with a large fruit in the way.
    let floors = "6,.,6j,.,6jj,.,6s,./.,6ss,.,6m,.,.,.,./.,.,.,.,.,.,.,./.,.,.,.,.>,.>,6>,.>";
    let floors = on_nothing(floors.split([',', '/']));
    let found = [
        lookalikes(match3_items([""; 2], false), 0.0, |_| true),
        lookalikes(match3(floors), 0.0, |it| it.starts_with('6')),
        lookalikes(burrows(), 0.5, |it| it.contains('i')),
        lookalikes(burrows(), -0.5, |it| it.contains('o')),
        lookalikes(link(), 0.0, |_| true),
        lookalikes(twenty48(), 0.0, |_| true),
        lookalikes(blocks("tray=x+x+x"), 0.0, |it| it.starts_with('4')),
    ];
    assert_eq!(found.concat(), [""; 0]);
}

/// Their colours mean nothing, so they may be alike. Here they show that the method can tell.
#[test]
fn plain_blocks_do_differ_by_colour_alone() {
    let found = lookalikes(blocks("tray=x+x+x"), 0.0, |it| it.len() == 1);
    let plain = found.iter().filter(|it| it.ends_with("None Light false"));
    assert_eq!(plain.count(), 9 * 8 / 2);
}
