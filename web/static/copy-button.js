// A button that copies the text of a box, and the status that says whether it did.
function copyButton(box) {
  const status = Widgets.make("span", { role: "status" });
  const button = Widgets.button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      status.textContent = "Copied.";
    } catch {
      // A page that is not served securely has no clipboard.
      box.focus();
      box.select();
      status.textContent = "This browser would not copy. The text is selected: copy it yourself.";
    }
  });
  return [button, status];
}
