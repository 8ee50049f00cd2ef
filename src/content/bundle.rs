//! Bundles, which are the large assets that the game can play without: everything in
//! `assets/bundles`, and the translations.
//!
//! A desktop build has them built in. Android reads them from the APK and the web page fetches
//! them, so on those platforms a bundle may come late or never. Ask for a bundle in every frame
//! that would draw it, and draw something plainer while the answer is `None`. The arrival of a
//! bundle causes a new frame.

use super::stock::BundleFile;
use super::World;

/// The name of a bundle, a large asset that the game can play without and that may arrive late. It
/// is either one file, `KIND/NAME.EXTENSION`, or all the files of one folder, `KIND/NAME/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bundle {
    /// The achievements' badges, in `pictures/badges`. They have no thumbnails.
    Badges,
    /// A language's font in `fonts`, named by the language's tag. It has the glyphs that Nunito
    /// lacks, or only those of the first frame if the language has a late font.
    Font(&'static str),
    /// The whole of a large font, in `late-fonts`, named by the language's tag.
    LateFont(&'static str),
    /// The strings of a translation that the first frame does not need.
    LateStrings(&'static str),
    /// A full-size picture in `pictures`, given by name. Only its thumbnail is built in.
    Picture(&'static str),
    /// A world's drawings in `scenery`, in a file that is named after the world.
    Scenery(World),
    /// The strings of a translation that Home and a game's screen need, named by the language's tag.
    /// Only the web page has to fetch translations, and so may lack one at first.
    Strings(&'static str),
    /// The pictures of a tile set in `tiles`, given by the set's name.
    Tiles(&'static str),
}

impl Bundle {
    /// Whether this bundle is among the game's assets at all, whether or not it has arrived. This
    /// loads nothing.
    pub fn exists(self) -> bool {
        self.files().next().is_some()
    }

    /// Whether the bundle exists and all of its files can be read now. It also asks the host, the
    /// web page or Android, for any file that is missing.
    pub fn is_here(self) -> bool {
        let missing = self.files().filter(|file| file.bytes().is_none()).count();
        self.exists() && missing == 0
    }

    /// Whether the bundle exists, but cannot all be read yet. It also asks the host, the web page
    /// or Android, for the missing files.
    pub fn is_late(self) -> bool {
        self.exists() && !self.is_here()
    }

    /// Returns the contents of a bundle that is one file, or `None` if it does not exist or has not
    /// arrived. A missing file is requested from the web page or Android.
    pub fn bytes(self) -> Option<&'static [u8]> {
        self.files().next()?.bytes()
    }

    /// Returns one file of a bundle that is a folder, by a name such as `jewels-1.png`, or `None`
    /// if that file is missing. Ask [`Bundle::is_here`] first, so as not to show only part of a
    /// bundle.
    pub fn file(self, name: &str) -> Option<&'static [u8]> {
        let is_named = |file: &&BundleFile| file.path.rsplit('/').next() == Some(name);
        self.files().find(is_named)?.bytes()
    }

    fn files(self) -> impl Iterator<Item = &'static BundleFile> {
        let place = match self {
            Self::Badges => ("pictures", "badges"),
            Self::Font(tag) => ("fonts", tag),
            Self::LateFont(tag) => ("late-fonts", tag),
            Self::LateStrings(tag) => ("late-strings", tag),
            Self::Picture(name) => ("pictures", name),
            Self::Scenery(world) => ("scenery", world.name()),
            Self::Strings(tag) => ("strings", tag),
            Self::Tiles(set) => ("tiles", set),
        };
        // The build script has sorted the files, since every prop of every frame asks for its bundle.
        let first = BundleFile::ALL.partition_point(|file| (file.kind, file.bundle) < place);
        let files = BundleFile::ALL[first..].iter();
        files.take_while(move |file| (file.kind, file.bundle) == place)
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
                Bundle::LateStrings,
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
