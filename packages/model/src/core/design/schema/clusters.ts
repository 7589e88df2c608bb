import { blocksOf, formerly, group, list } from "./collections.ts";
import { choice, data, flag, reference, text, token, tokenOrFlag } from "./scalars.ts";
import { type Extensions, isCloud, onlyFor, onlyOn } from "./schema.ts";

export function cluster(extensions: Extensions) {
  const { clusterTypes } = extensions;
  const versions = clusterTypes.map((type) => type.versions);
  return group("A Kubernetes cluster. Nodes join it with cluster and role.", {
    type: choice(
      clusterTypes.map(({ name }) => name),
      "The distribution.",
      { required: true },
    ),
    version: token("version", "The distribution's release.", { example: versions[0]?.version }),
    kubernetes: token("version", "The release of Kubernetes.", {
      example: versions.find(({ kubernetes }) => kubernetes)?.kubernetes,
      ...onlyFor(extensions, "kubernetes"),
    }),
    network: reference("networks", "The network that members talk over."),
    vip: token("address", "A virtual IP that the control plane shares.", { choices: ["auto"], default: "none" }),
    floating_ip: tokenOrFlag("address", "A floating IP for the virtual IP: true, or one that the project holds.", {
      family: "ipv4",
      default: false,
      ...onlyOn(extensions, isCloud),
    }),
    balancer: reference(
      "balancers",
      "A load balancer in front of the control planes, in place of a virtual IP.",
      onlyOn(extensions, isCloud),
    ),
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
    kubectl: flag("Set up kubectl for the user on servers.", { default: false, ...onlyFor(extensions, "kubectl") }),
    config: data("Merged into config.yaml.", onlyFor(extensions, "config")),
    patches: list(data("Patches to the machine configuration."), onlyFor(extensions, "patches")),
    extensions: list(
      text("System extensions for the image.", { example: "siderolabs/iscsi-tools" }),
      onlyFor(extensions, "extensions"),
    ),
    name: text("The cluster's name.", { kind: "pattern", default: "made from its key" }),
    formerly,
    ...blocksOf(extensions, "cluster"),
  });
}
