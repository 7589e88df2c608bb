import { PLATFORMS } from "@topoform/model";
import { ChevronDown, Moon, Redo2, Search, Sun, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { select, setView } from "../store/navigation.ts";
import { useStore, VIEWS } from "../store/store.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Keys } from "../ui/Keys.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import { capitalise, platformLabel } from "../ui/words.ts";
import { actionItems, allActions, runAction } from "./actions.ts";
import { Slot } from "./Slot.tsx";

function mainMenu(): MenuItem[] {
  const design = allActions().filter((action) => action.group === "Design");
  return [
    ...actionItems(...design.map((action) => action.id)),
    ...(design.length > 0 ? (["separator"] as const) : []),
    ...actionItems("view.theme", "view.system-theme", "help.shortcuts"),
  ];
}

/** The bar across the top: which design this is, the views, and the ways out. */
export function Header(): ReactNode {
  const name = useStore((state) => state.analysis?.topology.name) || "Untitled";
  const platform = useStore((state) => state.analysis?.topology.platform ?? PLATFORMS[0]);
  const view = useStore((state) => state.view);
  const isDark = useStore((state) => state.theme === "dark");
  const canUndo = useStore((state) => state.past.length > 0);
  const canRedo = useStore((state) => state.future.length > 0);

  useEffect(() => {
    document.title = `${name} · Topoform`;
    return () => {
      document.title = "Topoform";
    };
  }, [name]);

  return (
    <header className="header">
      <div className="header-design">
        <Menu
          variant="ghost"
          className="header-brand"
          aria-label="Topoform menu"
          label={
            <>
              Topoform <ChevronDown size={13} />
            </>
          }
          items={mainMenu}
        />
        <span className="muted" aria-hidden="true">
          /
        </span>
        <h1>
          <button type="button" title="Settings of this design" onClick={() => select([])}>
            {name}
          </button>
        </h1>
        <Menu
          className="header-platform"
          aria-label={`Platform: ${platformLabel(platform)}`}
          label={
            <>
              {platformLabel(platform)} <ChevronDown size={12} />
            </>
          }
          items={PLATFORMS.map((each) => ({
            label: platformLabel(each),
            checked: each === platform,
            onSelect: () => runAction(`platform.${each}`),
          }))}
        />
        <Slot name="environment" />
        <div className="header-status">
          <Slot name="status" />
        </div>
      </div>
      <nav className="header-views" aria-label="Views">
        {VIEWS.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === view ? "page" : undefined}
            onClick={() => setView(each)}
          >
            {capitalise(each)}
          </button>
        ))}
      </nav>
      <div className="header-tools">
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={() => runAction("edit.undo")} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={() => runAction("edit.redo")} />
        <IconButton
          icon={isDark ? Sun : Moon}
          className="header-theme"
          label={isDark ? "Light theme" : "Dark theme"}
          onClick={() => runAction("view.theme")}
        />
        <Button className="header-search" aria-label="Search" onClick={() => runAction("view.commands")}>
          <Search size={14} />
          <span>Search</span>
          <Keys keys="Mod+K" />
        </Button>
        <Slot name="share" />
        <Slot name="export" />
      </div>
    </header>
  );
}
