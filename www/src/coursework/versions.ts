// Which steps of an edited assignment still ask the same, so that their answers still count.

import { type Step, storedStep } from "./format/assignment";

const MOST_SLIPS = 3;
/** A slip stands alone: after it, this many letters agree. */
const AGREEING = 2;
/** A number, a sign, a post's letter or a Chinese character is a whole word, and no slip. */
const EXACT = /[\p{N}\p{S}\p{Script=Han}]|(?<=\s)[A-E](?!\p{L})/gu;

interface Asked {
  question: string;
  help: string | undefined;
  task: string;
  letters: string;
  exact: string;
}

/**
 * For each of `steps`, the index of the step in `others` that asks the same, if there is one. No
 * step is matched twice. A puzzle, a prediction and a recipe ask what their options say, but for
 * `help`; an explanation asks what its task says, typos aside.
 */
export function sameSteps(steps: readonly Step[], others: readonly Step[]): (number | undefined)[] {
  const [ours, theirs] = [steps.map(askedBy), others.map(askedBy)];
  const pairs = ours.flatMap((one, own) =>
    theirs.flatMap((two, other) => {
      if (one.question !== two.question) return [];
      const words = one.task === two.task ? 2 : Number(differBySlips(one, two));
      if (!words && steps[own]?.type === "explain") return [];
      // "How do you know?" may be asked twice, and then belongs to the step before it.
      const follows = ours[own - 1]?.question === theirs[other - 1]?.question;
      // So may a puzzle, with help and without, which tells the two apart better than any words.
      const help = one.help === two.help ? 5 : 0;
      return [{ own, other, likeness: help + words + (words && follows ? 2 : 0) }];
    }),
  );
  const same: (number | undefined)[] = steps.map(() => undefined);
  for (const { own, other } of pairs.sort((one, two) => two.likeness - one.likeness)) {
    if (!same.includes(other)) same[own] ??= other;
  }
  return same;
}

/** Help is no part of the question: the record says what help was used. */
export function withoutHelp(step: Step): Step {
  const { help, ...options } = step.options;
  return { ...step, options };
}

function askedBy(step: Step): Asked {
  const { task } = step;
  return {
    question: JSON.stringify(storedStep({ ...withoutHelp(step), task: "" })),
    help: step.options.help,
    task,
    letters: task.normalize("NFD").toLowerCase().replace(/\P{L}/gu, ""),
    exact: task.match(EXACT)?.join("") ?? "",
  };
}

/** A slip is one letter that is wrong, missing or extra, or two that are swapped. */
function differBySlips(one: Asked, two: Asked): boolean {
  if (one.exact !== two.exact) return false;
  let [left, right] = [one.letters, two.letters];
  for (let slips = 0; left !== right; slips++) {
    let at = 0;
    while (left[at] === right[at]) at++;
    const swapped = left[at] === right[at + 1] && left[at + 1] === right[at];
    const mended = [swapped ? [2, 2] : [1, 1], [1, 0], [0, 1]]
      .map(([skipLeft = 0, skipRight = 0]): [string, string] => [
        left.slice(at + skipLeft),
        right.slice(at + skipRight),
      ])
      .filter(([rest, other]) => rest.slice(0, AGREEING) === other.slice(0, AGREEING));
    const next = mended.find(([rest, other]) => rest === other) ?? mended[0];
    if (!next || slips === MOST_SLIPS) return false;
    [left, right] = next;
  }
  return true;
}
