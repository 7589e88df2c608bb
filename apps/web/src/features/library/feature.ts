import { type Feature, lazyPart } from "../../app/feature.ts";
import { openDialog } from "../../store/navigation.ts";
import { saveDesignFile } from "./save-file.ts";

export default {
  start: () => import("./boot.ts").then((module) => module.boot()),
  slots: {
    status: lazyPart(() => import("./Status.tsx"), "SaveStatus"),
    banner: lazyPart(() => import("./Status.tsx"), "SaveBanner"),
    overlay: lazyPart(() => import("./Status.tsx"), "Progress"),
  },
  dialogs: {
    versions: lazyPart(() => import("./VersionsDialog.tsx"), "VersionsDialog"),
    unsaved: lazyPart(() => import("./UnsavedDialog.tsx"), "UnsavedDialog"),
    conflict: lazyPart(() => import("../serve/ConflictDialog.tsx"), "ConflictDialog"),
    bin: lazyPart(() => import("./BinDialog.tsx"), "BinDialog"),
    erase: lazyPart(() => import("./EraseDialog.tsx"), "EraseDialog"),
    duplicate: lazyPart(() => import("./DuplicateDialog.tsx"), "DuplicateDialog"),
  },
  actions: [
    {
      id: "design.library",
      label: "All designs, new design…",
      group: "Design",
      keywords: "home library recent examples close start",
      run: () => import("./page.ts").then(({ tab }) => tab.close()),
    },
    {
      id: "design.duplicate",
      label: "Duplicate this design…",
      group: "Design",
      keywords: "copy clone",
      run: () => openDialog("duplicate"),
    },
    {
      id: "design.versions",
      label: "Versions…",
      group: "Design",
      keywords: "history restore",
      run: () => openDialog("versions"),
    },
    {
      id: "design.download",
      label: "Download the design file",
      group: "Design",
      keys: ["Mod+S"],
      keywords: "save yaml",
      whileTyping: true,
      run: saveDesignFile,
    },
    {
      id: "design.back-up",
      label: "Back up every design",
      group: "Design",
      withoutDesign: true,
      run: () => import("./backup.ts").then((module) => module.backUp()),
    },
    {
      id: "design.restore",
      label: "Restore a backup…",
      group: "Design",
      withoutDesign: true,
      run: () => import("./backup.ts").then((module) => module.restoreBackup()),
    },
    {
      id: "design.bin",
      label: "Bin…",
      group: "Design",
      keywords: "deleted trash",
      withoutDesign: true,
      run: () => openDialog("bin"),
    },
  ],
} satisfies Feature;
