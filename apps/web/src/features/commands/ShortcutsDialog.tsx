import "./commands.css";
import type { ReactNode } from "react";
import { ACTION_GROUPS, allActions } from "../../app/actions.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Keys } from "../../ui/Keys.tsx";

type Row = [what: string, keys: string];

/** What the canvas does that is not an action. */
const CANVAS_KEYS: Row[] = [
  ["Go to the next item or port", "Tab"],
  ["Select it", "Enter"],
  ["Add it to the selection", "Shift+Enter"],
  ["Move the selection, or pan", "Arrows"],
  ["The same, in larger steps", "Shift+Arrows"],
  ["Lengthen or shorten a rail", "Mod+← →"],
];

const POINTER: Row[] = [
  ["Select with a box", "Drag"],
  ["Add to the selection", "Shift+Click"],
  ["Pan (or scroll)", "Space+Drag"],
  ["Zoom (or pinch)", "Mod+Scroll"],
  ["Rename", "Double-click"],
];

/** Every shortcut. Those of actions come from the actions themselves. */
export function ShortcutsDialog(): ReactNode {
  const groups: [string, Row[]][] = [
    ...ACTION_GROUPS.map((group): [string, Row[]] => [
      group,
      [
        ...allActions().flatMap(({ label, keys, group: own }): Row[] =>
          own === group && keys?.[0] ? [[label.replace("…", ""), keys[0]]] : [],
        ),
        ...(group === "Canvas" ? CANVAS_KEYS : []),
      ],
    ]),
    ["Pointer", POINTER],
  ];
  return (
    <Dialog title="Keyboard shortcuts" className="shortcuts-dialog" wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in a small window it scrolls, and has nothing else to focus */}
      <div className="shortcuts" tabIndex={0}>
        {groups
          .filter(([, rows]) => rows.length > 0)
          .map(([group, rows]) => (
            <div key={group}>
              <h3 className="eyebrow">{group}</h3>
              <dl>
                {rows.map(([what, keys]) => (
                  <div key={what}>
                    <dt>{what}</dt>
                    <dd>
                      <Keys keys={keys} spoken />
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
      </div>
    </Dialog>
  );
}
