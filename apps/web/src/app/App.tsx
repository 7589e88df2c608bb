import "./shell.css";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useStore } from "../store/store.ts";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { Toasts } from "../ui/Toasts.tsx";
import { features } from "./feature.ts";
import { Header } from "./Header.tsx";
import { Slot } from "./Slot.tsx";

/** The whole page: the welcome or the designer, and what floats above both. */
export function App(): ReactNode {
  const isOpen = useStore((state) => state.analysis !== null);
  return (
    <>
      <ErrorBoundary>{isOpen ? <Designer /> : <Slot name="welcome" />}</ErrorBoundary>
      <Slot name="overlay" />
      <OpenDialog />
      <Progress />
      <Toasts />
    </>
  );
}

function Designer(): ReactNode {
  const view = useStore((state) => state.view);
  const isSelecting = useStore((state) => state.selection.length > 0);
  const isReviewing = useStore((state) => state.review !== null);
  // The panels are about problems, or show them. They also load after the canvas this way.
  const checked = useStore((state) => state.checked);
  return (
    <div className="shell" data-selecting={isSelecting || undefined}>
      <Header />
      <section className="shell-banner" aria-label="Notices">
        <Slot name="banner" />
      </section>
      {view === "canvas" && isReviewing && (
        <aside className="shell-review" aria-label="Review">
          <Slot name="review" />
        </aside>
      )}
      {view === "canvas" && !isReviewing && (
        <aside className="shell-palette" aria-label="Palette">
          <Slot name="palette" />
        </aside>
      )}
      <main className="shell-main">
        <Slot name={view} />
      </main>
      {view !== "code" && view !== "plan" && (
        <aside className="shell-inspector" aria-label="Inspector">
          {checked && <Slot name="inspector" />}
        </aside>
      )}
      <div className="shell-strip">
        <section className="shell-problems" aria-label="Problems">
          {checked && <Slot name="problems" />}
        </section>
        <section className="shell-capacity" aria-label="Capacity">
          {checked && <Slot name="capacity" />}
        </section>
      </div>
    </div>
  );
}

function OpenDialog(): ReactNode {
  const dialog = useStore((state) => state.dialog);
  if (!dialog) return null;
  const Part = features.find((feature) => feature.dialogs?.[dialog.id])?.dialogs?.[dialog.id] as
    | ComponentType<object>
    | undefined;
  return (
    <div className="shell-dialog">
      <ErrorBoundary key={dialog.id}>{Part && <Part {...dialog.props} />}</ErrorBoundary>
    </div>
  );
}

/** Work that is done sooner than this, in milliseconds, shows no progress. */
const QUICK = 250;

/** A bar along the top edge, while long work is under way. */
function Progress(): ReactNode {
  const busy = useStore((state) => state.busy);
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    if (!busy) return setIsLong(false);
    const timer = setTimeout(setIsLong, QUICK, true);
    return () => clearTimeout(timer);
  }, [busy]);
  return busy && isLong && <div className="shell-progress" aria-hidden="true" />;
}
