//! An exhibit on its canvas. Coordinates are the canvas's CSS pixels.

use super::exhibit::Exhibit;
use crate::scene::{Layout, Palette};
use crate::web::canvas::{Canvas, Context};
use crate::web::convert::{Texts, list, report};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// It holds the canvas, and so must be freed by hand.
#[wasm_bindgen]
pub struct Painter {
    canvas: Canvas,
}

#[wasm_bindgen]
impl Painter {
    /// For a blank canvas. A change of size, scale or palette takes a new painter.
    #[wasm_bindgen(constructor)]
    pub fn new(
        context: Context,
        across: f64,
        down: f64,
        palette: &Texts,
    ) -> Result<Painter, JsValue> {
        let palette = Palette::read(&|name| palette.get(name));
        Ok(Painter {
            canvas: Canvas::new(context, (across, down), palette)?,
        })
    }

    /// Paints the frame at `now`, in milliseconds, and says whether another must follow.
    /// Between 0 and 1, `invited` is how far the ghost hand is.
    pub fn paint(
        &mut self,
        exhibit: &mut Exhibit,
        now: f64,
        calm: bool,
        invited: f64,
    ) -> Result<bool, JsValue> {
        let Exhibit {
            session,
            layout,
            stage,
            ..
        } = exhibit;
        self.canvas
            .paint(layout, &stage.parts(session, layout, now, calm, invited))?;
        let rolling = session
            .movie()
            .is_some_and(|movie| movie.playing() || movie.in_flight().is_some());
        Ok(rolling || stage.moving())
    }
}

#[wasm_bindgen]
impl Exhibit {
    pub fn resize(&mut self, width: f64, height: f64) {
        self.layout = Layout::new(self.session.puzzle(), width, height);
    }

    /// Frees the picture's memory while nobody can see it.
    pub fn retire(&mut self) {
        self.stage = Default::default();
    }

    #[wasm_bindgen(unchecked_return_type = "Column[]")]
    pub fn columns(&self) -> Array {
        let (position, held) = (self.session.position(), self.session.hand.held());
        let column = |post| report(&self.layout.column(post, position, held)).into();
        list(&mut position.posts().map(column))
    }
}
