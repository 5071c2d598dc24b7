import { html, LitElement, nothing } from "lit";
import type { StationControls, StationState } from "../../api/station";
import { ready } from "../../core/extras";
import { IonahElement } from "../../kit/element/base";
import { faultOf } from "../../kit/element/option-values";
import { errorNote } from "../../kit/element/report";
import { Attraction } from "./attraction";
import { OPTIONS } from "./option-names";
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
import { catalogues, type Word } from "./words";

/** A speck on the glass may jitter all night, so a touch that only moves is not among them. */
const SIGNS_OF_LIFE = ["pointerdown", "pointerup", "click", "input", "wheel", "focusin"];

/** `<ionah-station>`: the public face, and the wiring of the parts behind it. */
export class Station extends IonahElement<Word> implements StationControls {
  static override options = OPTIONS;
  static override flags = { sound: false, usage: false };
  static override sheets = [styles];
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: "manual",
  };

  /** It outlasts a bad option, so that taking that back brings the visitor's game back. */
  #tour: Tour | undefined;
  #told: StationState | undefined;
  #staffCalled = false;

  readonly #usage = new Usage();
  readonly #texts = new OwnTexts(this, () => this.wantedLang);
  readonly #attraction: Attraction = new Attraction(
    this,
    () => !(this.fault || this.#tour?.open || this.#staffCalled || this.surroundings.calm),
  );
  readonly #idle: Idle = new Idle(this, {
    idle: () => {
      const tour = this.fault ? undefined : this.#tour;
      const waiting = this.#staffCalled || (tour?.visit.begun && !tour.open?.scene.playing);
      return waiting ? tour?.settings.idle : undefined;
    },
    gone: () => this.reset(),
  });

  constructor() {
    super({ catalogues, prepared: () => ready, needs: ["ionah-tower", "ionah-counter"] });
  }

  /** A page that has waited finds the first scene drawn. */
  override get ready(): Promise<void> {
    return super.ready.then(() => this.drawNow());
  }

  get state(): StationState | null {
    this.refresh();
    return this.fault ? null : (this.#tour?.state ?? null);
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
    const signal = this.attached;
    keepAwake(signal);
    sortFingers(this, signal);
    hearStaff(this, signal, () => {
      this.#staffCalled = this.#tour?.settings.usage ?? false;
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
  }

  protected override get wantedLang(): string {
    return this.#tour?.state.lang ?? "en";
  }

  /** A station's room is dark unless `theme` says otherwise. */
  protected override get dark(): boolean {
    return !this.getAttribute("theme")?.trim() || super.dark;
  }

  protected override get heir(): string {
    return "#heading";
  }

  /** The usual languages follow the page's. */
  protected override restyled(): void {
    this.refreshSoon();
  }

  protected override readOptions(): void {
    this.attempt(() => {
      const settings = readSettings(this, this.surroundings.lang);
      this.#tour ??= this.#newTour(settings);
      this.#tour.settings = settings;
    });
  }

  protected override draw(): unknown {
    const tour = this.fault ? undefined : this.#tour;
    const { countdown } = this.#idle;
    const staff = this.#staffCalled && tour?.settings.usage;
    const close = (): void => {
      this.#staffCalled = false;
      this.requestUpdate();
    };
    return html`<div class="room ${staff ? "staff" : (tour?.state.scene ?? "")}">
      ${this.fault ? errorNote(this.fault.message) : nothing}
      ${tour && (staff ? staffPanel(this.#usage, this.speaker, close) : this.#scene(tour))}
      ${tour ? stillThere(this.speaker, countdown) : nothing}
    </div>`;
  }

  /** Once the scene is on the page, so that a listener finds its tower. */
  protected override updated(): void {
    const sound = Boolean(this.#tour?.settings.sound && !this.#tour.visit.muted);
    const theme = this.dark ? "dark" : "light";
    for (const element of this.renderRoot.querySelectorAll("ionah-tower, ionah-counter")) {
      if (element.getAttribute("theme") !== theme) element.setAttribute("theme", theme);
      if (element.localName === "ionah-tower") element.toggleAttribute("sound", sound);
    }
    const [state, told] = [this.fault ? undefined : this.#tour?.state, this.#told];
    if (!state || JSON.stringify(state) === JSON.stringify(told)) return;
    this.#told = state;
    if (told) this.tell(["ionah-scene", { ...state, state: { ...state } }]);
  }

  #scene(tour: Tour): unknown {
    const { open } = tour;
    const layout = open && tour.guard(() => open.scene.draw());
    const view = { tour, texts: this.#texts, redraw: () => this.requestUpdate() };
    return layout ? frame(view, open.name, layout) : home(view, this.#attraction.time);
  }

  #newTour(settings: Tour["settings"]): Tour {
    return new Tour(
      {
        speaker: () => this.speaker,
        calm: () => this.surroundings.calm,
        count: (totals) => this.#tour?.settings.usage && this.#usage.add(totals),
        changed: () => this.requestUpdate(),
        failed: (error) => queueMicrotask(() => this.tell(["ionah-error", faultOf(error)])),
      },
      settings,
    );
  }

  #working(): Tour {
    this.refresh();
    return this.working(this.#tour);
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
