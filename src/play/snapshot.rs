//! A game and its record as fields of text. docs/reference.md describes the form, and every later
//! release reads each version of it.

use super::record::Record;
use super::{Attempt, Event, Game, MAX_ATTEMPTS, Session, Tally};
use crate::rules::{Fault, MAX_MOVES, OptionError, Puzzle, write_moves};

const VERSION: &str = "2";
const DAMAGED: Fault = Fault::Expected("a game as this exhibit keeps it");

impl Session {
    /// For [`Command::Restore`](super::Command::Restore). It lists at most `most_moves` moves, the
    /// latest; those before them are only counted.
    pub fn snapshot(&self, most_moves: usize) -> Vec<(&'static str, String)> {
        let (game, record) = (&self.game, &self.game.record);
        let mut room = most_moves.min(MAX_MOVES);
        let [start, moves, tally] = write_attempt(&game.attempt, &mut room);
        let mut attempts = Vec::new();
        for attempt in record.attempts.iter().rev() {
            attempts.insert(0, write_attempt(attempt, &mut room).join(";"));
        }
        let totals = &record.totals;
        let marks = [record.helped_before.into(), record.seen_since_win.into()];
        let head = [totals.attempts, totals.solved, marks[0], marks[1]];
        vec![
            ("version", VERSION.into()),
            ("rules", rules_of(self.puzzle())),
            ("helped", game.helped().to_string()),
            ("helpedBefore", game.helped_before().to_string()),
            ("fromMovie", self.waiting_movie.is_some().to_string()),
            ("start", start),
            ("moves", moves),
            ("tally", tally),
            ("attempts", attempts.join("|")),
            ("totals", write_numbers(head, &totals.tally)),
        ]
    }

    pub(super) fn restore(&mut self, field: &dyn Fn(&str) -> String) -> Result<Event, OptionError> {
        let game = read_game(self.puzzle(), field);
        let mut game = game.map_err(|fault| fault.blame("snapshot", &field("rules")))?;
        // A kept game does not wipe out what has been seen here.
        let had_help = |game: &Game| game.record.had_help() || game.attempt.tally.had_help();
        game.record.helped_before |= had_help(&self.game) && !had_help(&game);
        self.game = game;
        if self.is_aside() || field("fromMovie") == "true" {
            self.put_movie_away();
        }
        self.handed_over |= self.screening.is_some() && !self.game.is_bare(&self.game.attempt);
        self.settle();
        Ok(Event::Jumped)
    }
}

/// What has to match for a kept game to belong to a puzzle.
fn rules_of(puzzle: &Puzzle) -> String {
    let options = puzzle.options();
    let text = |name: &str| {
        let found = options.iter().find(|option| option.0 == name);
        found.map(|option| option.1.clone())
    };
    let parts = [
        text("kind"),
        Some(puzzle.rules.base_letters()),
        text("routes"),
        text("start"),
        text("goal"),
        text("sides").filter(|sides| sides != "2"),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn write_attempt(attempt: &Attempt, room: &mut usize) -> [String; 3] {
    let dropped = attempt.moves.len().saturating_sub(*room);
    *room -= attempt.moves.len() - dropped;
    let head = [
        attempt.id,
        attempt.unlisted.saturating_add(dropped as u32),
        attempt.solved.into(),
        attempt.helped_before.into(),
    ];
    [
        attempt.position_after(dropped).to_string(),
        write_moves(attempt.moves[dropped..].iter().copied()),
        write_numbers(head, &attempt.tally),
    ]
}

fn write_numbers(head: [u32; 4], tally: &Tally) -> String {
    let rest = [
        tally.hints,
        tally.refused,
        tally.undone,
        tally.milliseconds,
        tally.saw_solution.into(),
        tally.helped.into(),
    ];
    let numbers = head.iter().chain(&rest).map(u32::to_string);
    numbers.collect::<Vec<_>>().join(" ")
}

fn read_numbers(text: &str) -> Result<([u32; 4], Tally), Fault> {
    let (mut numbers, mut words) = ([0; 10], text.split(' '));
    for number in &mut numbers {
        let word = words.next().ok_or(DAMAGED)?;
        *number = crate::rules::read_count(word, 0..=u32::MAX.into())? as u32;
    }
    let [
        a,
        b,
        c,
        d,
        hints,
        refused,
        undone,
        milliseconds,
        saw,
        helped,
    ] = numbers;
    let tally = Tally {
        hints,
        refused,
        undone,
        milliseconds,
        saw_solution: saw > 0,
        helped: helped > 0 || hints > 0,
    };
    Ok(([a, b, c, d], tally))
}

fn read_attempt(
    puzzle: &Puzzle,
    start: &str,
    moves: &str,
    numbers: &str,
) -> Result<Attempt, Fault> {
    let ([id, unlisted, solved, helped_before], tally) = read_numbers(numbers)?;
    let start = puzzle.read_position(start)?;
    Ok(Attempt {
        start,
        moves: puzzle.read_game(&start, moves)?,
        // So that a count still fits when more moves are made.
        unlisted: unlisted.min(i32::MAX as u32),
        solved: solved > 0,
        tally,
        helped_before: helped_before > 0,
        id,
    })
}

fn read_game(puzzle: &Puzzle, field: &dyn Fn(&str) -> String) -> Result<Game, Fault> {
    const NOTHING: &str = "0 0 0 0 0 0 0 0 0 0";
    let [tally, totals, attempts] = match field("version").as_str() {
        "1" => [NOTHING, NOTHING, ""].map(String::from),
        VERSION => ["tally", "totals", "attempts"].map(field),
        _ => return Err(Fault::Expected("a game of version 1 or 2")),
    };
    if field("rules") != rules_of(puzzle) {
        return Err(Fault::Expected("a game of this puzzle"));
    }
    let mut attempt = read_attempt(puzzle, &field("start"), &field("moves"), &tally)?;
    attempt.tally.helped |= field("helped") == "true";
    // In version 1 only a movie could hand over another start.
    attempt.tally.saw_solution |= field("version") == "1" && attempt.start != puzzle.start;

    let mut record = Record::default();
    let ([folded, solved, helped_before, seen], tally) = read_numbers(&totals)?;
    (
        record.totals.attempts,
        record.totals.solved,
        record.totals.tally,
    ) = (folded, solved, tally);
    (record.helped_before, record.seen_since_win) = (helped_before > 0, seen > 0);
    record.last_id = attempt.id;
    for line in attempts.split('|').filter(|line| !line.is_empty()) {
        let mut parts = line.split(';');
        let [start, moves, numbers] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let past = read_attempt(puzzle, start, moves, numbers)?;
        let at_goal = puzzle.goal.reached(&past.position_after(usize::MAX));
        if past.solved && !at_goal || record.attempts.len() == MAX_ATTEMPTS {
            return Err(DAMAGED);
        }
        record.last_id = record.last_id.max(past.id);
        record.attempts.push(past);
    }

    let mut game = Game::resumed(puzzle, attempt, record);
    for past in &game.record.attempts {
        if past.id != game.attempt.id && !game.is_bare(past) {
            let mut past = past.clone();
            if past.solved {
                past.tally.clear_counts();
            }
            game.earlier.push(past);
        }
    }
    Ok(game)
}
