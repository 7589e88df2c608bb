import { PLATFORM_DESCRIPTORS } from "@topoform/model";
import { FolderOpen, Moon, Plus, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { runAction } from "../../app/actions.ts";
import { Queries } from "../../app/Queries.tsx";
import { useStore } from "../../store/store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { toastError } from "../../ui/toast.ts";
import { platformLabel } from "../../ui/words.ts";
import { tab } from "../library/page.ts";
import { EXAMPLES } from "./examples.ts";
import { RecentDesigns } from "./RecentDesigns.tsx";
import { Thumbnail } from "./Thumbnail.tsx";
import "./welcome.css";

/** The first page: start a design, go on with one, or learn from an example. */
export function Welcome(): ReactElement {
  const isDark = useStore((state) => state.theme === "dark");
  return (
    <main className="welcome">
      <div className="welcome-title">
        <img src="icon.svg" alt="" width={40} height={40} />
        <div>
          <h1>Topoform</h1>
          <p className="muted">Draw machines and networks. Download OpenTofu or Pulumi that builds them.</p>
        </div>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? "Light theme" : "Dark theme"}
          onClick={() => runAction("view.theme")}
        />
      </div>
      <section className="welcome-start" aria-label="Start">
        {PLATFORM_DESCRIPTORS.map(({ name, label, summary }) => (
          <button key={name} type="button" onClick={() => tab.openBlank(name).catch(toastError)}>
            <Plus size={18} />
            <strong>New {label} design</strong>
            <span className="muted">{summary}</span>
          </button>
        ))}
        <button type="button" onClick={() => runAction("design.open")}>
          <FolderOpen size={18} />
          <strong>Open or import</strong>
          <span className="muted">Or drop or paste it here</span>
        </button>
      </section>
      <Queries>
        <RecentDesigns />
        <section aria-labelledby="welcome-examples">
          <div className="welcome-heading">
            <h2 id="welcome-examples">Examples</h2>
            <span className="muted">each opens as a copy of your own</span>
          </div>
          <ul className="welcome-examples">
            {EXAMPLES.map(({ name, platform, about, text }) => (
              <li key={name}>
                <button type="button" title={about} onClick={() => tab.openExample(text).catch(toastError)}>
                  <Thumbnail id={name} text={text} />
                  <span className="welcome-name">
                    <strong>{name}</strong> <span className="pill">{platformLabel(platform)}</span>
                  </span>
                  <span className="welcome-about muted">{about}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      </Queries>
      <p className="welcome-foot muted">
        No account and no server: your designs stay in this browser until you share them.
      </p>
    </main>
  );
}
