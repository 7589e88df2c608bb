import { type Attachment, byPlace, counted, type Rule, reassign, remove, repeats, suggest } from "../support/index.ts";
import { macFault, macPath } from "../support/macs.ts";

const BLAME = { stated: 3, pattern: 2, assigned: 1, chosen: 0 };

export const macDuplicate: Rule = {
  id: "mac-duplicate",
  severity: "error",
  livedWith: true,
  explanation:
    "Two interfaces have one MAC. Stated MACs count up through a node, and `naming.mac` needs `{slot}` and `{nic}` to tell all interfaces apart.",
  *check(context) {
    // A repeated prefix or slot is assignment-conflict's to report.
    const all = context.topology.networks.flatMap(({ key }) => context.attachedTo(key));
    const clashes = repeats(all, ({ nic }) => nic.mac).flatMap(([first, second]) => {
      const blame = ({ nic }: Attachment): number => BLAME[nic.macOrigin ?? "chosen"];
      const [culprit, holder] = blame(first) > blame(second) ? [first, second] : [second, first];
      const merged =
        blame(culprit) < BLAME.stated && first.machine !== second.machine && first.machine.slot === second.machine.slot;
      return merged || blame(culprit) === BLAME.chosen || macFault(first.nic.mac ?? "", context.platform)
        ? []
        : { culprit, holder };
    });
    for (const [path, hits] of byPlace(clashes, ({ culprit }) => macPath(culprit))) {
      const [{ culprit, holder }] = hits;
      const who = ({ machine, nic }: Attachment): string => `${machine.name} on ${nic.network}`;
      const edit =
        culprit.nic.macOrigin === "assigned"
          ? reassign(context, culprit.machine, ({ nics }) => ({
              nics: nics.map((nic) => (nic.id === culprit.nic.id ? { ...nic, mac: undefined } : nic)),
            }))
          : remove(path);
      yield {
        path,
        message: `The MAC ${culprit.nic.mac} is given to both ${who(holder)} and ${who(culprit)}.${hits.length > 1 ? ` ${counted(hits.length - 1, "more is", "more are")} given twice.` : ""}`,
        machines: hits.flatMap((hit) => [hit.culprit.machine, hit.holder.machine]),
        fixes: [suggest("Let Topoform choose the MACs", edit)],
      };
    }
  },
};
