// Highlighting, indentation and undo, from prism-code-editor. web/editor.py copies these imports.
import { createEditor } from "../editor/index.js";
import { defaultKeymap, editHistory, editorCommands } from "../editor/extensions/commands/index.js";
import { cursorPosition } from "../editor/extensions/cursor/index.js";
import "../editor/languages/python.js";
import "../editor/prism/languages/python.js";

const LAYOUT = new URL("../editor/layout.css", import.meta.url);
const OPTIONS = { language: "python", tabSize: 4, lineNumbers: true, wordWrap: true };

await new Promise((onload, onerror) => {
  document.head.prepend(Widgets.make("link", { rel: "stylesheet", href: LAYOUT, onload, onerror }));
});

export function richEditor(value, onUpdate) {
  const extensions = [editorCommands(defaultKeymap), editHistory(), cursorPosition()];
  const editor = createEditor(null, { ...OPTIONS, value }, ...extensions);
  editor.on("update", onUpdate);
  return editor;
}
