/**
 * What a player has done, by the id of each level. Every fact has a key of its own and is read afresh, so tabs
 * cannot overwrite each other. Where a browser refuses to store, it lasts until the page is closed.
 */
class Progress {
  constructor(pack) {
    Object.assign(this, { unstored: new Map(), packKey: `pack:${pack.title}` });
    this.takeOver(pack.levels);
  }

  /** Page 1 kept the indices of the levels that were won, under a hash of all their codes. */
  takeOver(levels) {
    const old = this.read(Progress.hash(levels.map((level) => level.code).join()));
    if (Array.isArray(old?.won)) old.won.forEach((index) => levels[index]?.id && this.win(levels[index].id, 1));
    if (levels[old?.current]?.id && !this.last) this.last = levels[old.current].id;
  }

  static hash(text) {
    let hash = 0;
    for (const letter of text) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    return hash;
  }

  read(key) {
    if (this.unstored.has(key)) return this.unstored.get(key);
    try {
      return JSON.parse(localStorage.getItem(`sugarfall:${key}`));
    } catch {
      return null;
    }
  }

  write(key, value) {
    try {
      if (value === null) localStorage.removeItem(`sugarfall:${key}`);
      else localStorage.setItem(`sugarfall:${key}`, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value);
    }
  }

  /** 0 until it is won. */
  stars(id) {
    const stars = this.read(`won:${id}`);
    return [1, 2, 3].includes(stars) ? stars : 0;
  }

  win(id, stars) {
    if (stars > this.stars(id)) this.write(`won:${id}`, stars);
  }

  /** The game in hand as `{seed, moves}`, with the one that a restart ended as its `before`. */
  game(id) {
    return this.read(`game:${id}`);
  }

  keep(id, game) {
    this.write(`game:${id}`, game);
  }

  hasMet(piece) {
    return Boolean(this.read(`${this.packKey}:met:${piece}`));
  }

  meet(piece) {
    this.write(`${this.packKey}:met:${piece}`, true);
  }

  /** The level that was open last. */
  get last() {
    return this.read(`${this.packKey}:last`);
  }

  set last(id) {
    this.write(`${this.packKey}:last`, id);
  }
}
