// The channel's messages, brought up to date without anything jumping.

import { drawMessage } from "./message.js";
import { $, isAnswer, make, say, tab } from "./tab.js";

const [log, list] = [$("log"), $("messages")];
const NEAR = 40; // Pixels from the end, within which one is at the end.

let shown = new Map(); // By id: {source, element, message}.
let pressed = null; // The control that this tab used last.
let released = Promise.resolve();

// A button that is replaced while it is held down would lose its click.
log.onpointerdown = () => {
  released = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel", "blur", "contextmenu"]) {
      addEventListener(end, () => setTimeout(resolve, 20), { once: true });
    }
  });
};
log.addEventListener("click", (event) => (pressed = event.target.closest("[data-control]")), true);
log.onscroll = () => ($("newer").hidden ||= isAtEnd());
$("newer").onclick = () => reveal(list.lastElementChild);

const box = (element) => element.getBoundingClientRect();
const isAtEnd = () => !list.lastElementChild || box(list.lastElementChild).bottom < box(log).bottom + NEAR;
const isInView = (element) => box(element).bottom > box(log).top && box(element).top < box(log).bottom;
const isControl = (element) => element?.isConnected && element.dataset.control && list.contains(element);

/** Draws what changed and waits for its pictures. Resolves to the function that shows it. */
export async function prepare(isNewPlace) {
  const next = new Map();
  const loading = [];
  for (const message of tab.view.messages) {
    const source = JSON.stringify(message);
    const known = !isNewPlace && shown.get(message.id);
    const element = known?.source === source ? known.element : drawMessage(message);
    next.set(message.id, { source, element, message });
    if (!element.isConnected) loading.push(...element.querySelectorAll("img"));
  }
  await Promise.allSettled(loading.map((image) => image.decode()));
  await released;
  return () => (isNewPlace ? showAfresh(next) : update(next));
}

function showAfresh(next) {
  shown = next;
  place(next);
  reveal(list.lastElementChild);
}

/** Keeps the held control where it is, or else the last message in view; then shows any answer. */
function update(next) {
  const hovered = list.querySelector("[data-control]:hover");
  const held = [hovered, pressed].find((control) => isControl(control) && isInView(control));
  const focused = isControl(document.activeElement) ? document.activeElement : null;
  const [wasAtEnd, heldTop] = [isAtEnd(), held && box(held).top];
  const [heldId, focusedId] = [held, focused].map((control) => control && idOfMessageWith(control));
  const anchor = [...shown.keys()].findLast((id) => next.has(id) && isInView(shown.get(id).element));
  const anchorTop = anchor && box(shown.get(anchor).element).top;
  const news = [...next.values()].filter(isNew);
  const lastChanged = [...next.values()].at(-1)?.element !== list.lastElementChild;

  shown = next;
  place(next);

  const heldNow = held && sameControl(held, heldId);
  if (heldNow) keepInPlace(heldNow, heldTop);
  else if (anchor) log.scrollTop += box(shown.get(anchor).element).top - anchorTop;
  if (held) pressed = heldNow;

  const answer = news.findLast(({ message }) => isAnswer(message))?.element;
  const heldMessage = held && shown.get(heldId)?.element;
  const hasControls = heldMessage?.querySelector("[data-control]");
  if (answer) reveal(answer);
  else if (held && hasControls && !heldNow) reveal(heldMessage);
  else if (!hasControls && wasAtEnd && lastChanged) reveal(list.lastElementChild);
  else if (news.length) $("newer").hidden = isAtEnd();

  if (focused || (answer && document.activeElement === list)) {
    const home = answer ?? shown.get(focusedId)?.element;
    const target = (!answer && sameControl(focused, focusedId)) || home?.querySelector("[data-control]:enabled");
    (target ?? log).focus({ preventScroll: true });
  }
}

/** A slow answer counts as new when it comes: it replaces "thinking", or brings a picture. */
function isNew({ message, element }) {
  const old = shown.get(message.id);
  if (!old) return true;
  if (old.message.thinking) return !message.thinking;
  return element.querySelector(".picture") && !old.element.querySelector(".picture");
}

/** Leaves alone the messages that are already where they belong. */
function place(next) {
  const elements = [...next.values()].map(({ element }) => element);
  for (const child of [...list.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, at) => element.isConnected || list.insertBefore(element, list.children[at] ?? null));
  if (!elements.length) list.append(make("p.empty.muted", {}, say("empty")));
}

function idOfMessageWith(control) {
  return [...shown.keys()].find((id) => shown.get(id).element.contains(control));
}

/** The same control in the message as it now is: by its id, or else by its label. */
function sameControl(control, messageId) {
  const controls = [...(shown.get(messageId)?.element.querySelectorAll("[data-control]") ?? [])];
  return (
    controls.find((other) => other.dataset.control === control.dataset.control) ??
    controls.find((other) => other.textContent === control.textContent)
  );
}

/** Beside a picture, the controls' column moves if it can, so that the picture need not. */
function keepInPlace(control, top) {
  const column = control.closest(".beside");
  if (column && getComputedStyle(column).display !== "contents") {
    const room = column.parentElement.clientHeight - column.offsetHeight;
    const above = box(column).top - box(column.parentElement).top - (box(control).top - top);
    if (above >= 0 && above <= room) column.style.translate = `0 ${top - box(control).top}px`;
  }
  scrollBy(box(control).top - top);
}

/** Past either end, it adds the room that it needs. */
function scrollBy(distance) {
  const wanted = log.scrollTop + distance;
  const grow = (side, by) => (list.style[side] = `${(parseFloat(list.style[side]) || 0) + by}px`);
  if (wanted < 0) grow("marginTop", -wanted);
  const lacking = wanted + log.clientHeight - list.offsetTop - list.offsetHeight;
  list.style.marginBottom = `${Math.max(lacking, 0)}px`;
  log.scrollTop = wanted;
}

/** Of a message that is too tall, the end, where its buttons are. */
function reveal(element) {
  $("newer").hidden = true;
  if (box(element).top >= box(log).top && box(element).bottom <= box(log).bottom) return;
  list.style.marginTop = list.style.marginBottom = "";
  const isTooTall = box(element).height > log.clientHeight;
  const showsEnd = !isTooTall || element.querySelector("[data-control]");
  element.scrollIntoView({ block: showsEnd ? "end" : "start" });
}
