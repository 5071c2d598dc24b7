import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { IonahStation, StationOptions, StationState } from "../../api/station";
import type { OptionFault } from "../../api/tower";
import { ready as extrasReady } from "../../core/extras";
import { mirrored } from "../../kit/element/mirror";
import { faultOf } from "../../kit/element/option-values";
import { errorNote, fire } from "../../kit/element/report";
import { Surroundings } from "../../kit/element/surroundings";
import controls from "../../kit/styles/controls.css";
import tokens from "../../kit/styles/tokens.css";
import { Attraction } from "./attraction";
import { FLAG_OPTIONS, TEXT_OPTIONS } from "./option-names";
import { readSettings } from "./options";
import { OwnTexts } from "./own-texts";
import styles from "./station.css";
import { Tour } from "./tour";
import { sortFingers } from "./unattended/fingers";
import { Idle } from "./unattended/idle";
import { hearStaff } from "./unattended/staff-gesture";
import { keepAwake } from "./unattended/wake-lock";
import { Usage } from "./usage";
import { frame } from "./view/frame";
import { home } from "./view/home";
import { staffPanel } from "./view/staff";
import { stillThere } from "./view/still-there";

const NEEDS = { "ionah-tower": "ionah.js", "ionah-counter": "ionah-figures.js" };
/** A speck on the glass may jitter all night, so a touch that only moves is not among them. */
const SIGNS_OF_LIFE = ["pointerdown", "pointerup", "click", "input", "wheel", "focusin"];

