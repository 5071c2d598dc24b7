// The block's sidebar, in the builder's words.

import type { ReactElement } from "react";
import de from "../../../languages/de/builder.json";
import deShell from "../../../languages/de/builder-shell.json";
import deTower from "../../../languages/de/tower.json";
import en from "../../../languages/en/builder.json";
import enShell from "../../../languages/en/builder-shell.json";
import enTower from "../../../languages/en/tower.json";
import { FLAG_OPTIONS, OPTIONS, type OptionName, type Written, watches } from "../../core/options";
import { readFlag } from "../../kit/element/option-values";
import { Speaker } from "../../kit/words/speaker";
import { wp } from "./wp";

const english = { ...enTower, ...enShell, ...en };
type Word = keyof typeof english;
const catalogues = { en: english, de: { ...deTower, ...deShell, ...de } };

const { createElement: h } = wp.element;
const { PanelBody, RangeControl, SelectControl, TextControl, TextareaControl, ToggleControl } =
  wp.components;

export function settings(options: Written, choose: (changes: Written) => void): ReactElement {
  const speaker = new Speaker<Word>(document.documentElement.lang, catalogues);
  const text = (name: OptionName, label: Word) => ({
    label: speaker.say(label),
    value: options[name] ?? "",
    onChange: (value: string) => choose({ [name]: value || undefined }),
  });
  /** The first choice is the tower's default. */
  const menu = (name: OptionName, label: Word, choices: Record<string, Word>): ReactElement =>
    h(SelectControl, {
      ...text(name, label),
      value: options[name]?.trim().toLowerCase() ?? "",
      options: Object.entries(choices).map(([value, word]) => ({
        value,
        label: speaker.say(word),
      })),
    });
  const flag = (name: OptionName, label: string): ReactElement =>
    h(ToggleControl, {
      label,
      checked: readFlag(options[name]),
      onChange: (on) => choose({ [name]: on ? "" : "false" }),
    });
  /** One that came with a shortcode goes by its own name. */
  const other = (name: OptionName): ReactElement =>
    FLAG_OPTIONS.includes(name)
      ? flag(name, name)
      : h(TextControl, {
          label: name,
          value: options[name] ?? "",
          onChange: (value) => choose({ [name]: value }),
        });
  const film = watches(options);
  const fields = {
    kind: menu("kind", "tower", { ionah: "ionah", hanoi: "hanoi", magnetic: "magnetic" }),
    disks: h(RangeControl, {
      label: speaker.say("disks"),
      value: Number(options.disks) || 5,
      min: 1,
      max: 64,
      onChange: (disks) => choose({ disks: disks?.toString() }),
    }),
    mode: menu("mode", "mode", { play: "modePlay", watch: "modeWatch" }),
    autoplay: film && flag("autoplay", speaker.say("autoplay")),
    loop: film && flag("loop", speaker.say("loop")),
    help: !film && menu("help", "help", { full: "helpFull", hints: "helpHints", none: "none" }),
    heading: h(TextControl, text("heading", "heading")),
    task: h(TextareaControl, { ...text("task", "task"), help: speaker.say("taskExample") }),
    theme: menu("theme", "theme", { auto: "themeAuto", light: "themeLight", dark: "themeDark" }),
  };
  const others = OPTIONS.filter((name) => name in options && !(name in fields)).map(other);
  return h(PanelBody, { title: speaker.say("puzzle") }, ...Object.values(fields), ...others);
}
