// What the exhibit says: the task, a hint, a verdict, the count.

import type { Stack } from "../../core";
import type { TowerSpeaker, Word } from "../../words";
import type { Line, Notice } from "../show";
import type { Scene } from "./scene";

export interface Status {
  text: string;
  tone: Notice["tone"];
}

const RULES = { ionah: "ruleIonah", hanoi: "ruleHanoi", magnetic: "ruleMagnetic" } as const;
const ROUTE_RULES = { any: [], adjacent: [["ruleAdjacent"]], cyclic: [["ruleCyclic"]] } as const;
const SUBJECTS: Readonly<Record<string, Word>> = {
  classic: "classicAlgorithm",
  "semi-free": "semiFreeAlgorithm",
  "frame-stewart": "frameStewartAlgorithm",
  optimal: "shortestWay",
  "show-me": "shortestWayOn",
  moves: "recording",
  replay: "recording",
};

function sentences(speaker: TowerSpeaker, lines: readonly Line[]): string {
  return lines.map((line) => speaker.say(...line)).join(" ");
}

export function subjectName(speaker: TowerSpeaker, name: string): string {
  return speaker.say(SUBJECTS[name] ?? "numberedAlgorithm", { name });
}

/** The line that stands under the heading while nothing else is to be said. */
export function taskOf(scene: Scene): string {
  const { show, view, speaker } = scene;
  if (view.subject !== null) return movieCaption(scene, view.subject);
  const { facts, settings } = show;
  const goal = goalOf(scene);
  const task =
    settings.task || sentences(speaker, [goal, [RULES[facts.kind]], ...ROUTE_RULES[facts.routes]]);
  return facts.searchable || settings.help === "none" ? task : `${task} ${speaker.say("noHints")}`;
}

function goalOf({ show: { facts }, speaker }: Scene): Line {
  if (facts.goalStacks) return ["goalPosition"];
  if (facts.usualGoal) return ["goalAny"];
  return ["goalPosts", { posts: speaker.list([...facts.goal], "disjunction") }];
}

function movieCaption({ show, view, speaker }: Scene, subject: string): string {
  const { least, canGoBack } = view;
  const length = BigInt(show.state.length ?? 0);
  const caption = (!canGoBack && show.settings.task) || subjectName(speaker, subject);
  const recorded = subject === "moves" || subject === "replay";
  if (recorded || show.settings.help === "none" || least === length || view.noWay) return caption;
  const note: Line = least === null ? ["unproved"] : ["notShortest", { length, least }];
  return `${caption} · ${speaker.say(...note)}`;
}

/** What takes the task's place for now, if anything does. */
export function statusOf(scene: Scene): Status | undefined {
  const { show, view, speaker } = scene;
  const status = (tone: Status["tone"], ...lines: Line[]): Status => ({
    tone,
    text: sentences(speaker, lines),
  });
  if (show.notice) return status(show.notice.tone, show.notice.line);
  if (view.hint)
    return status(
      "good",
      ["hintMove", { ...view.hint }],
      ["remaining", { count: view.remaining ?? 0n }],
    );
  if (view.noWay) return status("warning", ["noWay"]);
  return show.state.solved && show.state.mode === "play"
    ? status("good", ...verdict(scene))
    : undefined;
}

/** How many moves a solved game took beyond the least, where that is known and may be told. */
export function excessOf({ show, view }: Scene): bigint | undefined {
  const told = show.state.solved && view.least !== null && show.settings.help !== "none";
  return told ? BigInt(show.state.moveCount) - (view.least ?? 0n) : undefined;
}

function verdict(scene: Scene): Line[] {
  const { moveCount: count, helped } = scene.show.state;
  if (count === 0) return [["atGoal"]];
  const solved: Line = [helped ? "solvedWithHelp" : "solved", { count }];
  const excess = excessOf(scene);
  if (excess === undefined) return [solved];
  return [solved, excess === 0n ? ["perfect"] : ["over", { count: excess }]];
}

export function countOf({ show: { state } }: Scene): Line {
  return state.at === null || state.length === null
    ? ["moves", { count: state.moveCount }]
    : ["moveOf", { count: BigInt(state.at), length: BigInt(state.length) }];
}

export function announcementOf(scene: Scene): string {
  const said = scene.show.announcement.map((part) => {
    if (part === "status") return statusOf(scene)?.text ?? taskOf(scene);
    return scene.speaker.say(...(part === "count" ? countOf(scene) : part));
  });
  return said.join(" ");
}

function holdings(speaker: TowerSpeaker, { disks, colour }: Stack): string {
  if (disks.length === 0) return speaker.say("empty");
  const holds = speaker.say("holds", { count: disks.length, disks: disks.toReversed().join(", ") });
  return colour ? `${holds}, ${speaker.say(`${colour}Up`)}` : holds;
}

/** A focused post's name is read out whenever it changes, so in a playing movie it stays short. */
export function postLabel({ show, speaker }: Scene, stack: Stack, index: number): string {
  const { facts, state } = show;
  const name = speaker.say(facts.kind === "ionah" ? "recess" : "post", { post: stack.post });
  if (state.playing) return name;
  const base = ({ R: "redBase", B: "blueBase" } as const)[facts.bases.charAt(index)];
  const goal = facts.goalStacks?.[index];
  const label = `${name}${base ? `, ${speaker.say(base)}` : ""}: ${holdings(speaker, stack)}`;
  return goal
    ? `${label}. ${speaker.say("shouldHold", { holds: holdings(speaker, goal) })}`
    : label;
}
