//! The pictures of `assets/pictures`.
//!
//! Each is decoded when it is first shown, and goes to the GPU at about that size. One texture of them all, with
//! mipmaps, would take 200 ms and 40 MB under software GL.

/// By name, in order.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Picture(usize);

impl Picture {
    pub fn named(name: &str) -> Option<Self> {
        FILES
            .binary_search_by_key(&name, |file| file.0)
            .ok()
            .map(Self)
    }

    /// Pictures are square. A PNG has its width at a fixed place, so this decodes nothing.
    pub fn side(self) -> usize {
        FILES[self.0].1[16..20]
            .iter()
            .fold(0, |side, &byte| side << 8 | usize::from(byte))
    }

    /// RGBA pixels, each the mean of a square of `step` by `step`. They are premultiplied, or edges would darken.
    pub fn shrunk(self, step: usize) -> Vec<u8> {
        let (pixels, small) = (decode(FILES[self.0].1), self.side() / step);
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
