//! The bar of a level's three stars. Each shows its condition, and how near that is to being met.

use super::count::Count;
use super::pill::{self, share, Prospect, GAP, WIDTH};
use crate::rules::{Condition, Stars, Status};
use crate::screens::toolkit::Surface;
use crate::ui::{Rect, Sprite};
use crate::words;

/// The share of the star bar's width that the first star takes. It is under a third, since that
/// star's text is the shortest.
const FIRST_SHARE: f32 = 0.26;
/// In a star bar narrower than this many layout units, the first star is shown without its text.
const NARROW: f32 = 270.0;

/// Returns the average progress of the goals, from 0 to 1.
fn share_of_goals(count: &Count) -> f32 {
    let goals = &count.now.goals;
    let shares = goals
        .iter()
        .zip(count.left())
        .map(|(goal, left)| share(goal.need.saturating_sub(left), goal.need));
    shares.sum::<f32>() / goals.len().max(1) as f32
}

fn prospect(condition: Condition, count: &Count, turn: usize, is_won: bool) -> Prospect {
    let standing = count.now;
    let conduct = standing.conduct;
    match condition {
        Condition::Score(score) if count.score() < score => {
            Prospect::Open(share(count.score(), score))
        }
        _ if is_won && standing.meets(condition) => Prospect::Met,
        Condition::Score(_) => Prospect::Open(1.0),
        Condition::Chain(pairs) if !standing.status.is_over() || standing.meets(condition) => {
            Prospect::Open(share(conduct.longest_chain.into(), pairs.into()))
        }
        Condition::NoShuffle if !conduct.has_shuffled => Prospect::Open(1.0),
        // The comparison is strict because the win itself takes one more move.
        Condition::Spare(moves)
            if conduct.spare_moves > moves
                || standing.status == Status::Won && standing.meets(condition) =>
        {
            let margin = u64::from(conduct.spare_moves - moves);
            Prospect::Open(share(margin, margin + turn as u64))
        }
        _ => Prospect::Missed,
    }
}

/// Draws the bar of a level's three stars, each with its condition and its progress. In a game that
/// earns no stars its room is kept but left empty, so that the board does not move when the coach
/// takes over.
pub(super) fn draw(ui: &mut Surface, count: &Count, room: Rect) {
    let Some(Stars(conditions)) = count.now.stars.filter(|_| count.session.gives_stars()) else {
        return;
    };
    let goals = share_of_goals(count);
    let is_won = count.now.status == Status::Won && goals >= 1.0;
    let mut bar = room.narrowed(WIDTH);
    let [second, third] = conditions.map(|it| words::condition(ui.strings, it));
    let label = ui.strings.fill("meter.stars", &[&second, &third]);
    ui.describe(bar, label);

    let first = if is_won {
        Prospect::Met
    } else {
        Prospect::Open(goals)
    };
    let turn = count.session.game().turn();
    let prospects = conditions.map(|it| prospect(it, count, turn, is_won));
    if pill::are_stacked(room) {
        let texts = [ui.word("meter.first-star"), &second, &third];
        let stars = texts.into_iter().zip([first].into_iter().chain(prospects));
        for ((text, prospect), place) in stars.zip(pill::places(room)) {
            draw_pill(ui, place, text, prospect);
        }
        return;
    }
    if bar.w < NARROW {
        draw_pill(ui, bar.cut_left(bar.h), "", first);
    } else {
        let pill = bar.cut_left(FIRST_SHARE * bar.w);
        draw_pill(ui, pill, ui.word("meter.first-star"), first);
    }
    bar.cut_left(GAP);
    let stars = conditions.into_iter().zip(prospects);
    for ((condition, prospect), place) in stars.zip(bar.grid(2, 1, GAP)) {
        let text = words::brief_condition(ui.strings, condition);
        draw_pill(ui, place, &text, prospect);
    }
}

fn draw_pill(ui: &mut Surface, place: Rect, text: &str, prospect: Prospect) {
    let star = match prospect {
        Prospect::Met => Sprite::GOLD_STAR,
        Prospect::Open(_) | Prospect::Missed => Sprite::EMPTY_STAR,
    };
    pill::draw(ui, place, star, text, prospect);
}
