import { type Feature, lazyPart } from "../../app/feature.ts";
import { openDialog } from "../../store/navigation.ts";

export default {
  slots: { share: lazyPart(() => import("./ShareButton.tsx"), "ShareButton") },
  dialogs: { share: lazyPart(() => import("./ShareDialog.tsx"), "ShareDialog") },
  actions: [
    { id: "share.link", label: "Share a link…", group: "Design", keywords: "url copy", run: () => openDialog("share") },
  ],
} satisfies Feature;
