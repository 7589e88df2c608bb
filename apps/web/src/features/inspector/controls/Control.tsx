import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import type { ControlProps } from "../form/Frame.tsx";
import { GroupForm } from "../form/GroupForm.tsx";
import { itemsAt } from "../form/read.ts";
import { Checkbox } from "./Checkbox.tsx";
import { Chips } from "./Chips.tsx";
import { DataField } from "./DataField.tsx";
import { ListRows } from "./ListRows.tsx";
import { MapRows } from "./MapRows.tsx";
import { Select } from "./Select.tsx";
import { TextField } from "./TextField.tsx";

/** The control that suits a field of the format. */
export function Control(props: ControlProps): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = props.place;
  switch (field.kind) {
    case "group":
      return <GroupForm Control={Control} place={{ field, paths }} />;
    case "map":
      return <MapRows Control={Control} {...props} place={{ field, paths }} />;
    case "list": {
      if (field.item.kind === "reference") return <Chips {...props} place={{ field, paths }} />;
      // A script of several lines is one command, which a line for each item would cut up.
      const hasScript = paths.some((path) => itemsAt(analysis, path).some((item) => String(item).includes("\n")));
      const needsRows = field.item.kind === "group" || field.item.kind === "data" || hasScript;
      return needsRows ? <ListRows Control={Control} {...props} place={{ field, paths }} /> : <TextField {...props} />;
    }
    case "data":
      return <DataField {...props} />;
    case "choice":
    case "reference":
      return <Select {...props} />;
    case "boolean":
      return typeof field.default === "boolean" ? <Checkbox {...props} /> : <Select {...props} />;
    default:
      return field.orBoolean ? <Checkbox {...props} /> : <TextField {...props} />;
  }
}
