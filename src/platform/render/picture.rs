//! The pictures of `assets/pictures`, and those of the tile sets, which come in bundles.
//!
//! Each is decoded when it is first shown, and goes to the GPU at about that size. One texture of them all, with
//! mipmaps, would take 200 ms and 40 MB under software GL.

use crate::content::Bundle;
use crate::ui::TileSet;
use std::sync::{LazyLock, OnceLock};

/// By name, in order.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// By name, in order.
static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let mut tiles = Vec::new();
    for set in TileSet::ALL {
        for &name in set.sprites() {
            let png = OnceLock::new();
            tiles.push(Tile { name, set, png });
        }
    }
    tiles.sort_by_key(|tile| tile.name);
    tiles
});

struct Tile {
    name: &'static str,
    set: TileSet,
    /// Kept once it is found, since a board asks for hundreds in a frame.
    png: OnceLock<&'static [u8]>,
}

impl Tile {
    fn png(&self) -> Option<&'static [u8]> {
        if let Some(png) = self.png.get() {
            return Some(png);
        }
        let file = format!("{}.png", self.name);
        let png = Bundle::Tiles(self.set.name()).file(&file)?;
        Some(self.png.get_or_init(|| png))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Picture(Source);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    File(usize),
    Tile(usize),
}

impl Picture {
    /// `None` also for a tile whose bundle has not come.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(index) = FILES.binary_search_by_key(&name, |file| file.0) {
            return Some(Self(Source::File(index)));
        }
        let index = TILES.binary_search_by_key(&name, |tile| tile.name).ok()?;
        TILES[index].png()?;
        Some(Self(Source::Tile(index)))
    }

    fn png(self) -> &'static [u8] {
        match self.0 {
            Source::File(index) => FILES[index].1,
            Source::Tile(index) => TILES[index].png().expect("it was there to be named"),
        }
    }

    /// Pictures are square. A PNG has its width at a fixed place, so this decodes nothing.
    pub fn side(self) -> usize {
        self.png()[16..20]
            .iter()
            .fold(0, |side, &byte| side << 8 | usize::from(byte))
    }

    /// RGBA pixels, each the mean of a square of `step` by `step`. They are premultiplied, or edges would darken.
    pub fn shrunk(self, step: usize) -> Vec<u8> {
        let (pixels, small) = (decode(self.png()), self.side() / step);
        let mut sums = vec![[0; 4]; small * small];
        for (y, row) in pixels
            .chunks(4 * self.side())
            .take(small * step)
            .enumerate()
        {
            for (sum, pixels) in sums[y / step * small..][..small]
                .iter_mut()
                .zip(row.chunks(4 * step))
            {
                for &[red, green, blue, alpha] in pixels.as_chunks().0 {
                    for (sum, channel) in sum.iter_mut().zip([red, green, blue, u8::MAX]) {
                        *sum += u32::from(channel) * u32::from(alpha);
                    }
                }
            }
        }
        sums.as_flattened()
            .iter()
            .map(|sum| (sum / (255 * step * step) as u32) as u8)
            .collect()
    }
}

/// The RGBA pixels of a PNG that is built in.
pub fn decode(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::ALPHA);
    let pixels = decoder.read_info().and_then(|mut reader| {
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).map(|_| pixels)
    });
    pixels.expect("a test decodes every picture")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_of_every_set_has_a_picture() {
        for set in TileSet::ALL {
            assert!(set.is_here());
            for name in set.sprites() {
                let picture = Picture::named(name).unwrap_or_else(|| panic!("no {name}"));
                assert!(picture.shrunk(4).iter().any(|&byte| byte > 0), "{name}");
            }
        }
    }
}
