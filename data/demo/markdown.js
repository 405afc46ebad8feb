// The part of Discord's Markdown that a bot or a chat is likely to use.

import { fillIn } from "./dialogs.js";
import { commandCalled, make, ownEmoji, playerName, tab } from "./tab.js";

const BLOCKS = { "# ": "h3", "## ": "h3", "### ": "h3", "-# ": "p.small", "- ": "p.item", "> ": "p.quote" };
const INSIDE = String.raw`((?:\\.|[^\\])+?)`;

const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (sign) => sign],
  [/`([^`]+)`/y, (code) => make("code", {}, code)],
  [/<\/([^:<>]+):\d+>/y, commandLink],
  [/<:(\w+):(\d+)>/y, ownEmoji],
  [/<@(\d+)>/y, (id) => make("span.mention", {}, `@${playerName(id) ?? id}`)],
  [/<#(\d+)>/y, channelLink],
  [/<t:(\d{1,11})(?::(\w))?>/y, time],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (label, url) => link(url, spans(label))],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,:;)])>?/y, (url) => link(url)],
  [new RegExp(String.raw`\*\*${INSIDE}\*\*(?!\*)`, "y"), (text) => make("strong", {}, spans(text))],
  [new RegExp(String.raw`\*(?!\s)${INSIDE}\*`, "y"), (text) => make("em", {}, spans(text))],
  [new RegExp(String.raw`\b_${INSIDE}_\b`, "y"), (text) => make("em", {}, spans(text))],
  [new RegExp(`~~${INSIDE}~~`, "y"), (text) => make("s", {}, spans(text))],
  [/([\p{L}\p{N}]+|.)/suy, (text) => text],
];

export function markdown(text) {
  // Every other piece is a block of code.
  const pieces = text.split(/\n?```(?:\w*\n)?([^]*?)```\n?/);
  const blocks = pieces.flatMap((piece, index) =>
    index % 2 ? make("pre", {}, piece) : piece && piece.split("\n").map(line),
  );
  const element = make("div.text", {}, blocks);
  element.normalize();
  return element;
}

function line(text) {
  const start = Object.keys(BLOCKS).find((mark) => text.startsWith(mark)) ?? "";
  return make(BLOCKS[start] ?? "p", {}, spans(text.slice(start.length)));
}

function spans(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, draw] of SPANS) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      nodes.push(draw(...found.slice(1)));
      at += found[0].length;
      break;
    }
  }
  return nodes;
}

function commandLink(key) {
  const command = commandCalled(key);
  if (!command) return `/${key}`;
  return make("button.mention", { type: "button", onclick: () => fillIn(command) }, `/${command.name}`);
}

function channelLink(id, label) {
  const name = tab.view.channels.find((channel) => channel.id === id)?.name;
  if (!name) return make("span", {}, label ?? "#…");
  const onclick = () => dispatchEvent(new CustomEvent("go", { detail: { channel: id } }));
  return make("button.mention", { onclick }, label ?? `# ${name}`);
}

/** A link to Discord leads to the simulated channel. */
function link(url, label) {
  const [, channel] = url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/) ?? [];
  if (channel) return channelLink(channel, label);
  return make("a", { href: url, target: "_blank", rel: "noreferrer" }, label ?? url);
}

function time(seconds, style) {
  const date = new Date(seconds * 1000);
  const { locale } = tab.place;
  if (style === "t") return date.toLocaleTimeString(locale, { timeStyle: "short" });
  if (style === "F") return date.toLocaleString(locale, { dateStyle: "full", timeStyle: "short" });
  if (style !== "R") return date.toLocaleDateString(locale);
  const minutes = (date - Date.now()) / 60_000;
  const units = [["day", 1440], ["hour", 60], ["minute", 1]];
  const [unit, length] = units.find(([, length]) => Math.abs(minutes) >= length) ?? ["second", 1 / 60];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(minutes / length), unit);
}
