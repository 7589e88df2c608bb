import "./palette.css";
import { fieldAt, platformOf } from "@topoform/model";
import { type ReactNode, useState } from "react";
import { select } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Keys } from "../../ui/Keys.tsx";
import { capitalise } from "../../ui/words.ts";
import { locate } from "../canvas/camera.ts";
import { followDrag, railAt } from "../canvas/gestures/pointer.ts";
import { useGesture } from "../canvas/live-scene.ts";
import { add } from "./add.ts";
import { ENTRIES, type Entry, isOffered } from "./entries.ts";
import { SITE_SECTIONS } from "./site-sections.ts";

const REACH = 20;

function EntryButton({ entry }: { entry: Entry }): ReactNode {
  const platform = useStore((state) => state.analysis?.topology.platform);
  const isBarred = !isOffered(entry, platform);
  const [ghost, setGhost] = useState<{ left: number; top: number } | null>(null);
  const networkAt = (pointer: { clientX: number; clientY: number }) =>
    entry.section === "networks" ? undefined : railAt(pointer, REACH)?.facts.key;

  function startDrag(press: React.PointerEvent): void {
    if (isBarred) return;
    followDrag(press, {
      move(pointer) {
        setGhost({ left: pointer.clientX, top: pointer.clientY });
        useGesture.setState({ target: networkAt(pointer) ?? null });
      },
      end(pointer) {
        setGhost(null);
        useGesture.setState({ target: null });
        const at = pointer && locate(pointer);
        if (pointer && at?.inside) void add(entry, { at, network: networkAt(pointer) });
      },
    });
  }

  if (isBarred && (entry.kind === "balancer" || entry.kind === "container")) return null;
  return (
    <li>
      <button
        type="button"
        className="palette-entry draggable"
        disabled={isBarred}
        title={isBarred ? `${platformOf({ platform }).label} cannot do this` : entry.help}
        onPointerDown={startDrag}
        onClick={() => void add(entry)}
      >
        <span className={`palette-icon ${entry.section}`} />
        {entry.label}
        {entry.keys && <Keys keys={entry.keys} />}
      </button>
      {ghost && (
        <div className={`palette-ghost ${entry.section}`} style={ghost} aria-hidden="true">
          {entry.label}
        </div>
      )}
    </li>
  );
}

function SiteButton({ section }: { section: (typeof SITE_SECTIONS)[number] }): ReactNode {
  const isOpen = useStore((state) => state.selection[0]?.[0] === section);
  const count = useStore(({ analysis }) =>
    section === "access" || section === "naming" || section === "defaults"
      ? null
      : Object.keys(analysis?.design[section] ?? {}).length,
  );
  const isUnused = useStore(
    ({ analysis }) => analysis && fieldAt([section])?.platforms?.includes(analysis.topology.platform) === false,
  );
  if (isUnused && !count) return null;
  return (
    <li>
      <button
        type="button"
        className="palette-entry"
        aria-current={isOpen || undefined}
        onClick={() => select([[section]])}
      >
        {capitalise(section)}
        {count !== null && (
          <span className="muted" aria-hidden="true">
            {count}
          </span>
        )}
      </button>
    </li>
  );
}

/** What can be added to a design, by drag, click or key; and the ways to its site's editors. */
export function Palette(): ReactNode {
  return (
    <div className="palette">
      {(["nodes", "networks", "clusters"] as const).map((section) => (
        <div key={section}>
          <h2 className="eyebrow">{capitalise(section)}</h2>
          <ul>
            {ENTRIES.filter((entry) => (entry.section === "balancers" ? "nodes" : entry.section) === section).map(
              (entry) => (
                <EntryButton key={entry.kind} entry={entry} />
              ),
            )}
          </ul>
        </div>
      ))}
      <div>
        <h2 className="eyebrow">Site</h2>
        <ul>
          {SITE_SECTIONS.map((section) => (
            <SiteButton key={section} section={section} />
          ))}
        </ul>
      </div>
    </div>
  );
}
