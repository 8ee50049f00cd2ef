//! Finds and decodes the pictures of `assets/pictures`, and those of the tile sets.
//!
//! Most files in `assets/pictures` are thumbnails, which stand in until a bundle brings the full
//! size.
//!
//! A picture is decoded when it is first shown, and goes to the GPU at about the size that it is
//! shown at. One texture of them all, with mipmaps, would take 200 ms and 40 MB under software GL.

use crate::content::Bundle;
use crate::ui::TileSet;

/// The name and PNG bytes of each built-in picture, sorted by name.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// The range of bytes in a PNG file's header that holds the image's width.
const WIDTH_BYTES: std::ops::Range<usize> = 16..20;

/// The image that a sprite is drawn from, held as a square PNG that is not yet decoded.
#[derive(Clone, Copy)]
pub struct Picture {
    png: &'static [u8],
    /// Whether this is a thumbnail, which stands in for a sharper picture that is on its way.
    pub is_thumbnail: bool,
}

impl Picture {
    /// Finds a sprite's picture by its name. A thumbnail stands in until the full size has arrived.
    /// Returns `None` if there is no such picture, or for a tile or badge that has not arrived.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(index) = FILES.binary_search_by_key(&name, |file| file.0) {
            let (name, png) = FILES[index];
            let bundle = Bundle::Picture(name);
            let is_thumbnail = bundle.exists();
            let built_in = Self { png, is_thumbnail };
            return Some(bundle.bytes().map_or(built_in, Self::full));
        }
        if name.starts_with("badge-") {
            return Bundle::Badges.file(&format!("{name}.png")).map(Self::full);
        }
        let (set, _) = name.rsplit_once('-')?;
        let bundle = Bundle::Tiles(TileSet::named(set)?.name());
        bundle.file(&format!("{name}.png")).map(Self::full)
    }

    fn full(png: &'static [u8]) -> Self {
        Self {
            png,
            is_thumbnail: false,
        }
    }

    /// Returns the picture's side in pixels. It reads the PNG's header, and decodes nothing.
    pub fn side(self) -> usize {
        let width = self.png[WIDTH_BYTES].try_into().unwrap_or_default();
        u32::from_be_bytes(width) as usize
    }

    /// Decodes the picture, and returns the RGBA pixels of a copy in which each is the mean of a
    /// square of `step` by `step` pixels. Their alpha is premultiplied, because edges would darken
    /// otherwise.
    pub fn shrunk(self, step: usize) -> Vec<u8> {
        let pixels = decode(self.png);
        let small = self.side() / step;
        let mut sums = vec![[0; 4]; small * small];
        let rows = pixels.chunks(4 * self.side()).take(small * step);
        for (y, row) in rows.enumerate() {
            let line = &mut sums[y / step * small..][..small];
            for (sum, pixels) in line.iter_mut().zip(row.chunks(4 * step)) {
                add_premultiplied(sum, pixels);
            }
        }
        let mean = |sum: &u32| (sum / (255 * step * step) as u32) as u8;
        sums.as_flattened().iter().map(mean).collect()
    }
}

fn add_premultiplied(sum: &mut [u32; 4], pixels: &[u8]) {
    for &[red, green, blue, alpha] in pixels.as_chunks().0 {
        for (sum, channel) in sum.iter_mut().zip([red, green, blue, u8::MAX]) {
            *sum += u32::from(channel) * u32::from(alpha);
        }
    }
}

/// Decodes one of the game's own PNGs into RGBA pixels. It panics if the PNG is damaged.
pub(crate) fn decode(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::ALPHA);
    let pixels = decoder.read_info().and_then(|mut reader| {
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).map(|_| pixels)
    });
    // Leaving the error out spares the web page the code that would print it.
    pixels.unwrap_or_else(|_| panic!("a test decodes every picture"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_picture_decodes_and_gives_way_to_its_bundle() {
        for &(name, png) in FILES {
            let built_in = Picture::full(png);
            assert_eq!(built_in.shrunk(1).len(), 4 * built_in.side().pow(2));
            let is_replaced = Picture::named(name).unwrap().side() > built_in.side();
            assert_eq!(is_replaced, Bundle::Picture(name).exists(), "{name}");
        }
    }
}
