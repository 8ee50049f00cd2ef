//! The messages of the web page and the Android activity. The browser's tests and the smoke run speak them in earnest.

use crate::player::Player;
use nanoserde::{DeJson, DeJsonErrReason, SerJson};
use proptest::prelude::*;
use quadrille::testing::app::Event;
use quadrille::testing::platform::protocol::{Command, FileRequest, HostEvent, Reply};
use quadrille::testing::platform::translate;
use serde_json::{json, Value};

fn from_host(message: &Value, attached: &[u8]) -> Option<Event> {
    let bytes = [format!("{message}\n").as_bytes(), attached].concat();
    translate::event(Reply::read(bytes)?)
}

fn to_host(command: &Command) -> Value {
    serde_json::from_str(&command.serialize_json()).unwrap()
}

proptest! {
    #[test]
    fn any_text_crosses_whole_in_both_directions(text in r#"(?s)(.|["\\{}\[\]/\x00-\x1f\u{feff}\u{2028}])*"#) {
        let event = from_host(&json!({ "Open": { "text": text } }), b"");
        prop_assert_eq!(event, Some(Event::Open(text.clone())));
        let expected = json!({ "Share": { "text": text, "link": "" } });
        prop_assert_eq!(to_host(&Command::Share { text, link: String::new() }), expected);
    }
}

#[test]
fn a_players_file_is_never_read_as_json() {
    for file in [&b"{\"x\":[1,2"[..], b"{\"x\":}", b"\xff\xfe\n\0", b""] {
        let event = from_host(&json!("File"), file);
        assert_eq!(event, Some(Event::File(file.into())));
    }
}

#[test]
fn a_new_file_is_told_from_one_with_any_ending() {
    for (ending, told) in [(None, Value::Null), (Some(Vec::new()), json!([]))] {
        let name = "profile.txt".into();
        let request = FileRequest::Replace { ending, name };
        let command = to_host(&Command::Storage { request });
        assert_eq!(command["Storage"]["request"]["Replace"]["ending"], told);
    }
}

#[test]
fn what_a_host_reports_reaches_the_player_in_words() {
    for (message, words) in [
        (json!("Copied"), "Copied"),
        (json!("Exported"), "Saved."),
        (json!("ImportTooLarge"), "That file is over 512 MiB"),
        (json!("ImportDoesNotFit"), "nothing was imported"),
        (json!("ShareFailed"), "That couldn’t be shared"),
        (json!("ExportFailed"), "The file couldn’t be saved"),
        (json!("ImportFailed"), "That file couldn’t be read"),
    ] {
        let mut player = Player::new();
        player.send(&[from_host(&message, b"").unwrap()]);
        assert!(player.shows(words), "{message}");
    }
}

/// The game passes over an event that it does not know, so a slip in a rare one would go unseen.
#[test]
fn the_hosts_send_only_events_that_the_game_knows() {
    for folder in ["web/src", "android/java/app/quadrille"] {
        let folder = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
        let mut sent = 0;
        for entry in std::fs::read_dir(&folder).unwrap() {
            let source = std::fs::read_to_string(entry.unwrap().path()).unwrap();
            for call in source.split("send(\"").skip(1) {
                let (name, _) = call.split_once('"').unwrap();
                let is_plain = HostEvent::deserialize_json(&json!(name).to_string()).is_ok();
                let has_fields = HostEvent::deserialize_json(&json!({ name: {} }).to_string())
                    .is_err_and(|error| matches!(error.msg, DeJsonErrReason::MissingKey(_)));
                assert!(is_plain || has_fields, "{folder} sends {name}");
                sent += 1;
            }
        }
        assert!(sent > 10, "{folder}");
    }
}
