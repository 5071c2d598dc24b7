use crate::play::{Command, Session};
use crate::rules::{Move, OptionError, Position, Puzzle, Written, read_moves};
use crate::solve::Plan;
use proptest::test_runner::{Config, RngSeed};

/// Options written as `kind=magnetic&disks=3`.
pub fn lookup(query: &str) -> impl Fn(&str) -> String {
    move |name| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs
            .find(|pair| pair.0 == name)
            .map_or("", |pair| pair.1)
            .into()
    }
}

pub fn written(query: &str) -> Written {
    Written::of_texts(&lookup(query))
}

pub fn puzzle(query: &str) -> Puzzle {
    try_puzzle(query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn try_puzzle(query: &str) -> Result<Puzzle, OptionError> {
    Puzzle::new(&written(query).options())
}

pub fn try_session(query: &str) -> Result<Session, OptionError> {
    let written = written(query);
    let mut session = Session::new(&written.options())?;
    session.apply(Command::Show(written.options()), 0.0)?;
    Ok(session)
}

pub fn session(query: &str) -> Session {
    try_session(query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn error(query: &str) -> String {
    try_session(query)
        .err()
        .unwrap_or_else(|| panic!("{query} was accepted"))
        .to_string()
}

pub fn moves(text: &str) -> Vec<Move> {
    read_moves(text, puzzle("posts=5").rules()).unwrap()
}

pub fn one_move(text: &str) -> Move {
    moves(text)[0]
}

/// The options of a data row's tower: plain rows give the number of posts as neutral bases.
pub fn tower(kind: &str, bases: &str) -> String {
    match kind {
        "magnetic" => format!("kind=magnetic&bases={bases}"),
        _ => format!("kind={kind}&posts={}", bases.len()),
    }
}

/// The rows of a file in `tests/data`, without its comments and heading.
pub fn rows<const N: usize>(file: &str) -> Vec<[&str; N]> {
    let lines = file.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<_> = lines
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect();
    assert!(!rows.is_empty());
    rows
}

/// Plays a plan through the rules, checking all that it says of itself, and returns its end.
pub fn replay(puzzle: &Puzzle, plan: &Plan) -> Position {
    let mut position = *plan.start();
    let mut per_disk = vec![0; puzzle.disks().into()];
    for (index, made) in plan.moves().enumerate() {
        assert_eq!(plan.position_at(index as u128), Some(position));
        assert_eq!(
            puzzle.rules().check(&position, made.into()),
            Ok(made),
            "{plan:?}"
        );
        position = puzzle.rules().apply(&position, made.into()).unwrap();
        per_disk[usize::from(made.disk) - 1] += 1;
    }
    assert_eq!(per_disk, plan.moves_per_disk());
    assert_eq!(per_disk.iter().sum::<u128>(), plan.length());
    assert_eq!(plan.position_at(plan.length()), Some(position));
    assert_eq!(plan.position_at(plan.length() + 1), None);
    position
}

/// The same cases on every run. `make fuzz` asks for more, and for other seeds.
pub fn seeded() -> Config {
    let config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    match config.rng_seed {
        RngSeed::Random => Config {
            rng_seed: RngSeed::Fixed(62),
            ..config
        },
        _ => config,
    }
}
