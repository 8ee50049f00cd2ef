//! Quadrille is a game, not a library.

#[doc(hidden)]
pub mod rules;
