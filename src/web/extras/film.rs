//! The story of an exported film.

use crate::film::Story;
use crate::play::{Shown, Subject};
use crate::solve::{Algorithm, Solver};
use crate::web::convert::{OptionTexts, report};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// `shown` is what a tower's `shown` gives. With `judged`, the ending says if it is shortest.
#[wasm_bindgen(js_name = storyOf)]
pub fn story_of(shown: &OptionTexts, judged: bool) -> Result<Ts<Story>, JsValue> {
    let shown = Shown::read(&shown.read().options())?;
    let least = match shown.subject {
        _ if !judged => None,
        // The tower has searched already.
        Some(Subject::ShowMe | Subject::Algorithm(Algorithm::Optimal)) => Some(shown.plan.length()),
        _ => {
            let least = Solver::new(&shown.puzzle).least(shown.plan.start());
            least.ok().flatten()
        }
    };
    Ok(report(&Story::of(&shown, least)))
}
