// Search, sorting and "show more" for each `.browser`. Without this script, every card is simply shown.
"use strict";

// Set before the body is read, so that the browser never lays out a long list only to hide it.
document.documentElement.classList.add("has-script");

function browse(browser) {
  const list = browser.querySelector(".cards");
  const search = browser.querySelector("input");
  const sort = browser.querySelector("select");
  const buttons = browser.querySelectorAll(".paging button");
  const first = Number(browser.dataset.first);
  const cards = [...list.children];
  const texts = new Map(cards.map((card) => [card, card.textContent.toLowerCase()]));
  let ordered = cards;
  let limit = first;

  function show(count) {
    limit = count;
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = ordered.filter((card) => words.every((word) => texts.get(card).includes(word)));
    const shown = new Set(found.slice(0, limit));
    for (const card of cards) card.classList.toggle("shown", shown.has(card));
    for (const button of buttons) button.hidden = shown.size === found.length;
    const total = found.length.toLocaleString("en");
    const noun = `${words.length ? "matching " : ""}${browser.dataset.noun}`;
    const status = found.length ? `Showing ${shown.size.toLocaleString("en")} of ${total} ${noun}.` : `No ${noun}.`;
    browser.querySelector("[role=status]").textContent = shown.size < cards.length ? status : "";
  }

  function reorder() {
    const value = (card) => Number(card.dataset[sort.value] ?? -Number.MAX_VALUE);
    ordered = [...cards].sort((a, b) => value(b) - value(a));
    for (const card of ordered) list.append(card);
    show(first);
  }

  // A link may point at a card that the search or the limit hides.
  function reveal(hash) {
    const place = ordered.findIndex((card) => `#${card.id}` === hash);
    if (place < 0 || ordered[place].classList.contains("shown")) return;
    search.value = "";
    show(Math.max(limit, place + 1));
    ordered[place].scrollIntoView();
  }

  search.addEventListener("input", () => show(first));
  sort?.addEventListener("change", reorder);
  browser.querySelector(".more").addEventListener("click", () => show(limit + 2 * first));
  browser.querySelector(".all").addEventListener("click", () => show(Infinity));
  document.addEventListener("click", (event) => reveal(event.target.closest("a")?.getAttribute("href")));
  addEventListener("hashchange", () => reveal(location.hash));
  show(first);
  reveal(location.hash);
}

addEventListener("DOMContentLoaded", () => document.querySelectorAll(".browser").forEach(browse));
