import type { Analysis, Edit, Path, Platform } from "@topoform/model";
import { selectedKeys } from "../../canvas/ids.ts";
import { describe, placeKey } from "../../canvas/scene/facts.ts";
import { roomForCards, roomForRail } from "../../canvas/scene/free-place.ts";
import { CARD_GAP, CARD_HEIGHT, CARD_WIDTH, type Places, type Point, RAIL_GAP } from "../../canvas/scene/geometry.ts";
import { placeEdits, placesOf } from "../../canvas/scene/places.ts";
import { drawScene, type Scene } from "../../canvas/scene/scene.ts";
import type { Entry } from "../entries.ts";
import { addBalancer } from "./balancer.ts";
import { addCluster } from "./cluster.ts";
import { EditBuilder } from "./edit-builder.ts";
import { addNetwork } from "./network.ts";
import { addNode } from "./node.ts";

/** Where on the drawing an entry was dropped, and on which network's rail. */
export interface Drop {
  at: Point;
  network?: string;
}

export interface Addition {
  edits: Edit[];
  path: Path;
  /** What was guessed in the settings of that platform. */
  guesses: string[];
  platform: Platform;
  /** The network that came with a cluster, because none of the design's suited it. */
  ownNetwork?: string;
  wantedImage?: string;
}

function addItem(builder: EditBuilder, entry: Entry, selection: Path[], drop: Drop | undefined): string {
  if (entry.section === "networks") return addNetwork(builder, entry.kind);
  if (entry.section === "balancers") return addBalancer(builder, selection, drop?.network);

  const { networks, clusters } = builder.analysis.topology;
  const selected = selectedKeys(selection, "networks");
  // A router belongs between two networks, and anything else on one.
  const obvious =
    selected.length > 0 || networks.length > (entry.kind === "router" ? 2 : 1)
      ? selected
      : networks.map(({ key }) => key);
  const wanted = drop ? (drop.network === undefined ? [] : [drop.network]) : obvious;
  if (entry.section === "clusters") return addCluster(builder, entry.kind, drop ? wanted : selected);

  const joins = entry.kind === "control" || entry.kind === "workers";
  const cluster = clusters.find(({ key }) => selectedKeys(selection, "clusters").includes(key)) ?? clusters[0];
  return addNode(builder, entry.kind, { networks: wanted, cluster: joins ? cluster : undefined });
}

function dropPlaces(builder: EditBuilder, scene: Scene, { at, network }: Drop): Places {
  const nodes = (["nodes", "balancers"] as const).flatMap((section) =>
    builder.addedTo(section).map(([key, value]) => [placeKey({ section, key }), value] as const),
  );
  const places: Places = { nodes: new Map(), networks: new Map() };
  let railAt = at;
  if (nodes.length > 0) {
    const width = nodes.length * (CARD_WIDTH + CARD_GAP) - CARD_GAP;
    const cluster = nodes[0]?.[1].cluster;
    const { x, y } = roomForCards(scene, at, width, {
      network,
      cluster: typeof cluster === "string" ? cluster : undefined,
    });
    for (const [index, [key]] of nodes.entries()) places.nodes.set(key, { x: x + index * (CARD_WIDTH + CARD_GAP), y });
    railAt = { x: x + width / 2, y: y + CARD_HEIGHT + RAIL_GAP };
  }
  for (const [key] of builder.addedTo("networks"))
    places.networks.set(key, roomForRail(scene, railAt, nodes.length > 0));
  return places;
}

/** The edits that add a palette entry, valid as it stands. Without a drop, the canvas finds it a place. */
export function addEdits(analysis: Analysis, entry: Entry, selection: Path[] = [], drop?: Drop): Addition {
  const builder = new EditBuilder(analysis);
  const key = addItem(builder, entry, selection, drop);
  if (drop) {
    const facts = describe(analysis);
    const { layout } = analysis.design;
    builder.edits.push(
      ...placeEdits(facts, layout, dropPlaces(builder, drawScene(facts, placesOf(facts, layout)), drop)),
    );
  }
  const hadNetworks = entry.section === "clusters" && analysis.topology.networks.length > 0;
  const ownNetwork = hadNetworks ? builder.addedTo("networks")[0]?.[0] : undefined;
  return {
    edits: builder.edits,
    path: [entry.section, key],
    guesses: [...new Set(builder.guesses)],
    platform: builder.platform.name,
    ownNetwork,
    wantedImage: builder.wantedImage,
  };
}
