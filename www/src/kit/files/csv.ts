import { dsvFormat } from "d3-dsv";

export type Cell = string | number | bigint | null | undefined;
export type Separator = "," | ";";

/** Before a formula's sign, wherever a spreadsheet may begin a cell: it may split at any separator. */
const FORMULA = /^(?=[\s\p{Cc}]*[=+\-@＝＋－＠])|(?<=[,;\t])(?=[=+\-@＝＋－＠])/gu;

/** Text that a spreadsheet would run gets an apostrophe. */
export function csvText(rows: readonly (readonly Cell[])[], separator: Separator = ","): string {
  const { formatRow } = dsvFormat(separator);
  const inert = (cell: Cell): string =>
    typeof cell === "string" ? cell.replace(FORMULA, "'") : String(cell ?? "");
  return rows.map((row) => `${formatRow(row.map(inert))}\r\n`).join("");
}
