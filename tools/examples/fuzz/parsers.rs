//! What must hold of any input. What a parser accepts is played on, since a fault may show only later.
//!
//! Checksums would turn away nearly every mutation, so inputs are tried both as they are and with sound ones.

use crate::forge;
use crate::player::{open_store, Player, NOW};
use quadrille::testing::app::Event;
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::making::Level;
use quadrille::testing::medley::board_of;
use quadrille::testing::rules::blocks::{read_pieces, Blocks};
use quadrille::testing::rules::{
    link::Link, match3::Match3, twenty48::Twenty48, Game, Rules, Ruleset, WrittenLevel,
};
use quadrille::testing::store::{code, Challenge, Ghost, Memory, Stats, Store};
use quadrille::testing::text::Interpreter;
use quadrille::testing::ui::{vec2, Key};

/// These search within a budget that takes seconds, whatever the input.
const SEARCHES: [&str; 4] = ["hint", "review", "solution", "make"];

fn play_on(mut game: Box<dyn Game>) {
    let (board, rulesets) = (board_of(&*game), catalog::rulesets());
    let ruleset = rulesets.iter().find(|it| it.name == game.name()).unwrap();
    if !board.moves().is_empty() {
        (catalog::find(board.name()).unwrap().coach)().advise(board);
    }
    for _ in 0..4 {
        let Some(&mv) = game.moves().first() else {
            break;
        };
        // Stones can leave no room for a shuffle.
        assert!(
            game.play(mv).is_ok() || board_of(&*game).move_text(mv) == "shuffle",
            "a listed move is refused"
        );
    }
    let copy = code::open(&code::of_game(&*game, ruleset), &rulesets)
        .expect("its own code opens")
        .game;
    assert_eq!(
        (copy.board(), copy.standing()),
        (game.board(), game.standing())
    );
}

pub fn commands(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    if SEARCHES.iter().any(|search| text.contains(search)) {
        return;
    }
    let mut output = Vec::new();
    Interpreter::new(open_store(&Memory::default(), 1), 1, 0)
        .run(bytes, &mut output, || NOW)
        .unwrap();
    for reply in String::from_utf8(output).unwrap().lines() {
        assert!(serde_json::from_str::<serde_json::Value>(reply).unwrap()["ok"].is_boolean());
    }
}

pub fn boards(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (board, keys) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    GAMES
        .iter()
        .filter_map(|kind| kind.ruleset.setup(board, keys, 1).ok())
        .for_each(play_on);
}

