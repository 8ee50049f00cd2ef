//! Reads a language's file, which is in the format of Android's string resources, and gives the
//! lines `KEY=TEXT` that the game loads.

use roxmltree::{Document, Node};

pub(crate) struct Entry {
    pub key: String,
    /// Whether the web page needs the string for its first frame. Only the English file says so.
    pub is_first: bool,
    /// The string's line, and a line `KEY.FORM=TEXT` for each plural form that differs from it.
    pub lines: String,
}

/// A string that is empty has not been translated, and is left out.
pub(crate) fn read(xml: &str) -> Result<Vec<Entry>, String> {
    let document = Document::parse(xml).map_err(|error| error.to_string())?;
    let mut entries = Vec::new();
    for node in document.root_element().children().filter(Node::is_element) {
        // Finding a line's number reads the file from its start, so only an error does.
        let line = || document.text_pos_at(node.range().start).row;
        let key = node
            .attribute("name")
            .ok_or_else(|| format!("line {} has no name", line()))?;
        let forms = Vec::from_iter(
            node.children()
                .filter_map(|item| Some((item.attribute("quantity")?, text_of(item)))),
        );
        // Translation sites leave out `other` where no whole number takes it, as in Russian.
        let usual = forms.iter().find(|form| form.0 == "other").or(forms.last());
        let usual = usual.map_or_else(|| text_of(node), |form| form.1.clone());
        let mut lines = format!("{key}={usual}\n");
        for (form, text) in forms
            .iter()
            .filter(|form| form.1 != usual && !form.1.is_empty())
        {
            lines += &format!("{key}.{form}={text}\n");
        }
        if !usual.is_empty() {
            entries.push(Entry {
                key: key.into(),
                is_first: node.has_attribute("first"),
                lines,
            });
        }
    }
    Ok(entries)
}

/// Undoes Android's quoting: a backslash guards the next character, and double quotes guard spaces.
fn text_of(node: Node) -> String {
    let words = Vec::from_iter(node.text().unwrap_or_default().split_ascii_whitespace());
    let written = words.join(" ");
    let (mut characters, mut text) = (written.chars(), String::new());
    while let Some(character) = characters.next() {
        text.extend(match character {
            '"' => None,
            '\\' => match characters.next() {
                Some('u') => {
                    let digits = String::from_iter(characters.by_ref().take(4));
                    u32::from_str_radix(&digits, 16)
                        .ok()
                        .and_then(char::from_u32)
                }
                // The game breaks its own lines.
                Some('n' | 't') => Some(' '),
                guarded => guarded,
            },
            _ => Some(character),
        });
    }
    text
}
