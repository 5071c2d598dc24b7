use super::oracle::{ROUTES, three_post_oracles};
use super::support::{one_move, puzzle};
use crate::rules::{Move, Post, Refusal};

#[test]
fn every_move_from_every_position_agrees_with_the_oracle() {
    for oracle in ROUTES.into_iter().flat_map(three_post_oracles) {
        for stacks in oracle.positions(3) {
            let puzzle = puzzle(&format!(
                "{}&start={}",
                oracle.options(),
                oracle.text(&stacks)
            ));
            let mut legal = Vec::new();
            for (from, to) in (0..9).map(|i| (i / 3, i % 3)) {
                let wanted = Move::new(Post::ALL[from], Post::ALL[to]);
                let ours = puzzle.rules().apply(puzzle.start(), wanted).ok();
                let theirs = oracle.after(&stacks, from, to);
                assert_eq!(ours.map(|p| p.to_string()), theirs.map(|s| oracle.text(&s)));
                legal.extend(ours.map(|_| wanted));
            }
            let listed: Vec<Move> = puzzle
                .rules()
                .legal_moves(puzzle.start())
                .map(Move::from)
                .collect();
            assert_eq!(listed, legal);
        }
    }
}

#[test]
fn a_refusal_names_the_first_rule_broken() {
    let cases = [
        ("start=2,1//", "BB", Refusal::Empty),
        ("start=2,1//&routes=cyclic", "AA", Refusal::SamePost),
        ("start=2//1&routes=adjacent", "AC", Refusal::Route),
        ("start=2,1//", "AD", Refusal::Route),
        ("kind=magnetic&start=R:2//R:1", "AC", Refusal::Size),
        ("kind=magnetic&start=R:2//R:1", "CA", Refusal::Magnet),
        ("kind=magnetic&bases=RRB", "AB", Refusal::Magnet),
    ];
    for (options, wanted, refusal) in cases {
        let puzzle = puzzle(options);
        assert_eq!(
            puzzle.rules().check(puzzle.start(), one_move(wanted)),
            Err(refusal),
            "{options}"
        );
    }
}
