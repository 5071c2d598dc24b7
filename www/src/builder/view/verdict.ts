import { html, type TemplateResult } from "lit";
import { strong } from "../../common/strong";
import type { Word } from "../words";
import type { Desk } from "./desk";

/** The line under the preview: the least number of moves, or what stands in the way. */
export function verdict(desk: Desk): TemplateResult {
  const warning = warningOf(desk);
  return html`<p class="verdict ${warning ? "warning" : ""}" role="status">${warning ? desk.speaker.say(warning) : length(desk)}</p>`;
}

function warningOf({ appraisal, options, error }: Desk): Word | undefined {
  if (error === undefined) {
    if (appraisal?.least === null) return "impossible";
    return appraisal?.least === 0n ? "alreadySolved" : undefined;
  }
  if (/^(scramble|seed)=/.test(error)) return "badScramble";
  return options.mode === "watch" && appraisal?.movies.size === 0 ? "noMovie" : "badChoice";
}

function length({ appraisal, speaker }: Desk): unknown {
  const least = appraisal?.least;
  if (typeof least === "bigint") return speaker.parts("least", { count: least }, strong);
  if (!least) return undefined;
  const [count] = appraisal.movies.values();
  return html`${speaker.say("tooLarge")} ${count && speaker.parts("knownWay", { count }, strong)}
    <small lang="en">${least.message}</small>`;
}
