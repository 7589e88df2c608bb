import { javascript } from "@codemirror/lang-javascript";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { hcl } from "codemirror-lang-hcl";
import "./editor.css";

const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: "var(--text-muted)" },
  { tag: [tags.propertyName, tags.attributeName], color: "var(--code-key)" },
  { tag: [tags.string, tags.attributeValue], color: "var(--code-string)" },
  { tag: [tags.keyword, tags.typeName, tags.labelName], color: "var(--code-keyword)" },
  { tag: [tags.number, tags.bool, tags.null, tags.function(tags.variableName)], color: "var(--code-value)" },
  { tag: tags.punctuation, color: "var(--text-muted)" },
]);

function language(path: string): Extension {
  if (/\.(tf|tfvars|hcl)(\.example)?$/.test(path)) return hcl();
  if (/\.(ya?ml|json)$/.test(path)) return yaml();
  return path.endsWith(".ts") ? javascript({ typescript: true }) : EditorView.lineWrapping;
}

/** What every editor here has: line numbers, search, and colours for the language that `path` names. */
export function basics(path: string, label: string): Extension {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    search({ top: true }),
    keymap.of(searchKeymap),
    language(path),
    syntaxHighlighting(highlighting),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
