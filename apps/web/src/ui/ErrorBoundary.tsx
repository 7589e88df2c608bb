import { Component, type ReactNode } from "react";
import { findAction, runAction } from "../app/actions.ts";
import { useStore } from "../store/store.ts";
import { Button } from "./Button.tsx";

/** Keeps a crash to one part of the page. The design lives in the store, so it is not touched. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message: string | null }> {
  override state: { message: string | null } = { message: null };
  private unsubscribe?: () => void;

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override componentDidMount(): void {
    // What crashed on one design or selection may well work on the next.
    this.unsubscribe = useStore.subscribe((state, before) => {
      const changed = state.analysis !== before.analysis || state.selection !== before.selection;
      if (changed && this.state.message !== null) this.setState({ message: null });
    });
  }

  override componentWillUnmount(): void {
    this.unsubscribe?.();
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <div className="crash" role="alert">
        <strong>This part stopped working. Your design is safe.</strong>
        <code className="muted">{this.state.message}</code>
        <div>
          <Button onClick={() => this.setState({ message: null })}>Try again</Button>
          {findAction("design.download") && (
            <Button onClick={() => runAction("design.download")}>Download the design</Button>
          )}
        </div>
      </div>
    );
  }
}
