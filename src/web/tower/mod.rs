//! What `ionah.js` carries. Every page pays for each byte here.

mod columns;
mod commands;
mod exhibit;
mod painter;
mod search;
mod solution;
mod story;
mod view;
