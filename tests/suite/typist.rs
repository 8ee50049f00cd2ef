//! A player in text mode.

use crate::player::open_store;
use quadrille::testing::store::{code, Memory};
use quadrille::testing::text::Interpreter;
use serde_json::Value;

/// Dropping one is a kill.
pub struct Text(pub Interpreter);

impl Text {
    pub fn on(memory: &Memory) -> Self {
        static LAUNCHES: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
        let entropy = LAUNCHES.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        Self(Interpreter::new(open_store(memory, entropy), entropy, 0))
    }

    pub fn try_to(&mut self, line: &str) -> Value {
        serde_json::from_str(&self.0.answer(line).unwrap()).unwrap()
    }

    pub fn say(&mut self, line: &str) -> Value {
        let reply = self.try_to(line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
        reply
    }

    pub fn moves(&mut self, command: &str) -> Vec<String> {
        self.say(command)["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|mv| mv.as_str().unwrap().into())
            .collect()
    }

    pub fn play(&mut self, line: &[String]) -> Value {
        line.iter()
            .map(|mv| self.say(&format!("play {mv}")))
            .last()
            .unwrap()
    }

    pub fn wander(&mut self, count: usize) -> Value {
        for n in 0..count {
            let moves = self.moves("moves");
            let Some(mv) = moves.get(n % moves.len().max(1)) else {
                break;
            };
            self.say(&format!("play {mv}"));
        }
        self.say("code")
    }

    pub fn history(&mut self) -> Vec<Value> {
        self.say("history")["games"].as_array().unwrap().clone()
    }

    pub fn latest(&mut self, field: &str) -> Value {
        self.history()[0][field].clone()
    }
}

/// Found elsewhere, so that the store under test has not seen it.
pub fn solution(deal: &str) -> Vec<String> {
    let mut elsewhere = Text::on(&Memory::default());
    elsewhere.say(deal);
    elsewhere.moves("solution")
}

/// Lines that start with `>` are commands; each other line is what a release promised of the reply.
pub fn assert_transcript_holds(transcript: &str, answer: impl FnOnce(String) -> Vec<Value>) {
    let (commands, expected): (Vec<&str>, Vec<&str>) =
        transcript.lines().partition(|line| line.starts_with("> "));
    let replies = answer(Vec::from_iter(commands.iter().map(|line| &line[2..])).join("\n"));
    assert_eq!(replies.len(), expected.len());
    for ((command, reply), expected) in commands.iter().zip(replies).zip(expected) {
        let expected: Value = serde_json::from_str(expected).unwrap();
        assert!(
            includes(&reply, &expected),
            "{command}: {reply} lacks {expected}"
        );
    }
}

/// A later release may add fields.
fn includes(reply: &Value, expected: &Value) -> bool {
    match (reply, expected) {
        // A drill of the course is known by its idea, and its position may change.
        (Value::Object(_), Value::Object(fields)) if expected["source"] == "course" => fields
            .iter()
            .all(|(key, value)| key == "code" || reply[key] == *value),
        (Value::Object(_), Value::Object(fields)) => fields
            .iter()
            .all(|(key, value)| includes(&reply[key], value)),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| includes(a, b))
        }
        // A code may be spelt otherwise, as long as it opens the same game.
        (Value::String(ours), Value::String(theirs)) if theirs.starts_with("Q1") => {
            let open = |text| code::open(text, &quadrille::testing::catalog::rulesets()).unwrap();
            let [ours, theirs] = [ours, theirs].map(|text| open(text));
            (ours.game.record(), ours.rival, ours.senders_help)
                == (theirs.game.record(), theirs.rival, theirs.senders_help)
        }
        _ => reply == expected,
    }
}
