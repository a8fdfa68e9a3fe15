const $ = (id) => document.getElementById(id);

/** Children that are strings stay text. */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children);
  return element;
}

/** Leaves equal text alone, which a screen reader would read out again. */
function write(texts) {
  for (const [id, text] of Object.entries(texts)) if ($(id).textContent !== String(text)) $(id).textContent = text;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const sentence = (clause) => clause[0].toUpperCase() + clause.slice(1).replace(/\.?$/, ".");
const starRow = (stars) => ["★".repeat(stars), make("i", {}, "★".repeat(3 - stars))];
const isAmong = (place, places) => places.some((other) => `${other}` === `${place}`);
