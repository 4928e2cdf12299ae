// Where cells are drawn. A point is {column, row} on the whole board, counted
// from 0 at the left of the player's own back row, which is at the bottom.

const hexRowHeight = Math.sqrt(3) / 2;
const letterA = "a".charCodeAt(0);

/** Reads a cell such as "b1". */
export const pointOf = (cell) => ({ column: cell.charCodeAt(0) - letterA, row: Number(cell.slice(1)) - 1 });

const cellOf = ({ column, row }) => String.fromCharCode(letterA + column) + (row + 1);

/** Returns whose half a point is on, and its cell as that side names it. */
export function placeOf({ columns, rows }, { column, row }) {
  if (row < rows) return { side: "board", cell: cellOf({ column, row }) };
  return { side: "opponent", cell: cellOf({ column: columns - 1 - column, row: 2 * rows - 1 - row }) };
}

/** Returns the centre of a point, in cell widths from the top left. */
export function centreOf({ hex, rows }, { column, row }) {
  const fromTop = 2 * rows - 1 - row;
  if (!hex) return { x: column + 0.5, y: fromTop + 0.5 };
  return { x: column + 0.5 + (row % 2) / 2, y: fromTop * hexRowHeight + 0.5 / hexRowHeight };
}

/** Returns the size of the board, in cell widths. */
export function extentOf(board) {
  const [top, bottom] = [2 * board.rows - 1, 0].map((row) => centreOf(board, { column: 0, row }).y);
  return { across: board.columns + (board.hex ? 0.5 : 0), down: top + bottom };
}
