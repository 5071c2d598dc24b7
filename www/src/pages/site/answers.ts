import { keep, work } from "./work";

export function reopenAnswers(): void {
  const answers = [...document.querySelectorAll<HTMLDetailsElement>("details.answer")];
  const note = (): void =>
    keep({ answers: answers.flatMap(({ open }, place) => (open ? [place] : [])) });
  for (const [place, answer] of answers.entries()) {
    answer.open ||= work.answers.includes(place);
    answer.addEventListener("toggle", note);
  }
}
