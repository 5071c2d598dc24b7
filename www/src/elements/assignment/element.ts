import { html, type TemplateResult, unsafeCSS } from "lit";
import type { IonahAssignment } from "../../api/class";
import type { Assignment } from "../../coursework/format/assignment";
import { textOf } from "../../coursework/format/checks";
import { cleanName, MAX_ANSWER, MAX_NAME } from "../../coursework/format/work";
import { catalogues, type PupilWord } from "../../coursework/words";
import { mirrored } from "../../kit/element/mirror";
import { checkTheme, faultOf, messageOf } from "../../kit/element/option-values";
import { fire } from "../../kit/element/report";
import { Surroundings } from "../../kit/element/surroundings";
import controls from "../../kit/styles/controls.css";
import tokens from "../../kit/styles/tokens.css";
import { Speaker } from "../../kit/words/speaker";
import styles from "./assignment.css";
import { Keeper, type Place } from "./keep/keeper";
import { page } from "./page";
import { refusal } from "./refusal";
import { Sitting } from "./sitting";
import { cannotRun, languageOf, loadAssignment, scriptsReady, sourceOf, storedIn } from "./source";
import stepStyles from "./step.css";

type Options = Pick<IonahAssignment, "code" | "theme" | "scorm" | "preview">;

/** `<ionah-assignment>`: the public face. The work itself is a `Sitting`. */
export class AssignmentElement
  extends mirrored<Options>(["code", "theme"], ["scorm", "preview"])
  implements IonahAssignment
{
  static override styles = [tokens, controls, styles, stepStyles].map(unsafeCSS);

  #sitting: Sitting | undefined;
  #error: unknown;
  /** The assignment's own. */
  #language = "";
  /** What the sitting or the error was made from. */
  #source = "";
  /** What was set before there was an assignment to set it on. */
  #wishes: { pupil?: string; step?: number } = {};
  #speaker: Speaker<PupilWord> | undefined;
  #attached = new AbortController();
  readonly #surroundings = new Surroundings(this, () => this.requestUpdate());
  readonly #children = new MutationObserver(() => this.#readSoon());

  constructor() {
    super();
    // A page may have set them before this script arrived.
    for (const name of ["pupil", "step"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  get ready(): Promise<void> {
    return scriptsReady().then(() => this.#read());
  }

  get pupil(): string {
    return this.#sitting?.book.work.pupil ?? this.#wishes.pupil ?? "";
  }

  set pupil(name: string) {
    const pupil = textOf(cleanName(String(name ?? "")), "The name", MAX_NAME);
    if (this.#sitting) this.#sitting.admit(pupil);
    else this.#wishes.pupil = pupil;
    this.#drawNow();
  }

  get step(): number {
    return this.#sitting?.book.work.step ?? this.#wishes.step ?? 0;
  }

  set step(index: number) {
    if (this.#sitting) this.#sitting.turnTo(Number(index));
    else this.#wishes.step = Number(index);
    this.#drawNow();
  }

  answer(text: string): void {
    this.#working().answer(textOf(String(text ?? ""), "The answer", MAX_ANSWER), "now");
    this.#drawNow();
  }

  handIn(): string {
    if (this.#working().book.work.pupil) return this.#working().handIn();
    throw new DOMException("A hand-in needs a name: set `pupil` first.", "InvalidStateError");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    addEventListener("storage", (event) => this.#sitting?.follow(event), { signal });
    addEventListener("pagehide", ({ persisted }) => this.#sitting?.leave(!persisted), { signal });
    // A phone may close a hidden page without another word.
    const hidden = (): unknown => document.hidden && this.#sitting?.leave(false);
    document.addEventListener("visibilitychange", hidden, { signal });
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#readSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#attached.abort();
    this.#children.disconnect();
    this.#sitting?.leave(false);
  }

  override attributeChangedCallback(): void {
    if (this.isConnected) this.#readSoon();
  }

  protected override render(): TemplateResult {
    const sitting = this.#sitting;
    const lang = this.lang.trim() || this.#language || this.#surroundings.lang;
    if (!this.#speaker?.suits(lang)) this.#speaker = new Speaker(lang, catalogues);
    const speaker = this.#speaker;
    const { dark } = this.#surroundings;
    return html`<div class="theme ${dark ? "dark" : ""}" lang=${speaker.lang}>
      <div class="frame" dir=${speaker.dir}>${this.#error ? refusal(this.#error, speaker) : sitting && page({ sitting, speaker, dark })}</div>
    </div>`;
  }

  protected override updated(): void {
    const selector = this.#sitting?.takeFocus();
    if (selector) this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** So that a page finds the step's tower as soon as it has set `step`. */
  #drawNow(): void {
    if (this.hasUpdated) this.performUpdate();
  }

  #readSoon(): void {
    this.ready.catch((error: unknown) => this.#fail(cannotRun(messageOf(error))));
  }

  #read(): void {
    const place = this.preview ? "preview" : this.scorm ? "platform" : "browser";
    const source = JSON.stringify([sourceOf(this), place, this.theme]);
    if (source === this.#source) return;
    this.#source = source;
    try {
      const stored = storedIn(sourceOf(this));
      this.#language = languageOf(stored);
      checkTheme(this.theme ?? "");
      this.#open(loadAssignment(stored), place);
      this.#error = undefined;
    } catch (error) {
      this.#fail(error);
    }
    this.requestUpdate();
    this.#drawNow();
  }

  #open(assignment: Assignment, place: Place): void {
    if (this.#sitting?.isOf(assignment, place)) return;
    const { pupil, step = place === "preview" ? this.step : undefined } = this.#wishes;
    const changed = (): void => this.requestUpdate();
    this.#sitting?.leave(false);
    this.#sitting = new Sitting(new Keeper(assignment, place, changed), changed);
    this.#wishes = {};
    if (pupil !== undefined) this.#sitting.admit(pupil);
    if (step !== undefined && step in assignment.steps) this.#sitting.turnTo(step);
  }

  #fail(error: unknown): void {
    if (this.#error && messageOf(error) === messageOf(this.#error)) return;
    this.#error = error;
    this.requestUpdate();
    fire(this, "ionah-error", faultOf(error));
  }

  #working(): Sitting {
    if (this.#sitting && !this.#error) return this.#sitting;
    const why = messageOf(this.#error ?? "await `ready` first.");
    throw new DOMException(`There is no working assignment: ${why}`, "InvalidStateError");
  }
}
