//! The samples of format 3. Their first player was upgraded from format 2, and then raced and opened a friend's deal.
//! Owl has started afresh.

use super::formats::{folder, sample};
use super::fresh;
use crate::player::open_store;
use crate::typist::{assert_transcript_holds, Text};
use quadrille::testing::store::Who;
use serde_json::Value;

fn assert_replies(text: &mut Text, name: &str) {
    let transcript = std::fs::read_to_string(sample(name)).unwrap();
    assert_transcript_holds(&transcript, |commands| {
        let replies = commands.lines().map(|line| text.say(line));
        replies.map(with_awards_as_they_were).collect()
    });
}

/// That release had 32 achievements, and counted those for a tile or a score as 0 or 1 of 1.
fn with_awards_as_they_were(mut reply: Value) -> Value {
    if let Some(awards) = reply.get_mut("awards").and_then(Value::as_array_mut) {
        awards.truncate(32);
        for award in awards
            .iter_mut()
            .filter(|it| it["need"].as_u64() > Some(100))
        {
            award["have"] = u8::from(award["earned"] == true).into();
            award["need"] = 1.into();
        }
    }
    reply
}

#[test]
fn a_folder_and_a_backup_of_format_3_give_the_replies_that_they_gave() {
    let (imported, mut store) = fresh();
    let backup = std::fs::read(sample("everything-3/backup.txt")).unwrap();
    assert_eq!(store.import(&backup).unwrap().damaged, 0);
    for memory in [folder("everything-3/folder"), imported] {
        let mut store = open_store(&memory, 3);
        store.change_player(Who::First, &[]).unwrap();
        store.remember_player();
        assert_eq!(store.take_notices(), []);
        assert_replies(&mut Text::on(&memory), "everything-3/replies.txt");
    }
}

#[test]
fn a_second_player_of_format_3_can_bring_back_what_was_put_aside() {
    let mut store = open_store(&folder("everything-3/folder"), 3);
    assert_eq!(store.player(), "owl");
    assert_eq!(store.history().len(), 1);
    store.take_back().unwrap();
    assert_eq!(store.history().len(), 3);
}

#[test]
fn codes_of_version_2_open() {
    assert_replies(&mut Text::on(&fresh().0), "everything-3/codes.txt");
}

/// That player has made levels, a surprise, the climbing Classics, a finale and a Medley.
#[test]
fn drafts_made_levels_and_medleys_open_from_a_folder_a_backup_and_codes() {
    let (imported, mut store) = fresh();
    let backup = std::fs::read(sample("workshop-3/backup.txt")).unwrap();
    assert_eq!(store.import(&backup).unwrap().damaged, 0);
    for memory in [folder("workshop-3/folder"), imported] {
        let mut store = open_store(&memory, 3);
        assert_eq!(store.take_notices(), []);
        let drafts = store.drafts();
        assert_eq!(
            Vec::from_iter(drafts.iter().map(|it| it.is_friends)),
            [false, true]
        );
        assert!(drafts[0].text.starts_with("game match3\n") && drafts[0].text.contains("?j ?j"));
        assert!(drafts[1].text.ends_with("4  4  8\n.  #  .\n16 .  .\n"));
        assert_replies(&mut Text::on(&memory), "workshop-3/replies.txt");
    }
    assert_replies(&mut Text::on(&fresh().0), "workshop-3/codes.txt");
}
