// The class page's state: what has come in, and what the teacher is looking at. The tab keeps both.

import { fingerprint, frameCode } from "../../coursework/format/code";
import type { Entry } from "../../coursework/format/work";
import { messageOf } from "../../kit/element/option-values";
import type { Separator } from "../../kit/files/csv";
import { download, fileNameFor } from "../../kit/files/download";
import { nextTask } from "../../kit/slices";
import { csvOf } from "./csv";
import { type Delivery, takeBack, takeIn } from "./intake";
import type { Given } from "./intake/dropped";
import { checkLimit, type Limit, PastLimit } from "./intake/limits";
import { BY_NAME, FIRST_VIEW, trayStore, type View, viewStore } from "./kept";
import { type Column, sorted } from "./order";
import { nameOf, type Problem, stillOpen } from "./problems";
import { markPile, type Paper, type Pile, pilesOf, type Row, rowsOf } from "./roster";
import { isTyped, type TypedCount, withCount } from "./typed";
import type { TeacherSpeaker } from "./words";

/** Milliseconds of work between two chances to draw. */
const SLICE = 100;

export const keyOf = ({ payload }: Paper): string => fingerprint(payload);

export class Desk {
  #papers: Paper[] = [];
  readonly #trayStore = trayStore();
  readonly #viewStore = viewStore();
  readonly #draw: () => void;
  /** One job at a time, in the order asked. */
  #jobs = Promise.resolve();
  #paused = 0;

  view = FIRST_VIEW;
  piles: Pile[] = [];
  /** The one on show, which is marked unless there is an `unmarkable`. */
  pile: Pile | undefined;
  unmarkable: string | undefined;
  removed: Row[] = [];
  problems: Problem[] = [];
  refused: Limit | undefined;
  /** How many hand-ins the last delivery brought, and how many of them were here already. */
  taken: { count: number; known: number } | undefined;
  busy = false;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  get isEmpty(): boolean {
    return this.#papers.length + this.problems.length === 0;
  }

  /** Whether closing the tab would lose a hand-in that is in no download. */
  get unsaved(): boolean {
    return this.#papers.some(({ saved, removed }) => !saved && !removed);
  }

