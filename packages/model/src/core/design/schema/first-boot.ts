import { group, list } from "./collections.ts";
import { matching, text } from "./scalars.ts";

const file = group("A file to write at first boot.", {
  path: text("Where the file goes.", { required: true, example: "/etc/motd" }),
  content: text("What it holds.", { kind: "multiline" }),
  mode: matching(/^(0o)?[0-7]{3,4}$/, "an octal mode, such as 0644", "Its permissions, in octal.", { example: "0644" }),
});

/** The keys of `cloud_init`, which nodes and images share. */
export const cloudInitKeys = {
  packages: list(text("Packages to install.", { example: "chrony" })),
  commands: list(text("Shell commands to run once, in order.", { example: "systemctl enable --now chrony" })),
  files: list(file, { help: "Files to write." }),
  user_data: text("A #cloud-config of your own, merged with what Topoform generates.", { kind: "multiline" }),
};
