// The hex map: sheets are fetched as they come into sight, and the whole is moved with one transform.

import { followGestures } from "./gestures.js";
import { morphChildren } from "./morph.js";

const ZOOMS = [0.12, 3];
let shown = null;

class HexMap {
  view = null;
  sheets = [];
  pictures = new Map();

  constructor(element) {
    this.element = element;
    this.world = element.querySelector(".world");
    followGestures(element, this);
    new ResizeObserver(() => this.view && this.move(0, 0)).observe(element);
  }

  async update() {
    const { edition, party } = this.element.dataset;
    morphChildren(this.world.querySelector(".marks > g"), this.element.querySelector(".marked").cloneNode(true));
    const moved = party !== this.party;
    this.party = party;
    if (edition !== this.edition) {
      this.edition = edition;
      const sheets = await fetch("ui/map/index").then((response) => response.json()).catch(() => null);
      if (edition !== this.edition) return;
      if (!Array.isArray(sheets)) return void (this.edition = null);
      this.sheets = sheets;
    }
    if (!this.sheets.length) return;
    if (!this.view) this.home("tappable" in this.element.dataset && (!party || !this.element.closest(".play")));
    else if (moved && party && !this.nearMiddle(...party.split(" "))) this.home();
    else this.move(0, 0);
  }

  nearMiddle(x, y) {
    const { view, element } = this;
    return Math.abs(x - view.x) * view.zoom < element.clientWidth / 4 && Math.abs(y - view.y) * view.zoom < element.clientHeight / 4;
  }

  // Centre on the party, or show the whole map.
  home(whole = !this.party) {
    const { clientWidth, clientHeight } = this.element;
    const ends = (start, size) => [Math.min(...this.sheets.map((one) => one[start])), Math.max(...this.sheets.map((one) => one[start] + one[size]))];
    const [[left, right], [top, bottom]] = [ends("x", "width"), ends("y", "height")];
    const fits = Math.min(clientWidth / (right - left), clientHeight / (bottom - top), 1.5);
    const [x, y] = whole && (fits > 0.3 || !this.party) ? [(left + right) / 2, (top + bottom) / 2] : this.party.split(" ").map(Number);
    const near = this.view?.zoom ?? Math.min(2.5, Math.max(0.7, clientHeight / 420));
    this.view = { x, y, zoom: whole ? Math.max(fits, 0.3) : near };
    this.move(0, 0);
  }

  // Where a point of the window lies on the map.
  under(clientX, clientY) {
    const box = this.element.getBoundingClientRect();
    const { x, y, zoom } = this.view;
    return [x + (clientX - box.left - box.width / 2) / zoom, y + (clientY - box.top - box.height / 2) / zoom];
  }

  move(right, down, factor = 1, about = null) {
    const { view, element } = this;
    if (!view) return;
    const [x, y] = about ? this.under(...about) : [view.x, view.y];
    const zoom = Math.min(ZOOMS[1], Math.max(ZOOMS[0], view.zoom * factor));
    Object.assign(view, { x: x + ((view.x - x) * view.zoom - right) / zoom, y: y + ((view.y - y) * view.zoom - down) / zoom, zoom });
    this.world.style.transform = `scale(${zoom}) translate(${-view.x}px, ${-view.y}px)`;
    const near = (start, size, middle, room) => Math.abs(start + size / 2 - middle) < (size + room / zoom) / 2 + 200;
    this.show(this.sheets.filter((one) => near(one.x, one.width, view.x, element.clientWidth) && near(one.y, one.height, view.y, element.clientHeight)));
  }

  show(sheets) {
    const layer = this.world.querySelector(".sheets");
    const wanted = new Set(sheets.map((sheet) => this.picture(sheet)));
    for (const picture of wanted) if (!picture.isConnected) layer.append(picture);
    // An old sheet stays until the new ones have come, so that nothing blinks.
    if ([...wanted].every((picture) => picture.complete)) for (const old of [...layer.children]) if (!wanted.has(old)) old.remove();
  }

  picture({ src, x, y, width, height }) {
    if (!this.pictures.has(src)) {
      const picture = Object.assign(new Image(width, height), { src, alt: "", draggable: false, onload: () => this.move(0, 0) });
      picture.onerror = () => (this.pictures.delete(src), picture.remove());
      Object.assign(picture.style, { left: `${x}px`, top: `${y}px` });
      this.pictures.set(src, picture);
    }
    return this.pictures.get(src);
  }
}

// Call after each update of the page.
export function showMap() {
  const element = document.getElementById("map");
  if (element !== shown?.element) shown = element && new HexMap(element);
  shown?.update();
}
