import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../store/store.ts";
import { Button, IconButton } from "./Button.tsx";
import { dismiss, useToasts } from "./toast.ts";

/** The toasts, in a region that screen readers announce. */
export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  // A change that is on its way would land first, and an offer would then act on that.
  const isChanging = useStore((state) => state.busy && toasts.length > 0);
  return (
    <section className="toasts" aria-label="Messages" aria-live="polite">
      {toasts.map((toast) => (
        <div key={toast.message} className="toast" role={toast.tone === "error" ? "alert" : undefined}>
          {toast.tone === "error" && <span className="dot error" />}
          <span>{toast.message}</span>
          {toast.action && (
            <Button
              size="small"
              disabled={isChanging && !toast.sticky}
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" size="small" onClick={() => dismiss(toast)} />
        </div>
      ))}
    </section>
  );
}
