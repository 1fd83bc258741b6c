// A file that is too big is refused before it is sent, and choosing one shows its preview.

const file = document.getElementById("file");

file.form.addEventListener("change", (event) => {
  const isTooBig = file.files[0]?.size > file.dataset.mostBytes;
  file.setCustomValidity(isTooBig ? "That file is over 5 MB. Export only the columns and pupils that you need." : "");
  if (file.reportValidity() && event.target.matches("#file, select")) htmx.trigger(file.form, "choose");
});
file.form.addEventListener("click", (event) => event.target.id === "apply" && htmx.trigger("#preview", "apply"));
