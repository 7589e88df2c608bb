import { PLATFORMS } from "@topoform/model";
import type { Action } from "../../app/actions.ts";
import { type Feature, lazyPart } from "../../app/feature.ts";
import { redo, undo } from "../../store/document.ts";
import { openDialog, select, setView } from "../../store/navigation.ts";
import { useStore, VIEWS } from "../../store/store.ts";
import { setTheme } from "../../theme/theme.ts";
import { capitalise, platformLabel } from "../../ui/words.ts";
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  hasItems,
  loadItems,
  pasteClip,
  renameSelection,
  startClipboard,
} from "./editing.ts";
import { switchPlatform } from "./platform.ts";

function selectAll(): void {
  const topology = useStore.getState().analysis?.topology;
  select(
    (["nodes", "balancers", "networks", "clusters"] as const).flatMap(
      (section) => topology?.[section].map(({ key }) => [section, key]) ?? [],
    ),
  );
}

const loadCommands = () => import("./CommandPalette.tsx");
const loadRename = () => import("./RenameDialog.tsx");

/** Fetches what keys lead to once the user first touches a design, so that nothing typed is lost to a download. */
function fetchAhead(): void {
  const once = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    const fetchAll = () => {
      if (!useStore.getState().analysis) return;
      once.abort();
      void Promise.allSettled([loadItems(), loadCommands(), loadRename()]);
    };
    addEventListener(type, fetchAll, { signal: once.signal, capture: true });
  }
}

export default {
  start() {
    startClipboard();
    fetchAhead();
  },
  dialogs: {
    commands: lazyPart(loadCommands, "CommandPalette"),
    rename: lazyPart(loadRename, "RenameDialog"),
    shortcuts: lazyPart(() => import("./ShortcutsDialog.tsx"), "ShortcutsDialog"),
  },
  actions: [
    { id: "edit.undo", label: "Undo", group: "Edit", keys: ["Mod+Z"], run: undo },
    { id: "edit.redo", label: "Redo", group: "Edit", keys: ["Mod+Shift+Z", "Mod+Y"], run: redo },
    { id: "edit.rename", label: "Rename…", group: "Edit", keys: ["F2", "R"], enabled: hasItems, run: renameSelection },
    {
      id: "edit.duplicate",
      label: "Duplicate",
      group: "Edit",
      keys: ["Mod+D"],
      enabled: hasItems,
      run: duplicateSelection,
    },
    { id: "edit.copy", label: "Copy", group: "Edit", keys: ["Mod+C"], enabled: hasItems, run: () => copySelection() },
    {
      id: "edit.cut",
      label: "Cut",
      group: "Edit",
      keys: ["Mod+X"],
      enabled: hasItems,
      run: () => copySelection({ cut: true }),
    },
    { id: "edit.paste", label: "Paste", group: "Edit", keys: ["Mod+V"], run: () => pasteClip() },
    {
      id: "edit.delete",
      label: "Delete",
      group: "Edit",
      keys: ["Delete", "Backspace"],
      keywords: "remove",
      enabled: hasItems,
      run: deleteSelection,
    },
    {
      id: "edit.select-all",
      label: "Select all",
      group: "Edit",
      keys: ["Mod+A"],
      enabled: ({ view }) => view === "canvas",
      run: selectAll,
    },
    {
      id: "edit.deselect",
      label: "Select nothing",
      group: "Edit",
      keys: ["Escape"],
      enabled: ({ selection }) => selection.length > 0,
      run: () => select([]),
    },
    {
      id: "view.commands",
      label: "Search and commands",
      group: "View",
      keys: ["Mod+K"],
      whileTyping: true,
      withoutDesign: true,
      run: () => openDialog("commands"),
    },
    ...VIEWS.map(
      (view, index): Action => ({
        id: `view.${view}`,
        label: `Show ${capitalise(view)}`,
        group: "View",
        keys: [String(index + 1)],
        run: () => setView(view),
      }),
    ),
    {
      id: "view.theme",
      label: "Switch between light and dark",
      group: "View",
      keywords: "theme",
      withoutDesign: true,
      run: () => setTheme(useStore.getState().theme === "dark" ? "light" : "dark"),
    },
    {
      id: "view.system-theme",
      label: "Follow the system's theme",
      group: "View",
      keywords: "light dark",
      withoutDesign: true,
      run: () => setTheme(null),
    },
    ...PLATFORMS.map(
      (platform): Action => ({
        id: `platform.${platform}`,
        label: `Switch to ${platformLabel(platform)}`,
        group: "Site",
        keywords: "platform",
        enabled: ({ analysis }) => analysis?.design.platform !== platform,
        run: () => switchPlatform(platform),
      }),
    ),
    {
      id: "help.shortcuts",
      label: "Keyboard shortcuts",
      group: "Help",
      keys: ["?"],
      withoutDesign: true,
      run: () => openDialog("shortcuts"),
    },
  ],
} satisfies Feature;
