package words

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1234567), "1,234,567"}, {Percent(0.456), "46%"}, {Precise(0.456), "45.6%"},
		{Points(0.0123), "+1.2"}, {Points(-0.0001), "0.0"}, {PointsTo(-0.0001, 2), "-0.01"},
		{ShellWord("Kha'Zix $x"), `'Kha'\''Zix $x'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
