import type { Topology } from "@topoform/model";
import { fence } from "./markdown.ts";
import type { Tool } from "./program/program.ts";

const CHECK = `The first plan must add, change and destroy nothing that runs. If it would, something has changed since the \
import: do not apply it, but import again.`;

const OLD_STATE = `Put your old state here: copy \`terraform.tfstate\`, or add your \`backend\` block. From then on, never \
apply the old configuration.

\`takeover.tf\` moves the machines to their new addresses, and takes the other resources out of the state without \
destroying them. To go on managing one, copy its block into a file of your \
own here, and delete its line under \`release\` in the design.`;

const NEW_STATE = `Start with an empty state: the machines are imported into it. If another configuration manages them, \
take them out of its state, or never apply it again:

${fence("sh", "tofu state rm ADDRESS   # in the old folder; it destroys nothing")}`;

/** The part of an export's README on the machines that it takes over. Empty if there are none. */
export function takeoverGuide({ machines }: Topology, tool: Tool): string[] {
  const count = machines.filter(({ adopted }) => adopted).length;
  if (count === 0) return [];
  return [
    "## Take over what runs",
    `${count === 1 ? "One machine exists" : `${count} machines exist`} already. ${CHECK}`,
    tool.name === "OpenTofu" && machines.some(({ adopted }) => adopted?.from) ? OLD_STATE : NEW_STATE,
  ];
}
