//! The board under the hand: each post has a column of the canvas.

use super::Layout;
use super::layout::WIDEST_RADIUS;
use super::motion::trial_pose;
use crate::rules::{Position, Post, Refusal};

/// How far from a stack a finger still takes a disk, in pixels.
const FINGER: f64 = 24.0;

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Column {
    pub width: f64,
    /// Where a finger takes the top disk. Elsewhere it scrolls the page.
    grip_top: f64,
    grip_height: f64,
    /// The stack's axis, as a share of the canvas's width.
    axis: f64,
    /// The top of the post or block, and the height above which a refusal there draws nothing.
    tip: f64,
    crown: f64,
}

impl Layout {
    /// The column that a point is in. A hand may overshoot the canvas a little.
    pub fn post_at(&self, x: f64, y: f64) -> Option<Post> {
        let reach = 2.0 * FINGER;
        let near = x > -reach && x < self.width + reach && y > -reach && y < self.height + reach;
        let mut posts = self.puzzle.rules.posts();
        near.then(|| {
            posts
                .rfind(|&post| x >= self.left_of(post))
                .unwrap_or(Post::A)
        })
    }

    pub fn column(&self, post: Post, position: &Position, held: Option<Post>) -> Column {
        let next = self.puzzle.rules.posts().find(|&next| next > post);
        let above = self.thickness / 2.0 + WIDEST_RADIUS * self.tilt * self.unit;
        let (top, bottom) = position.top(post).map_or((0.0, 0.0), |top| {
            let y = if held == Some(post) {
                self.hover()
            } else {
                self.rest(top, position).y
            };
            (
                (y - above - FINGER).max(0.0),
                (self.apron + FINGER).min(self.height),
            )
        });
        let rule = if self.puzzle.rules.magnetic() {
            Refusal::Magnet
        } else {
            Refusal::Size
        };
        let trial = trial_pose(self, self.rest(1, position), post, position, rule);
        Column {
            width: next.map_or(self.width, |next| self.left_of(next)) - self.left_of(post),
            grip_top: top,
            grip_height: bottom - top,
            axis: self.x(post) / self.width,
            tip: self.tip(),
            crown: (trial.y - above).min(self.tip() + self.unit * 0.1 * f64::from(self.recessed())),
        }
    }

    fn left_of(&self, post: Post) -> f64 {
        if post == Post::A {
            0.0
        } else {
            self.x(post) - self.spacing / 2.0
        }
    }
}
