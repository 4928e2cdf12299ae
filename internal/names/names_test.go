package names

import (
	"strings"
	"testing"
)

func TestFold(t *testing.T) {
	for _, same := range [][2]string{
		{"Kai'Sa", "kai sa"}, {"Dr. Mundo", "DR_MUNDO"}, {"Straße", "STRASSE"}, {"Ｖｉ", "vi"},
		{"é", "e\u0301"}, {"卡·莎", "卡\u3000莎"}, {"ВОИН", "\ufeffвоин"},
	} {
		if Fold(same[0]) != Fold(same[1]) {
			t.Errorf("%q and %q differ", same[0], same[1])
		}
	}
	for _, other := range [][2]string{{"Unit 1", "Unit 2"}, {"法师", "法帅"}, {"🐉", "🐲"}} {
		if Fold(other[0]) == Fold(other[1]) {
			t.Errorf("%q and %q are the same", other[0], other[1])
		}
	}
}

func TestIndexKeepsTheFirstHolderOfAName(t *testing.T) {
	var index Index[int]
	if !index.Add("Ash Knight", 1) || !index.Add("ash knight", 1) || index.Add("ASH-KNIGHT", 2) {
		t.Error("a name can be added again for its own value only")
	}
	if got, err := index.Find("piece", "ASH-KNIGHT"); got != 1 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestUnknown(t *testing.T) {
	few := []string{"Ash Knight", "Vi"}
	for _, c := range []struct {
		name  string
		known []string
		want  string
	}{
		{"ash night", few, `unknown piece "ash night"; did you mean "Ash Knight"?`},
		{"ash", few, `unknown piece "ash"; did you mean "Ash Knight"?`},
		{"x", few, `unknown piece "x"; use one of: Ash Knight, Vi`},
		{"zebra", strings.Fields("a b c d e f g h i j k l m"), `unknown piece "zebra"`},
		{strings.Repeat("x", 999), nil, `unknown piece "` + strings.Repeat("x", 80) + `"`},
	} {
		if got := Unknown("piece", c.name, c.known).Error(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
