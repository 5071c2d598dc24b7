import type { TowerState } from "../../api/tower";
import type { Settings } from "../../core/options";
import type { Exhibit, Facts, Happening, Lane, View } from "../../core/tower";
import type { TowerSpeaker } from "../../kit/words";
import { ruleOf } from "../../widgets/rule";
import { type Caption, captionAt, type Story, tell } from "../../widgets/story";

/** What a telling reads of its session. */
interface Session {
  readonly exhibit: Exhibit;
  readonly facts: Facts;
  readonly settings: Settings;
  readonly state: TowerState;
  readonly view: View;
  readonly speed: number;
}

/** What one movie says about itself. Each part is worked out when it is first asked for. */
export class Telling {
  readonly #session: Session;
  #lanes: Lane[] | undefined;
  #told: [story: Story, speaker: TowerSpeaker, least: bigint | null] | undefined;
  /** Seconds for which a looping movie still waits on its ending. */
  #reading = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get lanes(): Lane[] {
    this.#lanes ??= this.#session.exhibit.lanes();
    return this.#lanes;
  }

  /** The ending changes when a search finds the fewest moves. */
  story(speaker: TowerSpeaker): Story {
    const { exhibit, facts, settings, view } = this.#session;
    const least = settings.help === "none" ? null : view.least;
    if (this.#told?.[1] !== speaker || this.#told[2] !== least) {
      const story = tell(exhibit.story(least !== null), speaker, ruleOf(speaker, facts));
      this.#told = [story, speaker, least];
    }
    return this.#told[0];
  }

  /** None in a game, or with captions off. */
  caption(speaker: TowerSpeaker): Caption | undefined {
    const { exhibit, settings, state } = this.#session;
    if (state.at === null || !settings.captions) return undefined;
    return captionAt(this.story(speaker), BigInt(state.at) - BigInt(exhibit.flying()));
  }

  hear(happenings: readonly Happening[]): void {
    const { settings, state, speed } = this.#session;
    for (const { type } of happenings) {
      if (type === "sought" || type === "paused") this.#reading = 0;
      if (type === "ended" && state.playing && settings.captions)
        this.#reading = (this.#told?.[0].endingMoves ?? 0) / speed;
    }
  }

  /** What is left of some seconds for the movie, once its ending has had time to be read. */
  pastEnding(seconds: number): number {
    const read = Math.min(this.#reading, seconds);
    this.#reading -= read;
    return seconds - read;
  }
}
