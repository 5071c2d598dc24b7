//! The canvas back end, which paints only where the picture has changed.

use super::brush::Brush;
use crate::scene::{Damage, Layout, Palette, Part, Picture, Rect};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    /// The two have the same methods.
    #[wasm_bindgen(
        extends = CanvasRenderingContext2d,
        typescript_type = "CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"
    )]
    pub type Context;

    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &Context, image: &OffscreenCanvas, x: f64, y: f64);

    type OffscreenCanvas;

    #[wasm_bindgen(constructor)]
    fn new(width: f64, height: f64) -> OffscreenCanvas;

    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &OffscreenCanvas, kind: &str) -> Option<Context>;
}

/// Three layers, each painted over a copy of the one behind: the furniture, which has most of the
/// shapes and never moves; the stacks, which change twice a move; and the air, which is on screen.
pub struct Canvas {
    brush: Brush,
    screen: Layer,
    /// The furniture and the stacks, with the layout that gave them their size.
    behind: Option<(Layout, [(OffscreenCanvas, Layer); 2])>,
}

impl Canvas {
    /// `scale` is device pixels to a CSS pixel, across and down.
    pub fn new(context: Context, scale: (f64, f64), palette: Palette) -> Result<Canvas, JsValue> {
        Ok(Canvas {
            brush: Brush::new(&context, scale, palette)?,
            screen: Layer::new(context),
            behind: None,
        })
    }

    /// Shows a frame, whose first part is the furniture.
    pub fn paint(&mut self, layout: &Layout, parts: &[Part]) -> Result<(), JsValue> {
        let (brush, area) = (&self.brush, layout.area());
        self.behind.take_if(|(known, _)| known != layout);
        let (_, [(wood, furniture), (still, stacks)]) = match &mut self.behind {
            Some(behind) => behind,
            none => {
                let unseen = || {
                    let (across, down) = brush.scale;
                    let image = OffscreenCanvas::new(
                        (area.right * across).ceil(),
                        (area.bottom * down).ceil(),
                    );
                    image
                        .context("2d")
                        .map(|context| (image, Layer::new(context)))
                };
                // A browser that is out of memory gives no context.
                let (Some(first), Some(second)) = (unseen(), unseen()) else {
                    return Ok(());
                };
                none.insert((*layout, [first, second]))
            }
        };
        let air = parts
            .iter()
            .position(|part| *part == Part::Air)
            .unwrap_or(1);
        let damage = &mut Damage::default();
        furniture.paint(brush, layout, &parts[..1], None, damage)?;
        stacks.paint(brush, layout, &parts[1..air], Some(wood), damage)?;
        self.screen
            .paint(brush, layout, &parts[air..], Some(still), damage)?;
        Ok(())
    }
}

struct Layer {
    context: Context,
    picture: Picture,
}

impl Layer {
    fn new(context: Context) -> Layer {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Layer {
            context,
            picture: Picture::default(),
        }
    }

    /// Adds what its own parts change to the `damage` in the image `behind`, and repaints all that.
    fn paint(
        &mut self,
        brush: &Brush,
        layout: &Layout,
        parts: &[Part],
        behind: Option<&OffscreenCanvas>,
        damage: &mut Damage,
    ) -> Result<(), JsValue> {
        self.picture.update(layout, parts, damage);
        let mut patches = damage.patches().iter();
        patches.try_for_each(|patch| self.repaint(brush, behind, patch))
    }

    fn repaint(
        &self,
        brush: &Brush,
        behind: Option<&OffscreenCanvas>,
        patch: &Rect,
    ) -> Result<(), JsValue> {
        let (context, (across, down)) = (&self.context, brush.scale);
        // Whole device pixels, so that a patch leaves no seam.
        let (left, top) = ((patch.left * across).floor(), (patch.top * down).floor());
        let (right, bottom) = ((patch.right * across).ceil(), (patch.bottom * down).ceil());
        context.save();
        context.begin_path();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.clear_rect(left, top, right - left, bottom - top);
        if let Some(image) = behind {
            context.draw_image(image, 0.0, 0.0);
        }
        let area = Rect {
            left: left / across,
            top: top / down,
            right: right / across,
            bottom: bottom / down,
        };
        let painted = self
            .picture
            .shapes_in(area)
            .try_for_each(|shape| brush.draw(context, shape));
        context.restore();
        painted
    }
}
