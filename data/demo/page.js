// The frame of the page: its games, channels and players, and the stream that keeps it current.

import { run } from "./composer.js";
import { prepare } from "./log.js";
import { markdown } from "./markdown.js";
import { avatar } from "./message.js";
import { $, address, commandCalled, isAnswer, make, notify, say, tab } from "./tab.js";

const SIGNS = { text: "#", thread: "↳", direct: "@", group: "&" };
const RETRY_MS = 2000;

let socket;
let drawing = Promise.resolve();

function remember(place) {
  sessionStorage.place = JSON.stringify(Object.assign(tab.place, place));
}

function go(place = {}) {
  remember(place);
  $("menu").hidePopover();
  socket?.close();
  const own = (socket = new WebSocket(`ws://${location.host}/${address("view")}`));
  let latest;
  let isNewPlace = true;
  own.onmessage = ({ data }) => {
    latest = data;
    // One view at a time, and none that a later one has overtaken.
    drawing = drawing.then(async () => {
      if (own !== socket || data !== latest) return;
      const before = tab.view;
      tab.view = JSON.parse(data);
      const show = await prepare(isNewPlace);
      if (own !== socket) return;
      remember({ player: tab.view.player, channel: tab.view.channel });
      drawFrame();
      show();
      if (!isNewPlace) followNewThread(before);
      isNewPlace = false;
    }).catch(reportError);
  };
  own.onopen = () => $("notice").textContent === say("offline") && notify();
  own.onclose = () => {
    if (own !== socket) return;
    notify(say("offline"));
    setTimeout(() => own === socket && go(), RETRY_MS);
  };
}

/** A game that this player starts in a busy channel opens in the thread of its answer. */
function followNewThread(before) {
  const isNew = ({ id }) => !before.channels.some((channel) => channel.id === id);
  const isMine = ({ id }) => tab.view.messages.some((m) => m.id === id && isAnswer(m));
  const thread = tab.view.channels.filter(isNew).find(isMine);
  if (thread) go({ channel: thread.id });
}

function marks({ unread, mentions }) {
  if (mentions) return make("span.badge", { role: "img", ariaLabel: `${mentions} ${say("mentions")}` }, `${mentions}`);
  return unread && make("span.dot", { role: "img", ariaLabel: say("unread") });
}

/** Changes only what differs, so that a button keeps its focus and its click. */
function patchChildren(parent, children) {
  children.forEach((child, at) => {
    const old = parent.children[at];
    if (!old) return parent.append(child);
    if (old.isEqualNode(child)) return;
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(child);
    if (hadFocus) (child.querySelector("button") ?? child).focus();
  });
  while (parent.children.length > children.length) parent.lastElementChild.remove();
}

function drawFrame() {
  const { channels, players } = tab.view;
  const here = channels.find((channel) => channel.id === tab.view.channel);
  const elsewhere = {
    unread: channels.some((channel) => channel.unread),
    mentions: players.find((player) => player.id === tab.view.player).mentions,
  };
  $("title").textContent = `${SIGNS[here.kind]} ${here.name}`;
  patchChildren($("open-menu"), [make("span", {}, `☰ ${say("games")}`, marks(elsewhere))]);
  patchChildren($("channels"), channels.map(channelItem));
  patchChildren($("players"), players.map(playerButton));
}

function channelItem(channel) {
  const button = make(
    `button.${channel.kind}-channel`,
    { value: channel.id, ariaCurrent: channel.id === tab.view.channel, onclick: () => go({ channel: channel.id }) },
    make("span.muted", { ariaHidden: true }, SIGNS[channel.kind]),
    make("span.name", {}, channel.name),
    marks(channel),
  );
  return make("li", {}, button);
}

function playerButton(player) {
  const title = player.manages ? `${player.name}, ${say("manages")}` : player.name;
  return make(
    "button",
    { title, ariaLabel: title, ariaPressed: player.id === tab.view.player, onclick: () => go({ player: player.id }) },
    avatar(player.id),
    make("span.name", {}, player.name, player.manages && " 👑"),
    marks(player),
  );
}

function gameItem(game) {
  const shortcut = ({ label, command: key }, at) => {
    const command = commandCalled(key);
    const onclick = () => {
      $("menu").hidePopover();
      $("messages").focus({ preventScroll: true }); // Which passes it on to the answer.
      run(command);
    };
    const properties = { title: command.description, ariaLabel: `${label}, ${game.title}`, onclick };
    return make(at ? "button" : "button.main", properties, label);
  };
  return make("li", {}, make("b", {}, game.title), make("div.row", {}, game.shortcuts.map(shortcut)));
}

async function setLanguage(locale) {
  remember({ locale });
  tab.catalogue = await (await fetch(address("catalogue"))).json();
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.dataset.label);
  $("line").placeholder = say("write");
  $("games").replaceChildren(...tab.catalogue.games.map(gameItem));
  go();
}

$("language").onclick = async () => {
  await setLanguage(tab.place.locale === "fr" ? "en" : "fr");
  notify(markdown(say("table-language")));
};

$("theme").onclick = () => {
  const theme = localStorage.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  document.documentElement.style.colorScheme = localStorage.theme = theme === "dark" ? "light" : "dark";
};

addEventListener("go", (event) => go(event.detail));
document.documentElement.style.colorScheme = localStorage.theme ?? "";
await setLanguage(tab.place.locale);
