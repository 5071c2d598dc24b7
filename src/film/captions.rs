//! The captions of a movie while it plays. Times are in moves, so they follow the speed.

use super::Sentence;
use super::chapters::Span;
use crate::play::Shown;
use crate::rules::{DiskMove, Move, Position, Post, Refusal};

/// What one sentence needs to be read: four seconds at the default speed.
pub const READING: u128 = 5;
/// The rule is the longest sentence, and the first.
pub const OPENING: u128 = 8;
/// The most that a remark holds back the caption of its chapter.
const REMARK: u128 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Caption {
    /// It appears once this many moves have landed, and stays until the next.
    pub first: u128,
    pub sentence: Sentence,
}

pub(super) fn of(shown: &Shown, chapters: &[Span]) -> Vec<Caption> {
    let mut captions = vec![Caption {
        first: 0,
        sentence: Sentence::Rule,
    }];
    let passages = passages(chapters);
    for (index, passage) in passages.iter().enumerate() {
        let mut first = passage.first.max(OPENING);
        // More would change nothing, and dividing a u128 takes a kilobyte of wasm.
        let room = passage.end().saturating_sub(first).min(3 * REMARK) as u8;
        let sentences = tell(shown, &passages, index).unwrap_or_default();
        let count = sentences.iter().flatten().count() as u8;
        let fitting = count.min(room / READING as u8);
        // The passage's own sentence comes last, and is the last to go.
        for &sentence in sentences.iter().flatten().skip((count - fitting).into()) {
            captions.push(Caption { first, sentence });
            first += REMARK.min((room / fitting).into());
        }
    }
    captions
}

/// Chapters joined until each is long enough to read about. A single move goes with the
/// chapter that prepares it.
fn passages(chapters: &[Span]) -> Vec<Span> {
    let mut passages: Vec<Span> = Vec::new();
    let length = chapters.last().map_or(0, Span::end);
    for chapter in chapters {
        let brief = chapter.length == 1 || length - chapter.first < READING;
        match passages.last_mut() {
            Some(passage) if brief || passage.length < READING => passage.extend(chapter),
            _ => passages.push(*chapter),
        }
    }
    passages
}

/// The remarks that suit a passage, and then what it does.
fn tell(shown: &Shown, passages: &[Span], index: usize) -> Option<[Option<Sentence>; 3]> {
    let (plan, passage) = (&shown.plan, &passages[index]);
    let end = plan.end();
    let solved = shown.puzzle.goal.reached(&end);
    let after = plan.position_at(passage.end())?;
    let last = plan.move_at(passage.end() - 1)?;
    // No disk with a higher number moves from here on.
    let unsettled = passages[index..].iter().map(|span| span.bottom).max()?;

    let remark = match index.checked_sub(1).map(|before| passages[before].bottom) {
        Some(disk) if disk > unsettled => end.post_of(disk).map(|to| Sentence::Home { disk, to }),
        Some(_) => None,
        None => match (plan.start().tower_post(), end.tower_post()) {
            (Some(from), Some(to)) if from != to => Some(Sentence::Task { from, to }),
            _ => None,
        },
    };

    let Span { top, bottom, .. } = *passage;
    let to = after.post_of(bottom)?;
    let aside = common_post(&after, 1, bottom - 1).filter(|_| passage.frees);
    let together = common_post(&after, top, bottom).is_some();
    let completes = solved && passage.end() == plan.length() && end.tower_post().is_some();
    let mut reason = None;
    let deed = if let Some(aside) = aside {
        let home = end.post_of(bottom)?;
        if solved && bottom == unsettled && to != home {
            reason = hindrance(shown, plan.position_at(passage.end() - 1)?, last, home);
        }
        Sentence::Free {
            count: bottom - 1,
            disk: bottom,
            aside,
            to,
        }
    } else if completes && bottom < end.disks() {
        Sentence::Finish { count: bottom, to }
    } else if together && top < bottom {
        Sentence::Gather {
            top,
            disk: bottom,
            to,
        }
    } else {
        Sentence::Travel { disk: bottom, to }
    };
    Some([remark.filter(|_| solved), reason, Some(deed)])
}

/// The post that holds all of these disks, if there are any and one does.
fn common_post(position: &Position, top: u8, bottom: u8) -> Option<Post> {
    let post = position.post_of(bottom)?;
    let together = (top..bottom).all(|disk| position.post_of(disk) == Some(post));
    together.then_some(post)
}

/// Why a disk that is about to make a move could not go `home` instead, even with the disks
/// above it out of the way.
fn hindrance(
    shown: &Shown,
    mut position: Position,
    made: DiskMove,
    home: Post,
) -> Option<Sentence> {
    let (disk, aside, to) = (made.disk, made.to, home);
    for above in 1..disk {
        position = position.after(Move::new(position.post_of(above)?, aside).of(above));
    }
    match shown
        .puzzle
        .rules
        .check(&position, Move::new(made.from, home))
    {
        Err(Refusal::Magnet) => Some(Sentence::Repelled { disk, aside, to }),
        Err(Refusal::Route) => Some(Sentence::NoRoute { disk, aside, to }),
        _ => None,
    }
}
