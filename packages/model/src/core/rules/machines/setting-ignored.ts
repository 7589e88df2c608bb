import type { MachineDesign } from "../../design/design.ts";
import { CLUSTER_TYPE_KEYS } from "../../design/schema/schema.ts";
import { own } from "../../resolve/maps.ts";
import { findPlaceholders } from "../../resolve/placeholders.ts";
import { configuresItself } from "../support/guests.ts";
import type { Finding, Rule, RuleContext } from "../support/index.ts";
import { eachMachine, listed, quoted, remove, suggest } from "../support/index.ts";

function isSet(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(isSet) : Boolean(value);
}

function machines(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, settings) => {
    const ignored = (key: keyof MachineDesign, why: string): void => {
      const path = context.pathOf(machine, key);
      // Defaults are for whichever nodes they suit.
      if (path[0] !== "defaults")
        flag(path, `has ${key}, which does nothing: ${why}.`, {
          fixes: [suggest(`Remove ${key}`, remove(path))],
          unless: context.places(machine, "cluster", "disks"),
        });
    };
    const cluster = machine.cluster && context.clusters.get(machine.cluster.key);
    if (cluster) {
      for (const key of ["config", "patches"] as const)
        if (!context.typeOf(cluster).keys.includes(key) && isSet(settings[key]))
          ignored(key, `cluster ${cluster.key} is ${cluster.type}`);
    } else if (
      settings.cluster === undefined &&
      (settings.role ?? settings.labels ?? settings.taints ?? settings.config ?? settings.patches)
    ) {
      for (const key of ["role", "labels", "taints", "config", "patches"] as const)
        if (isSet(settings[key])) ignored(key, "it is in no cluster");
    }
    for (const [kind, parts] of [
      ["disk", machine.disks],
      ["interface", machine.interfaces],
    ] as const) {
      for (const id of Object.keys(settings[kind] ?? {}).filter((each) => !parts.some((part) => part.id === each))) {
        const path = context.pathOf(machine, kind, id);
        flag(path, `has no ${kind} ${id}, so what is said of it does nothing.`, {
          fixes: [suggest("Remove it", remove(path))],
          unless: context.places(machine, `${kind}s`),
        });
      }
    }
    for (const { network, path, ipv4, waitForAddress } of machine.interfaces) {
      if (!waitForAddress || ipv4.mode === "dhcp") continue;
      flag([...path, "wait_for_address"], `waits for an address on ${network}, but does not ask DHCP for one.`, {
        fixes: [suggest("Remove wait_for_address", remove([...path, "wait_for_address"]))],
      });
    }
    const [boot] = machine.disks;
    if (boot?.mount && (machine.cloudInit || machine.sharesKernel)) {
      const path = [...boot.path, "mount"];
      flag(path, `cannot mount its boot disk at ${boot.mount}. Add a second disk for that.`, {
        fixes: [suggest("Remove the mount", remove(path))],
      });
    }
    if (configuresItself(machine)) return;
    if (isSet(settings.cloud_init)) ignored("cloud_init", "it boots no image with cloud-init");
    for (const { mount, path } of machine.disks) {
      if (mount === null) continue;
      flag([...path, "mount"], `cannot mount ${mount}: it boots no image with cloud-init.`, {
        fixes: [suggest("Remove the mount", remove([...path, "mount"]))],
        unless: context.places(machine, "cluster", "disks"),
      });
    }
  });
}

const FORMS: Record<string, string> = {
  secret: "<<secret:NAME>>, with letters, digits, - and _ in the name",
  address: "<<address:NODE.INDEX.INTERFACE>>",
  machine: "<<machine:name>>, <<machine:index>>, <<machine:address>> or <<machine:address.INTERFACE>>",
  file: "<<file:NAME>> as the whole of user_data, a command or a file's content",
};

/** What starts like a placeholder but is none reaches the guest as written, where it may become a password. */
function* malformedPlaceholders({ firstBootTexts }: RuleContext): Generator<Finding> {
  for (const { path, text } of firstBootTexts) {
    const attempts = text.match(/<<(?:secret|address|machine|file):[^<>\n]{0,200}>>/g);
    const written = attempts?.find((attempt) => findPlaceholders(attempt).length === 0);
    if (written === undefined) continue;
    const form = FORMS[written.slice(2, written.indexOf(":"))];
    yield { path, message: `${quoted(written)} is no placeholder, so it stays as written. Write ${form}.` };
  }
}

export const settingIgnored: Rule = {
  id: "setting-ignored",
  severity: "warning",
  explanation:
    "A setting has no effect where it stands: `cloud_init` or `mount` on a machine without cloud-init, a `role` outside a cluster, one distribution's settings on another, `rules` on an existing firewall, an override for a machine that is not there, a `mount` on the boot disk, a network setting that its mode has no use for, a malformed placeholder.",
  *check(context) {
    const { design, topology } = context;
    yield* machines(context);
    yield* malformedPlaceholders(context);
    for (const { key, type } of topology.clusters) {
      for (const setting of CLUSTER_TYPE_KEYS) {
        const path = ["clusters", key, setting];
        if (context.typeOf({ type }).keys.includes(setting) || !isSet(own<unknown>(own(design.clusters, key), setting)))
          continue;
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
    for (const { key, stated } of context.nodes) {
      if (!stated.machines) continue;
      const absent = Object.keys(stated.machines).filter((index) => !context.machines.has(`${key}.${index}`));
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