  /** Takes up what the tab has kept. */
  restore(): void {
    this.view = this.#viewStore.load() ?? FIRST_VIEW;
    this.#queue(async () => {
      const { papers = [], problems = [] } = this.#trayStore.load() ?? {};
      const delivery = await takeBack(papers, this.#pause);
      this.#papers = delivery.arrivals.map((kept) => ({ ...kept, marks: [] }));
      this.problems = [...problems, ...delivery.problems];
      this.pile = undefined;
      await this.#mark();
    });
  }

  add(files: readonly Given[]): void {
    if (files.length > 0) this.#receive(() => files);
  }

  type(count: TypedCount, source: string): void {
    this.#receive(() => {
      const before = this.#papers.findLast((it) => it.handIn.id === count.id && !it.removed);
      return [new File([withCount(count, before?.handIn)], source)];
    });
  }

  /** The count that was typed last for this version of an assignment. */
  lastTyped(identity: string): { paper: Paper; step: number } | undefined {
    const typed = this.#papers.filter(
      ({ handIn, asked, removed }) => isTyped(handIn) && asked.identity === identity && !removed,
    );
    const paper = typed.pop();
    const before = typed.findLast(({ handIn }) => handIn.id === paper?.handIn.id)?.handIn.steps;
    const isNew = ({ noted }: Entry, at: number) => noted?.moves !== before?.[at]?.noted?.moves;
    return paper && { paper, step: paper.handIn.steps.findIndex(isNew) };
  }

  withdraw(paper: Paper): void {
    this.#alter(() => {
      this.#papers = this.#papers.filter((other) => other !== paper);
    });
  }

  setRemoved({ latest, earlier }: Row, removed: boolean): void {
    this.#alter(() => {
      for (const paper of [latest, ...earlier]) paper.removed = removed;
    });
  }

  dismiss(problem: Problem): void {
    this.#alter(() => {
      this.problems = this.problems.filter((other) => other !== problem);
    });
  }

  clear(): void {
    this.#alter(() => {
      [this.#papers, this.problems] = [[], []];
      this.view = { ...FIRST_VIEW, chosen: this.view.chosen };
    });
  }

  choose(chosen: string): void {
    this.#queue(() => {
      this.change({ chosen });
      return this.#mark();
    });
  }

  /** A second press turns the order round. */
  sortBy(column: Column): void {
    const { order } = this.view;
    const descending = column === order.column && !order.descending;
    this.change({ order: { column, descending }, page: 0 });
  }

  toggleEarlier({ latest }: Row): void {
    const unfolded = new Set(this.view.unfolded);
    if (!unfolded.delete(keyOf(latest))) unfolded.add(keyOf(latest));
    this.change({ unfolded: [...unfolded] });
  }

  change(choices: Partial<View>): void {
    this.view = { ...this.view, ...choices };
    this.#viewStore.save(this.view);
    this.#draw();
  }

  paper(key: string): Paper | undefined {
    return this.#papers.find((paper) => keyOf(paper) === key);
  }

  rows(lang: string): Row[] {
    return this.pile ? sorted(this.pile, this.view.order, lang) : [];
  }

  /** Where a comma is the page's or the system's decimal mark, spreadsheets expect semicolons. */
  separatorFor(lang: string): Separator {
    const commaIsDecimal = [lang, undefined].some((tag) => (0.5).toLocaleString(tag).includes(","));
    return this.view.separator ?? (commaIsDecimal ? ";" : ",");
  }

  saveCsv(speaker: TeacherSpeaker): void {
    const { pile, problems } = this;
    if (!pile) return;
    const { lang } = speaker;
    const text = csvOf(pile, this.rows(lang), problems, speaker, this.separatorFor(lang));
    this.#save([...pile.versionOf.keys()], "csv", text);
  }

  saveAll(): void {
    const papers = this.#papers.filter(({ removed }) => !removed);
    const codes = papers.map(({ payload }) => `${frameCode("HANDIN", payload)}\n`);
    this.#save(papers, "txt", codes.join(""));
  }

  #save(papers: readonly Paper[], ending: string, text: string): void {
    download(`${fileNameFor(this.pile?.assignment.heading ?? "", "class")}.${ending}`, text);
    for (const paper of papers) paper.saved = true;
    this.#keep();
  }

  #receive(files: () => readonly Given[]): void {
    this.#alter(async () => {
      try {
        this.#accept(await takeIn(files(), this.#pause, this.problems));
      } catch (error) {
        if (!(error instanceof PastLimit)) throw error;
        this.refused = error.limit;
      }
    });
  }

  #accept({ arrivals, problems }: Delivery): void {
    const papers = new Map(this.#papers.map((paper) => [paper.payload, paper]));
    const fresh = new Set(arrivals.map(({ payload }) => payload).filter((it) => !papers.has(it)));
    checkLimit("handIns", papers.size + fresh.size);
    for (const arrival of arrivals) {
      const paper = papers.get(arrival.payload) ?? {
        ...arrival,
        marks: [],
        copies: 0,
        saved: false,
      };
      papers.set(
        arrival.payload,
        Object.assign(paper, { copies: paper.copies + 1, removed: false }),
      );
    }
    this.#papers = [...papers.values()];
    const later = arrivals.filter(({ payload }) => fresh.has(payload));
    const open = [
      ...stillOpen(this.problems, this.#papers, later),
      ...stillOpen(problems, this.#papers, []),
    ];
    this.problems = [...new Map(open.map((problem) => [nameOf(problem), problem])).values()];
    // A pair on paper has a hand-in for each count that was typed, and is one all the same.
    const counted = new Map(arrivals.map((it) => [isTyped(it.handIn) ? it.handIn.id : it, it]));
    const news = new Set(
      [...counted.values()].map(({ payload }) => payload).filter((it) => fresh.has(it)),
    );
    this.taken = { count: counted.size, known: counted.size - news.size };
  }

  /** The view goes first, so that it has room to say that the hand-ins had none. */
  #keep(): void {
    this.#viewStore.save({ ...this.view, unkept: true });
    const papers = this.#papers.map(({ handIn, asked, marks, ...kept }) => kept);
    const kept = this.#trayStore.save({ papers, problems: this.problems });
    this.change({ unkept: !kept && !this.isEmpty });
  }

  async #mark(): Promise<void> {
    const [removed = [], present = []] = [true, false].map((flag) =>
      this.#papers.filter((paper) => paper.removed === flag),
    );
    const piles = pilesOf(present, this.problems);
    const pile = piles.find(({ id }) => id === this.view.chosen) ?? piles[0];
    const failure = pile && (await markPile(pile, this.#pause).catch(messageOf));
    if (this.pile && pile?.id !== this.pile.id) this.change({ order: BY_NAME, page: 0 });
    Object.assign(this, {
      piles,
      pile,
      removed: rowsOf(removed),
      unmarkable: failure || undefined,
    });
  }

  /** Changes what has come in. It is kept before the marking, which can take a while. */
  #alter(change: () => unknown): void {
    this.#queue(async () => {
      this.refused = this.taken = undefined;
      await change();
      this.#keep();
      await this.#mark();
    });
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
