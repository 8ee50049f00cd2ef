//! What the player has achieved and learnt, as a pure fold over facts. Facts are only ever added,
//! and neither their order nor their repetition changes what they come to.

mod fact;
mod ledger;
mod practice;
mod stats;
mod tally;

pub(crate) use fact::Results;
pub(crate) use practice::{Mistake, Practice};
pub use stats::Stats;
pub(crate) use tally::Tally;

pub(super) use fact::Fact;
pub(super) use ledger::{Ledger, KIND as LEDGER_KIND};
