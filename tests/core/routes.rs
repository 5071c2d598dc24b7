use super::support::{puzzle, seeded, try_puzzle};
use crate::rules::{Move, Post, Routes};
use proptest::prelude::*;

#[test]
fn a_list_that_spells_out_a_named_set_is_that_set() {
    for (list, name) in [
        ("cb ca bc ba ac ab", "any"),
        ("A-B, B-A, B-C, C-B, A-B", "adjacent"),
        ("12 23 31", "cyclic"),
        ("AB BC CD DA&posts=4", "cyclic&posts=4"),
    ] {
        assert_eq!(
            puzzle(&format!("routes={list}")),
            puzzle(&format!("routes={name}"))
        );
    }
    assert_eq!(
        puzzle("routes=AB BC CA").rules().named_routes(),
        Some(Routes::Cyclic)
    );
    assert_eq!(
        puzzle("routes=AB BC CA&posts=4").rules().named_routes(),
        None
    );
    assert_eq!(puzzle("routes=CA AB").goal().to_string(), "C");
    assert_eq!(puzzle("routes=None").rules().allowed_moves().count(), 0);
}

#[test]
fn bad_routes_are_refused_with_their_cause() {
    for (routes, cause) in [
        ("cylic", "use one of any, adjacent, cyclic, or a list"),
        ("ABC", "as in AB BC CA"),
        (",", "as in AB BC CA"),
        ("AB AD", r#"move 2, "AD", is not a move"#),
        ("A-D", r#"move 1, "A-D", is not a move"#),
        ("AB BB", "two different posts"),
    ] {
        let error = try_puzzle(&format!("routes={routes}")).unwrap_err();
        assert_eq!((error.option(), error.value()), ("routes", routes));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fuzz_no_text_panics_the_routes_reader_and_what_it_reads_reads_back(
        text in "[A-Ea-e1-6 ,;.>→)\n-]{0,16}|([A-D][ >-]?[A-D][ ,]){1,6}|\\PC{0,12}",
        posts in 3..=5,
    ) {
        if let Ok(read) = try_puzzle(&format!("posts={posts}&routes={text}")) {
            let written = read.rules().routes_text();
            prop_assert_eq!(puzzle(&format!("posts={posts}&routes={written}")).rules().routes_text(), written);
            prop_assert!(read.rules().allowed_moves().all(|way| way.from != way.to && way.to.index() < posts as usize));
        }
    }

    #[test]
    fn fuzz_a_list_allows_exactly_its_moves_however_it_is_typed(
        pairs in prop::collection::vec((0..5usize, 1..5usize), 1..25),
        arrow in "|-|>| → | to ",
        between in " |, |;|\n",
        numbered: bool,
    ) {
        let moves: Vec<_> = pairs.iter().map(|&(from, step)| Move::new(Post::ALL[from], Post::ALL[(from + step) % 5])).collect();
        let name = |post: Post| if numbered { (post.index() + 1).to_string() } else { post.to_string() };
        let typed: Vec<_> = moves.iter().map(|way| format!("{}{arrow}{}", name(way.from), name(way.to))).collect();
        let rules = *puzzle(&format!("posts=5&routes={}", typed.join(&between))).rules();
        for (from, to) in Post::ALL.into_iter().flat_map(|from| Post::ALL.map(|to| (from, to))) {
            prop_assert_eq!(rules.allows(from, to), moves.contains(&Move::new(from, to)));
        }
    }
}
