import type { TowerLook } from "../../api/tower";

/** tower.css parks the colours in properties that it does not use, so that CSS resolves them. */
export function coloursOf(canvas: Element): Omit<TowerLook, "lang" | "speed"> {
  const style = getComputedStyle(canvas);
  return {
    background: style.getPropertyValue("--background"),
    wood: style.borderTopColor,
    metal: style.borderRightColor,
    red: style.borderBottomColor,
    blue: style.borderLeftColor,
    yellow: style.textDecorationColor,
    green: style.columnRuleColor,
    guide: style.outlineColor,
    gold: style.color,
    font: style.fontFamily,
  };
}
