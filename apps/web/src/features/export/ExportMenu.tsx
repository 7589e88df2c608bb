import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { runAction } from "../../app/actions.ts";
import { useStore } from "../../store/store.ts";
import { Menu, type MenuItem } from "../../ui/Menu.tsx";
import { plural } from "../../ui/words.ts";
import { allProblems } from "../problems/all-problems.ts";
import { INVENTORIES, TARGETS } from "./targets.ts";

function items(): MenuItem[] {
  const errors = allProblems(useStore.getState().analysis).filter(({ severity }) => severity === "error").length;
  const item = (id: string, label: string, hint?: string) => ({ label, hint, onSelect: () => runAction(id) });
  // Blocked entries stay enabled: choosing one is how the user learns what is wrong.
  const blocked = errors > 0 ? `Blocked by ${plural(errors, "error")}` : undefined;
  return [
    ...Object.entries(TARGETS).map(([key, { label, hint }]) => item(`export.${key}`, label, blocked ?? hint)),
    "separator",
    item("design.download", "Design file", "The YAML, to keep in Git or open again"),
    "separator",
    ...Object.entries(INVENTORIES).map(([key, { label }]) => item(`export.${key}`, `Inventory: ${label}`)),
    "separator",
    item("picture.svg", "Picture: SVG"),
    item("picture.png", "Picture: PNG"),
    item("picture.report", "Report in Markdown"),
  ];
}

/** The header's Export. */
export function ExportMenu(): ReactElement {
  return (
    <Menu
      variant="primary"
      items={items}
      label={
        <>
          Export <ChevronDown size={14} />
        </>
      }
    />
  );
}
