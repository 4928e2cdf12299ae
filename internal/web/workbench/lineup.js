// Writes lineup text. Reading it is left to the server, whose /v1/inspect gives
// the units and counts that these functions take.

function formatUnit({ piece, star, items, cell, pinned, brings = [] }) {
  const marks = [
    ...(star > 1 ? [`*${star}`] : []),
    ...items.map((item) => `+${item}`),
    ...(pinned ? [`@${cell}`] : []),
    ...brings.map(({ name, value }) => `@${name}=${value}`),
  ];
  return piece + marks.join("");
}

export function format({ units, counts, augments }) {
  const surplus = counts.filter((trait) => trait.surplus > 0).map((trait) => `+${trait.surplus} ${trait.name}`);
  return [...units.map(formatUnit), ...surplus, ...augments.map((name) => `@${name}`)].join(", ");
}

/** Returns the text of a lineup from the server, which writes the empty one as "-". */
export const plain = (text) => (text === "-" ? "" : text);

/** An @ that starts an entry is an augment, and one with an = is a number. */
export const withoutCells = (text) => text.replaceAll(/(?<!^|, )@[a-z]\d+(?=[@,]|$)/g, "");

/** Names every unit's cell, so that a change to one unit does not shift the others. */
export function pinAll(lineup) {
  for (const unit of lineup.units) unit.pinned = true;
}

export const stars = (count) => "★".repeat(count);
