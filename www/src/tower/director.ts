import type { TowerState } from "../api";
import { messageOf } from "../common/option-values";
import { type Facts, openExhibit } from "../core";
import { Memory } from "./memory";
import {
  differ,
  GAME_OPTIONS,
  type OptionName,
  readSettings,
  type Settings,
  SHOWING_OPTIONS,
  type Written,
  watches,
} from "./options";
import { type Happening, type Listener, Show } from "./show";

export interface Audience {
  /** The options as the embedder wrote them. */
  attributes(): Written;
  calm(): boolean;
  heard: Listener;
  failed(message: string): void;
}

/** What the visitor has chosen instead of the embedder's options. */
type Choices = Readonly<Record<"puzzle" | "showing" | "language", Written>>;

const NO_CHOICES: Choices = { puzzle: {}, showing: {}, language: {} };

/** Turns options into a show, and keeps the game through every change that allows it. */
export class Director {
  choices = NO_CHOICES;
  /** The embedder's own puzzle, which the visitor can choose again. */
  ownFacts: Facts | undefined;
  /** The last options that were good. */
  written: Written = {};
  error: string | undefined;
  /** A kiosk is showing its movie to passers-by. */
  inviting = false;
  /** It outlives a bad option, so that correcting the option loses nothing. */
  #show: Show | undefined;
  readonly #memory = new Memory();
  readonly #audience: Audience;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  get show(): Show | undefined {
    return this.error === undefined ? this.#show : undefined;
  }

  /** An option that the embedder changes is theirs again, along with those that hang on it. */
  forgetChoice(name: OptionName): void {
    const among = (names: readonly string[]): boolean => names.includes(name);
    if (name === "lang") this.choices = { ...this.choices, language: {} };
    if (among(GAME_OPTIONS)) this.choices = { ...NO_CHOICES, language: this.choices.language };
    if (among(SHOWING_OPTIONS)) this.choices = { ...this.choices, showing: {} };
  }

  choose(choices: Partial<Choices>): void {
    this.choices = { ...this.choices, ...choices };
    // After "Try it from here" the same movie is a new choice.
    this.read(choices.showing && "showing");
  }

  /** Drops the visitor's game and choices. With `inviting`, the movie then plays for nobody. */
  startAfresh(inviting: boolean): void {
    this.choices = NO_CHOICES;
    this.inviting = inviting;
    this.#memory.forget();
    this.read("game");
  }

  /** Gives the visitor the movie that was inviting them, or else a fresh game. */
  welcome(): void {
    const show = this.show;
    if (!this.inviting) return;
    if (show && watches(this.written)) {
      this.inviting = false;
      show.loopChoice = undefined;
      show.refresh();
    } else {
      this.startAfresh(false);
    }
  }

  /** Acts on what has changed; with `redo`, on the game or on what is shown of it regardless. */
  read(redo?: "game" | "showing"): void {
    const { puzzle, showing, language } = this.choices;
    const written = { ...this.#audience.attributes(), ...puzzle, ...showing, ...language };
    const before = this.show;
    const restages = redo === "showing" || differ(SHOWING_OPTIONS, written, this.written);
    let show = this.#show;
    try {
      const settings = readSettings(written);
      const leavesKiosk = this.inviting && !settings.kiosk;
      this.inviting &&= settings.kiosk;
      if (!show || redo === "game" || leavesKiosk || differ(GAME_OPTIONS, written, this.written)) {
        show = this.#open(written, settings);
      } else {
        if (restages) this.#restage(show, written, settings);
        this.#adjust(show, settings);
      }
      if (this.inviting && !show.exhibit.state().playing) this.#invite(show, written);
    } catch (error) {
      this.fail(messageOf(error));
      return;
    }
    this.error = undefined;
    this.written = written;
    if (!puzzle.kind) this.ownFacts = show.facts;
    show.refresh([], show !== before || restages);
  }

  fail(message: string): void {
    if (message === this.error) return;
    this.error = message;
    this.#show?.exhibit.letGo();
    this.#audience.failed(message);
  }

  #open(written: Written, settings: Settings): Show {
    const exhibit = openExhibit(written);
    this.#show?.close();
    const show = new Show(exhibit, settings, (happenings, state) =>
      this.#heard(show, happenings, state),
    );
    this.#show = show;
    if (settings.helped) exhibit.markHelped();
    this.#memory.attach(show, !written.moves?.trim());
    if (this.#autoplays(settings)) exhibit.play();
    return show;
  }

  /** A new `at` alone is a seek, which a playing movie plays on from. */
  #restage(show: Show, written: Written, settings: Settings): void {
    const onlySought = !differ(["mode", "algorithm"], written, this.written);
    const plays = onlySought ? show.state.playing : this.#autoplays(settings);
    show.restage(written);
    if (plays) show.exhibit.play();
  }

  #adjust(show: Show, settings: Settings): void {
    const { exhibit, settings: before } = show;
    show.settings = settings;
    if (settings.loop !== before.loop) show.loopChoice = undefined;
    if (!before.autoplay && this.#autoplays(settings)) exhibit.play();
    if (settings.remember !== before.remember) {
      // A game in progress gives way to a kept one only if it is itself kept.
      const begun = exhibit.view().canUndo;
      this.#memory.attach(show, !begun || before.remember !== "");
      if (begun) this.#memory.save(show);
    }
  }

  #autoplays({ autoplay, kiosk }: Settings): boolean {
    return autoplay && (kiosk || !this.#audience.calm());
  }

  /** A puzzle too large to search has no movie; its start is the invitation. */
  #invite(show: Show, written: Written): void {
    // In play, an algorithm may stand beside a move list, or be past the search limit.
    const algorithm = written.moves?.trim() || !show.facts.searchable ? "" : written.algorithm;
    if (show.facts.algorithms.length > 0) show.restage({ mode: "watch", algorithm });
    show.loopChoice = true;
    show.exhibit.play();
  }

  #heard(show: Show, happenings: readonly Happening[], state: TowerState): void {
    // A movie that plays on changes no game.
    if (happenings.length > 0 && (!state.playing || state.at === "0")) this.#memory.keep(show);
    this.#audience.heard(happenings, state);
  }
}
