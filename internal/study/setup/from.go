package setup

import (
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/study/store"
)

// How a study starts from another, and finds that one again.

// AfterEarlier returns the request as a patch of the study that its From names, and that study's folder, which
// may be the request's own. The same command may then have made it, so overrides that it ends with do not add.
func (req Request) AfterEarlier(own *store.Folder) (Request, *store.Folder, error) {
	earlier, err := store.Open(*req.From)
	if err != nil {
		return req, nil, err
	} else if !earlier.Exists() {
		return req, nil, fault.Inputf("--from: there is no study in %s", *req.From)
	}
	if stored := earlier.Settings().Overrides; textfile.Same(*req.From, req.Dir) {
		earlier = own
		if req.Game == "" && slices.Equal(stored[max(0, len(stored)-len(req.Overrides)):], req.Overrides) {
			req.Overrides = nil
		}
	}
	return req.OnTopOf(earlier), earlier, nil
}

// StartFrom moves a setup that was resolved against an earlier study into its own folder.
func (s *Setup) StartFrom(own *store.Folder) (err error) {
	from := &store.From{Name: *s.req.From, Steps: 1}
	if before := s.Folder.Settings().From; before != nil {
		from.Steps += before.Steps
	}
	from.Path, err = filepath.Abs(from.Name)
	s.Settings.From, s.from, s.Folder = from, new(s.Folder.Inputs().Sum()), own
	return err
}

// StartAfresh has the study start from no other.
func (s *Setup) StartAfresh() { s.Settings.From, s.from = nil, new("") }

// FindEarlier returns the folder of the study that this one started from. That may since
// have been replaced, by this one or by another, and so be among the kept ones.
func (s *Setup) FindEarlier() (string, error) {
	for _, dir := range []string{s.Folder.Path(""), s.Settings.From.Path} {
		home, err := store.Open(dir)
		if err != nil {
			continue
		}
		for _, name := range append([]string{""}, home.Kept()...) {
			folder, err := store.Open(home.Path(name))
			if err == nil && folder.Exists() && folder.Inputs().Sum() == s.Folder.Inputs().From {
				return home.Path(name), nil
			}
		}
	}
	return "", fault.Inputf("the study in %s started from one that is no longer in %s. "+
		"Name that with muster run --from, or start afresh with --from ''", s.Folder.Path(""), s.Settings.From.Path)
}
