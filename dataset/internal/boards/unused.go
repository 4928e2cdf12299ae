package boards

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// surveyedRows is how many rows tell whether a column that is not read names units or traits.
const surveyedRows = 50

var (
	// aboutTrait ends a heading such as "Elf_num_units".
	aboutTrait = regexp.MustCompile(`(?i)[\s_.:]+(?:num_units|count|tier|tier_current|level|style)$`)
	// displayName is the heading of Riot's "name" of a unit, which adds nothing to its id.
	displayName = regexp.MustCompile(`(?i)^(?:.*units?[\W_\d]*)?name$`)
)

// namesTrait reports whether a heading is that of a column about one trait.
func (f *Fielder) namesTrait(label string) bool {
	return !isNumber(label) && knowsID(aboutTrait.ReplaceAllString(label, ""), f.knowsTrait)
}

// namesUnitOrTrait reports whether a heading is that of a column about one piece or trait.
func (f *Fielder) namesUnitOrTrait(label string) bool {
	id, _ := f.pieceIn(label)
	return id != "" || f.namesTrait(label)
}

// mentions reports whether a cell has the name of a unit or of a trait in it.
func (f *Fielder) mentions(cell string) bool {
	var w Written
	f.scanLineup(cell, &w)
	return !isNumber(cell) && (slices.ContainsFunc(w.Units, func(u Unit) bool {
		return knowsID(u.Name, f.knowsName) || knowsID(u.Name, f.knowsTrait)
	}) || slices.ContainsFunc(f.scanTotals(cell), func(c Count) bool { return knowsID(c.Trait, f.knowsTrait) }))
}

// mentionedIn reports whether any of the first cells of a Parquet column mentions a unit or a trait.
func (f *Fielder) mentionedIn(file *parquet.Foreign, column int) bool {
	cells, err := file.Cells(column, nil)
	if err != nil {
		return false // A column that is not needed may be damaged.
	}
	defer cells.Close()
	for range min(file.Rows, surveyedRows) {
		if cell, err := cells.Next(); err != nil || f.mentions(cell) {
			return err == nil
		}
	}
	return false
}

// noteUnused names the columns that are not used, though their headings or most of their cells name units or traits.
func (d *dump) noteUnused(labels []string, rows []sheet.Row, used []bool) {
	rows = rows[:min(len(rows), surveyedRows)]
	hasIDs := slices.ContainsFunc(labels, func(label string) bool { return parsePath(label).key == "characterid" })
	var unused []string
	for column, label := range labels {
		if used[column] || hasIDs && displayName.MatchString(label) {
			continue
		}
		mentions := func(row sheet.Row) bool { return d.fielder.mentions(row.Cell(column)) }
		if d.fielder.namesUnitOrTrait(label) || mostly(rows, column, mentions) {
			unused = append(unused, strings.TrimSuffix(fmt.Sprintf("%s %.40q", sheet.Letter(column), label), ` ""`))
		}
	}
	if unused != nil {
		d.note(fmt.Sprintf("Columns that look like units or traits, but are not read: %d (%s).",
			len(unused), abridge(unused)))
	}
}
