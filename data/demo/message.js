// One message, drawn from the components that the bot sent.

import { chooseFrom, enlarge } from "./dialogs.js";
import { markdown } from "./markdown.js";
import { commandCalled, make, notify, playerName, post, say, signed, tab } from "./tab.js";

const [ROW, BUTTON, SELECT, TEXT, GALLERY, FILE, CONTAINER] = [1, 2, 3, 10, 12, 13, 17];
const STYLES = { 1: "main", 2: "plain", 3: "go", 4: "danger" };

const DRAW = {
  [ROW]: (row, message) => make("div.row", {}, row.components.map((part) => draw(part, message))),
  [BUTTON]: button,
  [SELECT]: select,
  [TEXT]: (text) => markdown(text.content),
  [GALLERY]: (gallery) => make("div.picture", {}, gallery.items.map(picture)),
  [FILE]: (file) => make("a.file", { href: pathOf(file.file.url), download: file.name }, `⬇ ${file.name}`),
};

const draw = (part, message) => DRAW[part.type](part, message);
const pathOf = (url) => new URL(url).pathname;

export function drawMessage(message) {
  const article = make(
    "article",
    {},
    heading(message),
    message.thinking && make("p.muted", {}, say("thinking")),
    message.content && markdown(message.content),
    body(message),
  );
  article.classList.toggle("private", message.private);
  article.classList.toggle("calls", message.calls);
  return article;
}

export function avatar(id) {
  const seat = tab.view.players.findIndex((player) => player.id === id);
  if (seat < 0) return make("img.avatar", { src: "icon.svg", alt: "" });
  return make(`span.avatar.seat-${seat}`, { ariaHidden: true }, playerName(id)[0]);
}

function heading(message) {
  const person = playerName(message.author);
  const command = commandCalled(message.command);
  const dismiss = () => post("dismiss", [["message", message.id]]);
  return make(
    "header",
    {},
    avatar(message.author),
    make("b", {}, person ?? "Tablée"),
    !person && make("span.tag", {}, say("app")),
    make("time.muted", {}, new Date(message.at).toLocaleTimeString(tab.place.locale, { timeStyle: "short" })),
    message.private
      ? [make("span.muted", {}, `👁 ${say("private")}`), make("button.mention", { onclick: dismiss }, say("dismiss"))]
      : command && make("span.muted", {}, `${playerName(message.asker)} ${say("used")} /${command.name}`),
  );
}

/** Around a picture, the rest is grouped so that a wide screen can put it alongside. */
function body(message) {
  const container = message.components.find((part) => part.type === CONTAINER);
  const parts = message.components.flatMap((part) => (part === container ? part.components : part));
  if (!parts.length) return null;
  const drawn = parts.map((part) => draw(part, message));
  const at = parts.findIndex((part) => part.type === GALLERY);
  const element =
    at < 0
      ? make("div.body", {}, drawn)
      : make("div.body.illustrated", {}, drawn[at], make("div.beside", {}, drawn.toSpliced(at, 1)));
  drawn.slice(0, Math.max(at, 0)).forEach((part) => part.classList.add("above"));
  if (container) {
    element.classList.add("card");
    element.style.borderLeftColor = `#${container.accent_color.toString(16).padStart(6, "0")}`;
  }
  return element;
}

function picture(item) {
  const image = make("img", { src: pathOf(item.media.url), alt: item.description });
  return make("button", { title: say("enlarge"), onclick: () => enlarge(image) }, image);
}

function button(part, message) {
  const element = control(`button.${STYLES[part.style]}`, part, signed(part));
  element.onclick = () => press(element, message, []);
  return element;
}

function select(part, message) {
  const element = control("button.select", part, part.placeholder);
  element.ariaHasPopup = "dialog";
  element.onclick = () => chooseFrom(part, (values) => press(element, message, values));
  return element;
}

function control(selector, part, label) {
  const element = make(selector, { disabled: Boolean(part.disabled) }, label);
  element.dataset.control = part.custom_id;
  return element;
}

async function press(element, message, values) {
  element.ariaBusy = true;
  const fields = [["message", message.id], ["control", element.dataset.control]];
  const refusal = await post("press", [...fields, ...values.map((value) => ["value", value])]);
  element.ariaBusy = false;
  if (refusal) notify(refusal);
}
