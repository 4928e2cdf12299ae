package cli

import (
	"cmp"
	"runtime/debug"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/model"
)

// version is set by the linker in a release.
var version string

// release returns the linker's version, or else what Go recorded of the build:
// a tag, or the date and hash of a commit.
func release() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "devel")
	}
	return cmp.Or(version, "devel")
}

func (a *app) showVersion() error {
	v := wire.Version{
		Version: release(), Game: gamefile.Format, Study: store.Format, Model: model.Format,
		Protocol: protocol.Version, Signature: battle.Signature(),
	}
	return show(a, v, func(t *text) {
		t.linef("muster %s", v.Version)
		t.linef("Formats: game %d, study %d, model %d, judge protocol %d", v.Game, v.Study, v.Model, v.Protocol)
		t.linef("Fight signature: %s", v.Signature)
	})
}
