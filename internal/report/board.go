package report

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

const (
	// hexRow is the distance between rows of hexagons, and hexHeight the height of one, in cell widths.
	hexRow    = 0.866
	hexHeight = 1 / hexRow
	// roomyWord is the width of the longest word that fits a cell at full size, in Latin letters.
	// A name with a longer one shrinks, down to leastFit of that size, and then wraps.
	roomyWord, leastFit = 7, 0.78
)

// board is a player's half of a game's board, with the front row at the top. Its empty cells are
// one background for the whole page, so that a lineup costs only the text of its units.
type board struct {
	game          *game.Game
	hex           bool
	columns, rows int
}

func newBoard(g *game.Game) board {
	whole := g.Tables.Board
	return board{g, whole.Hex, whole.Columns, whole.Rows / 2}
}

// extent returns the board's size, in cell widths.
func (b board) extent() (across, down float64) {
	if b.hex {
		return float64(b.columns) + 0.5, float64(b.rows-1)*hexRow + hexHeight
	}
	return float64(b.columns), float64(b.rows)
}

// centre returns that of a cell, in cell widths from the top left.
func (b board) centre(cell game.Cell) (x, y float64) {
	x, behind := float64(cell.Column)-0.5, float64(b.rows-int(cell.Row))
	if b.hex {
		return x + float64((cell.Row-1)%2)/2, behind*hexRow + hexHeight/2
	}
	return x, behind + 0.5
}

// style returns the rule that gives every board of a page its shape and its empty cells.
func (b board) style() string {
	outline, cell := "m-.47-.47h.94v.94h-.94z", "--height:1;--outline:inset(3%)"
	if b.hex {
		outline = "m0-.543l.47.272v.542l-.47.272l-.47-.272v-.542z"
		cell = fmt.Sprintf("--height:%.3f;", hexHeight) +
			"--outline:polygon(50% 3%,97% 26.5%,97% 73.5%,50% 97%,3% 73.5%,3% 26.5%)"
	}
	var path strings.Builder
	for i := range b.rows * b.columns {
		x, y := b.centre(game.Cell{Column: uint8(1 + i%b.columns), Row: uint8(1 + i/b.columns)})
		fmt.Fprintf(&path, "M%.3f %.3f%s", x, y, outline)
	}
	across, down := b.extent()
	image := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.3f %.3f">`+
		`<path fill="#f1f2f4" d="%s"/></svg>`, across, down, &path)
	return fmt.Sprintf(".board { --across:%.3f;--down:%.3f;%s;background-image:url(data:image/svg+xml;base64,%s); }\n",
		across, down, cell, base64.StdEncoding.EncodeToString(image))
}

// token is a unit on a board.
type token struct {
	findings.Topic
	// Marks has a star for each of several, and a diamond for each item.
	Marks string
	Style template.CSS
}

// tokens returns the units of a lineup that have cells.
func (b board) tokens(l game.Lineup) (tokens []token) {
	for _, unit := range l.Units {
		if unit.Cell == (game.Cell{}) {
			continue
		}
		t := token{
			Topic: findings.SubjectTopic(b.game, analysis.Piece, unit.Piece),
			Marks: strings.Repeat("◆", len(unit.Held())),
		}
		if unit.Star > 1 {
			t.Marks = strings.Repeat("★", int(unit.Star)) + t.Marks
		}
		x, y := b.centre(unit.Cell)
		t.Style = template.CSS(fmt.Sprintf("--x:%.4g;--y:%.4g", x, y))
		if fit := fitOf(t.Name); fit < 1 {
			t.Style += template.CSS(fmt.Sprintf(";--fit:%.2f", fit))
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// fitOf returns the size at which a name's longest word fits a cell, as a share of the full size.
func fitOf(name string) float64 {
	longest := roomyWord
	for word := range strings.FieldsSeq(name) {
		longest = max(longest, runewidth.StringWidth(word))
	}
	return max(leastFit, roomyWord/float64(longest))
}
