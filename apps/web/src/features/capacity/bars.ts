import { type Capacity, GiB, type Meter, MiB, type Path, type Platform, type PoolCapacity, TiB } from "@topoform/model";
import { labelOf } from "../inspector/form/labels.ts";

/** One bar of the capacity panel. */
export interface Bar {
  label: string;
  figures: string;
  /** Of what may be used. Null while the size is unknown. */
  share: number | null;
  /** What going past the limit amounts to. */
  excess: "error" | "warning";
  /** The field that states the limit. */
  path: Path;
}

/** The bars of one host, or of the cloud project. */
export interface BarGroup {
  title: string;
  bars: Bar[];
}

function round(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

function sizes(used: number, limit: number | null): string {
  const scale = limit || used;
  const [unit, name] = scale >= TiB ? [TiB, "TiB"] : scale >= GiB || scale === 0 ? [GiB, "GiB"] : [MiB, "MiB"];
  if (limit === null) return `${round(used / unit)} ${name}`;
  // A little of a lot would round to nothing.
  const amount = unit === TiB && used < TiB && used > 0 ? `${round(used / GiB)} GiB` : round(used / unit);
  return `${amount} of ${round(limit / unit)} ${name}`;
}

function shareOf({ used, limit }: Pick<Meter, "used" | "limit">): number | null {
  return limit === null ? null : used === 0 ? 0 : used / limit;
}

function sizeBar(label: string, meter: Meter, excess: Bar["excess"], path: Path): Bar {
  return { label, figures: sizes(meter.used, meter.limit), share: shareOf(meter), excess, path };
}

function poolBars(pools: PoolCapacity[]): Bar[] {
  return pools
    .filter((pool) => pool.disks > 0 || pool.storage.limit !== null)
    .map((pool) => sizeBar(`Pool ${pool.key}`, pool.storage, "warning", ["pools", pool.key, "size"]));
}

/** What to draw: a group for each host, or one for the project's quota. */
export function barGroups({ hosts, pools, quota }: Omit<Capacity, "subnets">, platform: Platform): BarGroup[] {
  if (hosts.length === 0) {
    const bars = quota
      .filter(({ used, stated }) => used > 0 || stated)
      .map(({ kind, used, limit }): Bar => {
        const path = [platform, "quota", kind];
        const isSize = kind === "memory" || kind === "storage";
        const figures = isSize ? sizes(used, limit) : `${round(used)} of ${round(limit)}`;
        return { label: labelOf(path), figures, share: shareOf({ used, limit }), excess: "warning", path };
      });
    const title = quota.some(({ stated }) => stated) ? "Quota" : "Stock quota";
    return [{ title, bars: [...bars, ...poolBars(pools.filter((pool) => pool.storage.limit !== null))] }];
  }
  return hosts.map(({ key, cpus, memory, numa, pools: own }) => ({
    title: key,
    bars: [
      {
        label: "vCPUs",
        figures: cpus.total
          ? `${round(cpus.used)} on ${cpus.total} · ${round(cpus.used / cpus.total)}×`
          : round(cpus.used),
        share: shareOf(cpus),
        excess: "warning",
        path: ["hosts", key, "cpus"],
      },
      sizeBar("Memory", memory, "error", ["hosts", key, "memory"]),
      ...poolBars(own),
      ...numa.map((node, at) => {
        const bar = sizeBar(`NUMA ${at}`, node.memory, "warning", ["hosts", key, "numa"]);
        return { ...bar, figures: `${node.pinned.length}/${node.threads.length} pinned · ${bar.figures}` };
      }),
    ],
  }));
}

/** The highest share among a group's bars. */
export function fullest({ bars }: BarGroup): number {
  return Math.max(0, ...bars.map((bar) => bar.share ?? 0));
}
