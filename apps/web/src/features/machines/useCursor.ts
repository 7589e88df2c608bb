import type { Machine } from "@topoform/model";
import { useRef, useState } from "react";
import { select } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { machinePath } from "./filter.ts";

/** The table's current cell. */
export interface Cursor {
  row: number;
  column: number;
  /** Moves it, and selects its machine; or with `extend`, all from where it last was without. */
  moveTo(row: number, column: number, extend?: boolean): void;
}

function clamp(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}

/** The id of the machine that a selected path stands for, if it does. */
export function machineIdOf(path: readonly (string | number)[] | undefined): string {
  return path?.[2] === "machines" ? `${path[1]}.${path[3]}` : "";
}

/** Keeps the current cell on its machine while rows are sorted, filtered and edited. */
export function useCursor(rows: Machine[], columnCount: number): Cursor {
  const [at, setAt] = useState(() => ({ id: machineIdOf(useStore.getState().selection[0]), row: 0, column: 0 }));
  const anchor = useRef(at.id);
  const rowOf = (id: string): number => rows.findIndex((machine) => machine.id === id);
  const found = rowOf(at.id);
  return {
    row: found < 0 ? clamp(at.row, rows.length) : found,
    column: clamp(at.column, columnCount),
    moveTo(toRow, toColumn, extend = false) {
      const row = clamp(toRow, rows.length);
      const id = rows[row]?.id ?? "";
      setAt({ id, row, column: clamp(toColumn, columnCount) });
      if (!extend || rowOf(anchor.current) < 0) anchor.current = id;
      const from = rowOf(anchor.current);
      select(rows.slice(Math.min(from, row), Math.max(from, row) + 1).map(machinePath));
    },
  };
}
