import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Machine } from "@topoform/model";
import { Failure, INVALID } from "../failure.ts";
import { tell } from "../terminal.ts";
import type { Turn } from "./turns.ts";

const [KUBERNETES_API, KUBELET] = [6443, 10250];
const CONNECT_MS = 3000;
const RETRY_MS = 2000;
const PATIENCE_MS = 15 * 60 * 1000;
/** A machine that restarts itself still answers for a moment after its apply has ended. */
const GRACE_SECONDS = 15;

/** Watches a cluster's members from here, by whether they accept a connection. */
export class Health {
  readonly #pause: number;
  readonly #signal: AbortSignal;
  /** The clusters and roles of which some member has answered. The others may be out of this machine's reach. */
  readonly #visible = new Set<string>();

  constructor(pause: number, signal: AbortSignal) {
    this.#pause = pause;
    this.#signal = signal;
  }

  /** Waits for the peers, so that one which an interrupted run left down is not joined by a second. */
  async before(turn: Turn): Promise<void> {
    const silent = await this.#silent(turn, [turn.machine, ...turn.peers]);
    if (this.#visible.has(groupOf(turn)))
      await this.#waitFor(
        turn,
        turn.peers.filter((peer) => silent.includes(peer)),
      );
  }

  /** Waits for the machine to be back: until it answers, or else for the pause. */
  async after(turn: Turn, isLast: boolean): Promise<void> {
    const { machine } = turn;
    const isVisible = this.#visible.has(groupOf(turn));
    if (!machine.running || (isLast && !isVisible)) return;
    if (!isVisible) tell(`${machine.name} cannot be reached from here, so it gets ${this.#pause} s to come back.`);
    await sleep(1000 * Math.min(this.#pause, isVisible ? GRACE_SECONDS : Infinity), null, { signal: this.#signal });
    if (isVisible) await this.#waitFor(turn, [machine]);
  }

  async #waitFor(turn: Turn, machines: Machine[]): Promise<void> {
    const names = (some: Machine[]): string => `${some.map(({ name }) => name).join(", ")} on port ${portOf(turn)}`;
    const deadline = Date.now() + PATIENCE_MS;
    let silent = await this.#silent(turn, machines);
    if (silent.length > 0) tell(`Waiting for ${names(silent)}.`);
    while (silent.length > 0) {
      if (Date.now() > deadline) {
        const advice = "Bring it back and run the same command, or add --allow-outage to apply the rest at once";
        throw new Failure(INVALID, `Nothing answers for ${names(silent)}, so no other member is touched. ${advice}`);
      }
      await sleep(RETRY_MS, null, { signal: this.#signal });
      silent = await this.#silent(turn, silent);
    }
  }

  async #silent(turn: Turn, machines: Machine[]): Promise<Machine[]> {
    const answers = await Promise.all(machines.map((machine) => accepts(addressOf(turn, machine), portOf(turn))));
    if (answers.includes(true)) this.#visible.add(groupOf(turn));
    return machines.filter((_, at) => !answers[at]);
  }
}

function groupOf({ cluster, machine }: Turn): string {
  return `${cluster.key} ${machine.cluster?.role}`;
}

function portOf({ machine }: Turn): number {
  return machine.cluster?.role === "control-plane" ? KUBERNETES_API : KUBELET;
}

function addressOf({ cluster }: Turn, { interfaces }: Machine): string | null {
  const nic = interfaces.find(({ network }) => network === cluster.network);
  return nic?.ipv4.address ?? nic?.ipv6.address ?? null;
}

async function accepts(host: string | null, port: number): Promise<boolean> {
  if (host === null) return false;
  const socket = connect(port, host);
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
