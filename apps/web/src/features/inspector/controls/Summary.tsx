import { type Analysis, clusterTypeOf, FAMILIES, fieldAt, type Json, type Path } from "@topoform/model";
import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { networkColors } from "../../../ui/colors.ts";
import { labelOf } from "../form/labels.ts";
import { isMap, member, shapeOf } from "../form/place.ts";
import { effective } from "../form/read.ts";
import { machineAt, machinesOf, resolvedAt } from "../form/resolved.ts";

function words(value: Json | undefined): string {
  if (value === undefined) return "";
  return isMap(value) || Array.isArray(value) ? Object.values(value).map(words).join(", ") : String(value);
}

/** What a group states, in a line. */
export function gist(path: Path, value: Json | undefined, omit: string[] = []): string {
  if (!isMap(value)) return words(value);
  const phrases = Object.entries(value).map(([key, each]) => {
    const field = fieldAt([...path, key]);
    if (omit.includes(key) || each === false || !field) return "";
    if (each === true) return labelOf([...path, key]).toLowerCase();
    if (field.kind === "group") return gist([...path, key], each);
    if (key === "cpus") return `${words(each)} ${path[0] === "hosts" ? "threads" : "vCPU"}`;
    if (field.kind === "list" && field.item.kind === "group") {
      const count = Array.isArray(each) ? each.length : 1;
      return `${count} ${count === 1 ? key.replace(/s$/, "") : key}`;
    }
    return ["from", "to", "via", "at"].includes(key) ? `${key} ${words(each)}` : words(each);
  });
  return phrases.filter(Boolean).join(" · ");
}

function addressing({ topology }: Analysis, path: Path, stated: (key: string) => string): string {
  const nic = machineAt(topology, path)?.interfaces.find((each) => each.path.at(-1) === path.at(-1));
  if (nic?.boot || stated("boot") === "true") return "network boot";
  if (!nic) return stated("ipv4") || stated("ipv6");
  const address = FAMILIES.map((family) => nic[family].address).find(Boolean);
  const hasMore = path[2] !== "machines" && machinesOf(topology, path[1]).length > 1;
  if (address) return hasMore ? `${address} …` : address;
  return FAMILIES.some((family) => nic[family].mode === "dhcp") ? "DHCP" : "no address";
}

/** The line that stands for an entry of a list of groups. */
export function Summary({ path }: { path: Path }): ReactNode {
  const analysis = useAnalysis();
  const value = effective(analysis, path);
  const stated = (key: string): string => words(member(value, key));
  const position = Number(path.at(-1));
  switch (shapeOf(path)) {
    case "nodes.*.disks.*": {
      const isVolume = resolvedAt(analysis.topology, [...path, analysis.topology.platform, "volume"]) !== false;
      const pool = !isVolume ? "no volume" : stated("pool") || words(resolvedAt(analysis.topology, [...path, "pool"]));
      return (
        <>
          <span className="inspector-disk-id">{stated("id") || (position === 0 ? "root" : "no id")} </span>
          <span className="inspector-disk-size">{stated("size") || (stated("image") ? "copy" : "no size")} </span>
          <span className="muted">
            {[words(resolvedImage(analysis, path) ?? member(value, "image")) || "blank", stated("mount") || pool]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </>
      );
    }
    case "nodes.*.interfaces.*":
      return (
        <>
          <span className="inspector-number">{position + 1} </span>
          <span className="dot" style={{ color: networkColors(analysis.topology).get(stated("network")) }} />
          <span className="inspector-network">{stated("network") || "no network"} </span>
          <span className="muted">{addressing(analysis, path, stated)}</span>
        </>
      );
    case "balancers.*.listeners.*":
      return (
        <span className="inspector-gist">
          {(stated("protocol") || "tcp").toUpperCase()} {stated("port")}{" "}
          <span className="muted">{stated("nodes") && `to ${stated("nodes")}`}</span>
        </span>
      );
    default:
      return <span className="inspector-gist">{gist(path, value, ["content"]) || <i className="muted">empty</i>}</span>;
  }
}

/** The name of the system that a cluster puts on a disk, where it does. */
function resolvedImage({ topology }: Analysis, path: Path): string | undefined {
  const disk = machineAt(topology, path)?.disks.find((each) => each.path.at(-1) === path.at(-1));
  return disk?.image?.release ? clusterTypeOf(disk.image.release).label : undefined;
}
