// The tower that a figure speaks of: the one that it is tied to, or an unseen one of its own.

import type { IonahTower, OptionTexts } from "../../../api/tower";
import { readCount, Walk, type WalkFacts } from "../../../core/extras";
import { PUZZLE_OPTIONS } from "../../../core/options";
import type { Cache } from "./cache";

export interface Subject {
  options: OptionTexts;
  /** The puzzle, with no move made. */
  puzzle: Walk;
  facts: WalkFacts;
  /** What is on show, under its name: "game", "moves", "replay", "show-me" or an algorithm. */
  shown: Walk;
  name: string;
  /** How many of its moves are made. */
  made: bigint;
  playing: boolean;
  /** The visitor's game, while "Show me" goes on from it. */
  game?: Walk | undefined;
  /** Pauses a movie after so many moves. A game cannot be made to jump, and has none. */
  seek: ((at: bigint) => void) | undefined;
}

function walkOf(cache: Cache, options: OptionTexts): Walk {
  return cache.keep(["walk", options], () => new Walk(options));
}

function puzzleOf(
  cache: Cache,
  options: OptionTexts,
): Pick<Subject, "options" | "puzzle" | "facts"> {
  const puzzle = walkOf(cache, options);
  return { options, puzzle, facts: cache.keep(["facts", options], () => puzzle.facts()) };
}

/** Reads a tower through its public interface. Undefined if it has no working exhibit. */
export function tiedSubject(cache: Cache, tower: IonahTower): Subject | undefined {
  const { state, puzzle, shown } = tower;
  if (!state || !puzzle || !shown) return undefined;
  const walk = walkOf(cache, shown);
  const attempt = shown.subject === "show-me" ? tower.record?.attempts.at(-1) : undefined;
  const seek = (at: bigint): void => {
    // The tower may have left its movie since this drawing.
    if (tower.state?.mode !== "watch") return;
    tower.pause();
    tower.seek(at);
  };
  return {
    ...puzzleOf(cache, puzzle),
    shown: walk,
    name: shown.subject ?? "game",
    made: state.at === null ? walk.length() : BigInt(state.at),
    playing: state.playing,
    game: attempt && walkOf(cache, { ...puzzle, start: attempt.start, moves: attempt.moves }),
    seek: state.mode === "watch" ? seek : undefined,
  };
}

/** A game of these moves that no tower shows. */
export function gameOf(cache: Cache, options: OptionTexts, moves = ""): Subject {
  const shown = walkOf(cache, { ...options, moves });
  const game = { shown, name: "game", made: shown.length(), playing: false, seek: undefined };
  return { ...puzzleOf(cache, options), ...game };
}

/** What a tower's attributes say that it will show, for the frames before it has opened. */
export function awaitedSubject(cache: Cache, tower: IonahTower): Subject {
  const written = (name: string): string => tower.getAttribute(name)?.trim() ?? "";
  const options = Object.fromEntries(PUZZLE_OPTIONS.map((name) => [name, written(name)]));
  const moves = written("moves");
  const game = gameOf(cache, options, moves);
  if (!/watch/i.test(written("mode"))) return game;
  const algorithm = written("algorithm") || game.facts.usualAlgorithm;
  // Past three posts, finding the shortest way is the search that the tower is busy with.
  const searched = /optimal/i.test(algorithm) && game.facts.posts > 3;
  const solution = moves || searched ? undefined : cache.hold(game.puzzle.solution(algorithm));
  const shown = solution ?? game.shown;
  const made = readCount(written("at"), shown.length()) ?? 0n;
  return { ...game, shown, name: solution ? algorithm.toLowerCase() : "moves", made, seek() {} };
}