pub fn levels(bytes: &[u8]) {
    fn deal<G: Rules>(level: &WrittenLevel) {
        let dealing = level
            .spec(G::LEVEL_KEYS)
            .and_then(|spec| Ruleset::of::<G>().begin_level(&spec, 1));
        if let Err(fault) = dealing.and_then(|mut dealing| dealing.step()) {
            assert!(level
                .locate(G::NAME, &fault)
                .to_string()
                .starts_with("assets/levels/"));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    let _ = read_pieces(&text);
    // The window takes the same text as a file for the Workshop, and draws it.
    // That is slow, since the checker then plays the level, so only some files get so far.
    if Level::all_in(&text).is_ok() && crc32fast::hash(bytes).is_multiple_of(512) {
        let mut player = Player::new();
        player.send(&[Event::File(bytes.into())]);
        player.send(&[Event::Hidden]);
    }
    for level in WrittenLevel::all(&text).iter().take(2) {
        deal::<Link>(level);
        deal::<Match3>(level);
        // Without its solution, a puzzle is searched for one.
        if text.contains("solution=") && !text.contains('?') {
            deal::<Twenty48>(level);
            deal::<Blocks>(level);
        }
    }
}

/// The app must be able to show whatever the store has taken in. Starting it is slow, so only some stores are tried.
fn show(memory: &Memory) {
    if !memory
        .files
        .borrow()
        .values()
        .map(|file| crc32fast::hash(file))
        .fold(0, u32::wrapping_add)
        .is_multiple_of(16)
    {
        return;
    }
    let mut player = Player::on(memory.clone(), vec2(360.0, 640.0), Default::default());
    if player.app.game().is_some() {
        player.key(Key::Char('u'));
        player.key(Key::Char('y'));
    }
    for way in [
        ["tab.you", "title.history"],
        ["tab.you", "title.stats"],
        ["tab.you", "title.collection"],
        ["tab.daily", "title.calendar"],
    ] {
        while player.can_go_back() {
            player.key(Key::Back);
        }
        for key in way {
            let button = player.find(player.word(key)).expect("the screen has it");
            player.send(&[quadrille::testing::app::Event::Activate(button.id)]);
        }
    }
}

pub fn saves(bytes: &[u8]) {
    let name = match bytes.split(|&byte| byte == b' ').nth(1) {
        Some(b"profile") => "profile.txt",
        Some(b"index") => "index.txt",
        Some(b"tally") => "tally.txt",
        Some(b"games") => "games-0000.txt",
        Some(b"results") => "results-0000.txt",
        Some(b"game") => "game-0000000000000001.txt",
        _ => "save-0000000000000001.txt",
    };
    let text = String::from_utf8_lossy(bytes);
    let log: Vec<u8> = text.lines().flat_map(forge::journal).collect();
    let latest_key = |store: &Store| store.places().iter().next().map(|latest| latest.0);
    let latest = |store: &mut Store| Some(store.peek(latest_key(store)?)?.0);
    for file in [bytes.to_vec(), forge::journal(&text), log] {
        let memory = Memory::default();
        memory.files.borrow_mut().insert(name.into(), file.clone());
        let mut store = open_store(&memory, 1);
        let game = latest(&mut store);
        let is_kept = memory
            .files
            .borrow()
            .values()
            .any(|kept| kept.starts_with(&file));
        assert!(
            game.is_some() || !name.ends_with("1.txt") || is_kept,
            "a file was lost"
        );
        let again = latest(&mut open_store(&memory, 2));
        assert_eq!(
            again.as_ref().map(|game| game.record()),
            game.as_ref().map(|game| game.record())
        );
        if let Some(key) = latest_key(&store) {
            store.set("place", &format!("{key:x}"));
        }
        if game.is_some() || !store.history().is_empty() {
            show(&memory);
        }
        // A save plays on whatever its level's file says, but a code is refused unless the two agree.
        game.filter(|it| !it.mode().has_own_level())
            .into_iter()
            .for_each(play_on);
    }
}

/// The text, then a zero byte and the packed moves.
pub fn codes(bytes: &[u8]) {
    let (text, moves) = bytes.split_at(
        bytes
            .iter()
            .position(|&byte| byte == 0)
            .unwrap_or(bytes.len()),
    );
    let forged = forge::code(
        &String::from_utf8_lossy(text),
        moves.get(1..).unwrap_or_default(),
    );
    for text in [String::from_utf8_lossy(bytes).into(), forged] {
        let Ok(opened) = code::open(&text, &catalog::rulesets()) else {
            continue;
        };
        let (memory, record) = (Memory::default(), opened.game.record().clone());
        let mut store = open_store(&memory, 1);
        if let Ok(ghost) = Ghost::of_friend(&opened, &catalog::rulesets()) {
            let racer = Memory::default();
            let mut store = open_store(&racer, 1);
            let challenge = Challenge::race(ghost, &catalog::rulesets());
            let challenge = challenge.expect("a ghost that was accepted can be raced");
            let key = store.start_received(challenge).key();
            store.set("place", &format!("{key:x}"));
            show(&racer);
        }
        let id = store.start_received(opened.into()).key();
        store.set("place", &format!("{id:x}"));
        show(&memory);
        let (game, _) = store.peek(id).expect("what was opened can be saved");
        assert_eq!(
            (&game.record().head, &game.record().moves),
            (&record.head, &record.moves)
        );
        play_on(game);
    }
}

pub fn backups(bytes: &[u8]) {
    for file in [
        bytes.to_vec(),
        forge::journal(&String::from_utf8_lossy(bytes)),
    ] {
        let memory = Memory::default();
        let mut store = open_store(&memory, 1);
        if store.import(&file).is_err() {
            continue;
        }
        assert_eq!(
            store.import(&file).unwrap().games,
            0,
            "a second import brings games"
        );
        let Ok((backup, _)) = store.export() else {
            continue;
        };
        let mut copy = open_store(&Memory::default(), 2);
        assert_eq!(copy.import(backup.as_bytes()).unwrap().damaged, 0);
        assert_eq!(
            Stats::of(copy.results().games()).played,
            Stats::of(store.results().games()).played
        );
        assert_eq!(
            open_store(&memory, 3).take_notices(),
            [],
            "an import damaged the store"
        );
        show(&memory);
    }
}
