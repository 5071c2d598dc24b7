//! The crate's tests, by subject. They are a module of the crate, and so reach what is private.

mod algorithms;
mod course;
mod design;
mod film;
mod game;
mod hand;
mod marking;
mod movie;
mod notation;
mod options;
mod oracle;
mod picture;
mod recipe;
mod record;
mod routes;
mod rules;
mod scene;
mod scramble;
mod search;
mod sequence;
mod session;
mod shortest;
mod sides;
mod snapshot;
mod study;
pub mod support;
mod visitor;
