//! The interface's colours, worked out from the player's scheme and a game's tint or a world's
//! palette.

use super::{Color, Palette};
use crate::content::Light;

/// The background of a world's pages by day. `WARM_WHITE` is for their cards and tiles, and `SAND`
/// for the lips of those.
const CREAM: Color = Color::hex(0xfff3df);
const WARM_WHITE: Color = Color::hex(0xfffdf7);
const SAND: Color = Color::hex(0xe3d5bb);
/// The colour that is mixed with that of the tray under a world's boards, to colour the world's
/// pages at dusk. The mixture is lightened with `MOONLIGHT` for the cards.
const TWILIGHT: Color = Color::hex(0x221c3d);
const MOONLIGHT: Color = Color::hex(0xb9b0ff);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    #[default]
    Light,
    Dark,
    /// The dark scheme on true black and without scenery, which saves power on OLED screens.
    Black,
    HighContrast,
}

impl Scheme {
    /// Whether pale ink is written on dark paper.
    pub fn is_dark(self) -> bool {
        self.light() == Light::Dusk
    }

    /// Returns the time of day at which worlds are drawn in this scheme.
    pub fn light(self) -> Light {
        match self {
            Self::Dark | Self::Black => Light::Dusk,
            Self::Light | Self::HighContrast => Light::Day,
        }
    }
}

/// A game's own background and accent colours, as they are in the light scheme. Its theme in every
/// scheme is worked out from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub background: Color,
    pub accent: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub scheme: Scheme,
    pub background: Color,
    /// The colour of cards and buttons.
    pub surface: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub accent: Color,
    pub on_accent: Color,
    /// The colour of the tray under a board's cells.
    pub board: Color,
    pub empty_cell: Color,
    /// The colour of the tiles on which faces and fruit are drawn. It is light in every scheme,
    /// because the art is drawn for a light background.
    pub tile: Color,
    /// The colour that shades the lower edge of a white raised button or tile.
    pub lip: Color,
}

impl Theme {
    pub fn new(scheme: Scheme, Tint { background, accent }: Tint) -> Self {
        let night = Color::hex(0x191526).mix(accent, 0.1);
        let light = Self {
            scheme,
            background,
            surface: Color::WHITE,
            ink: Color::INK,
            soft_ink: Color::hex(0x5f567c),
            accent: accent.mix(Color::BLACK, 0.08),
            on_accent: Color::WHITE,
            board: background.mix(accent, 0.19),
            empty_cell: background.mix(accent, 0.06),
            tile: Color::WHITE,
            lip: background.mix(accent, 0.19),
        };
        match scheme {
            Scheme::Light => light,
            Scheme::Dark | Scheme::Black => Self {
                background: night,
                surface: night.mix(Color::WHITE, 0.11),
                ink: Color::hex(0xf4f0fc),
                soft_ink: Color::hex(0xc3bbd9),
                accent: accent.mix(Color::WHITE, 0.56),
                on_accent: Color::hex(0x191526),
                board: night.mix(Color::BLACK, 0.4),
                empty_cell: night.mix(Color::WHITE, 0.08),
                tile: background.mix(night, 0.07),
                lip: night.mix(Color::BLACK, 0.4),
                scheme,
            },
            Scheme::HighContrast => Self {
                background: Color::WHITE,
                ink: Color::BLACK,
                soft_ink: Color::BLACK,
                accent: accent.mix(Color::BLACK, 0.45),
                board: Color::hex(0x26222e),
                empty_cell: Color::hex(0xf2f2f2),
                lip: Color::hex(0x26222e),
                ..light
            },
        }
    }

    /// Makes the theme that is used in a world. `palette` must be the world's palette for this
    /// scheme: `Palette::of(world, scheme.light())`.
    ///
    /// `board` is the world's dark well and `empty_cell` is its cell, even by day, so `ink` may not
    /// be legible on them. Cards are warm white by day, and deep blue at dusk. `background` is for
    /// pages without scenery. The high-contrast scheme takes only the accent from the palette.
    pub fn of_world(scheme: Scheme, palette: Palette) -> Self {
        let tint = Tint {
            background: CREAM,
            accent: palette.accent,
        };
        let plain = Self::new(scheme, tint);
        let in_world = Self {
            board: palette.well,
            empty_cell: palette.cell,
            ..plain
        };
        let dusk = TWILIGHT.mix(palette.well, 0.35);
        match scheme {
            Scheme::Light => Self {
                surface: WARM_WHITE,
                tile: WARM_WHITE,
                lip: SAND,
                ..in_world
            },
            Scheme::Dark => Self {
                background: dusk.mix(Color::BLACK, 0.2),
                surface: dusk.mix(MOONLIGHT, 0.14),
                tile: WARM_WHITE.mix(dusk, 0.06),
                lip: SAND.mix(dusk, 0.3),
                ..in_world
            },
            Scheme::Black => Self {
                background: Color::BLACK,
                surface: Color::hex(0x1c1b22),
                board: Color::hex(0x0e0d12),
                empty_cell: Color::hex(0x201f28),
                tile: WARM_WHITE.mix(Color::BLACK, 0.08),
                lip: SAND.mix(Color::BLACK, 0.4),
                ..plain
            },
            Scheme::HighContrast => plain,
        }
    }
}
