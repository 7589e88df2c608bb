// Reads what `qm config`, `pct config` and `pvesh get … --output-format json` print.
import { type Fields, fields, records } from "@topoform/model";
import { ImportError } from "../../error.ts";
import { listed } from "../../read/json.ts";
import type { Resource } from "../../read/resource.ts";
import type { Listing } from "../mapping.ts";

const COMMAND = `pvesh get /cluster/resources --type vm --output-format json; for g in $(cd /etc/pve; find nodes -path '*/qemu-server/*.conf' -o -path '*/lxc/*.conf' | sed 's/-server//; s/.conf$//'); do echo /$g/config; pvesh get /$g/config --output-format json; done`;

/** A line that says whose settings follow: their path in the API, or the command with or without its prompt. */
const PATH = /\/nodes\/([\w.-]+)\/(?:qemu|lxc)\/(\d+)\/config\b/;
const PROMPT = /^(?:\S+@([\w.-]+):\S*[#$] )?(?:sudo )?(?:qm|pct) config (\d+)/;
const SETTING = /^([a-z][\w.-]*): ?(.*)$/;

/** The JSON that starts at a line, which ends with the first line that closes it at the margin. */
function jsonAt(lines: string[], start: number): { value: unknown; end: number } {
  const isWhole = /[\]}]\s*$/.test(lines[start] ?? "");
  let end = start;
  while (!isWhole && end < lines.length && !/^[\]}]/.test(lines[end] ?? "")) end++;
  try {
    return { value: JSON.parse(lines.slice(start, end + 1).join("\n")), end };
  } catch {
    throw new ImportError("the JSON is damaged or cut short. Import all that pvesh prints, unedited.", start + 1);
  }
}

function guestOf(config: Fields, line: number, summaries: Map<string, Fields>): Resource {
  const vmid =
    config.vmid ??
    /\b(?:vm|base|subvol)-(\d+)-/.exec(
      `${config.rootfs} ${JSON.stringify(config)}`.replace(/base-\d+-[^/"]*\//g, ""),
    )?.[1];
  const { node = config.node, status, pool } = summaries.get(String(vmid)) ?? {};
  if (vmid === undefined || node === undefined) {
    throw new ImportError(
      `these settings do not say ${vmid === undefined ? "which guest they are of" : `which host runs guest ${vmid}`}. Put a line such as /nodes/pve/qemu/${vmid ?? 100}/config above them.`,
      line,
    );
  }
  const isContainer = "rootfs" in config;
  return listed(
    isContainer ? "proxmox_lxc_config" : "proxmox_qemu_config",
    String(config.name ?? config.hostname ?? vmid),
    { ...config, vmid, node, status, pool },
  );
}

function read(text: string): Resource[] {
  const lines = text.split("\n");
  const summaries = new Map<string, Fields>();
  const guests: { config: Record<string, unknown>; heading: object; line: number }[] = [];
  let heading = {};
  let open: (typeof guests)[number] | undefined;
  let isSnapshot = false;
  const start = (config: Record<string, unknown>, at: number): (typeof guests)[number] => {
    const guest = { config, heading, line: at + 1 };
    guests.push(guest);
    heading = {};
    return guest;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, key, value] = SETTING.exec(line.trim()) ?? [];
    const [, node, vmid] =
      (key === undefined && !/^\s*[[{]/.test(line) && (PATH.exec(line) ?? PROMPT.exec(line))) || [];
    if (vmid !== undefined) [heading, open, isSnapshot] = [{ node, vmid }, undefined, false];
    else if (/^\[[\w:-]+\]\s*$/.test(line)) isSnapshot = true;
    else if (/^[[{]/.test(line)) {
      const { value: json, end } = jsonAt(lines, at);
      if (Array.isArray(json)) for (const summary of records(json)) summaries.set(String(summary.vmid), summary);
      else start({ ...fields(json) }, at);
      [at, open] = [end, undefined];
    } else if (key !== undefined && !isSnapshot) {
      // Without a heading, the next guest begins where a setting comes again.
      if (!open || (Object.hasOwn(open.config, key) && !key.startsWith("lxc."))) open = start({}, at);
      open.config[key] = value;
    }
  }
  const missing = [...summaries.values()].find(({ vmid }) => vmid !== undefined && guests.length === 0);
  if (missing)
    throw new ImportError(
      "This lists the guests, but not their settings. Run the line that the import's guide gives, which prints both.",
    );
  return guests.map(({ config, heading: own, line }) => guestOf({ ...config, ...own }, line, summaries));
}

export const listing: Listing = {
  command: COMMAND,
  recognises: (text) =>
    /^\s*(?:smbios1|vmgenid|scsihw|rootfs|ostype): \S|"(?:smbios1|vmgenid|scsihw|rootfs|ostype|maxmem)" ?:/m.test(text),
  read,
};
