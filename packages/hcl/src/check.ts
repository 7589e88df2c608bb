import { ImportError, type Imported, importReading } from "@topoform/importers";
import { analyse, applyEdits, type Edit, type Machine, type Problem, type Severity } from "@topoform/model";
import { blockName } from "./modules/configuration.ts";
import type { Opened } from "./open.ts";
import { type Location, locate, type Place, RepositoryError, type Source } from "./place.ts";
import type { Question } from "./questions.ts";
import type { Body } from "./syntax/tree.ts";

/** A problem at a line of the user's own files. */
export interface Finding extends Pick<Problem, "rule" | "severity" | "message"> {
  location: Location | undefined;
  /** Where the other machines that it concerns are written. */
  related: Location[];
}

/** A hypervisor's size, which no configuration tells. */
export interface HostSize {
  name: string;
  cpus: number;
  /** As a design writes it. */
  memory: string;
}

const ADDRESS = /^(?:ipconfig\d+|ip6?|address(?:es)?|ip_address|fixed_ip_v[46]|network_config)$/;
const CPUS = /^(?:cores|vcpus?)$/;
const MEMORY = /^(?:memory|dedicated)$/;

/**
 * The rules that hold for any estate, and not only for one that Topoform exports, each with the arguments that it is
 * about.
 */
const RULES: Record<string, RegExp> = {
  "address-duplicate": ADDRESS,
  "address-outside": ADDRESS,
  "address-reserved": ADDRESS,
  "address-in-dhcp": ADDRESS,
  "gateway-outside": /^(?:ipconfig\d+|gw6?|gateway(?:_ip)?)$/,
  "gateway-taken": ADDRESS,
  "network-overlap": /^(?:addresses|cidr)$/,
  "mac-duplicate": /^(?:mac(?:addr|_address)?|hwaddr)$/,
  "mac-invalid": /^(?:mac(?:addr|_address)?|hwaddr)$/,
  "vlan-invalid": /^(?:vlan_id|tag)$/,
  "vmid-duplicate": /^vm_?id$/,
  "vmid-invalid": /^vm_?id$/,
  "name-duplicate": /^(?:host)?name$/,
  "device-shared": /^(?:hostpci|hostdevs|mapping)$/,
  "pin-overlap": /^(?:affinity|cpu_set)$/,
  "host-cpus": CPUS,
  "host-memory": MEMORY,
  "machine-too-large": MEMORY,
};

const WORD = /[\w.:-]+/g;

function argumentIn({ attributes, blocks }: Body, wanted: RegExp): Place | undefined {
  const own = [...attributes].find(([name]) => wanted.test(name))?.[1];
  const inner = (): Place | undefined => blocks.map((block) => argumentIn(block, wanted)).find(Boolean);
  return own ?? inner() ?? blocks.find((block) => wanted.test(blockName(block)));
}

