import type { Rule } from "../support/rule.ts";
import { clusterApiClosed } from "./cluster-api-closed.ts";
import { clusterCniMissing } from "./cluster-cni-missing.ts";
import { clusterInterface } from "./cluster-interface.ts";
import { clusterNetwork } from "./cluster-network.ts";
import { clusterNodeSmall } from "./cluster-node-small.ts";
import { clusterOffline } from "./cluster-offline.ts";
import { clusterOneHost } from "./cluster-one-host.ts";
import { clusterOverride } from "./cluster-override.ts";
import { clusterPortBlocked } from "./cluster-port-blocked.ts";
import { clusterRangeInvalid } from "./cluster-range-invalid.ts";
import { clusterRangeOverlap } from "./cluster-range-overlap.ts";
import { clusterRangeSmall } from "./cluster-range-small.ts";
import { clusterSettingsDiffer } from "./cluster-settings-differ.ts";
import { clusterUnsupported } from "./cluster-unsupported.ts";
import { clusterUpgrade } from "./cluster-upgrade.ts";
import { clusterVersion } from "./cluster-version.ts";
import { controlPlaneCount } from "./control-plane-count.ts";
import { talosPatch } from "./talos-patch.ts";

export const CLUSTER_RULES: readonly Rule[] = [
  controlPlaneCount,
  clusterNetwork,
  clusterRangeOverlap,
  clusterRangeSmall,
  clusterRangeInvalid,
  clusterNodeSmall,
  clusterVersion,
  clusterUpgrade,
  clusterOverride,
  clusterSettingsDiffer,
  talosPatch,
  clusterOneHost,
  clusterCniMissing,
  clusterPortBlocked,
  clusterApiClosed,
  clusterInterface,
  clusterUnsupported,
  clusterOffline,
];
