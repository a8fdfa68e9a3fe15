/** The moves, the goals and the score. */
class Scoreboard {
  constructor(viewer, game, level) {
    this.level = level;
    const item = (words, goal) =>
      make("li", { title: words }, viewer.icon(make("canvas", { "aria-hidden": true }), game, { goal }), make("p", {}, make("b"), make("small"), make("span", {}, words)));
    $("goals").replaceChildren(...level.goals.map(item));
    $("points").hidden = !level.hasScore;
  }

  show({ moves, score, lacking }) {
    const { limit } = this.level;
    const count = limit === null ? moves : limit - moves;
    const label = `${count === 1 ? "move" : "moves"} ${limit === null ? "made" : "left"}`;
    write({ "moves-count": count, "moves-label": label, "points-count": score.toLocaleString("en") });
    $("moves").classList.toggle("few", limit > 5 && count <= 3);
    lacking.forEach((left, index) => {
      const item = $("goals").children[index];
      item.classList.toggle("done", left === 0);
      item.querySelector("b").textContent = left ? left.toLocaleString("en", { notation: left < 100_000 ? "standard" : "compact" }) : "✓";
      item.querySelector("small").textContent = left ? " to go " : " done ";
    });
  }
}
