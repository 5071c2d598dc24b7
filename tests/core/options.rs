use super::support::{error, puzzle};

#[test]
fn defaults_follow_from_the_other_options() {
    let cases = [
        ("", "5,4,3,2,1//", "BC"),
        ("kind= Magnetic &disks= 2 ", "R:2,1//", "BC"),
        ("kind=magnetic&disks=1&bases=Semi-Free", "R:1//", "C"),
        ("kind=magnetic&disks=1&bases=r, n, n, b", "R:1///", "D"),
        (
            "kind=magnetic&disks=1&bases=free&posts=5",
            "R:1////",
            "BCDE",
        ),
        ("disks=1&routes=CYCLIC", "1//", "C"),
        ("start=3/2//1", "3/2//1", "D"),
        ("disks=2&goal=b, a", "2,1//", "AB"),
        ("disks=2&goal= 1 / 2 / ", "2,1//", "1/2/"),
        (
            "kind=magnetic&bases=BNN&start=b : 3 2/ r1 /",
            "B:3,2/R:1/",
            "C",
        ),
    ];
    for (options, start, goal) in cases {
        let puzzle = puzzle(options);
        assert_eq!(
            [puzzle.start().to_string(), puzzle.goal().to_string()],
            [start, goal],
            "{options}"
        );
    }
}

#[test]
fn a_bad_option_is_named_with_its_value_and_cause() {
    let cases = [
        (
            "kind=hanoy",
            r#"kind="hanoy": use one of ionah, hanoi, magnetic."#,
        ),
        ("disks=0", r#"disks="0": use a whole number from 1 to 64."#),
        ("disks=2.5", "from 1 to 64"),
        (
            "disks=340282366920938463463374607431768211457",
            "from 1 to 64",
        ),
        ("posts=6", "from 3 to 5"),
        ("bases=RNB", "only the magnetic tower"),
        ("kind=magnetic&bases=RGB", "R, B or N"),
        (
            "kind=magnetic&bases=RNB&posts=4",
            "it has 3 posts, but the puzzle has 4",
        ),
        ("kind=magnetic&bases=BNN", "needs a start position"),
        ("start=3,2,1", "3 to 5 posts"),
        ("start=3,1//", "disk 2 is missing"),
        ("start=//", "disk 1 is missing"),
        ("start=2,1//&disks=3", "disk 3 is missing"),
        ("start=3,2,1//&disks=2", "no disk 3 in a puzzle of 2"),
        ("start=2,1/2/", "disk 2 appears twice"),
        (
            "start=1,2//",
            "disk 2 lies on disk 1, which is out of order",
        ),
        ("start=2,x//", r#""x" is not a disk"#),
        ("start=R:1//", "only the magnetic tower"),
        (
            "kind=magnetic&start=R:2/1/",
            "post B need their upward colour",
        ),
        (
            "kind=magnetic&bases=RNB&start=//R:1",
            "post C has a blue base",
        ),
        ("goal=D", "letters from A to C"),
        ("goal=3/2/1", "disk 4 is missing"),
        ("mode=look", "use one of play, watch"),
        ("algorithm=62", "needs a magnetic tower"),
        ("kind=magnetic&bases=RNB&algorithm=67", "RNN or NNN"),
        ("routes=cyclic&algorithm=classic", "routes=\"any\""),
        ("mode=watch&at=32", "from 0 to 31"),
        ("at=soon", "a whole number"),
        (
            "mode=watch&moves=AC&algorithm=classic",
            "cannot be combined with moves",
        ),
        (
            "mode=watch&kind=magnetic&posts=4&disks=11",
            r#"mode="watch": on 4 posts, shortest ways are known up to a limit of 10 magnetic"#,
        ),
        ("moves=AC AB AB", "move 3, AB, breaks the size rule"),
        ("moves=AC AD", r#"move 2, "AD", is not a move"#),
    ];
    for (options, cause) in cases {
        assert!(
            error(options).contains(cause),
            "{options}: {}",
            error(options)
        );
    }
}

#[test]
fn a_long_value_is_cut_short_in_the_message() {
    let message = error(&format!("kind={}", "é".repeat(1_000_001)));
    assert!(
        message.len() < 250 && message.contains("limit of 2000000 bytes"),
        "{message}"
    );
}
