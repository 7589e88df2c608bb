import { model } from "../worker/model-client.ts";
import { runTask } from "../worker/run-task.ts";
import { Editor } from "./editor.ts";
import { firstDrawing } from "./first-drawing.ts";
import { useStore } from "./store.ts";

/** The page's editor. */
export const editor = new Editor(useStore, {
  askModel: (question) => model.ask(question),
  takeBack: (...texts) => runTask<typeof import("../features/library/take-back.task.ts")>("take-back", ...texts),
  firstDrawing,
});

export const { edit, setText, undo, redo, settled, showEnvironment } = editor;
