//! Large assets that the game can play without: everything in `assets/bundles`, and the translations.
//!
//! A desktop has them built in. Android reads them from the APK and the web page fetches them, so there a bundle may
//! come late or never. Ask in every frame that would draw it, and draw something plainer while the answer is `None`.
//! Its arrival wakes a frame.

use super::stock::BundleFile;
use super::World;

/// One file, `KIND/NAME.EXTENSION`, or all the files of one folder, `KIND/NAME/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bundle {
    /// In `fonts`, by a language's tag: the glyphs that Nunito lacks for Home and a game's screen.
    Font(&'static str),
    /// In `late-fonts`, likewise: those for the language's other strings.
    LateFont(&'static str),
    /// In `pictures`, by name: the full size of one whose thumbnail is built in.
    Picture(&'static str),
    /// In `scenery`, by the world's name.
    Scenery(World),
    /// A translation in `assets/strings`, by its tag. Only the web page lacks these at first.
    Strings(&'static str),
    /// In `tiles`, by the name of a set of pictures.
    Tiles(&'static str),
}

impl Bundle {
    /// Whether the game has such a bundle at all. This loads nothing.
    pub fn exists(self) -> bool {
        self.files().next().is_some()
    }

    /// Whether all of it can be read now. What cannot is sent for.
    pub fn is_here(self) -> bool {
        let missing = self.files().filter(|file| file.bytes().is_none()).count();
        self.exists() && missing == 0
    }

    /// Whether the game has such a bundle, but cannot read all of it yet. That is then sent for.
    pub fn is_late(self) -> bool {
        self.exists() && !self.is_here()
    }

    /// The contents of a bundle that is one file.
    pub fn bytes(self) -> Option<&'static [u8]> {
        self.files().next()?.bytes()
    }

    /// One file of a folder, by a name such as `jewels-1.png`. Ask [`Bundle::is_here`] first, so as not to show a part.
    pub fn file(self, name: &str) -> Option<&'static [u8]> {
        let is_named = |file: &&BundleFile| file.path.rsplit('/').next() == Some(name);
        self.files().find(is_named)?.bytes()
    }

    fn files(self) -> impl Iterator<Item = &'static BundleFile> {
        let place = match self {
            Self::Font(tag) => ("fonts", tag),
            Self::LateFont(tag) => ("late-fonts", tag),
            Self::Picture(name) => ("pictures", name),
            Self::Scenery(world) => ("scenery", world.name()),
            Self::Strings(tag) => ("strings", tag),
            Self::Tiles(set) => ("tiles", set),
        };
        BundleFile::ALL
            .iter()
            .filter(move |file| (file.kind, file.bundle) == place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_can_be_had_through_a_bundle() {
        for file in BundleFile::ALL {
            let kinds = [
                Bundle::Font,
                Bundle::LateFont,
                Bundle::Picture,
                Bundle::Strings,
                Bundle::Tiles,
            ];
            let mut bundles = Vec::from(kinds.map(|kind| kind(file.bundle)));
            bundles.extend(World::ALL.map(Bundle::Scenery));
            let name = file.path.rsplit('/').next().unwrap();
            let is_had = bundles.iter().any(|bundle| bundle.file(name).is_some());
            assert!(is_had, "no Bundle has {}", file.path);
        }
    }
}
