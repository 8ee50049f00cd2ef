use super::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

/// A game's own colours, as they are in the light scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub background: Color,
    pub accent: Color,
}

impl Tint {
    pub const HOME: Self = Self {
        background: Color::hex(0xfaf6ef),
        accent: Color::hex(0x574394),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub scheme: Scheme,
    pub background: Color,
    /// Cards and buttons.
    pub surface: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub accent: Color,
    pub on_accent: Color,
    /// The tray under a board's cells.
    pub board: Color,
    pub empty_cell: Color,
    /// What faces and fruit are drawn on. It stays light, since the art is drawn for that.
    pub tile: Color,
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
        };
        match scheme {
            Scheme::Light => light,
            Scheme::Dark => Self {
                background: night,
                surface: night.mix(Color::WHITE, 0.11),
                ink: Color::hex(0xf4f0fc),
                soft_ink: Color::hex(0xc3bbd9),
                accent: accent.mix(Color::WHITE, 0.56),
                on_accent: Color::hex(0x191526),
                board: night.mix(Color::BLACK, 0.4),
                empty_cell: night.mix(Color::WHITE, 0.08),
                tile: background.mix(night, 0.07),
                scheme,
            },
            Scheme::HighContrast => Self {
                background: Color::WHITE,
                ink: Color::BLACK,
                soft_ink: Color::BLACK,
                accent: accent.mix(Color::BLACK, 0.45),
                board: Color::hex(0x26222e),
                empty_cell: Color::hex(0xf2f2f2),
                ..light
            },
        }
    }
}
