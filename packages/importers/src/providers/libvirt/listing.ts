// Reads what virsh prints, as the resources that the provider would hold for it.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { ImportError } from "../../error.ts";
import { listed } from "../../read/json.ts";
import type { Resource } from "../../read/resource.ts";
import type { Listing } from "../mapping.ts";

const COMMAND = `export LC_ALL=C LIBVIRT_DEFAULT_URI=qemu:///system; for d in $(virsh list --all --uuid); do virsh dumpxml $d; virsh dominfo $d; virsh domblkinfo $d --all; done; for n in $(virsh net-list --all --uuid); do virsh net-dumpxml $n; done; for p in $(virsh pool-list --all --uuid); do virsh pool-dumpxml $p; done`;

/** The start of a document, alone on its line. Inside one, such an element is indented or has other attributes. */
const START = /^<(domain(?= type=)|network(?=[ >])|pool(?= type=))/gm;

type Maybe = XmlElement | undefined;

function all(parent: Maybe, path: string): XmlElement[] {
  return path
    .split("/")
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) =>
          children.filter((each) => each instanceof XmlElement).filter((each) => each.name === name),
        ),
      parent ? [parent] : [],
    );
}

/** An element's text, or after `@` one of its attributes. */
function at(parent: Maybe, path: string): string | undefined {
  const [steps, attribute] = path.split("@");
  const element = steps ? all(parent, steps)[0] : parent;
  return attribute ? element?.attributes[attribute] : element?.text.trim();
}

function driveOf(disk: XmlElement): object {
  return {
    device: at(disk, "@device"),
    source: { file: { file: at(disk, "source@file") ?? at(disk, "source@dev") ?? at(disk, "source@volume") } },
    target: { dev: at(disk, "target@dev"), bus: at(disk, "target@bus") },
    driver: { cache: at(disk, "driver@cache"), discard: at(disk, "driver@discard") },
    backing_store: { source: { file: { file: at(disk, "backingStore/source@file") } } },
  };
}

function interfaceOf(nic: XmlElement): object {
  return {
    mac: { address: at(nic, "mac@address") },
    model: { type: at(nic, "model@type") },
    source: {
      network: { network: at(nic, "source@network") },
      bridge: { bridge: at(nic, "source@bridge") ?? at(nic, "source@dev") },
    },
    boot: { order: at(nic, "boot@order") },
  };
}

function hostdevOf(source: XmlElement): object {
  const address = at(source, "address@slot") && { ...all(source, "address")[0]?.attributes };
  const usb = { vendor: { id: at(source, "vendor@id") }, product: { id: at(source, "product@id") } };
  return { subsys_pci: { source: { address } }, subsys_usb: { source: usb } };
}

/** `notes` is the text after the XML: that of `virsh dominfo` and `virsh domblkinfo --all`, if they were run. */
function domainOf(domain: XmlElement, notes: string): object {
  const drive = (disk: XmlElement): object => {
    const row = notes
      .split("\n")
      .map((line) => line.trim().split(/\s+/))
      .find(([target]) => target === at(disk, "target@dev"));
    return { ...driveOf(disk), capacity: row?.[1] };
  };
  return {
    ...{ name: at(domain, "name"), uuid: at(domain, "uuid"), type: at(domain, "@type") },
    description: at(domain, "description"),
    ...{ vcpu: at(domain, "vcpu"), memory: at(domain, "memory"), memory_unit: at(domain, "memory@unit") ?? "KiB" },
    features: { hyper_v: all(domain, "features/hyperv").map(() => ({})) },
    running: at(domain, "@id") !== undefined,
    autostart: /^Autostart:\s+enable/m.test(notes),
    os: {
      type_machine: at(domain, "os/type@machine"),
      loader_secure: at(domain, "os/loader@secure"),
      loader: at(domain, "os/loader") || at(domain, "os@firmware"),
    },
    cpu: {
      mode: at(domain, "cpu@mode"),
      model: at(domain, "cpu/model"),
      topology: { sockets: at(domain, "cpu/topology@sockets") },
    },
    ...{ current_memory: at(domain, "currentMemory"), current_memory_unit: at(domain, "currentMemory@unit") },
    cpu_tune: { vcpu_pin: all(domain, "cputune/vcpupin").map((pin) => ({ cpu_set: at(pin, "@cpuset") })) },
    devices: {
      disks: all(domain, "devices/disk").map(drive),
      interfaces: all(domain, "devices/interface").map(interfaceOf),
      channels: all(domain, "devices/channel").map((each) => ({
        target: { virt_io: { name: at(each, "target@name") } },
      })),
      hostdevs: all(domain, "devices/hostdev/source").map(hostdevOf),
      tpms: all(domain, "devices/tpm").map(() => ({})),
      rngs: all(domain, "devices/rng").map(() => ({})),
      videos: [{ model: { type: at(domain, "devices/video/model@type") } }],
    },
  };
}

function networkOf(network: XmlElement): object {
  const attributesAt = (parent: XmlElement, path: string): object[] =>
    all(parent, path).map(({ attributes }) => ({ ...attributes }));
  return {
    name: at(network, "name"),
    forward: all(network, "forward").length > 0 ? { mode: at(network, "forward@mode") ?? "nat" } : null,
    bridge: { name: at(network, "bridge@name") },
    mtu: { size: at(network, "mtu@size") },
    domain: { name: at(network, "domain@name") },
    ips: all(network, "ip").map((ip) => ({
      ...ip.attributes,
      dhcp: { ranges: attributesAt(ip, "dhcp/range"), hosts: attributesAt(ip, "dhcp/host") },
    })),
  };
}

function parsed(text: string, kind: string, firstLine: number): XmlElement {
  try {
    return parseXml(text).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new ImportError(
      `the XML of this ${kind} is damaged or cut short. Import all that virsh prints, unedited.`,
      firstLine + error.line - 1,
    );
  }
}

function read(text: string): Resource[] {
  const starts = [...text.matchAll(START)];
  let line = 1;
  return starts.flatMap(({ index, 1: kind = "" }, position) => {
    line += text.slice(starts[position - 1]?.index ?? 0, index).split("\n").length - 1;
    const part = text.slice(index, starts[position + 1]?.index);
    const end = part.includes(`</${kind}>`) ? part.lastIndexOf(`</${kind}>`) + kind.length + 3 : part.length;
    const root = parsed(part.slice(0, end), kind, line);
    const name = at(root, "name") ?? "";
    if (kind === "pool") return listed("libvirt_pool", name, { name, target: { path: at(root, "target/path") } });
    return listed(`libvirt_${kind}`, name, kind === "domain" ? domainOf(root, part.slice(end)) : networkOf(root));
  });
}

export const listing: Listing = {
  command: COMMAND,
  recognises: (text) => /^<(?:domain type=|network(?:>| [\w:]+=))/m.test(text),
  read,
};
