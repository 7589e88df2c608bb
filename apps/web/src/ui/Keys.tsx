import type { ReactNode } from "react";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

const NAMES = new Map([
  ["Mod", IS_MAC ? "⌘" : "Ctrl"],
  ["Alt", IS_MAC ? "⌥" : "Alt"],
  ["Escape", "Esc"],
  ["Delete", IS_MAC ? "⌫" : "Del"],
]);

/** A shortcut such as `Mod+K`, as this computer's keys name it. Beside a label it is left out of the spoken name. */
export function Keys({ keys, spoken }: { keys: string; spoken?: boolean }): ReactNode {
  return (
    <span className="keys" aria-hidden={!spoken}>
      {keys.split(/\+(?!$)/).map((key) => (
        <kbd key={key}>{NAMES.get(key) ?? key}</kbd>
      ))}
    </span>
  );
}
