import type { ClusterExporter } from "../exporter.ts";
import { costOfEdit, memberFacts } from "./facts.ts";
import { lower } from "./lower.ts";
import { talos as provider } from "./provider.ts";
import { REBOOT } from "./reboots.ts";
import { STATE } from "./state.ts";

export const talos: ClusterExporter = {
  lower,
  costs: provider.costs,
  state: STATE,
  clusterFacts: ({ extensions }) => ({ revision: extensions.toSorted().join() }),
  memberFacts,
  costOfEdit,
  ownRestart: REBOOT,
  // Only a lone control plane's bootstrap follows its disk.
  recovery: (before, after) =>
    before > 1 || after > 1 ? "Talos then waits until you run talosctl bootstrap on one of them." : null,
};
