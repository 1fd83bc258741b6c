// The board's pixels. The canvas's own lines are smoothed differently by each browser and graphics
// chip, so a fill could leak on one screen and not on another. These are the same everywhere.

export class Raster {
  #context;
  #image;
  #pixels;
  #colours;
  #radii;
  #paper;
  #dirtyRows = null;

  constructor(canvas) {
    this.width = canvas.width;
    this.height = canvas.height;
    this.#context = canvas.getContext("2d", { alpha: false });
    this.#image = this.#context.createImageData(this.width, this.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#colours = canvas.dataset.colours.split(" ").map(toPixel);
    this.#radii = canvas.dataset.sizes.split(" ").map((size) => size / 2);
    this.#paper = this.#colours[canvas.dataset.paper];
    this.clear();
  }

  clear() {
    this.#pixels.fill(this.#paper);
    this.#touch(0, this.height - 1);
  }

  line(points, colour, size) {
    let from = points[0];
    for (const to of points) {
      this.#segment(from, to, this.#radii[size], this.#colours[colour]);
      from = to;
    }
  }

  fill([startX, startY], colour) {
    const { width, height } = this;
    const pixels = this.#pixels;
    const seeds = [Math.min(startY, height - 1) * width + Math.min(startX, width - 1)];
    const old = pixels[seeds[0]];
    if (old === this.#colours[colour]) return;
    while (seeds.length) {
      let left = seeds.pop();
      if (pixels[left] !== old) continue;
      const rowStart = left - (left % width);
      let right = left;
      while (left > rowStart && pixels[left - 1] === old) left--;
      while (right < rowStart + width && pixels[right] === old) right++;
      pixels.fill(this.#colours[colour], left, right);
      for (const shift of [-width, width]) {
        if (rowStart + shift < 0 || rowStart + shift >= pixels.length) continue;
        for (let at = left + shift; at < right + shift; at++) {
          if (pixels[at] === old && (at === left + shift || pixels[at - 1] !== old)) seeds.push(at);
        }
      }
    }
    this.#touch(0, height - 1);
  }

  /** Copy what has changed to the screen. */
  show() {
    if (!this.#dirtyRows) return;
    const [top, bottom] = this.#dirtyRows;
    this.#context.putImageData(this.#image, 0, 0, 0, top, this.width, bottom - top + 1);
    this.#dirtyRows = null;
  }

  /** Two discs and the band between them. The shape is convex, so each row of it is one run. */
  #segment([x0, y0], [x1, y1], radius, pixel) {
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    const sideX = length && ((y0 - y1) * radius) / length;
    const sideY = length && ((x1 - x0) * radius) / length;
    const top = Math.max(0, Math.min(y0, y1) - radius);
    const bottom = Math.min(this.height - 1, Math.max(y0, y1) + radius);
    for (let y = top; y <= bottom; y++) {
      const edges = [...discEdges(x0, y - y0, radius), ...discEdges(x1, y - y1, radius)];
      for (const side of [-1, 1]) {
        const along = (y - y0 - side * sideY) / (y1 - y0);
        if (along >= 0 && along <= 1) edges.push(x0 + side * sideX + along * (x1 - x0));
      }
      const left = Math.max(0, Math.round(Math.min(...edges)));
      const right = Math.min(this.width, Math.round(Math.max(...edges)));
      if (left < right) this.#pixels.fill(pixel, y * this.width + left, y * this.width + right);
    }
    this.#touch(top, bottom);
  }

  #touch(top, bottom) {
    const [oldTop, oldBottom] = this.#dirtyRows ?? [top, bottom];
    this.#dirtyRows = [Math.min(top, oldTop), Math.max(bottom, oldBottom)];
  }
}

function discEdges(centreX, rise, radius) {
  if (Math.abs(rise) > radius) return [];
  const reach = Math.sqrt(radius * radius - rise * rise);
  return [centreX - reach, centreX + reach];
}

function toPixel(hex) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(new Uint8Array([...channels, 255]).buffer)[0];
}
