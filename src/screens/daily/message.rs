//! Writes a day's results as a few lines to share in a chat. They give nothing of the boards away.

use crate::catalog::GAMES;
use crate::rules::{joined, Date, Medal};
use crate::screens::toolkit::Context;
use crate::session::daily::{self, Day, Days};
use crate::words;

fn emoji(medal: Option<Medal>) -> &'static str {
    match medal {
        Some(Medal::Gold) => "🥇",
        Some(Medal::Silver) => "🥈",
        Some(Medal::Bronze) => "🥉",
        None => "✅",
    }
}

pub(super) fn of(day: Date, results: &Days, context: &Context) -> String {
    let strings = &context.strings;
    let mut lines = vec![strings.fill("daily.share-heading", &[&words::full_date(strings, day)])];
    for kind in GAMES {
        let result = match results.get(kind.ruleset.name, day) {
            Day::Done(result) => {
                let score =
                    words::with_help(strings, strings.number(result.score), Some(result.help));
                format!("{} {score}", emoji(result.medal))
            }
            Day::Unplayed | Day::Begun(_) => "⬜".into(),
        };
        let name = words::game(strings, kind.ruleset.name);
        lines.push(format!("{} {name} {result}", kind.about().emoji));
    }
    let streak = daily::streak(context.store.tally(), context.today());
    if day == context.today() && streak > 0 {
        lines.push(format!("🔥 {}", strings.fill("daily.streak", &[&streak])));
    }
    joined(lines, "\n")
}
