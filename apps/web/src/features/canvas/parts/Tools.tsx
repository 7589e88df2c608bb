import { atLeast } from "@topoform/model";
import { useViewportStore } from "@xyflow/react";
import { Map as MapIcon, Minus, Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import { runAction } from "../../../app/actions.ts";
import { useAnalysis } from "../../../store/store.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { plural } from "../../../ui/words.ts";
import { roughSize } from "../scene/facts.ts";

function ZoomLevel(): ReactNode {
  const percent = useViewportStore((state) => Math.max(1, Math.round(state.transform[2] * 100)));
  return (
    <Button
      variant="ghost"
      size="small"
      className="canvas-zoom"
      title="Zoom to 100%"
      onClick={() => runAction("canvas.zoom-reset")}
    >
      {percent}%
    </Button>
  );
}

function Totals(): ReactNode {
  const { machines, networks } = useAnalysis().topology;
  if (machines.length + networks.length === 0) return null;
  const cpus = machines.reduce((sum, machine) => sum + (machine.cpus ?? 0), 0);
  const memory = machines.reduce((sum, machine) => sum + (machine.memory ?? 0), 0);
  return (
    <p className="canvas-totals">
      {plural(machines.length, "machine")} · {plural(networks.length, "network")}
      {cpus > 0 && ` · ${atLeast(machines)}${cpus.toLocaleString("en")} vCPU · ${roughSize(memory)}`}
    </p>
  );
}

/** The controls and the totals along the bottom of the canvas. */
export const Tools = memo(function Tools({
  hasMap,
  setHasMap,
}: {
  hasMap: boolean;
  setHasMap(on: boolean): void;
}): ReactNode {
  return (
    <div className="canvas-bottom">
      <div className="canvas-tools">
        <IconButton icon={Minus} label="Zoom out" size="small" onClick={() => runAction("canvas.zoom-out")} />
        <ZoomLevel />
        <IconButton icon={Plus} label="Zoom in" size="small" onClick={() => runAction("canvas.zoom-in")} />
        <Button variant="ghost" size="small" title="Show everything (F)" onClick={() => runAction("canvas.fit")}>
          Fit
        </Button>
        <Button variant="ghost" size="small" title="Arrange everything (T)" onClick={() => runAction("canvas.tidy")}>
          Tidy
        </Button>
        <IconButton
          icon={MapIcon}
          label="Minimap"
          size="small"
          aria-pressed={hasMap}
          onClick={() => setHasMap(!hasMap)}
        />
      </div>
      <Totals />
    </div>
  );
});
