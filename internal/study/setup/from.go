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

// FindEarlier returns the study that a later one started from, or nil if it is gone. It may since have
// been replaced, and so be among those that its own folder keeps, or a home folder.
func FindEarlier(later, home *store.Folder) *store.Folder {
	holders := []*store.Folder{home}
	if place, err := store.Open(later.Settings().From.Path); err == nil {
		holders = append(holders, place)
	}
	for _, holder := range holders {
		for _, name := range append([]string{""}, holder.Kept()...) {
			folder, err := store.Open(holder.Path(name))
			if err == nil && folder.Exists() && folder.Inputs().Sum() == later.Inputs().From {
				return folder
			}
		}
	}
	return nil
}
