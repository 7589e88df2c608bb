import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { actionItems } from "../../app/actions.ts";
import { edit, showEnvironment } from "../../store/document.ts";
import { useStore } from "../../store/store.ts";
import { Menu, type MenuItem } from "../../ui/Menu.tsx";
import { toast } from "../../ui/toast.ts";

const ITSELF = "Main";

async function remove(key: string, isLast: boolean): Promise<void> {
  await showEnvironment(undefined);
  if (await edit([{ op: "delete", path: isLast ? ["environments"] : ["environments", key] }]))
    toast(`Removed ${key} from the design. Its machines, if it has any, run until you destroy them from its export.`);
}

/** Chooses what the designer shows, edits and exports. A design without environments has no such choice. */
export function EnvironmentMenu(): ReactNode {
  const keys = useStore((state) => state.analysis?.environments);
  const shown = useStore((state) => state.environment);
  if (!keys && shown === undefined) return null;
  const items = (): MenuItem[] => [
    ...[undefined, ...(keys ?? [])].map((key) => ({
      label: key ?? ITSELF,
      hint: key === undefined ? "Edits reach every environment" : "Edits become its overrides",
      checked: key === shown,
      onSelect: () => showEnvironment(key),
    })),
    "separator",
    ...actionItems("environment.add"),
    ...(shown === undefined
      ? []
      : [{ label: `Remove ${shown}`, danger: true, onSelect: () => remove(shown, keys?.length === 1) }]),
  ];
  return (
    <Menu
      className={shown === undefined ? "header-platform" : "header-platform header-environment"}
      aria-label={`Environment: ${shown ?? ITSELF}`}
      label={
        <>
          {shown ?? ITSELF} <ChevronDown size={12} />
        </>
      }
      items={items}
    />
  );
}
