import { put } from "@topoform/model";
import type { Call, Program } from "../program/program.ts";
import { Trail } from "../program/trail.ts";
import type { Planner } from "./build.ts";
import { type Collector, collectInstances, type EvaluateCall, type Instance, type Parent } from "./instances.ts";
import { isPlanObject, type PlanObject, type PlanValue } from "./plan.ts";
import { type Hole, type Stencil, stamped, stencilOf, Trace, Untraceable } from "./trace.ts";

/** Tracing a call costs about as much as evaluating this many of its instances. */
const WORTH_TRACING = 4;

/** The calls that pass one module the same arguments, and so differ only in their tables. */
interface Kind {
  instances: number;
  /** Null if they cannot be traced. */
  traced?: Traced | null;
}

interface Traced {
  trace: Trace;
  /** The cells of a row, which are the trace's inputs after its subject, address and key. */
  columns: string[];
  stencils: Stencil[];
}

function kindsOf({ root }: Program): Map<Call | null, Kind> {
  const seen = new Trail<Kind>();
  const kinds = new Map<Call | null, Kind>();
  for (const call of root.body) {
    // Earlier names give each call earlier addresses of its own.
    if (call.statement !== "call" || call.forEach?.kind !== "record" || call.formerly.length > 0) continue;
    const place = call.args.reduce((from, entry) => from.to(entry[0]).to(entry[1]), seen.to(call.module));
    place.value ??= { instances: 0 };
    place.value.instances += call.forEach.entries.length;
    kinds.set(call, place.value);
  }
  return kinds;
}

function isTraceable(cell: PlanValue | undefined): cell is string | number {
  return typeof cell === "string" || typeof cell === "number";
}

/** Writes resources as JSON. Alike machines are evaluated once, with holes for their cells, and then stamped out. */
class LineWriter implements Collector {
  readonly lines: string[] = [];
  private readonly planner: Planner;
  private readonly kinds: Map<Call | null, Kind>;
  private tracing: Instance[] | null = null;

  constructor(program: Program, planner: Planner) {
    this.planner = planner;
    this.kinds = kindsOf(program);
  }

  add(instance: Instance): void {
    if (this.tracing) this.tracing.push(instance);
    else this.lines.push(JSON.stringify(this.planner.resource(instance)));
  }

  instead(parent: Parent, row: PlanValue, evaluate: EvaluateCall): boolean {
    const kind = this.kinds.get(parent.call);
    if (!kind || kind.instances < WORTH_TRACING || !isPlanObject(row)) return false;
    if (kind.traced === undefined) kind.traced = this.trace(parent, Object.keys(row), evaluate);
    if (!kind.traced) return false;
    const { trace, columns, stencils } = kind.traced;
    const cells = columns.map((column) => row[column]);
    if (!cells.every(isTraceable)) return false;
    const values = trace.replay([this.planner.placeOf(parent.subject), parent.address(""), parent.callKey, ...cells]);
    stencils.forEach((stencil) => {
      this.lines.push(stamped(stencil, values, JSON.stringify));
    });
    return true;
  }

  private trace(parent: Parent, columns: string[], evaluate: EvaluateCall): Traced | null {
    const trace = new Trace(3 + columns.length);
    const [subject, prefix, key, ...cells] = trace.inputs as [Hole, Hole, Hole, ...Hole[]];
    const row: PlanObject = {};
    for (const [at, column] of columns.entries()) put(row, column, cells[at] as Hole);
    // Addresses are only ever passed along, so a hole can stand for one.
    const address = (own: string) => trace.record((values) => values[prefix.place] + own) as unknown as string;
    const instances: Instance[] = [];
    this.tracing = instances;
    try {
      evaluate({ ...parent, subject: null, address }, key, row);
    } catch (error) {
      if (error instanceof Untraceable) return null;
      throw error;
    } finally {
      this.tracing = null;
    }
    if (instances.length === 0 || instances.some((instance) => instance.subject !== null)) return null;
    const resources = instances.map((instance) => this.planner.resource(instance));
    if (resources.some(({ formerly }) => formerly.length > 0)) return null;
    return {
      trace,
      columns,
      stencils: resources.map((each) => stencilOf(trace, { ...each, subject }, JSON.stringify)),
    };
  }
}

/** The JSON of each resource of `buildPlan`, worked out several times sooner for a large design. */
export function resourceLines(program: Program, planner: Planner): string[] {
  const writer = new LineWriter(program, planner);
  collectInstances(program, writer);
  return writer.lines;
}
