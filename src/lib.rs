//! Quadrille: four fair tile puzzles in one small offline game.
//!
//! This crate is a program. Its one stable item is [`run`]. The hidden modules are public only for the project's own
//! tests, benchmarks and tools, and may change in any release.
#![deny(unsafe_code)]

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod views;

mod host;
mod screens;
mod session;
mod settings;
mod words;

/// Runs the game as its command line asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    return platform::hosted::main();
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    platform::desktop::main()
}
