import type { Machine, Reference, Settings, Site } from "../../design/site.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";

/** The states that an apply would leave, by starting the machine. */
const RESTING = ["paused", "shelved", "shelved_offloaded"];

function obstacle({ attributes }: Resource, region: string | undefined): string | null {
  const status = attributes.text("power_state") ?? "active";
  const own = attributes.text("region");
  if (own !== region) return `It is in region ${own}, and a design has one: ${region}.`;
  if (status !== "active" && status !== "shutoff" && !RESTING.includes(status))
    return `Its status is ${status}, in which the provider cannot take it over. Start or stop it, and import again.`;
  if ((attributes.text("flavor_name") ?? attributes.text("flavor_id")) === undefined)
    return "The cloud has retired its flavor, and the provider would make the instance anew. Resize it to a current one first.";
  return null;
}

/** Marks a machine as adopted, or refuses it. */
export function adopt(
  site: Site,
  catalogue: Catalogue,
  instance: Resource,
  machine: Machine,
  { region, parts }: { region: string | undefined; parts: () => Settings },
): void {
  const { attributes } = instance;
  const id = attributes.text("id");
  const why = obstacle(instance, region);
  if (id !== undefined && why) site.refuse(machine, why);
  if (id === undefined || why) return;
  const isResting = RESTING.includes(attributes.text("power_state") ?? "");
  machine.adopted = { ...catalogue.origin(instance, id), ignore: isResting ? ["power_state"] : undefined, parts };
}

/** Keeps only the networks, groups and images that something adopted uses: the export would look the others up. */
export function dropUnused(site: Site, networks: Reference[]): void {
  const used = new Set<unknown>(networks);
  for (const { nics, disks, settings } of site.machines) {
    const firewalls = [settings, ...nics.map((nic) => nic.settings)].flatMap((each) => each?.firewalls);
    for (const each of [
      ...firewalls,
      ...nics.map(({ network }) => network),
      ...disks.flatMap(({ image, pool }) => [image, pool]),
    ])
      used.add(each);
  }
  for (const things of Object.values(site.things))
    for (const [identity, thing] of things) if (!used.has(thing)) things.delete(identity);
}
