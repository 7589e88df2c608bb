// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: a table with the role of a grid is the pattern that ARIA recommends.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys for all its cells.
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import type { Machine, Problem } from "@topoform/model";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { edit } from "../../store/document.ts";
import { select } from "../../store/navigation.ts";
import { useAnalysis, useStore } from "../../store/store.ts";
import { networkColors } from "../../ui/colors.ts";
import { flavorsOf } from "../inspector/form/flavors.ts";
import { SeverityDot } from "../problems/SeverityDot.tsx";
import { CellEditor } from "./CellEditor.tsx";
import { blockEdits, type Column, cellEdits, faultOf, isOverridden } from "./columns.ts";
import { machinePath } from "./filter.ts";
import { machineIdOf, useCursor } from "./useCursor.ts";

export interface Sort {
  column: string;
  direction: 1 | -1;
}

interface MachineTableProps {
  rows: Machine[];
  columns: Column[];
  sort: Sort | null;
  onSort(sort: Sort | null): void;
}

const ROW_HEIGHT = 30;
const PAGE = 12;
const OVERRIDDEN = "Set for this machine alone. Clear it to follow the node again.";

/** Rows are laid out one by one, so widths come from the longest text and not from the browser. */
function widthOf(column: Column, machines: Machine[]): number {
  const longest = machines.reduce((most, machine) => Math.max(most, column.text(machine).length), 0);
  const text = Math.min(longest, 44) * 7.3 + (column.id === "name" ? 40 : 32);
  return Math.ceil(Math.max(text, column.title.length * 7 + (column.network ? 48 : 34)));
}

function problemsByMachine(problems: Problem[]): Map<string, Problem[]> {
  const found = new Map<string, Problem[]>();
  for (const problem of problems.filter(({ severity }) => severity !== "note")) {
    for (const id of problem.machines ?? []) if (!found.get(id)?.push(problem)) found.set(id, [problem]);
  }
  return found;
}

