import { type Feature, lazyPart } from "../../app/feature.ts";
import { INVENTORIES, type Inventory, TARGETS, type Target } from "./targets.ts";

export default {
  slots: { export: lazyPart(() => import("./ExportMenu.tsx"), "ExportMenu") },
  dialogs: {
    blocked: lazyPart(() => import("./BlockedDialog.tsx"), "BlockedDialog"),
    review: lazyPart(() => import("./ReviewDialog.tsx"), "ReviewDialog"),
    "data-loss": lazyPart(() => import("./DataLossDialog.tsx"), "DataLossDialog"),
  },
  actions: [
    ...(Object.keys(TARGETS) as Target[]).map((target) => ({
      id: `export.${target}`,
      label: `Export for ${TARGETS[target].label}`,
      group: "Export" as const,
      keys: target === "opentofu" ? ["Mod+E"] : [],
      keywords: "download zip terraform",
      whileTyping: true,
      run: () => import("./download.ts").then((module) => module.downloadProject(target)),
    })),
    ...(Object.keys(INVENTORIES) as Inventory[]).map((form) => ({
      id: `export.${form}`,
      label: `Download the inventory: ${INVENTORIES[form].label}`,
      group: "Export" as const,
      run: () => import("./download.ts").then((module) => module.downloadInventory(form)),
    })),
  ],
} satisfies Feature;
