import { closeDialog, openDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";

/** What a dialog that `ask` opens is given. */
export interface Question {
  agree(): void;
}

/** Opens a dialog, and resolves to whether it called `agree` before it closed, however it closed. */
export function ask(dialog: string, props: object = {}): Promise<boolean> {
  return new Promise((resolve) => {
    function agree(): void {
      resolve(true);
      closeDialog();
    }
    openDialog(dialog, { ...props, agree });
    const unsubscribe = useStore.subscribe((state, previous) => {
      if (state.dialog === previous.dialog) return;
      unsubscribe();
      resolve(false);
    });
  });
}
