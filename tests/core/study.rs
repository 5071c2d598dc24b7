use super::support::{puzzle, seeded};
use crate::rules::Post;
use crate::solve::{Algorithm, Plan};
use crate::study::{Balance, Spot, places, read_weights};
use proptest::prelude::*;

fn written(number: u128, base: u8, width: u8) -> Vec<u8> {
    let places = places(number, base, width);
    places.iter().rev().map(|place| place.digit).collect()
}

fn plan(algorithm: Algorithm, query: &str) -> Plan {
    algorithm.plan(&puzzle(query)).unwrap()
}

#[test]
fn numbers_are_written_in_any_base() {
    assert_eq!(written(23, 2, 1), [1, 0, 1, 1, 1]);
    assert_eq!(written(98, 3, 1), [1, 0, 1, 2, 2]);
    assert_eq!(written(3725, 60, 1), [1, 2, 5]);
    assert_eq!(written(0, 10, 3), [0, 0, 0]);
    assert_eq!(written(u128::MAX, 2, 255), [1; 128]);
    assert_eq!(written(5, 1, 3), []);
}

#[test]
fn the_62_opens_into_the_nine_lines_of_its_table() {
    let chapters = plan(Algorithm::Levy62, "kind=magnetic").chapters(0, 1);
    let told: Vec<_> = chapters
        .iter()
        .map(|c| format!("{}-{} {}{} {}", c.top, c.bottom, c.from, c.to, c.length))
        .collect();
    assert_eq!(
        told.join(", "),
        "1-4 AB 30, 5-5 AC 1, 1-3 BC 26, 4-4 BA 1, 1-2 CA 4, 3-3 CB 1, 1-2 AB 8, 4-4 AC 1, 1-3 BC 11"
    );
}

#[test]
fn the_plain_map_is_a_sierpinski_triangle() {
    for disks in 1..=6 {
        let tower = puzzle(&format!("disks={disks}"));
        let spots = Spot::all(&tower);
        assert_eq!(spots.len(), 3usize.pow(disks));
        for spot in &spots {
            let [b, c] = spot.towards;
            // The odd entries of Pascal's triangle, by Kummer's theorem.
            assert_eq!(b & c, 0);
            let corner = tower.read_position(&spot.position).unwrap().tower_post();
            assert_eq!(spot.next.len(), if corner.is_some() { 2 } else { 3 });
            assert_eq!(corner == Some(Post::C), u32::from(c) == (1 << disks) - 1);
            for &next in &spot.next {
                let [to_b, to_c] = spots[next as usize].towards;
                let across = (to_b + to_c).abs_diff(b + c);
                assert_eq!(to_b.abs_diff(b) + to_c.abs_diff(c) + across, 2);
            }
        }
    }
}

#[test]
fn the_magnetic_map_has_every_reachable_position_up_to_its_limit() {
    let size = |query: &str| Spot::all(&puzzle(query)).len();
    let sizes = [1, 2, 3, 4, 5].map(|disks| size(&format!("kind=magnetic&disks={disks}")));
    assert_eq!(sizes, [6, 30, 114, 390, 0]);
    assert_eq!(size("disks=7"), 0);
    for (sides, most) in [(3, 3), (4, 2)] {
        let mapped = |disks| size(&format!("kind=magnetic&sides={sides}&disks={disks}")) > 0;
        assert_eq!([most, most + 1].map(mapped), [true, false], "{sides} sides");
    }
    assert_eq!(size("disks=2&posts=4"), 0);
}

#[test]
fn powers_of_three_weigh_every_load_in_one_way() {
    let powers = [1, 3, 9, 27, 81, 243];
    for count in 0..=6 {
        let ways = Balance::new(&powers[..count]).unwrap().ways();
        assert_eq!(ways, vec![1; (3usize.pow(count as u32) - 1) / 2]);
    }
    assert!(Balance::new(&[1; 7]).is_none());
}

#[test]
fn other_weights_miss_loads_or_weigh_them_twice() {
    let gaps = Balance::new(&[2, 5]).unwrap();
    assert_eq!(gaps.ways(), [0, 1, 1, 0, 1, 0, 1]);
    assert_eq!(gaps.nearest(4, &[0, 0]), None);
    let doubles = Balance::new(&[1, 2]).unwrap();
    assert_eq!(doubles.ways(), [2, 1, 1]);
    assert_eq!(doubles.nearest(1, &[0, 0]), Some(vec![1, 0]));
    assert_eq!(doubles.nearest(1, &[0, 1]), Some(vec![-1, 1]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn places_add_up_to_their_number(number: u128, base in 2u8..) {
        let places = places(number, base, 1);
        prop_assert!(places.iter().all(|place| place.digit < base));
        let sum: u128 = places.iter().map(|p| u128::from(p.digit) * p.value).sum();
        prop_assert_eq!(sum, number);
    }

    #[test]
    fn each_chapter_is_filled_by_its_parts_down_to_the_move(disks in 1..=64, pick: u128) {
        let plan = plan(Algorithm::Levy62, &format!("kind=magnetic&disks={disks}"));
        let index = pick % plan.length();
        let mut open = plan.chapters(index, 0)[0];
        for depth in 1.. {
            let parts = plan.chapters(index, depth);
            let Some(holder) = parts.iter().rfind(|part| part.first <= index) else { break };
            prop_assert_eq!(parts[0].first, open.first);
            prop_assert_eq!(parts.iter().map(|part| part.length).sum::<u128>(), open.length);
            open = *holder;
        }
        let made = plan.move_at(index).unwrap();
        prop_assert_eq!((open.first, open.length), (index, 1));
        prop_assert_eq!((open.bottom, open.from, open.to), (made.disk, made.from, made.to));
        prop_assert_eq!(plan.chapters(plan.length(), 1), []);
    }
}

#[test]
fn a_comma_parts_weights_unless_it_could_be_a_decimal_one() {
    for text in ["1,3,9", "9, 3,1,", " 1; 3 ;9;", "1 3\u{a0}9", "1, 3; 9"] {
        assert_eq!(read_weights(text), Ok(vec![1, 3, 9]), "{text}");
    }
    for text in ["1,5; 3; 9", "1,5 3 9", "3;9;1,5"] {
        let fault = read_weights(text).unwrap_err().to_string();
        assert!(fault.contains("one weight or two"), "{text}");
    }
    for text in ["", "0", "1.5 3", "200 165", "1 2 3 4 5 6 7", "-1"] {
        assert!(read_weights(text).is_err(), "{text}");
    }
}

proptest! {
    #[test]
    fn fuzz_what_is_read_fits_a_balance(text in "([0-9]{1,3}[ ,;.]{1,2}){0,7}|.*") {
        if let Ok(weights) = read_weights(&text) {
            let loads = Balance::new(&weights).map(|balance| balance.ways().len());
            prop_assert!(matches!(loads, Some(1..=364)));
        }
    }
}
