import de from "../../../../languages/de/builder.json";
import en from "../../../../languages/en/builder.json";
import { type ShellWord, withShellWords } from "../../shell/languages";

export type Word = keyof typeof en | ShellWord;

export const catalogues = withShellWords<keyof typeof en>({ en, de });
