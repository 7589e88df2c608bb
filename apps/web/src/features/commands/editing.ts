import { type Analysis, isSection, type Path } from "@topoform/model";
import { isInPopup, isTyping } from "../../app/keys.ts";
import { edit, settled, undo } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { type State, useStore } from "../../store/store.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";
import type * as Items from "./items.ts";

/** The code that builds these edits, once it has arrived. The clipboard's events cannot wait for it. */
const fetched: { items?: typeof Items } = {};

/** Fetches that code, which is no part of the first download. */
export async function loadItems(): Promise<typeof Items> {
  fetched.items ??= await import("./items.ts");
  return fetched.items;
}

function isItem(path: Path): boolean {
  return isSection(path[0]) && path.length >= 2;
}

/** Whether some item is selected, or may be once the edits under way have landed. */
export function hasItems({ selection, busy, view }: State): boolean {
  // These views do not show what is selected.
  return view !== "code" && view !== "plan" && (busy || selection.some(isItem));
}

/** The selection is read when the edit's turn comes, so that keys pressed in a hurry act on what the last one made. */
function change(
  build: (items: typeof Items, analysis: Analysis, selection: Path[]) => Items.Outcome,
  reveal = false,
): Promise<boolean> {
  let select: Path[] = [];
  return edit(
    async (analysis) => {
      const { selection } = useStore.getState();
      const outcome = build(await loadItems(), analysis, selection);
      select = outcome.select;
      return outcome.edits;
    },
    { select: () => select, reveal },
  );
}

/** What to say when deleting networks also takes interfaces from machines that stay. */
function unpluggedBy({ topology }: Analysis, selection: Path[]): string | undefined {
  const chosen = (section: string): unknown[] =>
    selection.flatMap((path) => (path.length === 2 && path[0] === section ? path[1] : []));
  const [networks, nodes] = [chosen("networks"), chosen("nodes")];
  const { length } = topology.machines.filter(
    ({ node, interfaces }) => !nodes.includes(node) && interfaces.some(({ network }) => networks.includes(network)),
  );
  if (length === 0) return undefined;
  const [what, them] = networks.length === 1 ? [networks[0], "it"] : [plural(networks.length, "network"), "them"];
  return `Removed ${what}, and the interfaces of ${plural(length, "machine")} on ${them}.`;
}

/** Deletes the selection. A cluster's nodes stay, unless the user then asks otherwise. */
export async function deleteSelection(): Promise<void> {
  let left: Path[] = [];
  let unplugged: string | undefined;
  const landed = await change((items, analysis, selection) => {
    unplugged = unpluggedBy(analysis, selection);
    left = items
      .membersOf(analysis, selection)
      .filter((member) => !selection.some((path) => path.join() === member.join()));
    return items.remove(analysis, selection);
  });
  if (landed && unplugged) toast(unplugged, { action: { label: "Undo", run: undo } });
  if (!landed || left.length === 0) return;
  toast(`The cluster is gone. Its ${plural(left.length, "node is", "nodes are")} still here.`, {
    action: { label: "Delete them too", run: () => change((items, analysis) => items.remove(analysis, left)) },
  });
}

/** Adds a copy of the selection, and selects that. */
export function duplicateSelection(): Promise<boolean> {
  return change((items, analysis, selection) => items.duplicate(analysis, selection), true);
}

/** Asks for a new key for the selected item. */
export async function renameSelection(): Promise<void> {
  await settled();
  const [section, key] = useStore.getState().selection.find(isItem) ?? [];
  if (key !== undefined) openDialog("rename", { section, item: String(key) });
}

type CopyOptions = { cut?: boolean; into?: DataTransfer | null };

/** Puts the selection on the clipboard: through the browser's own event if there is one, which needs no permission. */
export async function copySelection({ cut = false, into }: CopyOptions = {}): Promise<void> {
  const { analysis, selection } = useStore.getState();
  if (!analysis) return;
  if (into && fetched.items) into.setData("text/plain", fetched.items.copy(analysis, selection));
  else await clipboard().writeText((await loadItems()).copy(analysis, selection));
  // A wire or a single machine copies its node, which is more than cutting it should take away.
  const whole = selection.filter((path) => path.length === 2);
  if (cut) await change((items, now) => items.remove(now, whole));
}

/** Adds copied items, from the clipboard unless their text is given. */
export async function pasteClip(given?: string): Promise<void> {
  const text = given ?? (await clipboard().readText());
  await change((items, analysis) => items.paste(analysis, text), true);
}

function clipboard(): Clipboard {
  if (!navigator.clipboard)
    throw new Error("Over plain HTTP, the browser allows copying and pasting only with the keyboard.");
  return navigator.clipboard;
}

/** Answers the browser's copy, cut and paste, wherever they do not mean text. */
export function startClipboard(): void {
  const isOurs = ({ target }: Event) => {
    const { analysis, dialog } = useStore.getState();
    return analysis !== null && !dialog && !isTyping(target) && !isTyping(document.activeElement) && !isInPopup(target);
  };
  for (const type of ["copy", "cut"] as const) {
    document.addEventListener(type, (event) => {
      const state = { ...useStore.getState(), busy: false };
      if (!isOurs(event) || !hasItems(state) || String(getSelection()) !== "") return;
      event.preventDefault();
      copySelection({ cut: type === "cut", into: event.clipboardData }).catch(toastError);
    });
  }
  // Ahead of the listener that opens pasted links and designs.
  document.addEventListener(
    "paste",
    (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!isOurs(event) || !/^\s*\{\s*"topoform_clip"/.test(text)) return;
      event.preventDefault();
      void pasteClip(text);
    },
    true,
  );
}
