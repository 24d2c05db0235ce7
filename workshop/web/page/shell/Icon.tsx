import { jsonAsset } from "../assets";

// The tabs have the pictures of the game's own menus.
const ICONS: Record<string, string[]> = {
  ...jsonAsset<Record<string, string[]>>("icons.json"),
  power: "....#.... .#..#..#. #...#...# #...#...# #.......# #.......# .#.....#. ..#####..".split(
    " ",
  ),
  eye: "......... ..#####.. .#.....#. #..###..# #..###..# .#.....#. ..#####.. .........".split(" "),
  child: "..###.. .#####. .#####. ..###.. ....... .#####. ####### #######".split(" "),
  sound: "...#...#. ..##.#..# ####..#.# ####..#.# ####..#.# ####..#.# ..##.#..# ...#...#.".split(
    " ",
  ),
  silence: "...#..... ..##..... ####..#.# ####...#. ####..#.# ####..... ..##..... ...#.....".split(
    " ",
  ),
  controller:
    ".#########. ##.######## #...###.### ##.######.# ########### ###.....### .#.......#.".split(
      " ",
    ),
  home: [
    ".......##..##...",
    "......####.##...",
    "....####..###...",
    "..####.....###..",
    "####.........###",
    "..#..........#..",
    "..#.###..###.#..",
    "..#.#.#..###.#..",
    "..#.###..###.#..",
    "..#......###.#..",
    "..#......###.#..",
    ".##############.",
  ],
};

/** Rows of # and ., in the colour of the text around it. */
export function Pixels({ rows, label, dot = 2 }: { rows: string[]; label?: string; dot?: number }) {
  const [width, height] = [rows[0].length, rows.length];
  const lit = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="icon"
      viewBox={`0 0 ${width} ${height}`}
      width={width * dot}
      height={height * dot}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={lit.join("")} />
    </svg>
  );
}

export function Icon({ name, label }: { name: string; label?: string }) {
  return <Pixels rows={ICONS[name]} label={label} />;
}
