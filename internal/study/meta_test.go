package study

import (
	"os/exec"
	"reflect"
	"testing"

	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestTheMetaReadsBackWholeAndOpensInPandas(t *testing.T) {
	req := request(t)
	req.Items = new(true)
	f := testkit.Must(run(t.Context(), req))
	s := testkit.Must(Open(t.Context(), req))
	lab := testkit.Must(s.Lab("meta", new(judge.Budget)))
	want := testkit.Must(lab.Metas(t.Context(), testkit.Must(s.Fields()), f.Finds, s.preset.meta))
	if len(want) != 2 || !reflect.DeepEqual(f.Metas, want) {
		t.Errorf("read %+v\nwant %+v", f.Metas, want)
	}

	const script = `
import sys, pandas
archetypes, matchups, responses = (pandas.read_parquet(f"{sys.argv[1]}/{name}.parquet")
                                   for name in ("archetypes", "matchups", "responses"))
assert (archetypes.groupby("level_gold").share.sum() - 1).abs().max() < 1e-9
matrices = [level.pivot(index="archetype", columns="opponent", values="win_rate").fillna(0.5)
            for _, level in matchups.groupby("level_gold")]
assert max(map(len, matrices)) > 1 and all((m + m.T - 1).abs().max().max() < 1e-9 for m in matrices)
assert responses.win_rate.between(responses.low, responses.high).all()
`
	if out, err := exec.Command(testkit.Python(t), "-X", "utf8", "-c", script, req.Dir).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
