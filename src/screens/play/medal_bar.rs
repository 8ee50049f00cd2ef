//! What a daily deal's medals ask for, and how far off the next one is.

use super::count::Count;
use super::track::{share, Track};
use crate::rules::Medal;
use crate::screens::toolkit::{medal_sprite, Note};
use crate::ui::{Figure, Strings};
use crate::words;

pub(super) fn track(count: &Count, strings: &Strings) -> Option<Track> {
    let (medals, score) = (count.session.medals()?, count.score());
    let (mut progress, mut passed) = (0.0, 0);
    for needed in Medal::ALL.map(|medal| medals.score(medal)) {
        progress += share(score.saturating_sub(passed), needed - passed);
        passed = needed;
    }
    let note = |medal| {
        let rule = strings.fill("count.points", &[&medals.score(medal)]);
        Note::new(
            strings,
            Some(Figure::picture(medal_sprite(medal))),
            words::medal(strings, medal),
            &rule,
        )
    };
    Some(Track {
        prizes: Medal::ALL.map(|medal| (medal_sprite(medal), score >= medals.score(medal))),
        progress,
        at_stake: match medals.next_after(score) {
            Some(next) => strings.fill(
                &format!("stake.{}", next.name()),
                &[&(medals.score(next) - score)],
            ),
            None => strings.get("stake.all-medals").into(),
        },
        notes: Medal::ALL.map(note).into(),
    })
}
