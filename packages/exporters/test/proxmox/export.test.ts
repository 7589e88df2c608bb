import { describe, expect, test } from "vitest";
import { lacksTofu, proveExport } from "../../../../testing/tofu/index.ts";
import { example, exported, type Version } from "../libvirt/support.ts";
import { EVERYTHING, planned, vm } from "./support.ts";

const file = ({ files }: Version, path: string) => files.find((each) => each.path === path)!.content;

describe("what a Proxmox export asks for", () => {
  test("the plain route takes an API token alone", async () => {
    const version = await exported(example("proxmox-lab"));
    expect(file(version, "providers.tf")).not.toContain("ssh");
    expect(file(version, "README.md")).toContain("PROXMOX_VE_API_TOKEN");
    expect(file(version, "README.md")).not.toMatch(/root@pam|SSH to the hosts/);
    expect(version.analysis.problems.map(({ rule }) => rule)).not.toContain("proxmox-access");
  });

  test("SSH and the root password are named with their causes", async () => {
    const version = await exported(EVERYTHING);
    expect(file(version, "README.md")).toMatch(
      /root@pam.*`pin` on `db`; `hugepages` on `db`; devices by PCI address on `appliance`/,
    );
    expect(file(version, "README.md")).toMatch(
      /SSH to the hosts.*`mount` on `db`.*`routes` on `db`; an image in the ISO folder on `appliance`/,
    );
    expect(version.analysis.problems.map(({ rule }) => rule)).toContain("proxmox-access");
  });
});

describe.skipIf(lacksTofu())("Proxmox exports under OpenTofu", () => {
  test("proxmox-lab", async () => {
    const plan = await proveExport((await exported(example("proxmox-lab"))).files);
    expect(planned(plan, "download_file")).toMatchObject([
      { node_name: "pve", content_type: "import", overwrite: false },
    ]);
    expect(vm(plan, "files")).toMatchObject({
      stop_on_destroy: true,
      agent: [{ enabled: true, wait_for_ip: [{ disabled: true }] }],
      cpu: [{ cores: 2, type: "x86-64-v2-AES" }],
      memory: [{ dedicated: 4096 }],
      serial_device: [{ device: "socket" }],
      disk: [
        { interface: "scsi0", size: 20, datastore_id: "local-lvm" },
        { interface: "scsi1", size: 200, serial: "data" },
      ],
      initialization: [
        {
          user_account: [{ username: "ops" }],
          dns: [{ servers: ["192.168.1.1"] }],
          ip_config: [
            { ipv4: [{ address: expect.stringMatching(/^192\.168\.1\.2\d\d\/24$/), gateway: "192.168.1.1" }] },
          ],
        },
      ],
    });
  });

  test("talos-proxmox has each host's gateways, and memory on the pinned NUMA node", async () => {
    const plan = await proveExport((await exported(example("talos-proxmox"))).files);
    expect(planned(plan, "download_file").map((each) => each.node_name)).toEqual(["hvm-1", "hvm-2"]);
    expect(vm(plan, "worker", 2)).toMatchObject({
      vm_id: 12030,
      node_name: "hvm-2",
      reboot_after_update: false,
      cpu: [{ affinity: "8-11,24-27", numa: true, type: "host" }],
      numa: [{ device: "numa0", cpus: "0-7", hostnodes: "2", memory: 28672, policy: "bind" }],
      hostpci: [{ device: "hostpci0", mapping: "sriov", pcie: true }],
      network_device: [
        { bridge: "vmbr0", mtu: 1500, firewall: true },
        { bridge: "vmbr1", mtu: 1400, firewall: false },
      ],
    });
    const [outer, inner] = vm(plan, "worker", 2).initialization[0].ip_config;
    expect(outer).toMatchObject({
      ipv4: [],
      ipv6: [{ address: expect.stringMatching(/^2001:db8:2:2:2:.*\/64$/), gateway: "2001:db8:2:2::64" }],
    });
    expect(inner.ipv4).toEqual([{ address: "172.16.0.151/24", gateway: "172.16.0.144" }]);
    expect(inner.ipv6[0].gateway).toBeUndefined();
  });

  test("every feature at once", async () => {
    const plan = await proveExport((await exported(EVERYTHING)).files);
    expect(vm(plan, "web")).toMatchObject({
      tags: ["edge", "web"],
      pool_id: "shop",
      network_device: [{ vlan_id: 20, mtu: 1400 }],
    });
    expect(vm(plan, "db")).toMatchObject({
      bios: "ovmf",
      efi_disk: [{ datastore_id: "local-zfs", type: "4m" }],
      clone: [{ vm_id: 9000, node_name: "pve1", full: true }],
      agent: [{ enabled: true, wait_for_ip: [{ disabled: true }] }],
      memory: [{ hugepages: "2" }],
      disk: [{ interface: "scsi0" }, { datastore_id: "ceph", ssd: true }],
    });
    expect(vm(plan, "blank")).toMatchObject({
      boot_order: ["net0", "scsi0", "ide0"],
      started: false,
      initialization: [],
    });
    expect(vm(plan, "appliance").hostpci).toMatchObject([{ id: "0000:3b:00.0", pcie: false }]);
    const endings = planned(plan, "download_file").map(
      (each) => `${each.content_type} ${each.file_name.split(".").at(-1)}`,
    );
    expect(endings.sort()).toEqual(["import qcow2", "import qcow2", "iso img", "iso iso"]);

    const [network, user] = planned(plan, "file", "module.node_db").map((each) => each.source_raw[0].data);
    expect(user).toContain("/dev/disk/by-id/scsi-0QEMU_QEMU_HARDDISK_data");
    expect(network).toContain("10.99.0.0/16");

    expect(planned(plan, "sdn_vnet").map((each) => each.id)).toEqual(
      vm(plan, "db").network_device.map((nic: { bridge: string }) => nic.bridge),
    );
    expect(planned(plan, "sdn_subnet")).toMatchObject([
      { cidr: "10.10.0.0/24", gateway: "10.10.0.1", snat: true, dhcp_range: { start_address: "10.10.0.200" } },
      { cidr: "fd00:10::/64" },
    ]);
    // The real provider refuses a resolver outside the subnet.
    expect(planned(plan, "sdn_subnet")[0]).not.toHaveProperty("dhcp_dns_server");
    expect(planned(plan, "sdn_zone_vxlan")).toMatchObject([{ peers: ["192.168.1.11", "192.168.1.12"], mtu: 1350 }]);

    const [db, web] = planned(plan, "cluster_firewall_security_group").map((group) => group.rule);
    expect(db).toMatchObject([
      { type: "in", dport: "5432", source: "192.168.20.100,192.168.20.101" },
      { type: "out", dest: "10.20.0.0/24" },
    ]);
    expect(web).toMatchObject([
      { dport: "80,443,8000:8010" },
      { proto: "icmp" },
      { proto: "ipv6-icmp" },
      { source: "192.168.20.0/24" },
      { source: "fd00::/8" },
    ]);
    expect(planned(plan, "firewall_rules", "module.node_db")[0]!.rule).toMatchObject([
      ...["net0", "net1"].map((iface) => ({ iface, security_group: "works-db" })),
      ...["net0", "net1"].map((iface) => ({ iface, type: "out", action: "DROP" })),
    ]);
    expect(planned(plan, "firewall_options")).toHaveLength(3);
  });
});
