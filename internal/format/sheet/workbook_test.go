package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/testkit"
)

const page = "Sheet1"

// workbook returns an .xlsx file of these rows, after edit has had its way.
func workbook(t testing.TB, rows [][]any, edit func(*excelize.File) error) []byte {
	t.Helper()
	file := excelize.NewFile()
	var err error
	for i, row := range rows {
		err = errors.Join(err, file.SetSheetRow(page, fmt.Sprint("A", i+1), &row))
	}
	if edit != nil {
		err = errors.Join(err, edit(file))
	}
	if err != nil {
		t.Fatal(err)
	}
	return testkit.Must(file.WriteToBuffer()).Bytes()
}

func TestWorkbookNumbersIgnoreTheirFormat(t *testing.T) {
	raw := workbook(t, [][]any{{0.255, 1234.5, 0.30000000000000004, 1.125}}, func(f *excelize.File) error {
		percent, grouped := testkit.Must(f.NewStyle(&excelize.Style{NumFmt: 9})),
			testkit.Must(f.NewStyle(&excelize.Style{NumFmt: 3}))
		return errors.Join(f.SetCellStyle(page, "A1", "A1", percent), f.SetCellStyle(page, "B1", "B1", grouped))
	})
	if got, want := show(parse(t, raw).Rows), "25.5%|1234.5|0.3|1.125"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWorkbookCellsThatAreNoNumbers(t *testing.T) {
	raw := workbook(t, [][]any{{"name", "hp"}, {"x", time.Date(2006, 2, 4, 0, 0, 0, 0, time.UTC)}}, nil)
	table := parse(t, raw).Table(vocabulary)
	_, err := table.Column("health").Numbers(table.Rows[0])
	wantRefusal(t, err, `t.csv, sheet "Sheet1", row 2, column B (hp): expected a number, found the date`)
}

// withSheet returns a workbook whose one sheet has this XML inside it.
func withSheet(t *testing.T, content string) []byte {
	raw := workbook(t, nil, nil)
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range testkit.Must(zip.NewReader(bytes.NewReader(raw), int64(len(raw)))).File {
		if part.Name == "xl/worksheets/sheet1.xml" {
			fmt.Fprintf(testkit.Must(writer.Create(part.Name)), "<worksheet>%s</worksheet>", content)
		} else if err := writer.Copy(part); err != nil {
			t.Fatal(err)
		}
	}
	writer.Close()
	return out.Bytes()
}

func TestFormulas(t *testing.T) {
	table := parse(t, withSheet(t, `<sheetData><row r="1"><c r="A1" t="str"><v>hp</v></c></row>`+
		`<row r="2"><c r="A2"><f>2*3</f><v>6</v></c></row><row r="3">`+
		`<c r="A3"><f>A2*2</f><v/></c></row></sheetData>`)).Table(vocabulary)
	if got, err := table.Column("health").Number(table.Rows[0]); got != 6 {
		t.Errorf("the saved value read as %v, %v", got, err)
	}
	_, err := table.Column("health").Number(table.Rows[1])
	wantRefusal(t, err, "row 3, column A (hp): its formula has no saved value")
}

func TestFormulasInOtherSpellings(t *testing.T) {
	rows := parse(t,
		withSheet(t, `<sheetData><row><c><f t="shared" si="0"/></c><c t="str"><f>""</f><v/></c>`+
			`<c><f>1-1</f><v>0</v></c></row></sheetData>`)).Rows
	if got, want := show(rows), "#FORMULA!||0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDatesAndTimesInAnyFormat(t *testing.T) {
	custom := func(code string) *excelize.Style { return &excelize.Style{CustomNumFmt: &code} }
	for style, isDate := range map[*excelize.Style]bool{
		{NumFmt: 20}: true, custom(`m"月"d"日"`): true, custom("[h]:mm"): true, custom("yyyy"): true,
		{NumFmt: 2}: false, custom(`0 "dmg"`): false, custom("General"): false, custom("[Red]0.0"): false,
	} {
		table := parse(t, workbook(t, [][]any{{"hp"}, {46057}}, func(f *excelize.File) error {
			return f.SetCellStyle(page, "A2", "A2", testkit.Must(f.NewStyle(style)))
		})).Table(vocabulary)
		if got, err := table.Columns[0].Number(table.Rows[0]); (err != nil) != isDate || !isDate && got != 46057 {
			t.Errorf("%+v read as %v, %v", style, got, err)
		}
	}
}

func TestHiddenRows(t *testing.T) {
	s := parse(t, workbook(t, [][]any{{"a"}, {"b"}, {}, {}, {"c"}, {"d"}}, func(f *excelize.File) error {
		return errors.Join(f.SetRowVisible(page, 3, false), f.SetRowVisible(page, 5, false))
	}))
	for _, row := range s.Rows {
		if s.IsHidden(row) != (row.Cell(0) == "c") {
			t.Errorf("row %d: hidden is %v", row.Number, s.IsHidden(row))
		}
	}
}

func TestMergedCells(t *testing.T) {
	raw := workbook(t, [][]any{{"Roster"}, {"Name", "Cost", "HP"}, {nil, nil, 1, 2}, {"x", 1, 10, 20},
		{"y", nil, 30, 40}}, func(f *excelize.File) error {
		return errors.Join(f.MergeCell(page, "A1", "D1"), f.MergeCell(page, "A2", "A3"), f.MergeCell(page, "C2", "D2"),
			f.MergeCell(page, "B4", "B5"))
	})
	if got, want := describe(parse(t, raw).Table(vocabulary)),
		"name cost health[1] health[2]: x|1|10|20 y|1|30|40"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWorkbookBombs(t *testing.T) {
	const cell = `<sheetData><row r="%d"><c r="%s%[1]d"><v>1</v></c></row></sheetData>`
	for content, want := range map[string]string{
		string(make([]byte, 20<<20)):  "unpacks to more than 16 MB",
		fmt.Sprintf(cell, 9, "XFD"):   "row 9: it has a cell beyond the limit",
		fmt.Sprintf(cell, 1<<30, "A"): "is damaged",
	} {
		_, err := sheet.Parse("t.xlsx", withSheet(t, content), "")
		wantRefusal(t, err, want)
	}
	claimsAll := `<dimension ref="A1:XFD1048576"/>` + fmt.Sprintf(cell, 1,
		"A") + `<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>`
	if got := show(parse(t, withSheet(t, claimsAll)).Rows); got != "1" {
		t.Errorf("a sheet that only claims to be huge read as %q", got)
	}
}
