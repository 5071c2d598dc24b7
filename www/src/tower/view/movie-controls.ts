import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button } from "../../common/button";
import { MAX_SLIDER_STEPS } from "../../common/slider";
import { readCount } from "../../core";
import type { Scene } from "./scene";
import { timeline } from "./timeline";

export function movieControls(scene: Scene): TemplateResult {
  const { show, view, speaker } = scene;
  const { playing, at, length } = show.state;
  const toggle = playing ? "pause" : "play";
  const factor = `${speaker.number(show.speedFactor)}×`;
  const tryIt = (): void => show.switchTo((exhibit) => exhibit.tryFromHere());
  const back = (): void => show.switchTo((exhibit) => exhibit.goBack());
  return html`${timeline(scene)}
    <div class="group">
      ${button({ icon: "stepBack", shows: "icon", label: speaker.say("stepBack"), enabled: at !== "0", action: () => show.step(false) })}
      ${button({ icon: toggle, shows: "icon", label: speaker.say(toggle), primary: true, enabled: length !== "0", action: () => show[toggle]() })}
      ${button({ icon: "stepForward", shows: "icon", label: speaker.say("stepForward"), enabled: at !== length, action: () => show.step(true) })}
      <button class="button speed" aria-label=${speaker.say("speed", { factor })} @click=${() => show.nextSpeed()}>${factor}</button>
      ${button({ icon: "loop", shows: "icon", label: speaker.say("loop"), pressed: show.looping, action: () => show.toggleLoop() })}
    </div>
    ${BigInt(length ?? 0) > MAX_SLIDER_STEPS || show.settings.controls === "full" ? keyed(length, moveField(scene)) : nothing}
    <div class="group end">
      ${button({ icon: "hand", shows: view.canGoBack ? "wide" : "always", label: speaker.say("tryFromHere"), action: tryIt })}
      ${view.canGoBack ? button({ icon: "back", shows: "always", label: speaker.say("toGame"), action: back }) : nothing}
    </div>`;
}

/** A text field, because a number field would round through a float. */
function moveField({ show, speaker }: Scene): TemplateResult {
  const length = BigInt(show.state.length ?? 0);
  const go = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement) || !target.value.trim()) return;
    const at = readCount(target.value, length);
    target.setAttribute("aria-invalid", String(at === undefined));
    if (at === undefined) show.remark(["badMoveNumber", { length }], "warning");
    else show.scrub(at);
  };
  return html`<label class="go-to">${speaker.say("goToMove")}<input
    type="text"
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="go"
    @change=${go}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && go(event)}
  ></label>`;
}
