import type { Edit } from "@topoform/model";
import { beforeEach, expect, test } from "vitest";
import { takeBack } from "../src/features/library/merge.ts";
import { Editor } from "../src/store/editor.ts";
import { KEPT, NO_NOTES } from "../src/store/open-document.ts";
import { useStore } from "../src/store/store.ts";
import { useToasts } from "../src/ui/toast.ts";
import { startWork } from "../src/worker/model-work.ts";

const work = startWork();

const worker = { onQuestion: () => {} };

const editor = new Editor(useStore, {
  // The real model, answering late as a worker does.
  async askModel({ text, edits }) {
    worker.onQuestion();
    await new Promise((later) => setImmediate(later));
    return { ...work(text, edits), checked: true };
  },
  takeBack: async (...texts) => takeBack(...texts),
  firstDrawing: async () => {},
});
const { edit, redo, setText, settled, undo } = editor;
const open = (text: string) => editor.open({ id: "test", text, openedWith: text, notes: NO_NOTES, keeping: KEPT });

const DESIGN = `topoform: 1
name: lab
platform: libvirt
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24 }
nodes:
  web: { count: 3, interfaces: [lan] }
  db: { interfaces: [lan] }
`;

const set = (key: string, value: number): Edit[] => [{ op: "set", path: ["nodes", "web", key], value }];
const web = async () => (await settled()).analysis.design.nodes!.web!;

beforeEach(async () => {
  worker.onQuestion = () => {};
  await open(DESIGN);
});

test("edits made while the worker is busy land in order, each seeing the one before", async () => {
  for (let turn = 0; turn < 5; turn++) void edit(({ design }) => set("count", design.nodes!.web!.count! + 1));
  void undo();
  void edit(set("cpus", 6));
  expect(await web()).toMatchObject({ count: 7, cpus: 6 });
  expect(useStore.getState().past).toHaveLength(5);
});

test("typing in the text while an edit is with the worker loses neither", async () => {
  worker.onQuestion = () => {
    worker.onQuestion = () => {};
    setText(DESIGN.replace("name: lab", "name: typed"));
  };
  await edit(set("cpus", 6));
  expect((await settled()).analysis.design).toMatchObject({ name: "typed", nodes: { web: { cpus: 6 } } });
});

test("changes with one merge key are one step, and undo restores the text exactly", async () => {
  for (const cpus of [3, 4, 5]) void edit(set("cpus", cpus), { merge: "cpus" });
  await undo();
  expect(useStore.getState().text).toBe(DESIGN);
  await redo();
  expect((await web()).cpus).toBe(5);
});

test("a value that is passed through while typing costs no machine its assignments", async () => {
  await edit([{ op: "set", path: ["nodes", "db", "cpus"], value: 4 }]);
  const slots = async () => (await settled()).analysis.topology.machines.map(({ id, slot }) => `${id} ${slot}`);
  const before = await slots();
  for (const count of [1, 12]) void edit(set("count", count), { merge: "count", amend: true });
  expect(await slots()).toEqual(expect.arrayContaining(before));
});

test("an edit that fails says so, changes nothing and holds up nothing", async () => {
  const failed = edit(() => {
    throw new Error("No such thing.");
  });
  void edit(set("cpus", 6));
  expect(await failed).toBe(false);
  expect((await web()).cpus).toBe(6);
  expect(useToasts.getState().toasts).toMatchObject([{ message: "No such thing.", tone: "error" }]);
});

test("an edit never lands on a design opened after it was made", async () => {
  void open(DESIGN.replace("name: lab", "name: other"));
  expect(await edit(set("cpus", 6))).toBe(false);
  expect((await web()).cpus).toBeUndefined();
});

test("a move is stored without resolving or locking anything", async () => {
  const before = (await settled()).analysis;
  await edit([{ op: "set", path: ["layout", "nodes", "web"], value: [8, 16] }]);
  const { text, analysis } = await settled();
  expect(analysis.design.layout).toEqual({ nodes: { web: [8, 16] } });
  expect(analysis.topology).toBe(before.topology);
  expect(text).not.toContain("assigned");
});

/** Makes edits as another tab would. */
async function editElsewhere(edits: Edit[]) {
  editor.follow(work((await settled()).text, edits).text);
}

test("undo and redo move this tab's edit, and leave another tab's on the same line", async () => {
  await edit(set("cpus", 6));
  await editElsewhere(set("count", 5));
  await undo();
  expect(await web()).toMatchObject({ count: 5 });
  expect((await web()).cpus).toBeUndefined();
  await redo();
  expect(await web()).toMatchObject({ count: 5, cpus: 6 });
});

test("a step whose value another tab has changed since is passed over, and says so", async () => {
  await edit(set("cpus", 6));
  await editElsewhere(set("cpus", 8));
  await undo();
  expect((await web()).cpus).toBe(8);
  expect(useToasts.getState().toasts.at(-1)?.message).toContain("passed over");
});

test("typing on in a field does not take back what another tab did meanwhile", async () => {
  await edit(set("cpus", 1), { merge: "cpus", amend: true });
  await editElsewhere(set("count", 5));
  await edit(set("cpus", 12), { merge: "cpus", amend: true });
  expect(await web()).toMatchObject({ count: 5, cpus: 12 });
});

test("undo never leaves another tab's setting under the wrong node", async () => {
  const before = `${DESIGN}  a:\n    cpus: 1\n`;
  await open(before);
  setText(`${before}  b:\n    cpus: 2\n`);
  editor.follow(`${before}  b:\n    cpus: 2\n    memory: 9 GiB\n`);
  await undo();
  expect((await settled()).analysis.design.nodes!.a).toEqual({ cpus: 1 });
});
