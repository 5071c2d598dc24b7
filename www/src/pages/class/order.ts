import { scoreOf } from "../../coursework/score";
import { answerIn, type Pile, type Row } from "./roster";

/** A step's column goes by its index. */
export type Column = "name" | "points" | number;

export interface Order {
  column: Column;
  descending: boolean;
}

/** Ascending, a step lists the weakest first: fewest points, then not done, then most moves. */
function ranksOf(pile: Pile, { latest }: Row, column: Column): number[] {
  if (column === "name") return [];
  if (column === "points") return [scoreOf(latest.marks).points];
  const { points = 0, done, best, predicted } = answerIn(pile, latest, column)?.mark ?? {};
  return [points, Number(done), -(best?.moves ?? 0), Number(predicted ?? 0)];
}

export function sorted(pile: Pile, { column, descending }: Order, lang: string): Row[] {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const ranked = pile.rows.map((row) => ({ row, ranks: ranksOf(pile, row, column) }));
  ranked.sort((one, other) => {
    const byName = compare(one.row.latest.handIn.pupil, other.row.latest.handIn.pupil);
    const gaps = one.ranks.map((rank, index) => rank - (other.ranks[index] ?? 0));
    const gap = column === "name" ? byName : (gaps.find(Boolean) ?? 0);
    return (descending ? -gap : gap) || byName;
  });
  return ranked.map(({ row }) => row);
}
