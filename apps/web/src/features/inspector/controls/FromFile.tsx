import { type Edit, fileNamedBy, fileText, findPrivateKey, MAX_FILE_BYTES, namedFiles } from "@topoform/model";
import type { ReactNode } from "react";
import { edit } from "../../../store/document.ts";
import { useAnalysis } from "../../../store/store.ts";
import { toast } from "../../../ui/toast.ts";
import { chooseFiles } from "../../import/choose-files.ts";
import { type Place, pathOf } from "../form/place.ts";
import { effective } from "../form/read.ts";
import { writeAll } from "../form/write.ts";

async function readChosen(file: File): Promise<string> {
  const text = fileText(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()));
  if (findPrivateKey(text) >= 0) throw new Error("It is a private key, which links and exports would carry");
  return text;
}

/** Takes a field's text from a file that the user picks. A file that the field names already is read again. */
export function FromFile({ place, label }: { place: Place; label: string }): ReactNode {
  const held = [effective(useAnalysis(), pathOf(place)) ?? []].flat();
  const named = held.flatMap((item) => fileNamedBy(item) ?? []);

  async function choose(): Promise<void> {
    const [file] = await chooseFiles();
    if (!file) return;
    try {
      const value = await readChosen(file);
      await edit((now): Edit[] => {
        const again = named.find((name) => name.split(/[\\/]/).at(-1) === file.name);
        if (again) return [{ op: "set", path: ["files", again], value }];
        const name = file.name.replace(/[<>]/g, "_");
        // A browser tells no folder, so this may be another file of the same name.
        if (namedFiles(now.source).has(name) && now.design.files?.[name] !== value) {
          toast(`Another field takes a different file named ${name}. Rename one of them.`, { tone: "error" });
          return [];
        }
        const text = `<<file:${name}>>`;
        const isList = place.field.kind === "list";
        return [
          ...writeAll(now, place.paths, isList ? [...held, text] : text),
          { op: "set", path: ["files", name], value },
        ];
      });
    } catch (error) {
      toast(`${file.name} was not read. ${(error as Error).message}.`, { tone: "error" });
    }
  }

  const words = named.length > 0 ? "Read a file again" : "From a file";
  return (
    <button
      type="button"
      className="inspector-from-file"
      aria-label={`${words}: ${label}`}
      onClick={() => void choose()}
    >
      {words}…
    </button>
  );
}
