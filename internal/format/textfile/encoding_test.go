package textfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/lineuplab/muster/internal/fault"
)

// rosters holds a small table in each encoding that the detector must tell.
var rosters = map[string]string{
	"gbk":          "名称,费用,职业,生命\n剑圣,1,战士,650\n弓箭手,1,猎人,450\n大法师,2,法师,500\n",
	"big5":         "名稱,費用,職業,生命\n劍聖,1,戰士,650\n弓箭手,1,獵人,450\n大法師,2,法師,500\n",
	"shift_jis":    "name,cost,class,hp\n騎士,1,戦士,650\n弓使い,1,射手,450\nソーサラー,2,魔法,500\n",
	"euc-kr":       "name,cost,class,hp\n기사,1,전사,650\n궁수,1,사수,450\n마법사,2,전사,500\n",
	"windows-1251": "name,cost,class,hp\nРыцарь,1,Воин,650\nЛучник,1,Стрелок,450\n",
	"windows-1252": "name,cost,class,hp\nFée,1,Guerrière,650\nKai’Sa,1,Jäger,450\n",
	"utf-16le":     "name,cost,class,hp\nFée,1,Mage,650\nOgre,1,Brute,450\n",
	"utf-16be":     "name,cost,class,hp\nFée,1,Mage,650\nOgre,1,Brute,450\n",
	UTF8:           "name,cost\n剑圣,1\n",
}

func encode(t *testing.T, text, label string) []byte {
	t.Helper()
	to, err := htmlindex.Get(label)
	if err != nil {
		t.Fatal(err)
	}
	raw, err := to.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestEncodingsAreDetected(t *testing.T) {
	for label, want := range rosters {
		if text, used, err := DecodeAs("f", encode(t, want, label), ""); string(text) != want || used != label {
			t.Errorf("%s read as %s: %q, %v", label, used, text, err)
		}
	}
}

func TestALabelOverrulesTheDetector(t *testing.T) {
	const want = "name\n洛\n" // Too short to tell.
	if text, used, err := DecodeAs("f", encode(t, want, "gbk"), "CP936"); string(text) != want || used != "gbk" {
		t.Errorf("read as %s: %q, %v", used, text, err)
	}
}

func TestUnicodeOverrulesALabel(t *testing.T) {
	want := rosters["windows-1252"]
	for _, saved := range []struct{ mark, label string }{{"", UTF8}, {"\ufeff", UTF8}, {"\ufeff", "utf-16le"},
		{"\ufeff", "utf-16be"}} {
		text, used, err := DecodeAs("f", encode(t, saved.mark+want, saved.label), "windows-1252")
		if string(text) != want || used != saved.label {
			t.Errorf("%q read as %s: %q, %v", saved, used, text, err)
		}
	}
}

func TestDecodeAsRefuses(t *testing.T) {
	for _, test := range []struct{ raw, label, want string }{
		{"name\nF\xe9e\n", UTF8, "f:2: this is not utf-8 text"},
		{"\ufeffname\nF\xe9e\n", "windows-1252", "f:2: this is not utf-8 text"},
		{"name\nCaf\xe9,1\n", "gbk", "f:2: this is not gbk text"},
		{"name\n", "klingon", `unknown encoding "klingon"`},
		{"name\nA\x00,1\n", "", "line 2 has the control character 0x00"},
	} {
		if _, _, err := DecodeAs("f", []byte(test.raw), test.label); !fault.IsInput(err) ||
			!strings.Contains(err.Error(), test.want) {
			t.Errorf("%q as %q: got %v, want %q", test.raw, test.label, err, test.want)
		}
	}
}
