//! What `ionah.js` carries. Every page pays for each byte here.

mod commands;
mod exhibit;
mod painter;
mod search;
mod view;
