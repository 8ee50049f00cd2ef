//! Feeds one parser, named by `PARSER`. `tools/fuzz` builds this with libFuzzer.
//!
//! Built as usual, it replays inputs: `PARSER=codes cargo run --example fuzz -- FILE...`
#![cfg_attr(fuzzing, no_main)]

#[path = "../../../tests/suite/store/forge.rs"]
mod forge;
mod parsers;
#[path = "../../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;

fn feed(bytes: &[u8]) {
    match std::env::var("PARSER").as_deref() {
        Ok("commands") => parsers::commands(bytes),
        Ok("boards") => parsers::boards(bytes),
        Ok("levels") => parsers::levels(bytes),
        Ok("saves") => parsers::saves(bytes),
        Ok("codes") => parsers::codes(bytes),
        Ok("backups") => parsers::backups(bytes),
        _ => panic!("set PARSER to commands, boards, levels, saves, codes or backups"),
    }
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| feed(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::env::args_os()
        .skip(1)
        .try_for_each(|path| std::fs::read(path).map(|bytes| feed(&bytes)))
}
