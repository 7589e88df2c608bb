import { refuseIf } from "./http.ts";

/** The project that every token is scoped to. It has the member role, and is no administrator. */
export const PROJECT = "member-project";

interface Named {
  id: string;
  name: string;
  description?: string;
}

export interface Network extends Named {
  tenant_id: string;
  status: string;
  mtu: number;
  shared: boolean;
  "router:external": boolean;
  port_security_enabled: boolean;
  subnets: string[];
}

export interface Subnet extends Named {
  network_id: string;
  cidr: string;
  ip_version: number;
  gateway_ip: string | null;
  enable_dhcp: boolean;
  allocation_pools: { start: string; end: string }[];
  dns_nameservers: string[];
  ipv6_address_mode?: string;
  ipv6_ra_mode?: string;
}

export interface FixedIp {
  subnet_id: string;
  ip_address: string;
}

export interface Port extends Named {
  network_id: string;
  status: string;
  mac_address: string;
  fixed_ips: FixedIp[];
  security_groups: string[];
  allowed_address_pairs: { ip_address: string }[];
  port_security_enabled: boolean;
  device_id: string;
  device_owner: string;
}

export interface Router extends Named {
  status: string;
  external_gateway_info: { network_id: string; enable_snat?: boolean } | null;
}

export interface FloatingIp {
  id: string;
  status: string;
  floating_network_id: string;
  floating_ip_address: string;
  port_id: string | null;
  fixed_ip_address: string | null;
}

export interface Rule {
  id: string;
  security_group_id: string;
  direction: string;
  ethertype: string;
  description?: string;
  protocol?: string;
  port_range_min?: number;
  port_range_max?: number;
  remote_ip_prefix?: string;
  remote_group_id?: string;
}

export interface Flavor extends Named {
  vcpus: number;
  ram: number;
  disk: number;
}

export interface Image extends Named {
  status: string;
  created_at: string;
  min_disk: number;
  min_ram: number;
  virtual_size: number;
  checksum?: string;
}

export interface Volume extends Named {
  size: number;
  status: string;
  volume_type: string;
  availability_zone: string;
  /** The image that it was filled from, which makes it bootable. */
  imageRef?: string;
  attachments: { id: string; volume_id: string; server_id: string; device: string }[];
}

export interface Server extends Named {
  status: string;
  flavor: { id: string };
  key_name?: string;
  metadata: Record<string, string>;
  tags: string[];
  /** Base64, as it was sent. */
  user_data?: string;
  config_drive: boolean;
  zone: string;
  group?: string;
  /** Volume ids. */
  root?: string;
  deleteOnTermination: string[];
  statusAfterResize?: string;
}

/** The stock quotas of Nova, Cinder and Neutron. */
const QUOTA = {
  instances: 10,
  cores: 20,
  ram: 51_200,
  server_groups: 10,
  server_group_members: 10,
  volumes: 10,
  gigabytes: 1000,
  ports: 500,
  floatingips: 50,
  security_groups: 10,
  security_group_rules: 100,
};

export type Quota = typeof QUOTA;

/** Everything that the mock holds. Tests read it directly. */
export class Cloud {
  networks = new Map<string, Network>();
  subnets = new Map<string, Subnet>();
  ports = new Map<string, Port>();
  routers = new Map<string, Router>();
  floatingIps = new Map<string, FloatingIp>();
  groups = new Map<string, Named>();
  rules = new Map<string, Rule>();
  flavors = new Map<string, Flavor>();
  images = new Map<string, Image>();
  volumes = new Map<string, Volume>();
  servers = new Map<string, Server>();
  keypairs = new Map<string, Named & { public_key: string }>();
  serverGroups = new Map<string, Named & { policies: string[]; policy?: string }>();
  volumeTypes = ["__DEFAULT__"];
  computeZones = ["nova"];
  volumeZones = ["nova"];
  hypervisors = 3;
  quota: Quota = { ...QUOTA };
  /** What happened that a user would feel, in order: `{ action: "server.resize", name: "web-01" }`. */
  events: { action: string; name: string }[] = [];
  #serial = 0;

  /** A fresh UUID. They count up, so that runs repeat. */
  newId(): string {
    return `${(++this.#serial).toString(16).padStart(8, "0")}-0000-4000-8000-000000000000`;
  }

  record(action: string, name: string): void {
    this.events.push({ action, name });
  }

  /** Refuses when the project would hold `total` of something, past its quota. */
  claim(kind: keyof Quota, total: number): void {
    refuseIf(total > this.quota[kind], 409, "OverQuota", `Quota exceeded for ${kind}: limit ${this.quota[kind]}.`);
  }
}