/** The grid of machines. Only the rows in sight exist. */
export function MachineTable({ rows, columns, sort, onSort }: MachineTableProps): ReactNode {
  const analysis = useAnalysis();
  const { topology } = analysis;
  const selection = useStore((state) => state.selection);
  const selected = useMemo(() => new Set(selection.map(machineIdOf)), [selection]);
  const problems = useMemo(() => problemsByMachine(analysis.problems), [analysis.problems]);
  const widths = useMemo(() => columns.map((column) => widthOf(column, topology.machines)), [columns, topology]);
  const colors = networkColors(topology);
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLTableElement>(null);
  const cursor = useCursor(rows, columns.length);
  const [editing, setEditing] = useState<{ typed: string | null } | null>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    // The current row stays when it scrolls out of sight, with whatever is being typed in it.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), cursor.row])].sort((a, b) => a - b),
  });
  const currentId = `machines-${cursor.row}-${cursor.column}`;
  useEffect(() => {
    document.getElementById(currentId)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [currentId]);

  function startEditing(typed: string | null): void {
    const machine = rows[cursor.row];
    if (machine && columns[cursor.column]?.field?.(machine)) setEditing({ typed });
  }

  /** The selected rows, or else the current one. */
  function chosenRows(): Machine[] {
    const chosen = rows.filter((machine) => selected.has(machine.id));
    return chosen.length > 0 ? chosen : rows.slice(cursor.row, cursor.row + 1);
  }

  /** As in a spreadsheet: one line fills every selected row, and more run down from the first. */
  function fill(block: string[][]): void {
    const chosen = chosenRows();
    const start = rows.indexOf(chosen[0] as Machine);
    const targets = block.length > 1 ? rows.slice(start, start + block.length) : chosen;
    const lines = targets.map((_, row) => block[block.length > 1 ? row : 0] ?? []);
    void edit((now) => blockEdits(now, targets, columns.slice(cursor.column), lines));
  }

  // The browser sends these to the page, not to the focused grid, when no text is selected.
  useEffect(() => {
    const onClipboard = (event: ClipboardEvent): void => {
      if (document.activeElement !== grid.current || !event.clipboardData) return;
      event.preventDefault();
      event.stopPropagation();
      const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
      if (event.type === "paste") {
        // Not a CSV parser: no value here holds a tab or a line break, and a quote in one is text.
        if (text !== "") fill(text.split(/\r?\n/).map((line) => line.split("\t")));
        return;
      }
      const cells = chosenRows().map((machine) => columns[cursor.column]?.text(machine));
      event.clipboardData.setData("text/plain", cells.join("\n"));
      if (event.type === "cut") fill([[""]]);
    };
    const listening = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const) {
      window.addEventListener(type, onClipboard, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey) return;
    const { row, column } = cursor;
    const isCommand = event.ctrlKey || event.metaKey;
    const moves = new Map<string, [number, number]>([
      ["ArrowDown", [row + 1, column]],
      ["ArrowUp", [row - 1, column]],
      ["ArrowRight", [row, column + 1]],
      ["ArrowLeft", [row, column - 1]],
      ["PageDown", [row + PAGE, column]],
      ["PageUp", [row - PAGE, column]],
      ["Home", isCommand ? [0, column] : [row, 0]],
      ["End", isCommand ? [rows.length, column] : [row, columns.length]],
    ]);
    const move = moves.get(event.key);
    if (move) cursor.moveTo(...move, event.shiftKey);
    else if (isCommand && event.key === "a") select(rows.map(machinePath));
    else if (isCommand) return;
    else if (event.key === "Enter" || event.key === "F2") startEditing(null);
    else if (event.key === "Delete") fill([[""]]);
    else if (event.key === "Backspace") startEditing("");
    else if (/^[\p{L}\p{N}{]$/u.test(event.key)) startEditing(event.key);
    else return;
    event.preventDefault();
  }

  function editorOf(machine: Machine, column: Column): ReactNode {
    const key = column.field?.(machine);
    const shown = (key && faultOf(analysis, machine, key))?.text ?? column.text(machine);
    const flavors = Object.keys(flavorsOf(analysis.design, topology.platform));
    return (
      <CellEditor
        label={`${column.title} of ${machine.name}`}
        start={editing?.typed ?? shown}
        selected={editing?.typed === null}
        choices={column.id === "host" ? topology.hosts.map((host) => host.key) : column.id === "flavor" ? flavors : []}
        onDone={(text, end) => {
          setEditing(null);
          if (key && text !== null && text.trim() !== shown) void edit((now) => cellEdits(now, machine, key, text));
          if (end) grid.current?.focus({ preventScroll: true });
          const step = end?.shiftKey ? -1 : 1;
          if (end?.key === "Enter") cursor.moveTo(cursor.row + step, cursor.column);
          if (end?.key === "Tab") cursor.moveTo(cursor.row, cursor.column + step);
        }}
      />
    );
  }

  function cellOf(machine: Machine, row: number, column: Column, at: number): ReactNode {
    const key = column.field?.(machine);
    const isCurrent = row === cursor.row && at === cursor.column;
    const isEdited = isCurrent && editing !== null;
    const fault = key && faultOf(analysis, machine, key);
    const mark = fault ? "faulty" : key && isOverridden(analysis, machine, key) && "overridden";
    const own = at === 0 ? (problems.get(machine.id) ?? []) : [];
    return (
      <td
        key={column.id}
        id={`machines-${row}-${at}`}
        className={[column.look, isCurrent && "current", mark, !key && "fixed"].filter(Boolean).join(" ")}
        title={fault?.message ?? (mark ? OVERRIDDEN : own[0]?.message)}
        onClick={(event) => !isEdited && cursor.moveTo(row, at, event.shiftKey)}
        onDoubleClick={() => !editing && startEditing(null)}
      >
        {isEdited ? editorOf(machine, column) : <span>{fault?.text ?? column.text(machine)}</span>}
        {!isEdited && <SeverityDot problems={own} />}
      </td>
    );
  }

  const template = { gridTemplateColumns: widths.map((width) => `minmax(${width}px, ${width}fr)`).join(" ") };
  return (
    <div className="machines-scroller" ref={scroller} style={{ scrollPaddingLeft: widths[0] }}>
      <table
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label="Machines"
        aria-multiselectable
        aria-rowcount={rows.length + 1}
        aria-activedescendant={currentId}
        style={{ minWidth: widths.reduce((sum, width) => sum + width, 0) }}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr aria-rowindex={1} style={template}>
            {columns.map(({ id, title, look, network }) => {
              const direction = sort?.column === id ? sort.direction : 0;
              const next = direction === -1 ? null : ({ column: id, direction: direction ? -1 : 1 } as const);
              const order = direction === 1 ? "ascending" : "descending";
              return (
                <th key={id} scope="col" className={look} aria-sort={direction ? order : undefined}>
                  <button type="button" onClick={() => onSort(next)}>
                    {network && <span className="dot" style={{ color: colors.get(network) }} />}
                    {title}
                    {direction === 1 && <ArrowUp size={12} />}
                    {direction === -1 && <ArrowDown size={12} />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start }) => {
            const machine = rows[index];
            return (
              machine && (
                <tr
                  key={machine.id}
                  aria-rowindex={index + 2}
                  aria-selected={selected.has(machine.id)}
                  style={{ ...template, top: start }}
                >
                  {columns.map((column, at) => cellOf(machine, index, column, at))}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
