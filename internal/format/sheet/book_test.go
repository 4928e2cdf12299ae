package sheet_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/testkit"
)

func parse(t *testing.T, raw []byte) *sheet.Sheet {
	t.Helper()
	book, err := sheet.Parse("t.csv", raw, "")
	if err != nil {
		t.Fatal(err)
	}
	return book.Sheets[0]
}

// show writes rows with | between cells and a space between rows.
func show(rows []sheet.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row.Cells, "|"))
	}
	return strings.Join(lines, " ")
}

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an input error with %q", err, want)
	}
}

func TestEncoding(t *testing.T) {
	book := testkit.Must(sheet.Parse("t.csv", gzipped([]byte("name,cost\r\n\xc2\xe5,1\r\n")), "gbk"))
	if got := show(book.Sheets[0].Rows); got != "name|cost 洛|1" || book.Encoding != "gbk" {
		t.Errorf("got %q in %s", got, book.Encoding)
	}
}

func TestSeparators(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n1,2\n":                     "a|b 1|2",
		"a;b\n1,5;2,5\n":                 "a|b 1,5|2,5",
		"a\tb\n\tx, y\n":                 "a|b |x, y",
		"a,b\nx,p;q;r\ny,p;q;r\n":        "a|b x|p;q;r y|p;q;r",
		"Roster, v2\n\na;b\nx;0,5\n":     "Roster, v2 a|b x|0,5",
		"sep=|\na|b,c\n":                 "a|b,c",
		"a, \"b, c\" \r,,\r\u00a0x ,y\r": "",
		"a,b\n5\" nail,2\n":              "a|b 5\" nail|2",
		"\"x, y\"\n\"z, w\"\n":           "x, y z, w",
		"a, \"b, c\"\r,,\r\u00a0x ,y,\r": "a|b, c x|y",
	} {
		book, err := sheet.Parse("t.csv", []byte(text), "")
		if want == "" {
			wantRefusal(t, err, "t.csv, row 1, column B")
		} else if err != nil || show(book.Sheets[0].Rows) != want {
			t.Errorf("%q: got %v, %v; want %q", text, book, err, want)
		}
	}
}

func gzipped(raw []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	testkit.Must(writer.Write(raw))
	writer.Close()
	return out.Bytes()
}

func TestGzip(t *testing.T) {
	if got := show(parse(t, gzipped([]byte("a,b\n"))).Rows); got != "a|b" {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	for raw, want := range map[string]string{
		"":                       "is empty",
		" \n,,\n":                "is empty",
		"a,b\nx,\"open\ny,z\n":   "row 2, column B: a cell starts with a quote",
		"a,b\"\nx,\"open\ny,z\n": "row 2, column B: a cell starts with a quote",
		"\xd0\xcf\x11\xe0":       "old .xls",
		"\x89PNG\x00\x01\x02":    "neither text nor",
		"name,cost,hp\nA\x00,1,2\nB,1,2\nC,1,2\n": "line 2 has the control character 0x00",
		"PK\x03\x04 cut short":                    "damaged workbook",
		"\ufeff名称,费用\n剑圣,1\n\xff":                 "t.csv:3: this is not utf-8",
		strings.Repeat(",", 5000) + "x":           "limit of 4096 columns",
		strings.Repeat(",", 1<<20):                "limit of 4096 columns",
		string(gzipped(make([]byte, 20<<20))):     "unpacks to more than 16 MB",
	} {
		_, err := sheet.Parse("t.csv", []byte(raw), "")
		wantRefusal(t, err, want)
	}
}

func TestWrittenTextComesBack(t *testing.T) {
	want := []string{"=1+1", "+1 Fen", "-", "@x", "'=x", "'Tis", "剑圣, \"二\""}
	var guarded []string
	for _, text := range want {
		guarded = append(guarded, sheet.Guard(text))
		if strings.ContainsAny(sheet.Guard(text)[:1], "=+-@") {
			t.Errorf("%q would be a formula", text)
		}
	}
	if got := parse(t, testkit.Must(sheet.CSV([][]string{guarded}))).Rows[0].Cells; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRealListInGBK(t *testing.T) {
	book := testkit.Must(sheet.Read(testkit.Data(t, "sheets/lineups-gbk.csv"), ""))
	if rows := book.Sheets[0].Rows; rows[0].Cell(0) != "羁绊" || len(rows[1].Cells) != 9 {
		t.Errorf("it starts %q", show(rows[:2]))
	}
}

func BenchmarkMatchTable(b *testing.B) {
	for _, rows := range []int{60_000, 600_000} {
		text := bytes.NewBufferString("match,place,name,hp\n")
		for i := range rows {
			fmt.Fprintf(text, "m%d,%d,Reed Witch,\"1,200\"\n", i/70, i%8+1)
		}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				table := testkit.Must(sheet.Parse("t.csv", text.Bytes(), "")).Sheets[0].Table(vocabulary)
				for _, row := range table.Rows {
					testkit.Must(table.Columns[1].Number(row))
				}
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("Title\nname;hp;;\n;1★;2★;3★\nx;1,5;\"1.200\";['a', 'b']\n"))
	f.Add([]byte("sep=,\n\xc3\xfb,hp\n\"a\"\"\",10/20%\n"))
	f.Add(workbook(f, [][]any{{"name", "hp"}, {"x", 1.5}}, nil))
	f.Fuzz(func(t *testing.T, raw []byte) {
		book, err := sheet.Parse("t", raw, "")
		if err != nil {
			wantRefusal(t, err, "t")
			return
		}
		table := book.Sheets[0].Table(vocabulary)
		for _, row := range table.Rows {
			for _, column := range table.Columns {
				sheet.List(column.Text(row))
				if _, err := column.Numbers(row); err != nil {
					wantRefusal(t, err, fmt.Sprintf("row %d", row.Number))
				}
			}
		}
	})
}
