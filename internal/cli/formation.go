package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/lineuplab/muster/game"
)

// drawFormation draws a player's half of the board, with the front row on top.
func drawFormation(t *text, g *game.Game, l game.Lineup) {
	const cellWidth = 12
	names := map[game.Cell]string{}
	for _, unit := range l.Units {
		names[unit.Cell] = runewidth.Truncate(g.Pieces[unit.Piece].Name, cellWidth-1, "…")
	}
	board := g.Tables.Board
	draw := func(label string, shifted bool, content func(column uint8) string) {
		line := runewidth.FillLeft(label, 3) + " "
		if shifted {
			line += strings.Repeat(" ", cellWidth/2)
		}
		for column := range uint8(board.Columns) {
			cell := content(column + 1)
			line += runewidth.FillRight(strings.Repeat(" ", (cellWidth-runewidth.StringWidth(cell))/2)+cell, cellWidth)
		}
		t.linef("%s", strings.TrimRight(line, " "))
	}
	for row := board.Rows / 2; row >= 1; row-- {
		draw(strconv.Itoa(row), board.Hex && row%2 == 0, func(column uint8) string {
			return cmp.Or(names[game.Cell{Column: column, Row: uint8(row)}], ".")
		})
	}
	draw("", false, func(column uint8) string { return string(rune('a' + column - 1)) })
}
