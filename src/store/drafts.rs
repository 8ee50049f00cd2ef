//! A player's drafts of levels. Each is one setting, so a stroke costs one line of the profile.

use super::lines::{escaped, hex, unescaped, words};
use super::Store;
use crate::rules::{mix, sort_by_key};

const PREFIX: &str = "draft.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: u64,
    /// A number that is greater for a draft that was changed later.
    pub order: u64,
    /// Whether it is a friend's level, just as they sent it.
    pub is_friends: bool,
    /// The level, as a level file.
    pub text: String,
}

impl Draft {
    /// Returns the id of a level that came from elsewhere, which is the same however often it comes.
    pub fn id_of(text: &str) -> u64 {
        text.bytes().fold(0, |hash, byte| mix(hash, byte.into())) >> 16
    }

    /// A deleted draft leaves an empty value, and gives `None` as any other setting does.
    fn read(key: &str, value: &str) -> Option<Self> {
        let [order, origin, text] = words(value);
        Some(Self {
            id: hex(key.strip_prefix(PREFIX)?)?,
            order: order.parse().ok()?,
            is_friends: origin == "friend",
            text: unescaped(text),
        })
    }
}

pub(super) fn is_draft(key: &str) -> bool {
    key.starts_with(PREFIX)
}

fn key_of(id: u64) -> String {
    format!("{PREFIX}{id:x}")
}

impl Store {
    /// Lists the drafts, the one that was changed last first.
    pub fn drafts(&self) -> Vec<Draft> {
        let mut drafts = Vec::from_iter(
            self.profile
                .settings
                .iter()
                .filter_map(|(key, value)| Draft::read(key, value)),
        );
        sort_by_key(&mut drafts, |draft| {
            std::cmp::Reverse((draft.order, draft.id))
        });
        drafts
    }

    pub fn draft(&self, id: u64) -> Option<Draft> {
        Draft::read(&key_of(id), self.setting(&key_of(id))?)
    }

    pub(crate) fn has_draft(&self, id: u64) -> bool {
        self.setting(&key_of(id)).is_some_and(|it| !it.is_empty())
    }

    pub fn fresh_draft_id(&self) -> u64 {
        self.fresh_id() >> 16
    }

    /// Stores a level as the player's own draft, in place of what that held.
    pub fn keep_draft(&mut self, id: u64, text: &str) {
        self.put_draft(&Draft {
            id,
            order: self.now,
            is_friends: false,
            text: text.into(),
        });
    }

    /// Stores a level that came from elsewhere, unless a draft holds just that. It replaces nothing.
    /// Returns the id of the draft that holds it.
    pub fn add_draft(&mut self, text: &str, is_friends: bool) -> u64 {
        self.admit_draft(Draft {
            id: Draft::id_of(text),
            order: self.now,
            is_friends,
            text: text.into(),
        })
    }

    fn admit_draft(&mut self, mut draft: Draft) -> u64 {
        if let Some(same) = self.drafts().into_iter().find(|it| it.text == draft.text) {
            return same.id;
        }
        while self.has_draft(draft.id) {
            draft.id = mix(draft.id, Draft::id_of(&draft.text)) >> 16;
        }
        self.put_draft(&draft);
        draft.id
    }

    fn put_draft(&mut self, draft: &Draft) {
        let origin = if draft.is_friends { "friend" } else { "own" };
        self.set(
            &key_of(draft.id),
            &format!("{} {origin} {}", draft.order, escaped(&draft.text)),
        );
    }

    pub fn delete_draft(&mut self, id: u64) {
        self.set(&key_of(id), "");
    }

    /// Takes in a draft from a backup or a conflicting copy. If this one differs, both are kept.
    pub(super) fn merge_draft(&mut self, key: &str, value: &str) {
        Draft::read(key, value).map(|draft| self.admit_draft(draft));
    }
}
