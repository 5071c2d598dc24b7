import { html, unsafeCSS } from "lit";
import type { LabControls, LabOptions, LabState } from "../../api/lab";
import { failure, Sequence } from "../../core/extras";
import { fragmentOf } from "../../kit/address/write";
import { mirrored } from "../../kit/element/mirror";
import { checkTheme, faultOf, messageOf } from "../../kit/element/option-values";
import { errorNote, fire } from "../../kit/element/report";
import { Surroundings } from "../../kit/element/surroundings";
import controls from "../../kit/styles/controls.css";
import tokens from "../../kit/styles/tokens.css";
import { Speaker } from "../../kit/words/speaker";
import { Counting } from "./counting";
import { type Change, DEFAULT_DISKS, LAB_OPTIONS, RULE_OPTIONS, towerOptions } from "./options";
import styles from "./styles/lab.css";
import type { View } from "./view/context";
import { labView } from "./view/lab";
import { catalogues, type LabSpeaker } from "./words";

export class Lab extends mirrored<LabOptions>(LAB_OPTIONS, []) implements LabControls {
  static override styles = [tokens, controls, styles].map(unsafeCSS);

  /** Why it cannot run, whatever its options. */
  #unable: unknown;
  /** It is drawn at once, and fires events only once its tower runs too. */
  #hasStarted = false;
  #counting: Counting | undefined;
  #disks = DEFAULT_DISKS;
  #error: unknown;
  /** The options as they were last read. */
  #read = "";
  #view: View = { plotsAll: false, perDiskHeight: 10 };
  #speaker: LabSpeaker | undefined;
  /** The errors and finished countings that the page has heard of. */
  readonly #announced = new WeakSet<object>();
  readonly #surroundings = new Surroundings(this, () => this.requestUpdate());
  readonly #started = this.#start();

  constructor() {
    super();
    // The element shows the failure, and whoever awaits `ready` hears of it.
    this.#started.catch(() => {});
  }

  get ready(): Promise<void> {
    return this.#started.then(() => this.#readOptions());
  }

  get state(): LabState | null {
    this.#readOptions();
    if (!this.#counting || this.#error) return null;
    const { rules, counts, done, rule } = this.#counting;
    return {
      rules: { ...towerOptions(rules) },
      counts: counts.map((count) => count?.toString() ?? null),
      done,
      law: rule
        ? { coefficients: [...rule.coefficients], from: rule.from, growth: rule.growth }
        : null,
    };
  }

  share(): string {
    const written = LAB_OPTIONS.map((name) => [name, this.getAttribute(name) || undefined]);
    return fragmentOf(Object.fromEntries(written));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#counting?.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#counting?.pause();
  }

  protected override willUpdate(): void {
    this.#readOptions();
  }

  protected override render(): unknown {
    const { lang, dark } = this.#surroundings;
    if (!this.#speaker?.suits(lang)) this.#speaker = new Speaker(lang, catalogues);
    const speaker = this.#speaker;
    const fault = this.#unable ?? this.#error;
    const counting = this.#counting;
    const content = fault
      ? errorNote(messageOf(fault))
      : counting &&
        labView(
          {
            speaker,
            counting,
            disks: this.#disks,
            view: this.#view,
            choose: (change) => this.#choose(change),
            look: (change) => {
              this.#view = { ...this.#view, ...change };
              this.requestUpdate();
            },
          },
          dark ? "dark" : "light",
        );
    return html`<div class="theme ${dark ? "dark" : ""}" lang=${speaker.lang}>
      <div class="lab" part="card" dir=${speaker.dir}>${content}</div>
    </div>`;
  }

  /** Events wait until the drawing is over, since a listener may change the options. */
  protected override updated(): void {
    const fault = this.#unable ?? this.#error;
    const news = fault ?? (this.#counting?.done && this.#counting);
    if (!this.#hasStarted || !(news instanceof Object) || this.#announced.has(news)) return;
    this.#announced.add(news);
    if (fault) fire(this, "ionah-error", faultOf(fault));
    else fire(this, "ionah-counted", { state: this.state });
  }

  async #start(): Promise<void> {
    try {
      if (failure) throw failure;
      if (!customElements.get("ionah-tower")) {
        this.#unable = new Error("The lab needs ionah.js: load it before ionah-lab.js.");
        await customElements.whenDefined("ionah-tower");
        this.#unable = undefined;
      }
      await document.createElement("ionah-tower").ready;
    } catch (error) {
      this.#unable = error;
      throw error;
    } finally {
      this.#hasStarted = true;
      this.requestUpdate();
    }
  }

  /** Counting goes on as long as the rules are the same, however they are written. */
  #readOptions(): void {
    const names = [...RULE_OPTIONS, "disks", "theme"];
    const options = Object.fromEntries(names.map((name) => [name, this.getAttribute(name) ?? ""]));
    const read = JSON.stringify(options);
    if (this.#unable || read === this.#read) return;
    this.#read = read;
    this.requestUpdate();
    try {
      checkTheme(options.theme);
      const sequence = new Sequence({
        ...options,
        disks: options.disks?.trim() || `${DEFAULT_DISKS}`,
      });
      this.#disks = sequence.disks();
      this.#error = undefined;
      if (JSON.stringify(sequence.rules()) === JSON.stringify(this.#counting?.rules)) {
        sequence.free();
      } else {
        this.#counting?.free();
        this.#counting = new Counting(sequence, () => this.requestUpdate());
        if (this.isConnected) this.#counting.run();
      }
    } catch (error) {
      this.#error = error;
    }
  }

  #choose(change: Change): void {
    const changed = LAB_OPTIONS.filter(
      (name) => name in change && change[name] !== (this.getAttribute(name) ?? ""),
    );
    for (const name of changed) {
      const value = change[name];
      if (value) this.setAttribute(name, value);
      else this.removeAttribute(name);
    }
    if (changed.length > 0) fire(this, "ionah-rules", { changed });
  }
}
