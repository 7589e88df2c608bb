import { group, list, map } from "./collections.ts";
import { matching, size, token } from "./scalars.ts";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const KEY = String.raw`\[(?:\d+|"(?:[^"\\]|\\.)*")\]`;
const RESOURCE = new RegExp(String.raw`^(?:module\.${NAME}\.)*(?!module\.|data\.)${NAME}\.${NAME}$`, "u");
const INSTANCE = new RegExp(String.raw`^(?:module\.${NAME}(?:${KEY})?\.)*${NAME}\.${NAME}(?:${KEY})?$`, "u");

const origin = {
  id: token("text", "What the provider imports it by.", { required: true, example: "pve/101" }),
  from: matching(
    INSTANCE,
    "a resource's address, such as TYPE.NAME[0]",
    "Its address in your state, to move it from.",
    { example: "example_vm.web[0]" },
  ),
};

/** A node's machines that ran before the design did. */
export const adopted = map(
  "Machines that Topoform takes over instead of building, by index. Written by an import.",
  group("A machine that exists.", {
    ...origin,
    ignore: list(
      matching(/^\w+(\.\w+)*$/, "an argument, such as cpu.type", "Arguments that the export must leave as they are."),
    ),
    parts: map(
      "Its ports, volumes and the like, by the names that the export gives them.",
      group("One of them.", { ...origin, size: size("A volume's size when it was adopted.") }),
      {
        keys: "text",
      },
    ),
  }),
  { keys: "index" },
);

export const adoptedBalancer = group("It exists, and Topoform takes it over. Written by an import.", {
  ...origin,
  parts: map("Its listeners, pools, health checks and members.", group("One of them.", origin), { keys: "text" }),
});

export const release = list(
  matching(
    RESOURCE,
    "a resource's address without keys, such as TYPE.NAME",
    "Resources of your old configuration. The export takes them out of the state, and destroys none.",
    { example: "example_vm.web" },
  ),
);
