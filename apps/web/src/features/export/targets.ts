/** The projects that a design exports as. `suffix` ends the zip's and its folder's name. */
export const TARGETS = {
  opentofu: { label: "OpenTofu", hint: "A zip, ready for tofu apply", suffix: "" },
  module: { label: "OpenTofu module", hint: "To call from a root module of your own", suffix: "-module" },
  pulumi: { label: "Pulumi", hint: "A TypeScript project", suffix: "-pulumi" },
  "pulumi-python": { label: "Pulumi in Python", hint: "The same project in Python", suffix: "-pulumi-python" },
} as const;

export type Target = keyof typeof TARGETS;

/** The lists of machines that other tools read. */
export const INVENTORIES = {
  ansible: { label: "Ansible", ending: "-inventory.yaml" },
  ssh: { label: "SSH config", ending: "-ssh.conf" },
  netbox: { label: "NetBox", ending: "-netbox.zip" },
  csv: { label: "CSV", ending: "-inventory.csv" },
  json: { label: "JSON", ending: "-inventory.json" },
  hosts: { label: "hosts file", ending: "-hosts.txt" },
} as const;

export type Inventory = keyof typeof INVENTORIES;
