import { Copy } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../ui/Button.tsx";
import { toast } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { ErrorList } from "../export/ErrorList.tsx";
import { TARGETS, type Target } from "../export/targets.ts";
import { useDerived } from "../export/useDerived.ts";
import { Viewer } from "./Viewer.tsx";

/** The files that the design exports, one at a time. */
export function ExportedFiles(): ReactElement {
  const [target, setTarget] = useState<Target>("opentofu");
  const [path, setPath] = useState("");
  const { data, error, isFetching } = useDerived(["files", target], (source) =>
    runTask<typeof import("../export/files.task.ts")>("files", source, target),
  );
  // Typing passes through errors all the time: the last good files stay, so that the pane does not flash.
  const [files, setFiles] = useState(data?.files ?? []);
  if (data && data.files.length > 0 && data.files !== files) setFiles(data.files);
  const errors = data?.errors ?? [];
  const file =
    files.find((each) => each.path === path) ??
    files.find((each) => /^(main\.tf|index\.ts|__main__\.py)$/.test(each.path));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(file?.content ?? "");
      toast(`Copied ${file?.path}.`);
    } catch {
      toast("The browser refused the clipboard. Select the text and copy it.", { tone: "error" });
    }
  }

  return (
    <section className="code-pane" aria-label="Exported files" aria-busy={isFetching}>
      <div className="code-bar">
        <select
          className="input"
          aria-label="Export as"
          value={target}
          onChange={(event) => setTarget(event.target.value as Target)}
        >
          {Object.entries(TARGETS).map(([key, { label }]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
        {file && !error && (
          <>
            <select
              className="input mono code-file"
              aria-label="File"
              value={file.path}
              onChange={(event) => setPath(event.target.value)}
            >
              {files.map((each) => (
                <option key={each.path}>{each.path}</option>
              ))}
            </select>
            <IconButton icon={Copy} label="Copy this file" onClick={copy} />
          </>
        )}
        {isFetching && <span className="library-bar" role="progressbar" aria-label="Writing the files" />}
      </div>
      {error && <p className="empty">{error.message}</p>}
      {file && !error && <Viewer label={`Contents of ${file.path}`} path={file.path} text={file.content} />}
      {errors.length > 0 && file && (
        <p className="code-stale" role="status">
          Out of date until the design's errors are mended.
        </p>
      )}
      {errors.length > 0 && !file && (
        <div className="code-blocked">
          <h2>The files appear once the design has no errors</h2>
          <ErrorList errors={errors} />
        </div>
      )}
    </section>
  );
}
