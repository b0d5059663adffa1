/** The pieces that every picture is made of. */

/** A drawing, which shows itself when it is the value of a notebook's cell. */
export interface Picture {
  readonly svg: string;
}

/**
 * A notebook shows SVG as an image, which cannot see the page's theme. So each picture lies on its
 * own sheet of paper, and these colours need to read well only on that.
 */
export const COLOURS = {
  paper: "#f6f4ee",
  ink: "#22272e",
  line: "#7d8590",
  blank: "#ffffff",
  gold: "#f5c542",
  blue: "#1f63b5",
  paleBlue: "#cfe2f8",
  wood: "#a8621b",
};

const MARGIN = 14;

type Attributes = Record<string, string | number>;

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An SVG element. `content` is markup: words go through `label`. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escape(value)}"`
  );
  return `<${name}${written.join("")}${content === "" ? "/>" : `>${content}</${name}>`}`;
}

/** Words centred on a point, unless `style` anchors them otherwise. */
export function label(
  x: number,
  y: number,
  words: string | number,
  style: Attributes = {},
): string {
  return element("text", { x, y, dy: "0.35em", ...style }, escape(String(words)));
}

/** Shapes moved right by `x` and down by `y`. */
export function moved(x: number, y: number, shapes: string[]): string {
  return element("g", { transform: `translate(${x} ${y})` }, shapes.join(""));
}

/** A picture of shapes that fill `width` by `height`. The description is for those who can't see it. */
export function picture(
  description: string,
  width: number,
  height: number,
  shapes: string[],
): Picture {
  const size = { width: Math.ceil(width) + 2 * MARGIN, height: Math.ceil(height) + 2 * MARGIN };
  const svg = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "img",
      fill: COLOURS.ink,
      "font-family": "Helvetica, Arial, sans-serif",
      "font-size": 14,
      "text-anchor": "middle",
    },
    [
      element("title", {}, escape(description)),
      element("rect", { ...size, rx: 8, fill: COLOURS.paper }),
      moved(MARGIN, MARGIN, shapes),
    ].join(""),
  );
  const bundle = { "image/svg+xml": svg, "text/plain": description };
  return { svg, [Symbol.for("Jupyter.display")]: () => bundle };
}
