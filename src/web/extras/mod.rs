//! What only the scripts after `ionah.js` ask. Puzzles and positions arrive as text.

mod builder;
mod class;
mod figures;
mod film;
mod lab;
mod picture;
mod recipe;
mod walk;
