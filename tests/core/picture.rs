//! What a frame shows, read back from its SVG.

use super::support::{seeded, session};
use crate::scene::{Framing, Palette, Time, frame};
use proptest::prelude::*;

const WIDTH: f64 = 900.0;

/// The SVG after so many of the moves, and a fraction of the next. Each colour is its own name.
fn svg_at(options: &str, made: &str, time: Time, framing: &Framing) -> String {
    let session = session(&format!("{options}&moves={made}&mode=watch"));
    let (plan, palette) = (
        session.movie().unwrap().plan(),
        Palette::read(&|name| name.into()),
    );
    frame(session.puzzle(), plan, time, framing, &palette).svg("p")
}

fn svg(options: &str, made: &str, done: u128, fraction: f64) -> String {
    svg_at(
        options,
        made,
        Time::new(done, fraction),
        &Framing::new(WIDTH, 450.0),
    )
}

/// A shape: where it stands, how it leans, and its elements.
struct Group<'a> {
    x: f64,
    y: f64,
    sine: f64,
    body: &'a str,
}

impl Group<'_> {
    /// Which third of the picture it is in.
    fn post(&self) -> usize {
        (self.x / WIDTH * 3.0) as usize
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.body
            .split_once(&format!(" {name}=\""))?
            .1
            .split('"')
            .next()
    }

    fn number(&self) -> Option<u8> {
        self.body
            .split_once("</text>")?
            .0
            .rsplit('>')
            .next()?
            .parse()
            .ok()
    }
}

fn groups(svg: &str) -> Vec<Group<'_>> {
    let groups = svg.split("<g transform=\"matrix(").skip(1);
    groups
        .map(|text| {
            let (matrix, body) = text.split_once(')').unwrap();
            let matrix: Vec<f64> = matrix.split(' ').map(|n| n.parse().unwrap()).collect();
            Group {
                x: matrix[4],
                y: matrix[5],
                sine: matrix[1],
                body,
            }
        })
        .collect()
}

/// The numbers that can be read on each post, from the bottom up.
fn numbers(svg: &str) -> [Vec<u8>; 3] {
    let mut groups = groups(svg);
    groups.sort_by(|a, b| b.y.total_cmp(&a.y));
    [0, 1, 2].map(|post| {
        let here = groups.iter().filter(|group| group.post() == post);
        here.filter_map(Group::number).collect()
    })
}

/// The posts that have a shape filled with this colour.
fn posts_with(svg: &str, colour: &str) -> Vec<usize> {
    let groups = groups(svg);
    let has = |post| {
        groups
            .iter()
            .any(|g| g.post() == post && g.attribute("fill") == Some(colour))
    };
    (0..3).filter(|&post| has(post)).collect()
}

/// The colour painted last before a lone disk's number: its top, or a plate's front edge.
fn shown(svg: &str) -> String {
    let groups = groups(svg);
    let before = groups.iter().take_while(|group| group.number().is_none());
    let fills = before.filter_map(|group| group.attribute("fill"));
    let sides = fills.filter(|fill| ["red", "blue", "yellow", "green"].contains(fill));
    sides.last().unwrap().into()
}

#[test]
fn every_disk_carries_its_number_where_the_moves_have_put_it() {
    for kind in [
        "ionah",
        "hanoi",
        "magnetic",
        "magnetic&sides=3",
        "magnetic&sides=4",
    ] {
        let at = |done| numbers(&svg(&format!("kind={kind}&disks=4"), "AB AC", done, 0.0));
        assert_eq!(at(0), [vec![4, 3, 2, 1], vec![], vec![]], "{kind}");
        assert_eq!(at(2), [vec![4, 3], vec![1], vec![2]], "{kind}");
    }
}

#[test]
fn a_frame_depends_on_its_time_alone_and_the_end_stays() {
    let at = |done, fraction| svg("kind=magnetic", "AB AC", done, fraction);
    let (first, other) = (at(1, 0.4), at(1, 0.6));
    assert!(first != other && first == at(1, 0.4));
    assert!(at(2, 0.0) == at(99, 0.5));
}

