//! The checker, the generator, and the codes and drafts of made levels.

mod checker;
mod sending;
mod surprises;
