import { bootSettings, type Finding, REBOOT } from "@topoform/exporters/costs";
import { parseAllDocuments } from "yaml";
import { marksOf, type Resource } from "../../plan.ts";
import { at, hasMark, isRecord, isSame, type Json, listOf } from "../../values.ts";

/** The settings of some patches that take a reboot to change. Null if one is a JSON patch, or no YAML. */
function rebootingSettings(patches: Json[]): string | null {
  const documents = patches.flatMap((patch) => parseAllDocuments(`${patch}`, { logLevel: "silent" }));
  if (documents.some(({ errors }) => errors.length > 0)) return null;
  const values = documents.map((document) => document.toJS() ?? {});
  return values.every(isRecord) ? bootSettings(values as Parameters<typeof bootSettings>[0]) : null;
}

/** Whether Talos must reboot for the new configuration, if the patches alone tell. */
function needsReboot(resource: Resource): boolean | null {
  const { before, after } = resource;
  const isUnsettled = ["config_patches", "machine_configuration_input"].some((name) =>
    hasMark(marksOf(resource, "after_unknown", name)),
  );
  const base = (values: Json): Json => at(values, "machine_configuration_input");
  if (isUnsettled || !base(before) || base(before) !== base(after)) return null;
  const [old, next] = [listOf(at(before, "config_patches")), listOf(at(after, "config_patches"))];
  // Most patches stay where they are, and need not be read.
  const edited = (patches: Json[]): Json[] => patches.filter((_, position) => old[position] !== next[position]);
  const [was, is] = [rebootingSettings(edited(old)), rebootingSettings(edited(next))];
  return was === null || is === null ? null : was !== is;
}

/** What it costs to send a node its configuration; null if that stays the same. */
function sending(resource: Resource): Omit<Finding, "lostDisks"> | null {
  const { before, after } = resource;
  const mode =
    at(after, "apply_mode") === "staged_if_needing_reboot" ? at(after, "resolved_apply_mode") : at(after, "apply_mode");
  if (mode === "reboot") return { effect: "restart", reason: "Talos reboots, as apply_mode asks" };
  const isSent = [
    "machine_configuration",
    "machine_configuration_input",
    "machine_configuration_hash",
    "config_patches",
  ].some((name) => !isSame(at(before, name), at(after, name)) || hasMark(marksOf(resource, "after_unknown", name)));
  if (!isSent) return null;
  if (mode === "staged") return { effect: "manual", reason: "Talos keeps its new configuration until you reboot it" };
  const reboots = needsReboot(resource);
  if (reboots === false) return { effect: "live", reason: "Talos takes the new patches while it runs" };
  if (mode === "no_reboot") {
    return reboots
      ? { effect: "refused", reason: "the new patches take a reboot, which apply_mode forbids" }
      : { effect: "live", reason: "Talos takes a new configuration, or refuses it if that takes a reboot" };
  }
  return {
    effect: "restart",
    reason: reboots ? REBOOT : "Talos takes a new configuration, and reboots if that needs it",
  };
}

export function sendingFindings(resources: Resource[]): [Resource, Finding][] {
  return resources.flatMap((resource): [Resource, Finding][] => {
    const cost = sending(resource);
    return cost ? [[resource, { ...cost, lostDisks: [] }]] : [];
  });
}
