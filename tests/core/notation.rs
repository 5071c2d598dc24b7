use super::support::{lookup, moves, puzzle, seeded, try_session};
use crate::play::{Command, Snapshot};
use crate::rules::{Fault, MAX_MOVES, Move, Post, read_count, read_move, read_moves};
use proptest::prelude::*;

#[test]
fn move_lists_read_as_people_type_them() {
    let typed = [
        "ac ab cb",
        "AC,AB, CB,",
        "A-C; A>B; C->B.",
        "A → C\r\nA – B\r\nC => B\r\n",
        "1. AC\n2) AB\n(3) CB",
        "1 AC 2: AB #3 CB",
        "1\tA\tC\n2\tA\tB\n3\tC\tB",
        "1,AC\n2,AB\n3,\"CB\"",
        "- A to C\n* a to b\n• CB",
        "\u{feff}AC\u{a0}AB\n\nCB",
    ];
    for text in typed {
        assert_eq!(moves(text), moves("AC AB CB"), "{text:?}");
    }
}

#[test]
fn posts_may_be_numbered_in_a_list_without_letters() {
    let typed = [
        "13 12 32",
        "1-3, 1-2, 3-2.",
        "1→3\n1 → 2\n3 to 2",
        "1 3; 1 2; 3 2",
        "1. 13 2) 12 (3) 3>2",
        "13. 12. 32.",
    ];
    for text in typed {
        assert_eq!(moves(text), moves("AC AB CB"), "{text:?}");
    }
    assert_eq!(moves("1-3"), moves("AC"));
    assert_eq!(moves("12 AC 13. AB"), moves("AC AB"));

    let rules = *puzzle("").rules();
    assert_eq!(read_move("13", &rules), Ok(Move::new(Post::A, Post::C)));
    for (text, number, word) in [
        ("13 14", 2, "14"),
        ("1-3 0-1", 2, "0-1"),
        ("132 1", 1, "132"),
        ("31", 1, "31"),
    ] {
        assert_eq!(
            read_moves(text, &rules),
            Err(Fault::NotAMove(number, word.into(), Post::C))
        );
    }
    assert_eq!(
        read_moves(&"12 ".repeat(MAX_MOVES), &rules).map(|list| list.len()),
        Ok(MAX_MOVES)
    );
    assert_eq!(
        read_moves(&"12 ".repeat(MAX_MOVES + 1), &rules),
        Err(Fault::TooManyMoves)
    );
}

#[test]
fn what_is_not_a_move_is_not_guessed_at() {
    let rules = *puzzle("").rules();
    let cases = [
        ("ACB", 1),
        ("A-C-B-A", 1),
        ("A<-C", 1),
        ("AC A", 2),
        ("A\nC", 1),
        ("A,C", 1),
        ("AC 2", 2),
        ("13", 1),
        ("AC ÄB", 2),
    ];
    for (text, number) in cases {
        let read = read_moves(text, &rules);
        assert!(
            matches!(read, Err(Fault::NotAMove(at, ..)) if at == number),
            "{text:?}: {read:?}"
        );
    }
}

#[test]
fn a_move_list_has_a_limit() {
    let rules = *puzzle("").rules();
    let numbered: String = (1..=MAX_MOVES).map(|n| format!("{n}. A → B\r\n")).collect();
    assert!(numbered.len() <= crate::rules::MAX_TEXT);
    assert_eq!(read_moves(&numbered, &rules).unwrap().len(), 100_000);
    assert_eq!(
        read_moves(&(numbered + "AB"), &rules),
        Err(Fault::TooManyMoves)
    );

    let five_posts = *puzzle("posts=5").rules();
    for written in ["ab ", "C to D,", "E-a;", "de\n"] {
        let read = |count| read_moves(&written.repeat(count), &five_posts).map(|list| list.len());
        assert_eq!(read(MAX_MOVES), Ok(MAX_MOVES));
        assert_eq!(read(MAX_MOVES + 1), Err(Fault::TooManyMoves));
    }
}