/** `<ionah-station>`: the public face, and the wiring of the parts behind it. */
export class Station
  extends mirrored<StationOptions>(TEXT_OPTIONS, FLAG_OPTIONS)
  implements IonahStation
{
  static override styles = [tokens, controls, styles].map(unsafeCSS);
  static shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: "manual",
  };

  #ready: Promise<void> | undefined;
  #running = false;
  /** The options or their surroundings have changed since they were last read. */
  #stale = true;
  /** It outlasts a bad option, so that taking that back brings the visitor's game back. */
  #tour: Tour | undefined;
  #fault: OptionFault | undefined;
  #told: StationState | undefined;
  #staffCalled = false;
  #attached = new AbortController();

  readonly #usage = new Usage();
  readonly #texts = new OwnTexts(this, () => this.#tour?.state.lang ?? "en");
  readonly #surroundings: Surroundings = new Surroundings(this, () => this.#readSoon());
  readonly #attraction: Attraction = new Attraction(
    this,
    () => !(this.#fault || this.#tour?.open || this.#staffCalled || this.#surroundings.calm),
  );
  readonly #idle: Idle = new Idle(this, {
    idle: () => {
      const tour = this.#fault ? undefined : this.#tour;
      const waiting = this.#staffCalled || (tour?.visit.begun && !tour.open?.scene.playing);
      return waiting ? tour?.settings.idle : undefined;
    },
    gone: () => this.reset(),
  });

  get ready(): Promise<void> {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  get state(): StationState | null {
    this.#read();
    return this.#fault ? null : (this.#tour?.state ?? null);
  }

  show(state: Partial<StationState>): void {
    this.#working().show(state);
    this.#idle.restart();
  }

  reset(): void {
    this.#staffCalled = false;
    this.#working().forget();
    this.#idle.restart();
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  usageCsv(): string {
    return this.#usage.csv();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    keepAwake(signal);
    sortFingers(this, signal);
    hearStaff(this, signal, () => {
      this.#staffCalled = this.usage;
      this.requestUpdate();
    });
    for (const type of SIGNS_OF_LIFE)
      this.addEventListener(type, this.#alive, { signal, capture: true, passive: true });
    addEventListener("keydown", this.#alive, { signal, capture: true });
    this.addEventListener("keydown", this.#escape, { signal });
    for (const type of ["ionah-move", "ionah-end"] as const) {
      // A movie without an end plays on when everyone has left.
      const heard = ({ detail }: CustomEvent): unknown =>
        (detail.state.mode === "play" || this.#tour?.open?.scene.playing) && this.#alive();
      this.addEventListener(type, heard, { signal });
    }
    // Whoever awaits it hears of a failure too.
    this.ready.catch(() => {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#attached.abort();
  }

  override attributeChangedCallback(): void {
    this.#readSoon();
  }

  protected override render(): unknown {
    const tour = this.#fault ? undefined : this.#tour;
    const { countdown } = this.#idle;
    const staff = this.#staffCalled && tour?.settings.usage;
    const close = (): void => {
      this.#staffCalled = false;
      this.requestUpdate();
    };
    return html`<div class="theme ${this.#dark ? "dark" : ""}" lang=${tour?.speaker.lang ?? "en"}>
      <div class="room ${staff ? "staff" : (tour?.state.scene ?? "")}" dir=${tour?.speaker.dir ?? "ltr"}>
        ${this.#fault ? errorNote(this.#fault.message) : nothing}
        ${tour && (staff ? staffPanel(this.#usage, tour.speaker, close) : this.#scene(tour))}
        ${tour ? stillThere(tour.speaker, countdown) : nothing}
      </div>
    </div>`;
  }

  /** When the focused button gives way to another scene, the keyboard follows. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    const sound = Boolean(this.#tour?.settings.sound && !this.#tour.visit.muted);
    for (const element of this.renderRoot.querySelectorAll("ionah-tower, ionah-counter")) {
      const theme = this.#dark ? "dark" : "light";
      if (element.getAttribute("theme") !== theme) element.setAttribute("theme", theme);
      if (element.localName === "ionah-tower") element.toggleAttribute("sound", sound);
    }
    if (focused && !focused.isConnected)
      this.renderRoot.querySelector<HTMLElement>("#heading")?.focus({ preventScroll: true });
  }

  /** A station's room is dark unless `theme` says otherwise. */
  get #dark(): boolean {
    return !this.theme?.trim() || this.#surroundings.dark;
  }

  #scene(tour: Tour): unknown {
    const { open } = tour;
    const layout = open && tour.guard(() => open.scene.draw());
    const view = { tour, texts: this.#texts, redraw: () => this.requestUpdate() };
    return layout ? frame(view, open.name, layout) : home(view, this.#attraction.time);
  }

  async #start(): Promise<void> {
    // Options that are set along with the element's arrival are read together.
    await undefined;
    const missing = Object.entries(NEEDS).find(([name]) => !customElements.get(name));
    if (missing)
      return this.#fail(`The station needs ${missing[1]}: load it before ionah-station.js.`);
    try {
      await Promise.all([document.createElement("ionah-tower").ready, extrasReady]);
    } catch (error) {
      this.#fail(error);
      throw error;
    }
    this.#running = true;
    this.#read();
    // Lit draws nothing until the element is on a page.
    if (this.isConnected) await this.updateComplete;
  }

  #readSoon(): void {
    this.#stale = true;
    queueMicrotask(() => this.#read());
  }

  #read(): void {
    if (!this.#stale || !this.#running) return;
    this.#stale = false;
    try {
      const settings = readSettings(this, this.#surroundings.lang);
      this.#tour ??= this.#newTour(settings);
      this.#tour.settings = settings;
    } catch (error) {
      this.#fail(error);
      return;
    }
    this.#fault = undefined;
    this.requestUpdate();
  }

  #newTour(settings: Tour["settings"]): Tour {
    return new Tour(
      {
        calm: () => this.#surroundings.calm,
        count: (totals) => this.usage && this.#usage.add(totals),
        changed: () => this.requestUpdate(),
        failed: (error) => queueMicrotask(() => fire(this, "ionah-error", faultOf(error))),
      },
      settings,
    );
  }

  #working(): Tour {
    this.#read();
    if (this.#tour && !this.#fault) return this.#tour;
    const cause = this.#fault?.message ?? "await `ready` first.";
    throw new DOMException(`There is no working station: ${cause}`, "InvalidStateError");
  }

  #fail(error: unknown): void {
    const [before, fault] = [this.#fault, faultOf(error)];
    this.#fault = fault;
    this.requestUpdate();
    if (fault.message !== before?.message) fire(this, "ionah-error", { ...fault });
  }

  /** Once the scene is on the page, so that a listener finds its tower. */
  protected override updated(): void {
    const [state, told] = [this.#fault ? undefined : this.#tour?.state, this.#told];
    if (!state || JSON.stringify(state) === JSON.stringify(told)) return;
    this.#told = state;
    if (told) fire(this, "ionah-scene", { ...state, state: { ...state } });
  }

  readonly #alive = (): void => {
    this.#tour?.visit.seen();
    this.#idle.restart();
  };

  readonly #escape = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !this.state) return;
    if (this.#staffCalled) this.#staffCalled = false;
    this.show({ scene: "home" });
  };
}
