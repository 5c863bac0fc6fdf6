// What every script of both pages shares. Text only ever enters a page as text nodes.

const $ = (id) => document.getElementById(id);
const DATA = JSON.parse($("data").textContent);
const SVG_TAGS = new Set(["svg", "g", "circle", "text", "path", "title"]);

function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

// A handler for keydown, from what each key does.
const onKeys = (actions) => (event) => {
  const action = !(event.altKey || event.ctrlKey || event.metaKey) && actions[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action(event);
};

const spaced = (name) => name.replaceAll("_", " ");
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const cannotPlay = (file) => `Cannot play ${decodeURIComponent(file)}. This page must stay in its folder.`;
const inRandomOrder = (things) => things.map((thing) => [Math.random(), thing]).sort((a, b) => a[0] - b[0]).map(([, thing]) => thing);
