// What opens over the page: a command's options, a menu's choices, a form, a picture. Each stays
// as it is while messages change underneath.

import { $, make, post, say, signed } from "./tab.js";

const CHECKBOX_GROUP = 22;
const dialog = $("dialog");

function show(title, content, submit) {
  const close = make("button", { type: "button", onclick: () => dialog.close() }, say(submit ? "cancel" : "close"));
  const footer = make("footer", {}, close, submit && make("button.main", {}, say("send")));
  const form = make("form", {}, title && make("h2", {}, title), content, footer);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(form));
  };
  dialog.ariaLabel = title || say("enlarge");
  dialog.replaceChildren(form);
  dialog.showModal();
  return form;
}

export function enlarge(image) {
  show("", [make("img", { src: image.src, alt: "" }), make("p.muted", {}, image.alt)]);
}

export function chooseFrom(menu, choose) {
  const finish = (values) => {
    dialog.close();
    choose(values);
  };
  const words = (option) =>
    make(
      "span",
      {},
      signed(option),
      option.description && make("small.muted", {}, option.description),
    );
  if (menu.max_values === 1) {
    const choice = (option) =>
      make("button.choice", { type: "button", onclick: () => finish([option.value]) }, words(option));
    show(menu.placeholder, menu.options.map(choice));
    return;
  }
  const boxes = menu.options.map(({ value }) => make("input", { type: "checkbox", name: "value", value }));
  const choices = menu.options.map((option, index) => make("label.choice", {}, boxes[index], words(option)));
  const form = show(menu.placeholder, choices, (fields) => finish(fields.getAll("value")));
  form.onchange = () => {
    const count = boxes.filter((box) => box.checked).length;
    for (const box of boxes) box.disabled = !box.checked && count >= menu.max_values;
    form.querySelector(".main").disabled = !count;
  };
  form.onchange();
}

export function fillIn(command) {
  const refusal = make("p.refusal", { role: "alert" });
  const content = [make("p.muted", {}, command.description), ...command.options.map(field), refusal];
  show(`/${command.name}`, content, async (fields) => {
    refusal.textContent = (await post("send", [["line", `/${command.key}`], ...fields])) ?? "";
    if (!refusal.textContent && refusal.isConnected) dialog.close();
  });
}

addEventListener("form", ({ detail: form }) => {
  const refusal = make("p.refusal", { role: "alert" });
  show(form.title, [...form.components.map(formField), refusal], async (fields) => {
    refusal.textContent = (await post("submit", [["opened-by", form.openedBy], ...fields])) ?? "";
    if (!refusal.textContent && refusal.isConnected) dialog.close();
  });
});

function formField({ label, description, component }) {
  const { custom_id: name, required, options } = component;
  const words = (text, detail) => make("span", {}, text, detail && make("small.muted", {}, detail));
  const title = words(make("b", {}, label), description);
  if (component.type === CHECKBOX_GROUP) {
    const box = ({ value, default: checked }) => make("input", { type: "checkbox", name, value, checked });
    const boxes = options.map((option) => make("label.choice", {}, box(option), words(option.label, option.description)));
    return make("div.field.stacked", { role: "group", ariaLabel: label }, title, boxes);
  }
  const choice = ({ value, label, default: defaultSelected }) => make("option", { value, defaultSelected }, label);
  const needsBlank = !required || !options?.some((option) => option.default);
  const input = options
    ? make("select", { name, required }, needsBlank && choice({ value: "", label: "—" }), options.map(choice))
    : make("input", { name, required, value: component.value ?? "", maxLength: component.max_length });
  return make("label.field.stacked", {}, title, input);
}

function field(option) {
  const properties = { name: option.key, required: option.required };
  const choices = option.required ? option.choices : [["", "—"], ...option.choices];
  const input = option.choices.length
    ? make("select", properties, choices.map(([value, label]) => make("option", { value }, label)))
    : make("input", { ...properties, type: option.isFile ? "file" : "text" });
  const name = make("b", {}, option.name.replaceAll("_", " "));
  return make("label.field", {}, make("span", {}, name, make("small.muted", {}, option.description)), input);
}
