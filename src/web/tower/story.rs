//! What the movie on show says about itself.

use super::exhibit::Exhibit;
use crate::film::Story;
use crate::play::Shown;
use crate::web::convert::report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Exhibit {
    /// With `judged`, the ending says whether it is shortest, if that is known. It starts no search.
    pub fn story(&self, judged: bool) -> Ts<Story> {
        let least = self.session.known_least().flatten().filter(|_| judged);
        report(&Story::of(&Shown::of(&self.session), least))
    }

    /// Whether a playing movie has counted a move that has yet to land.
    pub fn flying(&self) -> bool {
        let movie = self.session.movie();
        movie.is_some_and(|movie| movie.playing() && movie.in_flight().is_some())
    }
}
