import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../common/button";
import { excessOf } from "./narration";
import type { Scene } from "./scene";

export function gameControls(scene: Scene): TemplateResult {
  const { show, view, speaker } = scene;
  const back = (): void => show.switchTo((exhibit) => exhibit.goBack());
  return html`<div class="group">
      ${button({ icon: "undo", label: speaker.say("undo"), enabled: view.canUndo, action: () => show.undo() })}
      ${button({ icon: "redo", label: speaker.say("redo"), enabled: view.canRedo, action: () => show.redo() })}
      ${button({ icon: "restart", label: speaker.say("restart"), enabled: view.canRestart, action: () => show.reset() })}
    </div>
    <div class="group end">
      ${view.canGoBack ? button({ icon: "back", label: speaker.say("toMovie"), action: back }) : nothing}
      ${show.state.solved ? review(scene) : help(scene)}
    </div>`;
}

function help({ show, view, speaker }: Scene): unknown {
  const { settings, facts } = show;
  if (settings.help === "none" || !facts.searchable || view.noWay) return nothing;
  return html`${button({ icon: "hint", label: speaker.say("hint"), action: () => show.hint() })}${
    settings.help === "full"
      ? button({
          icon: "play",
          label: speaker.say("showMe"),
          primary: true,
          action: () => show.showMe(),
        })
      : nothing
  }`;
}

function review(scene: Scene): unknown {
  const { show, speaker } = scene;
  if (show.state.moveCount === 0) return nothing;
  const replay = (): void => show.switchTo((exhibit) => exhibit.replay());
  const detour = (): void => show.undoDetour();
  return html`${linkButton(scene)}${button({ icon: "film", label: speaker.say("replay"), action: replay })}${
    excessOf(scene) && show.facts.searchable
      ? button({
          icon: "detour",
          shows: "always",
          label: speaker.say("toDetour"),
          primary: true,
          action: detour,
        })
      : nothing
  }`;
}

/** A frame or an insecure page may not use the clipboard; the link is then shown as text. */
function linkButton({ show, speaker, share }: Scene): unknown {
  if (!show.settings.link || show.settings.kiosk) return nothing;
  const action = async (): Promise<void> => {
    const link = new URL(share(), show.settings.link).href;
    try {
      await navigator.clipboard.writeText(link);
      show.remark(["linkCopied"], "good");
    } catch {
      show.remark(["linkIs", { link }], "plain");
    }
  };
  return button({ icon: "link", shows: "icon", label: speaker.say("copyLink"), action });
}
