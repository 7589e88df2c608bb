import type { MachineDesign } from "../../design/design.ts";
import { own } from "../../resolve/maps.ts";
import { eachKind } from "../support/causes.ts";
import { remove, suggest } from "../support/fixes.ts";
import { configuresItself } from "../support/guests.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { listed } from "../support/words.ts";

/** The settings of a cluster, and of its members, that only one distribution has. */
const ONLY = { config: "rke2", kubectl: "rke2", patches: "talos", extensions: "talos", kubernetes: "talos" } as const;

function isSet(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(isSet) : Boolean(value);
}

function machines(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag, settings) => {
    const ignored = (key: keyof MachineDesign, why: string): void => {
      const path = scene.pathOf(machine, key);
      // Defaults are for whichever nodes they suit.
      if (path[0] !== "defaults")
        flag(path, `has ${key}, which does nothing: ${why}.`, {
          fixes: [suggest(`Remove ${key}`, remove(path))],
          unless: scene.places(machine, "cluster", "disks"),
        });
    };
    const cluster = machine.cluster && scene.clusters.get(machine.cluster.key);
    if (cluster) {
      for (const key of ["config", "patches"] as const)
        if (ONLY[key] !== cluster.type && isSet(settings[key]))
          ignored(key, `cluster ${cluster.key} is ${cluster.type}`);
    } else if (
      settings.cluster === undefined &&
      (settings.role ?? settings.labels ?? settings.taints ?? settings.config ?? settings.patches)
    ) {
      for (const key of ["role", "labels", "taints", "config", "patches"] as const)
        if (isSet(settings[key])) ignored(key, "it is in no cluster");
    }
    if (configuresItself(machine)) return;
    if (isSet(settings.cloud_init)) ignored("cloud_init", "it boots no image with cloud-init");
    for (const { mount, path } of machine.disks) {
      if (mount === null) continue;
      flag([...path, "mount"], `cannot mount ${mount}: it boots no image with cloud-init.`, {
        fixes: [suggest("Remove the mount", remove([...path, "mount"]))],
        unless: scene.places(machine, "cluster", "disks"),
      });
    }
  });
}

export const settingIgnored: Rule = {
  id: "setting-ignored",
  severity: "warning",
  explanation:
    "A setting has no effect where it stands: `cloud_init` or `mount` on a machine without cloud-init, a `role` outside a cluster, one distribution's settings on the other, `rules` on an existing firewall, an override for a machine that is not there.",
  *check(scene) {
    const { design, topology } = scene;
    yield* machines(scene);
    for (const { key, type } of topology.clusters) {
      for (const [setting, owner] of Object.entries(ONLY)) {
        const path = ["clusters", key, setting];
        if (owner === type || !isSet(own<unknown>(own(design.clusters, key), setting))) continue;
        yield {
          path,
          message: `Cluster ${key} is ${type}, so the setting ${setting} does nothing.`,
          fixes: [suggest(`Remove ${setting}`, remove(path))],
          unless: [["clusters", key, "type"]],
        };
      }
    }
    for (const [key, { existing, rules }] of Object.entries(design.firewalls ?? {})) {
      const path = ["firewalls", key, "rules"];
      if (existing && rules?.length)
        yield {
          path,
          message: `Firewall ${key} exists already, so its rules are not applied.`,
          fixes: [suggest("Remove the rules", remove(path))],
        };
    }
    for (const { key } of topology.nodes) {
      const overrides = design.nodes?.[key]?.machines;
      const absent = overrides ? Object.keys(overrides).filter((index) => !scene.machines.has(`${key}.${index}`)) : [];
      if (absent[0] === undefined) continue;
      yield {
        path: ["nodes", key, "machines", absent[0]],
        message: `Node ${key} has no machine ${listed(absent, "or")}, so what machines says of it does nothing.`,
        fixes: [suggest("Remove the override", ...absent.map((index) => remove(["nodes", key, "machines", index])))],
        unless: ["count", "first", "skip"].map((setting) => ["nodes", key, setting]),
      };
    }
  },
};
