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
  },
  actions: [
    {
      id: "design.library",
      label: "All designs, new design…",
      group: "Design",
      keywords: "home library recent examples close start",
      run: () => void import("./opening.ts").then((module) => module.closeDesign()),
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
      run: () => saveDesignFile(),
    },
  ],
} satisfies Feature;
