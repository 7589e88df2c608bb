export type MenuItem =
  | "separator"
  | {
      label: string;
      hint?: string;
      keys?: string;
      checked?: boolean;
      disabled?: boolean;
      danger?: boolean;
      onSelect(): unknown;
    };
