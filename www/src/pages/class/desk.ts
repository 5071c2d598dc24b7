// The class page's state: what has come in, and what the teacher is looking at.

import type { Played } from "../../core/extras";
import { frameCode } from "../../coursework/format/code";
import { messageOf } from "../../kit/element/option-values";
import type { Separator } from "../../kit/files/csv";
import { download, fileNameFor } from "../../kit/files/download";
import { nextTask } from "../../kit/slices";
import { csvOf } from "./csv";
import { type Delivery, MAX_HAND_INS, PastLimit, type Problem, takeIn } from "./intake";
import { type Column, type Order, sorted } from "./order";
import { markPile, type Paper, type Pile, pilesOf, type Row } from "./roster";
import type { TeacherSpeaker } from "./words";

/** Milliseconds of work between two chances to draw. */
const SLICE = 100;

export interface Opened {
  paper: Paper;
  step: number;
  game?: Played;
}

export class Desk {
  /** By payload. */
  readonly #papers = new Map<string, Paper>();
  readonly #draw: () => void;
  /** One job at a time, in the order asked. */
  #jobs = Promise.resolve();
  #paused = 0;
  #chosen: string | undefined;

  piles: Pile[] = [];
  /** The one on show, which is marked unless there is an `unmarkable`. */
  pile: Pile | undefined;
  unmarkable: string | undefined;
  problems: Problem[] = [];
  refused: PastLimit["limit"] | undefined;
  /** How many hand-ins the last delivery brought, and how many of them were here already. */
  taken: { count: number; known: number } | undefined;
  busy = false;
  order: Order = { column: "name", descending: false };
  separator: Separator | undefined;
  /** The rows whose earlier hand-ins are on show. */
  readonly unfolded = new Set<Paper>();
  opened: Opened | undefined;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  add(files: readonly File[]): void {
    if (files.length === 0) return;
    this.#queue(async () => {
      this.refused = this.taken = undefined;
      try {
        this.#accept(await takeIn(files, this.#pause));
      } catch (error) {
        if (!(error instanceof PastLimit)) throw error;
        this.refused = error.limit;
      }
      await this.#mark();
    });
  }

  choose(id: string): void {
    this.#queue(() => {
      this.#chosen = id;
      return this.#mark();
    });
  }

  /** A second press turns the order round. */
  sortBy(column: Column): void {
    const descending = column === this.order.column && !this.order.descending;
    this.change({ order: { column, descending } });
  }

  toggleEarlier({ latest }: Row): void {
    if (!this.unfolded.delete(latest)) this.unfolded.add(latest);
    this.#draw();
  }

  change(choices: Partial<Pick<Desk, "order" | "separator" | "opened">>): void {
    Object.assign(this, choices);
    this.#draw();
  }

  rows(lang: string): Row[] {
    return sorted(this.pile?.rows ?? [], this.order, lang);
  }

  /** Where a comma is the page's or the system's decimal mark, spreadsheets expect semicolons. */
  separatorFor(lang: string): Separator {
    const commaIsDecimal = [lang, undefined].some((tag) => (0.5).toLocaleString(tag).includes(","));
    return this.separator ?? (commaIsDecimal ? ";" : ",");
  }

  saveCsv(speaker: TeacherSpeaker): void {
    const { pile } = this;
    const { lang } = speaker;
    if (pile)
      download(
        this.#fileName("csv"),
        csvOf(pile, this.rows(lang), speaker, this.separatorFor(lang)),
      );
  }

  /** The page stores nothing, so this is the way to keep pasted codes. */
  saveAll(): void {
    const codes = [...this.#papers.keys()].map((payload) => `${frameCode("HANDIN", payload)}\n`);
    download(this.#fileName("txt"), codes.join(""));
  }

  #fileName(ending: string): string {
    return `${fileNameFor(this.pile?.assignment.heading ?? "", "class")}.${ending}`;
  }

  #accept({ arrivals, problems }: Delivery): void {
    const fresh = new Set(
      arrivals.map(({ payload }) => payload).filter((it) => !this.#papers.has(it)),
    );
    if (this.#papers.size + fresh.size > MAX_HAND_INS) throw new PastLimit("handIns");
    for (const arrival of arrivals) {
      const paper = this.#papers.get(arrival.payload) ?? { ...arrival, marks: [], copies: 0 };
      paper.copies++;
      this.#papers.set(arrival.payload, paper);
    }
    const all = [...this.problems, ...problems];
    this.problems = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
    this.taken = { count: arrivals.length, known: arrivals.length - fresh.size };
  }

  async #mark(): Promise<void> {
    const piles = pilesOf(this.#papers.values());
    const pile = piles.find(({ id }) => id === this.#chosen) ?? piles[0];
    const failure = pile && (await markPile(pile, this.#pause).catch(messageOf));
    if (pile?.id !== this.pile?.id) this.order = { column: "name", descending: false };
    Object.assign(this, { piles, pile, unmarkable: failure || undefined });
  }

  #queue(job: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      this.busy = true;
      this.#draw();
      this.#paused = performance.now();
      await job().catch(reportError);
      this.busy = false;
      this.#draw();
    };
    this.#jobs = this.#jobs.then(run).catch(reportError);
  }

  readonly #pause = async (): Promise<void> => {
    if (performance.now() - this.#paused < SLICE) return;
    this.#draw();
    await nextTask();
    this.#paused = performance.now();
  };
}
