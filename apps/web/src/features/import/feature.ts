import { type Feature, lazyPart } from "../../app/feature.ts";
import { openDialog } from "../../store/navigation.ts";

export default {
  slots: { banner: lazyPart(() => import("./ImportedBanner.tsx"), "ImportedBanner") },
  dialogs: {
    open: lazyPart(() => import("./OpenDialog.tsx"), "OpenDialog"),
    purpose: lazyPart(() => import("./PurposeDialog.tsx"), "PurposeDialog"),
    imported: lazyPart(() => import("./ImportedDialog.tsx"), "ImportedDialog"),
  },
  actions: [
    {
      id: "design.open",
      label: "Open or import…",
      group: "Design",
      keys: ["Mod+O"],
      keywords: "file folder zip link plan state paste terraform hcl repository",
      whileTyping: true,
      withoutDesign: true,
      run: () => openDialog("open"),
    },
  ],
} satisfies Feature;
