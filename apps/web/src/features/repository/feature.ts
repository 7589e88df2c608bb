import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  dialogs: { repository: lazyPart(() => import("./RepositoryDialog.tsx"), "RepositoryDialog") },
} satisfies Feature;
