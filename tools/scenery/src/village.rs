//! Cuts `village.svg` into its bare ground and its pieces.

use crate::file;
use crate::palette::Palette;
use crate::svg::{self, Layer, Sheet};
use anyhow::{ensure, Context, Result};

const PIECES: usize = 12;
/// The left, top, right and bottom of what every window shows, with a little slack for shadows.
const CORE: [f32; 4] = [830.0, 370.0, 1570.0, 950.0];
/// The side of the view box to which each piece is scaled, as a prop has it.
const SIDE: f32 = 100.0;

pub struct Village {
    /// The ground, and then the pieces in the order in which they are built.
    pub drawings: Vec<Vec<u8>>,
    /// A line for each piece, from back to front: its number, its kind, its name, and the centre
    /// and the width and height of its bounds.
    pub table: Vec<String>,
}

pub fn convert(text: &str, palette: &Palette) -> Result<Village> {
    let is_piece = |id: &str| id.starts_with("piece-") || id.starts_with("animal-");
    let (ground, groups) = svg::read_apart(text, Sheet::BACKDROP, palette, is_piece)?;
    let (mut pieces, mut table) = (Vec::new(), Vec::new());
    for (id, mut layers) in groups {
        let [kind, number, name] = id.splitn(3, '-').collect::<Vec<_>>()[..] else {
            anyhow::bail!("`{id}` is not of the form piece-1-name");
        };
        let [left, top, right, bottom] = bounds(&layers);
        let is_inside = left >= CORE[0] && top >= CORE[1] && right <= CORE[2] && bottom <= CORE[3];
        ensure!(
            is_inside,
            "`{id}` spans {left}, {top} to {right}, {bottom}, beyond the core"
        );
        let centre = [(left + right) / 2.0, (top + bottom) / 2.0].map(f32::round);
        let [width, height] = [right - left, bottom - top].map(|length| length.ceil() + 4.0);
        fit(&mut layers, centre, width.max(height));
        let order: usize = number.parse().with_context(|| id.clone())?;
        pieces.push((order, file::drawing(&layers, Sheet::PROP.step)?));
        let [x, y] = centre;
        table.push(format!("{number} {kind} {name} {x} {y} {width} {height}"));
    }
    pieces.sort();
    let is_complete = pieces.iter().map(|piece| piece.0).eq(1..=PIECES);
    ensure!(is_complete, "the pieces must be numbered 1 to {PIECES}");
    let mut drawings = vec![file::drawing(&ground, Sheet::BACKDROP.step)?];
    drawings.extend(pieces.into_iter().map(|piece| piece.1));
    Ok(Village { drawings, table })
}

fn bounds(layers: &[Layer]) -> [f32; 4] {
    let points = layers
        .iter()
        .flat_map(|it| &it.region.0)
        .flatten()
        .flatten();
    let nothing = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
    points.fold(nothing, |[left, top, right, bottom], &[x, y]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

/// Moves and scales the square of this centre and side to the view box, gradients included.
fn fit(layers: &mut [Layer], centre: [f32; 2], side: f32) {
    let [left, top] = centre.map(|middle| middle - side / 2.0);
    let scale = SIDE / side;
    for layer in layers {
        for [x, y] in layer.region.0.iter_mut().flatten().flatten() {
            (*x, *y) = ((*x - left) * scale, (*y - top) * scale);
        }
        let [across, down, start] = layer.paint.along;
        layer.paint.along = [
            across / scale,
            down / scale,
            start + across * left + down * top,
        ];
    }
}
