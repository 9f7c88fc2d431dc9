/** Text as LaTeX that compiles on any engine, with no package and in the default font encoding. */

function commands(characters: string, names: string, math = false): [string, string][] {
  const list = names.split(" ");
  return [...characters].map((character, at) => [character, math ? `$\\${list[at]}$` : `\\${list[at]}{}`]);
}

const SPELLED = new Map<string, string>([
  ...[..."&%$#_{}"].map((character): [string, string] => [character, `\\${character}`]),
  // After the end of a row, these would be read as its options.
  ...[..."[]*"].map((character): [string, string] => [character, `{${character}}`]),
  ...commands("\\~^<>|", "textbackslash textasciitilde textasciicircum textless textgreater textbar"),
  ...commands("ßæÆœŒøØłŁı§¶…£©€°", "ss ae AE oe OE o O l L i S P dots pounds copyright texteuro textdegree"),
  ...commands("≥≤≠≈±×·→←∞", "geq leq neq approx pm times cdot rightarrow leftarrow infty", true),
  ...commands("αβγδεζηθικλμ", "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu", true),
  ...commands("νξπρστυφχψωΔΣ", "nu xi pi rho sigma tau upsilon phi chi psi omega Delta Sigma", true),
  ...Object.entries({ "−": "$-$", "–": "--", "—": "---", "“": "``", "”": "''", "‘": "`", "’": "'", "²": "$^2$" }),
]);

const ACCENTS = new Map(
  [..."\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327"].map((mark, at) => [
    mark,
    "`'^~=u.\"rHvdc"[at],
  ]),
);

function spelled(character: string): string | undefined {
  const plain = SPELLED.get(character) ?? (/^[ -~]$/.test(character) ? character : undefined);
  if (plain !== undefined) return plain;
  const [letter, mark, ...more] = character.normalize("NFD");
  return /[a-z]/i.test(letter) && ACCENTS.has(mark) && more.length === 0
    ? `\\${ACCENTS.get(mark)}{${letter}}`
    : undefined;
}

/** XeTeX and LuaTeX print the character. pdfTeX would stop at it, and prints its number instead. */
function unspelled(character: string): string {
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `{\\ifdefined\\Umathchar ${character}\\else(U+${number})\\fi}`;
}

function tidy(text: string): string {
  return text
    .toWellFormed()
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

/** Upper bounds for Computer Modern, in ems. Times and its like are narrower. */
const WIDTHS: [RegExp, number][] = [
  [/[il.,:;'![\]]/, 0.29],
  [/[ fjrst()-]/, 0.4],
  [/[\d–]/, 0.51],
  [/[a-ln-vx-z]/, 0.57],
  [/[A-LN-VX-Zmw%+−=]/, 0.84],
];

function characterWidth(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? (spelled(character) ? 1.2 : 5.6);
}

const known = new Map<string, number>();

export function emWidth(text: string): number {
  let width = 0;
  for (const character of tidy(text)) {
    if (!known.has(character)) known.set(character, characterWidth(character));
    width += known.get(character) as number;
  }
  return width;
}

/** A word wider than `room`, in ems, may break anywhere. */
export function escapeLatex(text: string, room = Infinity): string {
  const word = (letters: string): string =>
    Array.from(letters, (character) => spelled(character) ?? unspelled(character)).join(
      room < Infinity && emWidth(letters) > room ? "\\hspace{0pt}" : "",
    );
  return tidy(text).split(" ").map(word).join(" ");
}
