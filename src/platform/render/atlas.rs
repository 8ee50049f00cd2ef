//! The pictures of `assets/atlas.png`, kept as one palette index a pixel.
//!
//! They go to the GPU one by one, at about the size shown. The whole atlas with mipmaps would take 175 ms and 40 MB
//! under software GL.

use std::collections::HashMap;

/// A picture's square in the atlas.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Picture {
    x: usize,
    y: usize,
    pub side: usize,
}

pub struct Atlas {
    pictures: HashMap<&'static str, Picture>,
    width: usize,
    indices: Vec<u8>,
    /// Premultiplied, so that shrinking leaves no dark fringes.
    palette: Vec<[u32; 4]>,
}

impl Default for Atlas {
    fn default() -> Self {
        let picture = |line: &'static str| {
            let (name, numbers) = line.split_once(' ')?;
            let mut numbers = numbers.split(' ').map(|number| number.trim().parse().ok());
            Some((name, Picture { x: numbers.next()??, y: numbers.next()??, side: numbers.next()?? }))
        };
        let (indices, info) = decode(include_bytes!("../../../assets/atlas.png"));
        let alphas = info.trns.iter().flat_map(|alphas| alphas.iter()).chain(std::iter::repeat(&u8::MAX));
        let colours = info.palette.iter().flat_map(|palette| palette.chunks(3));
        let premultiply = |(colour, &alpha): (&[u8], &u8)| {
            [colour[0], colour[1], colour[2], u8::MAX].map(|channel| u32::from(channel) * u32::from(alpha) / 255)
        };
        Self {
            pictures: include_str!("../../../assets/atlas.txt").lines().filter_map(picture).collect(),
            width: info.width as usize,
            indices,
            palette: colours.zip(alphas).map(premultiply).collect(),
        }
    }
}

impl Atlas {
    pub fn find(&self, name: &str) -> Option<Picture> {
        self.pictures.get(name).copied()
    }

    /// RGBA pixels, each the mean of a square of `step` by `step`.
    pub fn shrunk(&self, Picture { x, y, side }: Picture, step: usize) -> Vec<u8> {
        let small = side / step;
        let mut sums = vec![[0; 4]; small * small];
        for (row, indices) in self.indices.chunks(self.width).skip(y).take(small * step).enumerate() {
            for (sum, indices) in sums[row / step * small..][..small].iter_mut().zip(indices[x..].chunks(step)) {
                for &index in indices {
                    sum.iter_mut().zip(self.palette[usize::from(index)]).for_each(|(sum, channel)| *sum += channel);
                }
            }
        }
        sums.into_iter().flatten().map(|sum| (sum / (step * step) as u32) as u8).collect()
    }
}

/// The samples of a PNG that is built in, in the file's own colour type.
pub fn decode(png: &'static [u8]) -> (Vec<u8>, png::Info<'static>) {
    let read = || {
        let mut reader = png::Decoder::new(png).read_info()?;
        let mut samples = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut samples)?;
        Ok::<_, png::DecodingError>((samples, reader.info().clone()))
    };
    read().expect("the pictures built in are valid")
}
