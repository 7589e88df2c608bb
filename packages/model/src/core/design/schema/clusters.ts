import { DISTRIBUTIONS } from "../../resolve/cluster/releases.ts";
import { blocks, formerly, group, list } from "./collections.ts";
import { OPENSTACK } from "./describe.ts";
import { choice, data, flag, reference, text, token, tokenOrFlag } from "./scalars.ts";

export const cluster = group("A Kubernetes cluster. Nodes join it with cluster and role.", {
  type: choice(["rke2", "talos"], "The distribution.", { required: true }),
  version: token("version", "The release of RKE2 or Talos.", { example: DISTRIBUTIONS.rke2.versions.version }),
  kubernetes: token("version", "Talos: the release of Kubernetes.", {
    example: DISTRIBUTIONS.talos.versions.kubernetes,
  }),
  network: reference("networks", "The network that members talk over."),
  vip: token("address", "A virtual IP that the control plane shares.", { choices: ["auto"], default: "none" }),
  floating_ip: tokenOrFlag("address", "A floating IP for the virtual IP: true, or one that the project holds.", {
    family: "ipv4",
    default: false,
    ...OPENSTACK,
  }),
  pods: list(token("cidr", "The ranges of pods.", { example: "10.42.0.0/16" }), { default: "the distribution's" }),
  services: list(token("cidr", "The ranges of services.", { example: "10.43.0.0/16" }), {
    default: "the distribution's",
  }),
  cni: token("text", "The network plug-in.", {
    choices: ["canal", "calico", "cilium", "flannel", "none"],
    default: "the distribution's",
  }),
  addons: group("Add-ons to install, each by version.", {
    calico: token("version", "The release of Calico.", { example: "v3.29.2" }),
    kubevirt: token("version", "The release of KubeVirt.", { example: "v1.4.0" }),
  }),
  kubectl: flag("RKE2: set up kubectl for the user on servers.", { default: false }),
  config: data("RKE2: merged into config.yaml."),
  patches: list(data("Talos: patches to the machine configuration.")),
  extensions: list(text("Talos: system extensions for the image.", { example: "siderolabs/iscsi-tools" })),
  name: text("The cluster's name.", { kind: "pattern", default: "made from its key" }),
  formerly,
  ...blocks,
});
