//! The class behind `<ionah-tower>` and `Puzzle`: its options and reports.

use super::view::{Facts, View};
use crate::marking::TowerRecord;
use crate::play::{Movie, Session, Shown, Snapshot, State, Verdict};
use crate::rules::DiskMove;
use crate::scene::{Layout, Stage};
use crate::study::Lane;
use crate::web::convert::{GameOptions, Texts, report};
use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// It holds no JavaScript object, so the garbage collector can free it.
#[wasm_bindgen]
pub struct Exhibit {
    pub(super) session: Session,
    pub(super) layout: Layout,
    pub(super) stage: Stage,
}

#[wasm_bindgen]
impl Exhibit {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &GameOptions) -> Result<Exhibit, JsValue> {
        let session = Session::new(&options.read().options())?;
        Ok(Exhibit {
            layout: Layout::new(session.puzzle(), 0.0, 0.0),
            session,
            stage: Stage::default(),
        })
    }

    pub fn facts(&self) -> Ts<Facts> {
        report(&Facts::of(&self.session))
    }

    pub fn puzzle(&self) -> Texts {
        Texts::of(&self.session.puzzle().options())
    }

    #[wasm_bindgen(js_name = onShow)]
    pub fn on_show(&self) -> Texts {
        Texts::of(&Shown::options(&self.session))
    }

    pub fn state(&self) -> Ts<State> {
        report(&State::of(&self.session))
    }

    pub fn view(&self) -> Ts<View> {
        report(&View::of(&self.session))
    }

    pub fn record(&self) -> Ts<TowerRecord> {
        report(&TowerRecord::of(self.session.game()))
    }

    pub fn verdict(&self) -> Option<Ts<Verdict>> {
        Some(report(&self.session.verdict()?))
    }

    pub fn snapshot(&self, most_moves: Option<usize>) -> Ts<Snapshot> {
        report(&self.session.snapshot(most_moves.unwrap_or(usize::MAX)))
    }

    /// None for plain disks or a long movie.
    pub fn lanes(&self) -> Vec<Ts<Lane>> {
        let lanes = |movie: &Movie| Lane::all(self.session.puzzle().rules(), movie.plan());
        self.session
            .movie()
            .map(lanes)
            .iter()
            .flatten()
            .map(report)
            .collect()
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<Ts<DiskMove>> {
        let legal = self
            .session
            .puzzle()
            .rules()
            .legal_moves(self.session.position());
        legal.map(|made| report(&made)).collect()
    }

    pub fn distance(&self) -> Result<Option<BigInt>, JsValue> {
        Ok(self
            .session
            .solver()
            .distance(self.session.position())?
            .map(BigInt::from))
    }
}
