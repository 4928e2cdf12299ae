package setup

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/judge"
)

// Files returns a patch of the study's own game file and data file, or of others in their place.
// It is empty if there are none.
func (s *Setup) Files(gameFile, dataFile string) Patch {
	return Patch{
		Game: cmp.Or(gameFile, sourceOf(s.Settings, gameFlag).Path),
		Data: cmp.Or(dataFile, sourceOf(s.Settings, dataFlag).Path),
	}
}

// Saved returns the game of some Files as they are now, with the study's overrides. But a number that the files have
// changed since stands as it is saved: it is the later word, and may well be the override, typed in.
func (s *Setup) Saved(files Patch) (Version, error) {
	base, err := s.baseOf(files)
	if err != nil {
		return Version{}, err
	}
	studied, saved := s.Base.KnobValues(), base.KnobValues()
	kept, overruled := slices.Clone(s.Game.Unapplied), false
	for _, knob := range s.Game.Knobs {
		switch was := studied[knob.Path]; {
		case slices.Equal(knob.Values, was):
		case slices.Equal(saved[knob.Path], was):
			kept = append(kept, knob.Override())
		default:
			overruled = true
		}
	}
	if !overruled {
		kept = s.Settings.Overrides
	}
	return s.Further(Version{Version: judge.Version{Base: base}}, kept...)
}
