//! A frame as a pure function of plan, time, size and palette.

use super::geometry::rect;
use super::layout::{THICKEST, WIDEST_RADIUS};
use super::motion::carry;
use super::order::{Place, back_to_front};
use super::picture::{Part, trail};
use super::{Layout, Palette, Pose, Rect, Shape, disk};
use crate::rules::{Move, Puzzle};
use crate::solve::Plan;

/// A time in a plan, counted in moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Time {
    moves: u128,
    fraction: f64,
}

impl Time {
    /// After so many moves, and a fraction from 0 to 1 of the next.
    pub fn new(moves: u128, fraction: f64) -> Time {
        let fraction = if fraction > 0.0 {
            fraction.min(1.0)
        } else {
            0.0
        };
        Time { moves, fraction }
    }
}

/// A picture's size in pixels, and what it shows beside the disks.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Framing {
    pub(crate) width: f64,
    pub(crate) height: f64,
    /// Letters, numbers, flags and goal pictures.
    pub(crate) labels: bool,
    /// The wood and the posts.
    pub(crate) board: bool,
    /// Room above the stacks for a disk in flight.
    pub(crate) sky: bool,
    /// The path of the disk in flight.
    pub(crate) trail: bool,
    /// Plain disks are all gold, as in the legend.
    pub(crate) golden: bool,
    /// A move to point out.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
    pub(crate) arrow: Option<Move>,
}

impl Framing {
    /// All that a tower on a page shows.
    pub fn new(width: f64, height: f64) -> Framing {
        Framing {
            width,
            height,
            labels: true,
            board: true,
            sky: true,
            trail: false,
            golden: false,
            arrow: None,
        }
    }
}

/// All that a back end needs to paint one picture.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(super) area: Rect,
    /// Back to front.
    pub(super) shapes: Vec<Shape>,
    pub(super) palette: Palette,
}

/// The picture of one of a puzzle's plans at a time. Past the plan's end it shows the end.
///
/// ```
/// use ionah::rules::{Options, Puzzle};
/// use ionah::scene::{Framing, Palette, Time, frame};
/// use ionah::solve::Algorithm;
///
/// let puzzle = Puzzle::new(&Options::default())?;
/// let plan = Algorithm::Classic.plan(&puzzle)?;
/// let size = Framing::new(1200.0, 600.0);
/// let svg = frame(&puzzle, &plan, Time::new(15, 0.5), &size, &Palette::light()).svg("a");
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn frame(
    puzzle: &Puzzle,
    plan: &Plan,
    time: Time,
    framing: &Framing,
    palette: &Palette,
) -> Frame {
    let layout = Layout::framed(puzzle, framing);
    let parts = parts_at(&layout, plan, time, framing);
    Frame {
        area: layout.area(),
        shapes: parts.iter().flat_map(|part| part.shapes(&layout)).collect(),
        palette: palette.clone(),
    }
}

/// The disks from `first` to `last` in a pile by themselves, with side `up` showing. The frame is
/// as wide as the tower's widest disk needs, so that piles of one tower share a scale.
pub(crate) fn pile(
    puzzle: &Puzzle,
    (first, last): (u8, u8),
    up: u8,
    framing: &Framing,
    palette: &Palette,
) -> Frame {
    let unit = framing.width / (2.0 * WIDEST_RADIUS + 0.12);
    let layout = Layout {
        unit,
        tilt: 0.24,
        thickness: unit * (0.8 / f64::from(puzzle.disks())).min(THICKEST),
        ..Layout::framed(puzzle, framing)
    };
    let mut shapes = Vec::new();
    for disk in (first.max(1)..=last.min(layout.disks)).rev() {
        let pose = Pose {
            x: 0.0,
            y: unit + f64::from(disk) * layout.thickness,
            turn: up.into(),
        };
        disk::draw(&layout, disk, pose, &mut shapes);
        if disk == first && layout.labels && !disk::numbered(&layout) {
            disk::draw_tag(&layout, disk, pose, &mut shapes);
        }
    }
    let drawn = shapes.iter().map(Shape::bounds).reduce(Rect::union);
    let (top, bottom) = drawn.map_or((0.0, 1.0), |drawn| (drawn.top, drawn.bottom));
    Frame {
        area: rect(-framing.width / 2.0, top, framing.width / 2.0, bottom),
        shapes,
        palette: palette.clone(),
    }
}

pub(crate) fn parts_at(layout: &Layout, plan: &Plan, time: Time, framing: &Framing) -> Vec<Part> {
    let position = plan.position_at(time.moves).unwrap_or_else(|| plan.end());
    let mut places: Vec<Place> = (1..=layout.disks)
        .map(|disk| Place::Stacked(layout.rest(disk, &position)))
        .collect();
    let mut marks = Vec::new();
    if let Some(made) = plan.move_at(time.moves).filter(|_| time.fraction > 0.0) {
        let [from, to] = [position, position.after(made)].map(|at| layout.rest(made.disk, &at));
        let pose = carry(layout, made.disk, from, to, time.fraction);
        places[usize::from(made.disk) - 1] = Place::Flying(pose);
        if framing.trail {
            trail(layout, made.disk, from, to, time.fraction, &mut marks);
        }
    }
    marks.extend(framing.arrow.map(Part::Arrow));
    back_to_front(layout, &position, &places, &marks)
}
