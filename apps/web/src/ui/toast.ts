import { create } from "zustand";

export interface ToastOptions {
  tone?: "error";
  /** It is about the design as it is now: unless it is sticky, the toast goes when the design changes. */
  action?: { label: string; run(): unknown };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

export interface Toast extends ToastOptions {
  message: string;
}

const MOST_SHOWN = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

/** Takes a toast away. */
export function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== toast) }));
}

/** Takes away the passing toasts that offer an action, such as Undo. Errors stay. */
export function dismissOffers(): void {
  for (const each of useToasts.getState().toasts) if (each.action && !each.sticky && !each.tone) dismiss(each);
}

/** Tells the user something without stopping them. Returns a function that takes it away. */
export function toast(message: string, options: ToastOptions = {}): () => void {
  const added = { message, ...options };
  const others = useToasts.getState().toasts.filter((each) => each.message !== message);
  const kept = others.filter((each, index) => each.sticky || index > others.length - MOST_SHOWN);
  useToasts.setState({ toasts: [...kept, added] });
  if (!options.sticky) setTimeout(() => dismiss(added), options.tone || options.action ? 9000 : 4000);
  return () => dismiss(added);
}

/** Tells the user why something failed. */
export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), { tone: "error" });
}