#[test]
fn counts_may_be_grouped_but_nothing_else() {
    for text in [
        "1234567",
        " 1,234,567 ",
        "1.234.567",
        "1 234 567",
        "1\u{202f}234\u{202f}567",
        "1'234'567",
    ] {
        assert_eq!(read_count(text, 0..=u128::MAX), Ok(1_234_567), "{text}");
    }
    for text in [
        "",
        "-1",
        "1.5",
        "1e3",
        "0.500",
        "12,34",
        "1,234.567",
        "1234,567",
        ",123",
        "0x10",
    ] {
        assert!(read_count(text, 0..=u128::MAX).is_err(), "{text}");
    }
}

const NEARLY_A_VALUE: &str =
    "[0-9a-eA-ERBN ,;:/.>→\n-]{0,24}|[RB]?:?[1-4,]{0,5}(/[RB]?:?[1-4,]{0,4}){2,4}|\\PC{0,12}";
const NAMES: [&str; 13] = [
    "kind",
    "disks",
    "bases",
    "posts",
    "routes",
    "start",
    "goal",
    "scramble",
    "seed",
    "moves",
    "mode",
    "algorithm",
    "at",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_options_panic_and_a_puzzle_reads_back_from_its_own_text(
        kind in "hanoi|magnetic",
        mode in "play|watch",
        values in prop::collection::vec((prop::sample::select(&NAMES), NEARLY_A_VALUE), 1..3),
    ) {
        let given: String = values.iter().map(|(name, value)| format!("{name}={value}&")).collect();
        if let Ok(session) = try_session(&format!("{given}kind={kind}&mode={mode}")) {
            let (read, rules) = (session.puzzle(), session.puzzle().rules());
            let tower = super::support::tower(rules.kind.name(), &rules.base_letters());
            let printed = format!("{tower}&routes={}&start={}&goal={}", rules.routes_text(), read.start(), read.goal());
            prop_assert_eq!(&puzzle(&printed), read);
        }
    }

    #[test]
    fn a_printed_move_list_reads_back(pairs in prop::collection::vec((0..5usize, 0..5usize), 0..40)) {
        let list: Vec<Move> = pairs.iter().map(|&(a, b)| Move::new(Post::ALL[a], Post::ALL[b])).collect();
        let text: Vec<String> = list.iter().map(Move::to_string).collect();
        prop_assert_eq!(moves(&text.join(" ")), list);
    }

    #[test]
    fn a_printed_position_reads_back(
        posts in prop::collection::vec(0..5usize, 1..=64),
        colours in prop::array::uniform5("R|B"),
    ) {
        let stack = |post: usize| {
            let disks: Vec<_> = (1..=posts.len()).rev().filter(|d| posts[d - 1] == post).map(|d| d.to_string()).collect();
            if disks.is_empty() { String::new() } else { format!("{}:{}", colours[post], disks.join(",")) }
        };
        let text = [0, 1, 2, 3, 4].map(stack).join("/");
        prop_assert_eq!(puzzle(&format!("kind=magnetic&start={text}")).start().to_string(), text);
    }

    #[test]
    fn a_damaged_kept_game_is_refused_whole(start in NEARLY_A_VALUE, list in NEARLY_A_VALUE, whole_start: bool) {
        let mut session = try_session("disks=3&moves=AC").unwrap();
        let start = if whole_start { "3,2,1//" } else { &start };
        let rules = "ionah NNN any 3,2,1// BC".into();
        let kept = Snapshot { version: 1, rules, start: start.into(), moves: list, ..Snapshot::default() };
        match session.apply(Command::Restore(&kept), 0.0) {
            Ok(_) => prop_assert_eq!(session.game().plan().end(), *session.position()),
            Err(_) => prop_assert_eq!(session.position().to_string(), "3,2//1"),
        }
    }
}
