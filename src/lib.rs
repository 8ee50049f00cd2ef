//! Quadrille is a game, not a library.

#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod views;