/** Where each word is written, outside comments. Templates and files of variables count. */
function wordsIn(sources: Source[]): Map<string, Place[]> {
  const words = new Map<string, Place[]>();
  for (const source of sources) {
    const code = source.text.replace(/(?<=^|\s)(?:#|\/\/).*/g, (comment) => " ".repeat(comment.length));
    for (const { 0: word, index: offset } of code.matchAll(WORD)) {
      const key = word.toLowerCase().replace(/:$/, "");
      words
        .set(key, words.get(key) ?? [])
        .get(key)
        ?.push({ source, offset });
    }
  }
  return words;
}

/** Finds the lines of machines. */
class Locator {
  private readonly opened: Opened;
  private readonly addresses: Map<string, string>;
  private words: Map<string, Place[]> | undefined;

  constructor(opened: Opened, { origins }: Imported) {
    this.opened = opened;
    this.addresses = new Map(origins.map(({ machine, address }) => [machine, address]));
  }

  /**
   * One block often makes many machines, so its line says little. Where the value in the message is written out, as
   * in a map of machines, the place is that copy of it which is nearest to the machine's name or key.
   */
  of(machine: Machine, { rule, message }: Problem): Place | undefined {
    const address = this.addresses.get(machine.id) ?? "";
    const block = this.opened.blocks.get(address);
    const argument = block && RULES[rule] && (argumentIn(block, RULES[rule]) ?? block);
    const value =
      /^(?:address|mac|vmid|gateway)-/.test(rule) &&
      /(?<![\w.:-])(?:[\d.]{2,}\d|[\da-f]*:[\da-f:]+)(?![\w-])/i.exec(message)?.[0];
    if (!value || (argument && "kind" in argument && argument.kind === "literal")) return argument;
    this.words ??= wordsIn(this.opened.sources);
    const keys = [
      machine.name,
      ...Array.from(address.matchAll(/\["(.*?)"\]|module\.([\w-]+)/g), ([, key, call]) => key ?? call ?? ""),
    ];
    const mentions = keys.flatMap((key) => this.words?.get(key.toLowerCase())?.slice(0, 50) ?? []);
    const copies = this.words.get(value.toLowerCase())?.slice(0, 200) ?? [];
    // A name mostly comes before the values that belong to it.
    const distance = ({ source, offset }: Place): number =>
      Math.min(
        ...mentions
          .filter((each) => each.source === source)
          .map((each) => (offset > each.offset ? offset - each.offset : 4 * (each.offset - offset))),
      );
    const [nearest] = copies.toSorted((a, b) => distance(a) - distance(b) || 0);
    return nearest && distance(nearest) < 2000 ? nearest : argument;
  }
}

/** A question as a problem. What hides machines, or fails, is an error: nothing vouches for what was not checked. */
function questionFinding(question: Question): Finding {
  const { kind, message, hidesMachines, file, line, column } = question;
  const severity: Severity = hidesMachines || kind === "fault" ? "error" : "warning";
  const rule = kind === "fault" ? "value-invalid" : "value-unknown";
  return {
    rule,
    severity,
    message: `${message}. ${question.decides}`,
    location: { file, line, column },
    related: [],
  };
}

function withSizes(text: string, sizes: HostSize[]): string {
  if (sizes.length === 0) return text;
  const { hosts } = analyse(text).topology;
  const edits = sizes.flatMap(({ name, cpus, memory }): Edit[] => {
    // A configuration for libvirt has one host, and does not name it.
    const host =
      hosts.find((each) => each.name === name) ?? (hosts.length === 1 && sizes.length === 1 ? hosts[0] : undefined);
    if (!host) throw new RepositoryError("value-invalid", `No machine is on a host named ${name}`);
    return Object.entries({ cpus, memory }).map(([key, value]) => ({
      op: "set",
      path: ["hosts", host.key, key],
      value,
    }));
  });
  return applyEdits(text, edits);
}

/** The problems of a configuration, and how many machines were checked. */
export function checkConfiguration(opened: Opened, sizes: HostSize[] = []): { findings: Finding[]; machines: number } {
  const asked = opened.questions.map(questionFinding);
  let imported: Imported;
  try {
    imported = importReading(opened.reading);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    if (asked.some(({ severity }) => severity === "error")) return { findings: asked, machines: 0 };
    throw new RepositoryError("value-invalid", error.message);
  }
  const { problems, topology } = analyse(withSizes(imported.text, sizes));
  const machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
  const locator = new Locator(opened, imported);
  const found = problems
    .filter(({ rule }) => Object.hasOwn(RULES, rule) || rule === "limit-exceeded")
    .map((problem): Finding => {
      const { rule, message, path } = problem;
      // A design needs names that differ, but most platforms do not.
      const severity = rule === "name-duplicate" ? "warning" : problem.severity;
      const isAt = ({ node, interfaces }: Machine): boolean =>
        path[0] === "nodes" ? node === path[1] : interfaces.some(({ network }) => network === path[1]);
      const concerned =
        problem.machines?.flatMap((id) => machines.get(id) ?? []) ?? topology.machines.filter(isAt).slice(0, 1);
      // The machine that the problem is reported at comes first.
      const ordered = [...concerned.filter(isAt), ...concerned.filter((machine) => !isAt(machine))].slice(0, 10);
      const places = ordered.flatMap((machine) => locator.of(machine, problem) ?? []);
      const [location, ...related] = [...new Set(places)].map(locate);
      return { rule, severity, message, location, related };
    });
  return { findings: [...found, ...asked], machines: imported.machines };
}
