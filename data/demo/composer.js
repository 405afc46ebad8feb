// The line where one types, and the list of commands above it.

import { fillIn } from "./dialogs.js";
import { $, make, notify, post, tab } from "./tab.js";

const [line, list] = [$("line"), $("suggestions")];
let matches = [];
let chosen = 0;

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const names = (command) => [command.key, command.french].map(fold);

/** Those that what is typed could still become, in either language. */
function matching(text) {
  if (!text.startsWith("/")) return [];
  const typed = fold(text.slice(1));
  const fits = (name) => name.startsWith(typed) || name.split(" ")[1].startsWith(typed);
  const { kind } = tab.view.channels.find((channel) => channel.id === tab.view.channel);
  const offered = (command) => !command.needsTheBot || kind === "text" || kind === "thread";
  return tab.catalogue.commands.filter((command) => offered(command) && names(command).some(fits));
}

function suggest(commands, index = 0) {
  [matches, chosen] = [commands, index];
  const item = (command, at) =>
    make(
      "li",
      { id: `suggestion-${at}`, role: "option", ariaSelected: at === chosen, onclick: () => pick(command) },
      make("b", {}, `/${command.name}`),
      make("span.muted", {}, command.description),
    );
  list.replaceChildren(...matches.map(item));
  list.hidden = !matches.length;
  line.ariaExpanded = !list.hidden;
  line.setAttribute("aria-activedescendant", list.children[chosen]?.id ?? "");
  list.children[chosen]?.scrollIntoView({ block: "nearest" });
}

function pick(command) {
  line.value = "";
  suggest([]);
  run(command);
}

/** By way of its form, if it has options. */
export function run(command) {
  if (command.options.length) fillIn(command);
  else send(`/${command.name}`);
}

/** What is refused comes back, to be mended. */
async function send(text) {
  const refusal = await post("send", [["line", text]]);
  if (!refusal) return;
  notify(refusal);
  line.value ||= text;
}

line.oninput = () => suggest(matching(line.value));
line.onblur = () => suggest([]);
list.onmousedown = (event) => event.preventDefault(); // The line keeps the focus.

line.onkeydown = (event) => {
  if (!matches.length) return;
  const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
  if (step !== undefined) {
    suggest(matches, (chosen + step) % matches.length);
  } else if (event.key === "Tab" && !event.shiftKey) {
    line.value = `/${matches[chosen].name} `;
    suggest([]);
  } else if (event.key === "Escape") {
    suggest([]);
  } else {
    return;
  }
  event.preventDefault();
};

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const [text, command] = [line.value, matches[chosen]];
  // Typed in full, a command goes as it is, unless it cannot do without its form.
  const isWhole = command && names(command).includes(fold(text.slice(1)));
  const needsForm = command?.options.some((option) => option.required || option.isFile);
  if (command && (!isWhole || needsForm)) return pick(command);
  line.value = "";
  suggest([]);
  send(text);
};

addEventListener("keydown", (event) => {
  if (event.key === "/" && !$("dialog").open) line.focus();
});
