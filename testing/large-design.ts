/** A valid libvirt design with many nodes, each on two of its networks. */
export function largeDesign({
  nodes,
  count = 1,
  networks = 6,
}: {
  nodes: number;
  count?: number;
  networks?: number;
}): string {
  const lines = (length: number, line: (index: number) => string) =>
    Array.from({ length }, (_, index) => `  ${line(index)}`);
  return [
    "topoform: 1",
    "name: large",
    "platform: libvirt",
    "images:",
    "  debian: { url: /srv/images/debian.qcow2 }",
    "networks:",
    ...lines(networks, (index) => `net${index}: { mode: nat, ipv4: 10.${index}.0.0/16 }`),
    "nodes:",
    ...lines(nodes, (index) => {
      const interfaces = `[net${index % networks}, net${(index + 1) % networks}]`;
      return `node${index}: { count: ${count}, cpus: 2, disks: [{ size: 20 GiB, image: debian }], interfaces: ${interfaces} }`;
    }),
    "",
  ].join("\n");
}
