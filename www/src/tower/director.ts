import type { TowerState } from "../api";
import { messageOf } from "../common/option-values";
import { Exhibit } from "../core";
import { Memory } from "./memory";
import {
  differ,
  GAME_OPTIONS,
  type OptionName,
  readSettings,
  type Settings,
  SHOWING_OPTIONS,
  type Written,
} from "./options";
import { type Happening, type Listener, Show } from "./show";

export interface Audience {
  /** The options as the embedder wrote them. */
  attributes(): Written;
  calm(): boolean;
  heard: Listener;
  failed(message: string): void;
}

/** Turns options into a show, and keeps the game through every change that allows it. */
export class Director {
  /** What the visitor has chosen instead of the embedder's options. */
  choices: Written = {};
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

  get watchesByDefault(): boolean {
    return /watch/i.test(this.written.mode ?? "");
  }

  /** An option that the embedder changes is theirs again, along with those that hang on it. */
  forgetChoice(name: OptionName): void {
    const { lang, ...ofPuzzle } = this.choices;
    if (name === "lang") this.choices = ofPuzzle;
    else if ([...GAME_OPTIONS, ...SHOWING_OPTIONS].some((known) => known === name)) {
      this.choices = lang ? { lang } : {};
    }
  }

  choose(choices: Written): void {
    this.choices = { ...this.choices, ...choices };
    this.read();
  }

  /** Drops the visitor's game and choices. With `inviting`, the movie then plays for nobody. */
  startAfresh(inviting: boolean): void {
    this.choices = {};
    this.inviting = inviting;
    this.#memory.forget();
    this.read(true);
  }

  /** Gives the visitor the movie that was inviting them, or else a fresh game. */
  welcome(): void {
    const show = this.show;
    if (!this.inviting) return;
    if (show && this.watchesByDefault) {
      this.inviting = false;
      show.loopChoice = undefined;
      show.refresh();
    } else {
      this.startAfresh(false);
    }
  }

  read(afresh = false): void {
    const written = { ...this.#audience.attributes(), ...this.choices };
    const before = this.show?.state;
    let show: Show;
    try {
      const settings = readSettings(written);
      const wasInviting = this.inviting;
      this.inviting &&= settings.kiosk;
      const kept =
        !afresh && wasInviting === this.inviting && !differ(GAME_OPTIONS, written, this.written);
      show =
        kept && this.#show
          ? this.#adjust(this.#show, written, settings)
          : this.#open(written, settings);
    } catch (error) {
      this.fail(messageOf(error));
      return;
    }
    this.error = undefined;
    this.written = written;
    show.state = show.exhibit.state();
    const changed = JSON.stringify(before) !== JSON.stringify(show.state);
    this.#audience.heard(changed ? [{ type: "ionah-change" }] : [], show.state);
  }

  fail(message: string): void {
    if (message === this.error) return;
    this.error = message;
    this.#show?.exhibit.letGo();
    this.#audience.failed(message);
  }

  #open(written: Written, settings: Settings): Show {
    const exhibit = new Exhibit(written);
    try {
      exhibit.show(written);
    } catch (error) {
      exhibit.free();
      throw error;
    }
    this.#show?.close();
    const show = new Show(exhibit, settings, (happenings, state) =>
      this.#heard(show, happenings, state),
    );
    this.#show = show;
    if (settings.helped) exhibit.markHelped();
    this.#memory.attach(show, !written.moves?.trim());
    if (this.inviting) this.#invite(show, written);
    else if (this.#autoplays(settings)) exhibit.play();
    return show;
  }

  #adjust(show: Show, written: Written, settings: Settings): Show {
    const { exhibit, settings: before, state } = show;
    if (differ(SHOWING_OPTIONS, written, this.written)) {
      show.restage(written);
      const onlySought = !differ(["mode", "algorithm"], written, this.written);
      if (onlySought ? state.playing : this.#autoplays(settings)) exhibit.play();
    }
    show.settings = settings;
    if (settings.loop !== before.loop) show.loopChoice = undefined;
    if (settings.helped && !before.helped) exhibit.markHelped();
    if (!before.autoplay && this.#autoplays(settings)) exhibit.play();
    if (settings.remember !== before.remember) this.#memory.attach(show, !exhibit.view().canUndo);
    if (this.inviting && !exhibit.state().playing) this.#invite(show, written);
    return show;
  }

  #autoplays({ autoplay, kiosk }: Settings): boolean {
    return autoplay && (kiosk || !this.#audience.calm());
  }

  /** A puzzle too large to search has no movie; its start is the invitation. */
  #invite(show: Show, written: Written): void {
    // A move list is its own movie, and a game's `at` was never checked against one.
    const algorithm = written.moves?.trim() ? "" : written.algorithm;
    if (show.facts.algorithms.length > 0) show.restage({ mode: "watch", algorithm });
    show.loopChoice = true;
    show.exhibit.play();
  }

  #heard(show: Show, happenings: readonly Happening[], state: TowerState): void {
    // Only the start of "Show me" changes a game while a movie is on.
    if (happenings.length > 0 && (state.at ?? "0") === "0") this.#memory.keep(show);
    this.#audience.heard(happenings, state);
  }
}
