// What the page's parts share: this tab's state, its link to the server, and making elements.

const NOTICE_MS = 10_000;
const EXPECTING_MS = 30_000; // After it has acted, for which a tab expects an answer.
const browserLocale = navigator.language.startsWith("fr") ? "fr" : "en";

export const tab = {
  // Kept across a reload, and by each tab for itself.
  place: { player: "", channel: "", locale: browserLocale, ...JSON.parse(sessionStorage.place ?? "{}") },
  catalogue: null, // Texts, commands and games, in the tab's language.
  view: null, // Players, channels and messages, as they are shown.
};

export const $ = (id) => document.getElementById(id);
export const say = (name) => tab.catalogue.texts[name];
export const address = (path) => `${path}?${new URLSearchParams(tab.place)}`;
export const commandCalled = (key) => tab.catalogue.commands.find((command) => command.key === key);
export const playerName = (id) => tab.view.players.find((player) => player.id === id)?.name;

/** Strings become text nodes: nothing on this page is ever read as HTML. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

let noticeTimer;

export function notify(...content) {
  $("notice").replaceChildren(...content);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("notice").replaceChildren(), NOTICE_MS);
}

let lastAct = { at: -Infinity };

/** Whether this tab brought it about. A bot that was slow posts its answer with no asker. */
export function isAnswer(message) {
  if (message.private || message.author === tab.view.player) return true;
  if (Date.now() - lastAct.at > EXPECTING_MS) return false;
  return message.asker ? message.asker === tab.view.player : lastAct.isCommand && !message.content;
}

/** Resolves to why it was refused, if it was. */
export async function post(action, fields) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  lastAct = { at: Date.now(), isCommand: action === "submit" || body.get("line")?.startsWith("/") };
  notify();
  try {
    const { refusal, form } = await (await fetch(address(action), { method: "POST", body })).json();
    if (form) dispatchEvent(new CustomEvent("form", { detail: form }));
    return refusal;
  } catch {
    return say("offline");
  }
}

/** Gives a control's emoji and its label. */
export function signed({ emoji, label }) {
  const sign = emoji?.id ? ownEmoji(emoji.name, emoji.id) : emoji?.name;
  return [sign, sign && label && " ", label].filter(Boolean);
}

export function ownEmoji(name, id) {
  return make("img.emoji", { src: `emojis/${id}`, alt: name.replace(/_[^_]+$/, "") });
}
