import { eachKind } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";

export const machineUnconnected: Rule = {
  id: "machine-unconnected",
  severity: "warning",
  explanation: "A machine has no interface, so only its console can reach it. On OpenStack it is an error.",
  check: (scene) =>
    eachKind(scene, (machine, flag, { interfaces = [] }) => {
      if (interfaces.length > 0) return;
      const isCloud = scene.platform === "openstack";
      const path = scene.ownPath(machine, "interfaces");
      const fixes = scene.topology.networks
        .slice(0, 3)
        .map(({ key }) => suggest(`Connect it to ${key}`, set(path, [key])));
      flag(path, isCloud ? "is on no network, and an OpenStack instance needs one." : "is on no network.", {
        severity: isCloud ? "error" : "warning",
        fixes,
        unless: scene.places(machine, "interfaces"),
      });
    }),
};
