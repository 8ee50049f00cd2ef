//! What the store relies on in every kind of storage.

use quadrille::testing::platform::folder::Folder;
use quadrille::testing::store::{Memory, Storage};

/// The other tests use memory in place of a folder, so the two must keep the same promises.
#[test]
fn a_write_names_how_the_file_ends() {
    let folder = tempfile::tempdir().unwrap();
    assert_writes_are_guarded(&mut Memory::default());
    assert_writes_are_guarded(&mut Folder::new(folder.path().into()));
}

fn assert_writes_are_guarded(storage: &mut dyn Storage) {
    let writes = [
        storage.replace("a", Some(b"x"), b"no file to replace"),
        storage.replace("a", None, b"one"),
        storage.replace("a", None, b"it exists"),
        storage.replace("a", Some(b"two"), b"it ends otherwise"),
        storage.append("a", b"two", b"it ends otherwise"),
        storage.append("a", b"ne", b" two"),
    ];
    assert_eq!(
        writes.map(Result::unwrap),
        [false, true, false, false, false, true]
    );
    assert_eq!(storage.read("a").unwrap().unwrap(), b"one two");
    assert_eq!(
        [b"one", b"two"].map(|ending| storage.remove("a", ending).unwrap()),
        [false, true]
    );
    assert!(storage.list().unwrap().iter().all(|(name, _)| name != "a"));
}
