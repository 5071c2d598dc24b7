//! An exhibit's board under the hand. Coordinates are the canvas's CSS pixels.

use super::exhibit::Exhibit;
use crate::scene::{Column, Layout};
use crate::web::convert::report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Exhibit {
    pub fn resize(&mut self, width: f64, height: f64) {
        self.layout = Layout::new(self.session.puzzle(), width, height);
    }

    /// Frees the picture's memory while nobody can see it.
    pub fn retire(&mut self) {
        self.stage = Default::default();
    }

    pub fn columns(&self) -> Vec<Ts<Column>> {
        let (position, held) = (self.session.position(), self.session.hand.held());
        let column = |post| report(&self.layout.column(post, position, held));
        position.posts().map(column).collect()
    }
}
