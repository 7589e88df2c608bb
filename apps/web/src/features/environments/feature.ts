import { type Feature, lazyPart } from "../../app/feature.ts";
import { openDialog } from "../../store/navigation.ts";
import { EnvironmentMenu } from "./EnvironmentMenu.tsx";

export default {
  slots: { environment: EnvironmentMenu },
  dialogs: { environment: lazyPart(() => import("./AddEnvironmentDialog.tsx"), "AddEnvironmentDialog") },
  actions: [
    {
      id: "environment.add",
      label: "Add an environment…",
      group: "Design",
      keywords: "staging production copy overrides",
      run: () => openDialog("environment"),
    },
  ],
} satisfies Feature;
