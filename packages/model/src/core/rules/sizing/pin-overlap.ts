import { hasHosts } from "../../design/schema/schema.ts";
import { formatCpuList } from "../../net/cpu-list.ts";
import { byPlace, named, type Rule } from "../support/index.ts";
import { pinClashes, repin, sharedThreads } from "../support/pinning.ts";

export const pinOverlap: Rule = {
  id: "pin-overlap",
  severity: "error",
  livedWith: true,
  on: hasHosts,
  explanation:
    "Two machines on one host are pinned to the same thread. A CPU list applies to each of a node's machines as it stands; `pin: auto` gives each its own.",
  *check(context) {
    const clashes = pinClashes(context).flatMap(([a, b]) => {
      if (b.pin?.origin === "stated") return { culprit: b, holder: a };
      return a.pin?.origin === "stated" ? { culprit: a, holder: b } : [];
    });
    for (const [path, hits] of byPlace(clashes, ({ culprit }) => context.pathOf(culprit, "pin"))) {
      const [{ culprit, holder }] = hits;
      const more = hits.length > 1 ? ` The pins of ${named(hits.slice(1).map((hit) => hit.culprit))} overlap too.` : "";
      yield {
        path,
        message: `${holder.name} and ${culprit.name} are both pinned to threads ${formatCpuList(sharedThreads(holder, culprit))} of host ${culprit.host}.${more}`,
        machines: hits.flatMap((hit) => [hit.culprit, hit.holder]),
        fixes: repin(context, path),
      };
    }
  },
};
