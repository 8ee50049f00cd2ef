//! Quadrille: four fair tile puzzles in one small offline game.
//!
//! This crate is a program, and its one stable item is [`run`].
#![deny(unsafe_code)]
#![warn(unreachable_pub)]

#[doc(hidden)]
pub mod testing;

mod app;
mod catalog;
mod coach;
mod content;
mod host;
mod making;
mod medley;
mod platform;
mod rules;
mod screens;
mod session;
mod settings;
mod store;
mod text;
mod thinking;
mod ui;
mod views;
mod words;

/// Runs the game as its command line asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    return platform::hosted::main();
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    platform::desktop::main()
}
