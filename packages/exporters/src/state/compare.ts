import type { Change } from "../changes/change.ts";
import { comparePlans } from "../changes/compare.ts";
import { subjectId } from "../plan/by-subject.ts";
import type { Plan, PlannedResource, PlanObject, Subject } from "../plan/plan.ts";
import { unknownFrom } from "../plan/unknowns.ts";
import { keyOf, rolesOf, type StateFields, textAt } from "./fields.ts";
import { runningMachines } from "./machines.ts";
import { machineAt, ownResources, type StateContext } from "./own.ts";
import type { State, StateResource } from "./state.ts";
import { platformOfType, STATE_FIELDS } from "./tables.ts";
import { asPlanned, type References } from "./values.ts";

/** The attributes by which one resource refers to another. */
const IDS = ["id", "path", "address"];

/** A plan's resources, each by its address in the state. */
function paired(plan: Plan | null | undefined, held: StateResource[]): Map<string, PlannedResource> {
  const addresses = new Set(held.map(({ address }) => address));
  const pairs = new Map(plan?.resources.map((resource) => [resource.address, resource]));
  for (const resource of plan?.resources ?? []) {
    if (addresses.has(resource.address)) continue;
    const former = resource.formerly.find((address) => addresses.has(address) && !pairs.has(address));
    if (former) pairs.set(former, resource);
  }
  return pairs;
}

function referencesIn(held: StateResource[], next: Map<string, PlannedResource>): References {
  const byPlanned = new Map(held.map((resource) => [next.get(resource.address)?.address, resource]));
  const owners = new Map<unknown, [address: string, attribute: string]>();
  // An association may share the id of what it associates, which is listed after it.
  for (const { address, values } of held) {
    for (const attribute of IDS) if (textAt(values, attribute)) owners.set(values[attribute], [address, attribute]);
  }
  return {
    resolve({ $unknown: { sources } }) {
      const [address, attribute = ""] = sources[0] ?? [];
      const resource = address === undefined ? undefined : byPlanned.get(address);
      const id = resource?.values[attribute];
      return resource && id !== undefined
        ? { id, reference: unknownFrom(resource.address, attribute, false) }
        : undefined;
    },
    to(id) {
      const owner = owners.get(id);
      return owner && unknownFrom(...owner, false);
    },
  };
}

/** The things that a state's resources stand for. A state holds few facts about them, so the plans give the rest. */
class Subjects {
  readonly all: Subject[] = [];
  private readonly places = new Map<string, number>();
  private readonly known: Map<string, Subject>;

  constructor(plans: Plan[]) {
    this.known = new Map(plans.flatMap(({ subjects }) => subjects.map((each) => [subjectId(each), each])));
  }

  place(subject: Subject): number {
    const id = subjectId(subject);
    if (!this.places.has(id)) this.places.set(id, this.all.push({ ...subject }) - 1);
    return this.places.get(id) as number;
  }

  /** For a resource that neither plan has, by its address. */
  guess({ address, name, values }: StateResource, { kind }: StateFields): Subject | undefined {
    const machine = machineAt(address);
    const bare = { name: textAt(values, "name") ?? (keyOf(address) || name), node: null, formerly: [] };
    if (machine) {
      const node = machine.split(".")[0] ?? null;
      return (
        this.known.get(subjectId({ kind: "machine", key: machine })) ?? { ...bare, kind: "machine", key: machine, node }
      );
    }
    if (!kind) return undefined;
    const key = keyOf(address) || name;
    // An image's key lies between its place and its revision. Any other starts the resource's own.
    const own = kind === "image" ? key.replace(/^.*\/|-[\da-f]{8}(?:\.\w+)?$/g, "") : key.replace(/[/:].*/, "");
    const parts = own.split("-").map((_, at, words) => words.slice(at).join("-"));
    const found = (kind === "image" ? parts : [own])
      .map((each) => this.known.get(subjectId({ kind, key: each })))
      .find(Boolean);
    const { existing: _, ...subject } = found ?? { ...bare, kind, key: own };
    return subject;
  }
}

/** What a state holds of a design, as a plan that `plan` can be compared with. */
function planOfState(state: State, plan: Plan, context: StateContext): Plan {
  const { exported } = context;
  const held = ownResources(state, plan, context);
  const platforms = new Set(held.flatMap(({ type }) => platformOfType(type) ?? []));
  const [platform = plan.platform] = platforms.has(plan.platform) ? [] : platforms;
  const [next, last] = [paired(plan, held), paired(exported, held)];
  const references = referencesIn(held, next);
  const subjects = new Subjects(exported ? [plan, exported] : [plan]);
  const subjectIn = (from: Plan | null | undefined, resource?: PlannedResource) =>
    from?.subjects[resource?.subject ?? -1];

  const resources = held.map((resource): PlannedResource => {
    const { address, mode, type, name, tainted } = resource;
    const [wanted, earlier] = [next.get(address), last.get(address)];
    const model = earlier ?? wanted;
    const fields = STATE_FIELDS.get(type) ?? {};
    const read = (part: "values" | "triggers", listed: StateFields, ignoring?: PlannedResource): PlanObject => {
      const views = { held: resource[part], next: wanted?.[part] ?? null, last: model?.[part] ?? null };
      return asPlanned(views, [], "", { fields: listed, roles: rolesOf(listed), references, ignoring }) as PlanObject;
    };
    const whole = fields.partOf ? held.find(({ values }) => values.id === resource.values[fields.partOf ?? ""]) : null;
    const hasTriggers = fields.trigger && Object.keys(resource.triggers).length > 0;
    const subject = model
      ? (subjectIn(exported, earlier) ?? subjectIn(plan, wanted))
      : subjects.guess(whole ?? resource, fields);
    return {
      ...{ computed: [], ignore: [], immutable: false, protected: false, ...model },
      ...{ address, formerly: [], mode, type, name, ...(tainted && { tainted }) },
      subject: subject ? subjects.place(subject) : null,
      values: read("values", fields, earlier ?? (wanted?.adopted && wanted)),
      triggers: hasTriggers ? read("triggers", fields.trigger ?? {}) : (model?.triggers ?? {}),
    };
  });

  // Clusters, and what the export only refers to, may have no resource.
  const facts = exported ?? plan;
  const managed = new Set(facts.resources.flatMap(({ mode, subject }) => (mode === "managed" ? [subject] : [])));
  for (const [at, subject] of facts.subjects.entries()) {
    if (subject.kind !== "machine" && !managed.has(at)) subjects.place(subject);
  }
  const running = runningMachines(held, state);
  for (const subject of subjects.all) {
    const machine = subject.kind === "machine" ? running.get(subject.key) : undefined;
    if (!machine) continue;
    const names = machine.disks.map(({ id, device }) => [`@${device}`, `${machine.name}-${id ?? device}`]);
    subject.name = machine.name;
    subject.diskNames = { "@boot": `${machine.name}-root`, ...Object.fromEntries(names), ...subject.diskNames };
  }
  const unread = facts.resources.filter(({ mode, type }) => mode === "data" && !STATE_FIELDS.has(type));
  return {
    version: 1,
    name: plan.name,
    platform,
    subjects: subjects.all,
    resources: [...resources, ...unread.map((resource) => ({ ...resource, subject: null }))],
  };
}

/** What applying a plan over what a state holds does. Throws a `StateError` if the state is not this design's. */
export async function compareWithState(state: State, plan: Plan, context: StateContext = {}): Promise<Change[]> {
  return comparePlans(planOfState(state, plan, context), plan);
}
