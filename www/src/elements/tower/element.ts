import { type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import type {
  IonahTower,
  Move,
  MoveResult,
  OptionTexts,
  TowerLook,
  TowerOptions,
  TowerRecord,
  TowerState,
  Verdict,
} from "../../api/tower";
import { exactIndex, hintIn, moveResult, moveText } from "../../core/calls";
import { FLAG_OPTIONS, OPTIONS, type OptionName, USUALLY_ON, writtenOn } from "../../core/options";
import * as core from "../../core/tower";
import { mirrored } from "../../kit/element/mirror";
import { Surroundings } from "../../kit/element/surroundings";
import { catalogues, type TowerSpeaker } from "../../kit/words";
import { Speaker } from "../../kit/words/speaker";
import { TowerCanvas } from "./canvas";
import { coloursOf } from "./colours";
import { Events } from "./events";
import { Hands } from "./hands";
import { Helper } from "./helper";
import { invites } from "./invitation";
import { Kiosk } from "./kiosk";
import { LateWords } from "./late-words";
import { Room } from "./room";
import { among, type Session } from "./session";
import { Setup } from "./setup";
import { fragmentOf } from "./share";
import { recordOf, restoring, snapshotOf } from "./snapshot";
import { Sound } from "./sound";
import styles from "./styles.css";
import { card } from "./view/card";

const TEXT_OPTIONS = OPTIONS.filter((name) => !FLAG_OPTIONS.includes(name));

/** `<ionah-tower>`: the public face, and the wiring of the parts behind it. */
export class Tower
  extends mirrored<TowerOptions>(TEXT_OPTIONS, FLAG_OPTIONS, USUALLY_ON)
  implements IonahTower
{
  static override styles = unsafeCSS(styles);

  /** The attributes have changed since they were last read. */
  #stale = true;
  #ready: Promise<void> | undefined;
  #speaker: TowerSpeaker | undefined;
  #dark = false;
  /** Called whenever no search holds up the options. */
  #opened = (): void => {};
  readonly #events = new Events(this);

  readonly #setup: Setup = new Setup({
    attributes: () => writtenOn(this),
    calm: () => this.#surroundings.calm,
    heard: (happenings, session) => this.#heard(happenings, session),
    failed: (fault) => {
      this.requestUpdate();
      this.#events.fire(["ionah-error", fault]);
    },
    progressed: () => {
      this.#restyle();
      if (this.#setup.opening.progress === undefined) this.#opened();
    },
  });
  readonly #helper = new Helper(this, () => this.#setup.session);
  readonly #surroundings: Surroundings = new Surroundings(this, () => {
    // A page may restyle an ancestor on every frame, and that must cost an unseen exhibit nothing.
    const same = this.#speaker?.suits(this.#lang) && this.#dark === this.#surroundings.dark;
    if (same) this.#canvas.refit();
    else this.#restyle();
  });
  readonly #canvas = new TowerCanvas(this, {
    session: () => this.#setup.session,
    calm: () => this.#surroundings.calm,
    invites: () => invites(this.#setup),
  });
  readonly #hands = new Hands(this, this.#canvas, () => this.#setup.session);
  readonly #sound = new Sound(this);
  readonly #words = new LateWords(this);

  constructor() {
    super();
    this.addController(new Kiosk(this, this.#setup));
    this.addController(new Room(this, () => this.#setup.session !== undefined));
  }

  get ready(): Promise<void> {
    this.#ready ??= core.ready.then(() => {
      this.#read();
      if (this.#setup.opening.progress === undefined) return;
      return new Promise((resolve) => {
        this.#opened = resolve;
      });
    });
    return this.#ready;
  }

  get state(): TowerState | null {
    const state = this.#session?.state;
    return state ? { ...state } : null;
  }

  get puzzle(): OptionTexts | null {
    return this.#session?.exhibit.puzzle() ?? null;
  }

  get shown(): OptionTexts | null {
    return this.#session?.exhibit.onShow() ?? null;
  }

  get look(): TowerLook | null {
    if (!this.isConnected) return null;
    this.#read();
    this.performUpdate();
    const canvas = this.renderRoot.querySelector("canvas");
    return canvas && this.#speaker ? { lang: this.#speaker.lang, ...coloursOf(canvas) } : null;
  }

  get record(): TowerRecord | null {
    const session = this.#session;
    return session ? recordOf(session.exhibit) : null;
  }

  get verdict(): Verdict | null {
    return this.#session?.exhibit.verdict() ?? null;
  }

  /** A caller cannot wait, so any search that the options take is finished at once. */
  get #session(): Session | undefined {
    this.#read();
    if (this.#setup.opening.progress !== undefined) this.#setup.readNow();
    return this.#setup.session;
  }

  move(move: string | Pick<Move, "from" | "to">): MoveResult {
    return moveResult(this.#working("play").apply({ type: "move", text: moveText(move) }));
  }

  undo(): boolean {
    return among(this.#working("play").apply({ type: "undo" }), "undone", "jumped", "switched");
  }

  redo(): boolean {
    return among(this.#working("play").apply({ type: "redo" }), "redone", "jumped", "switched");
  }

  hint(): Move | null {
    return hintIn(this.#working("play").apply({ type: "hint" }));
  }

  play(): void {
    this.#working("watch").apply({ type: "play" });
  }

  pause(): void {
    this.#working("watch").apply({ type: "pause" });
  }

  seek(index: bigint | number | string): void {
    this.#working("watch").apply({ type: "seek", text: String(exactIndex(index)) });
  }

  reset(): void {
    this.#working().apply({ type: "restart" });
  }

  snapshot(): string {
    return snapshotOf(this.#working().exhibit);
  }

  restore(snapshot: string): void {
    const session = this.#working();
    session.prepare(restoring(snapshot));
    session.refresh();
  }

  share(): string {
    const session = this.#working();
    return fragmentOf(session, this.#setup.written, this.#lang);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#readSoon();
  }

  override attributeChangedCallback(
    name: OptionName,
    old: string | null,
    value: string | null,
  ): void {
    if (old === value) return;
    this.#setup.forgetChoice(name);
    this.#stale = true;
    this.#readSoon();
  }

  protected override render(): TemplateResult {
    if (!this.#speaker?.suits(this.#lang)) this.#speaker = new Speaker(this.#lang, catalogues);
    this.#dark = this.#surroundings.dark;
    return card({
      host: this,
      setup: this.#setup,
      canvas: this.#canvas,
      hands: this.#hands,
      helper: this.#helper,
      speaker: this.#speaker,
      dark: this.#dark,
    });
  }

  /** When the focused button gives way to others, the keyboard stays in the exhibit. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!focused || focused.isConnected) return;
    const heir = this.#setup.session?.state.mode === "watch" ? ".primary" : "[part=post]";
    this.renderRoot
      .querySelector<HTMLElement>(`${heir}, .invitation`)
      ?.focus({ preventScroll: true });
  }

  get #lang(): string {
    return this.#setup.choices.language.lang ?? this.#surroundings.lang;
  }

  /** After the present task's other changes, so that they are read together. */
  #readSoon(): void {
    core.ready.then(
      () => this.isConnected && this.#read(),
      (error) => this.isConnected && this.#setup.fail(error),
    );
  }

  #read(): void {
    if (!this.#stale || !core.isRunning()) return;
    this.#stale = false;
    this.#setup.read();
    this.#restyle();
  }

  #restyle(): void {
    this.requestUpdate();
    void this.updateComplete.then(this.#canvas.refit);
  }

  #working(mode?: TowerState["mode"]): Session {
    const session = this.#session;
    const { error = "await `ready` first." } = this.#setup;
    if (!session)
      throw new DOMException(`There is no working exhibit: ${error}`, "InvalidStateError");
    if (mode && session.state.mode !== mode) {
      throw new DOMException(
        `This works in "${mode}", but the exhibit is in "${session.state.mode}".`,
        "InvalidStateError",
      );
    }
    return session;
  }

  /** The page hears last, since its listeners may replace the session. */
  #heard(happenings: readonly core.Happening[], session: Session): void {
    if (among(happenings, "showed")) this.#words.follow();
    else this.requestUpdate();
    this.#canvas.wake();
    this.#helper.hear(happenings);
    const audible = session.settings.sound && !this.#setup.inviting && this.isConnected;
    if (audible) this.#sound.hear(happenings, session);
    this.#events.hear(happenings, session.state);
  }
}
