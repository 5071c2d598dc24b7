//! The wasm boundary. Nothing here keeps a listener or calls back: TypeScript calls in, then
//! fires its events. All elements share one instance, so no input may panic.

mod convert;
mod exhibit;
mod gestures;
mod painter;
mod reports;
mod solution;
mod study;
mod view;
mod watching;
