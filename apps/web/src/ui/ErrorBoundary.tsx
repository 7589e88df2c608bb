import type { ReactNode } from "react";
import { ErrorBoundary as Boundary, type FallbackProps } from "react-error-boundary";
import { runAction } from "../app/actions.ts";
import { useStore } from "../store/store.ts";
import { Button } from "./Button.tsx";

function Crash({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <div className="crash" role="alert">
      <strong>This part stopped working. Your design is safe.</strong>
      <code className="muted">{error instanceof Error ? error.message : String(error)}</code>
      <div>
        <Button onClick={resetErrorBoundary}>Try again</Button>
        <Button onClick={() => runAction("design.download")}>Download the design</Button>
      </div>
    </div>
  );
}

/** Keeps a crash to one part of the page. What crashed on one design or selection may well work on the next. */
export function ErrorBoundary({ children }: { children: ReactNode }): ReactNode {
  const resetKeys = [useStore((state) => state.analysis), useStore((state) => state.selection)];
  return (
    <Boundary FallbackComponent={Crash} resetKeys={resetKeys}>
      {children}
    </Boundary>
  );
}
