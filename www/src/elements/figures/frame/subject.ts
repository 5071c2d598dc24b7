// The tower that a figure speaks of: the one that it is tied to, or an unseen one of its own.

import type { IonahTower, OptionTexts } from "../../../api/tower";
import { readCount, Walk, type WalkFacts } from "../../../core/extras";
import { PUZZLE_OPTIONS, watches } from "../../../core/options";
import type { Cache } from "./cache";

/** Where a tower keeps its solution from the visitor. */
interface Secret {
  help: string;
  /** The attempt already counts as helped by the solution. */
  seen: boolean;
  /** The moves of the attempt, once it is won. */
  win?: string | undefined;
  noteSeen(): void;
}

/** What is on show under these names is no solution. */
const PLAYED = ["game", "moves", "replay"];

const helpOf = (tower: IonahTower): string =>
  tower.getAttribute("help")?.trim().toLowerCase() || "full";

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
  seek?: ((at: bigint) => void) | undefined;
  /** None while a solution is on show anyway. */
  secret?: Secret | undefined;
}

function walkOf(cache: Cache, options: OptionTexts): Walk {
  return cache.keep(["walk", options], () => new Walk(options));
}

/** A game of these moves that no tower shows. */
export function gameOf(cache: Cache, options: OptionTexts, moves = ""): Subject {
  const [puzzle, shown] = [walkOf(cache, options), walkOf(cache, { ...options, moves })];
  const facts = cache.keep(["facts", options], () => puzzle.facts());
  return { options, puzzle, facts, shown, name: "game", made: shown.length(), playing: false };
}

/** The game's puzzle as this algorithm solves it, unless that takes a search or there is no way. */
export function solved(cache: Cache, game: Subject, algorithm: string): Subject {
  const name = algorithm || game.facts.usualAlgorithm;
  const shown = cache.keep(["movie", game.options, name], () => game.puzzle.solution(name));
  return shown ? { ...game, shown, name: name.toLowerCase() } : game;
}

/** Reads a tower through its public interface. Undefined if it has no working exhibit. */
export function tiedSubject(cache: Cache, tower: IonahTower): Subject | undefined {
  const { state, puzzle, shown } = tower;
  if (!state || !puzzle || !shown) return undefined;
  const walk = walkOf(cache, shown);
  const name = shown.subject ?? "game";
  const attempt = tower.record?.attempts.at(-1);
  const secret = {
    help: helpOf(tower),
    seen: state.helped && attempt?.sawSolution === true,
    win: attempt?.solved ? attempt.moves : undefined,
    noteSeen: () => tower.noteSolutionSeen(),
  };
  const length = walk.length();
  const seek = (at: bigint): void => {
    // The tower may have left its movie since this drawing.
    if (tower.state?.mode !== "watch") return;
    tower.pause();
    tower.seek(at > length ? length : at);
  };
  return {
    ...gameOf(cache, puzzle),
    shown: walk,
    name,
    made: state.at === null ? length : BigInt(state.at),
    playing: state.playing,
    game:
      name === "show-me"
        ? attempt && walkOf(cache, { ...puzzle, start: attempt.start, moves: attempt.moves })
        : undefined,
    secret: PLAYED.includes(name) ? secret : undefined,
    seek: state.mode === "watch" ? seek : undefined,
  };
}

export function optionsOf(names: readonly string[], read: (name: string) => string): OptionTexts {
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** What a tower's attributes say that it will show, for the frames before it has opened. */
export function awaitedSubject(cache: Cache, tower: IonahTower): Subject {
  const written = (name: string): string => tower.getAttribute(name)?.trim() ?? "";
  const game = gameOf(cache, optionsOf(PUZZLE_OPTIONS, written), written("moves"));
  const played = { ...game, secret: { help: helpOf(tower), seen: false, noteSeen() {} } };
  if (!watches({ mode: written("mode") })) return played;
  const movie = written("moves") ? played : solved(cache, game, written("algorithm"));
  return { ...movie, made: readCount(written("at"), movie.shown.length()) ?? 0n, seek() {} };
}