#[test]
fn a_magnet_stands_on_its_edge_half_way_and_lands_turned_over() {
    let at = |done, fraction| svg("kind=magnetic&disks=1", "AC", done, fraction);
    let flying = at(0, 0.5);
    let groups = groups(&flying);
    let disk = groups
        .iter()
        .find(|group| group.number() == Some(1))
        .unwrap();
    assert!(disk.post() == 1 && disk.sine.abs() > 0.95);
    assert_eq!([shown(&at(0, 0.0)), shown(&at(1, 0.0))], ["red", "blue"]);
}

#[test]
fn a_plate_brings_one_edge_after_another_to_the_front() {
    for (sides, expected) in [
        (3, ["red", "blue", "yellow", "red", "blue"]),
        (4, ["red", "blue", "yellow", "green", "red"]),
    ] {
        let options = format!("kind=magnetic&disks=1&sides={sides}");
        let fronts = [0, 1, 2, 3, 4].map(|done| shown(&svg(&options, "AB BC CA AB", done, 0.0)));
        assert_eq!(fronts, expected);
    }
}

#[test]
fn every_recess_has_a_ledge_in_the_colour_of_each_disk() {
    let whole = svg("", "AB", 0, 0.0);
    let mut framing = Framing::new(WIDTH, 450.0);
    (framing.board, framing.labels) = (false, false);
    let bare = svg_at("", "AB", Time::default(), &framing);
    let disks = groups(&bare);
    let faces = disks
        .iter()
        .filter(|group| group.body.matches("<path").count() == 2);
    let colours: Vec<_> = faces.filter_map(|face| face.attribute("fill")).collect();
    assert_eq!(colours.len(), 5);
    for colour in colours {
        assert_eq!(posts_with(&whole, colour), [0, 1, 2], "{colour}");
    }
}

#[test]
fn a_flag_marks_each_goal() {
    assert_eq!(posts_with(&svg("kind=hanoi", "AB", 0, 0.0), "gold"), [1, 2]);
    assert_eq!(posts_with(&svg("goal=B", "AB", 0, 0.0), "gold"), [1]);
}

#[test]
fn a_wide_top_disk_does_not_hide_the_flag() {
    let won = svg("kind=hanoi&disks=1&goal=B", "AB", 1, 0.0);
    let groups = groups(&won);
    let disk = groups.iter().position(|g| g.number() == Some(1));
    let flag = groups
        .iter()
        .position(|g| g.attribute("fill") == Some("gold"));
    assert!(disk.is_some() && flag > disk);
}

#[test]
fn each_allowed_route_has_one_arrowhead() {
    for (routes, expected) in [
        ("any", 0),
        ("cyclic", 3),
        ("adjacent", 4),
        ("AB BA BC CA AC", 5),
    ] {
        let svg = svg(&format!("kind=hanoi&routes={routes}"), "AB", 0, 0.0);
        let groups = groups(&svg);
        // Only routes are drawn from the picture's left edge. A head lifts the pen.
        let arrows = groups.iter().filter(|group| group.x == 0.0);
        let heads = arrows.map(|arrow| arrow.attribute("d").unwrap().matches('M').count() - 1);
        assert_eq!(heads.sum::<usize>(), expected, "{routes}");
    }
}

#[test]
fn in_a_tall_tower_the_top_disks_and_the_one_in_the_air_can_be_read() {
    for options in ["disks=40", "kind=hanoi&disks=64", "kind=magnetic&disks=30"] {
        let svg = svg(options, "AB AC", 1, 0.9);
        assert_eq!(numbers(&svg), [[3], [1], [2]], "{options}");
        for tag in groups(&svg).iter().filter(|group| group.number().is_some()) {
            assert!(tag.attribute("font-size").unwrap().parse::<u8>().unwrap() >= 11);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_disk_in_flight_stays_inside_any_frame(
        kind in "ionah|hanoi|magnetic|magnetic&sides=[34]",
        disks in 1..=64u8,
        width in 280.0..4000.0,
        height in 100.0..2400.0,
        fraction in 0.0..1.0,
    ) {
        let options = format!("kind={kind}&disks={disks}");
        let svg = svg_at(&options, "AC", Time::new(0, fraction), &Framing::new(width, height));
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
        for Group { x, y, .. } in groups(&svg) {
            prop_assert!((0.0..=width).contains(&x) && (0.0..=height).contains(&y));
        }
    }
}
