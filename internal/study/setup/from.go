package setup

import (
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/study/store"
)

// How a study starts from another, and finds that one again.

// AfterEarlier returns the request as a patch of the study that its From names, and that study's folder.
//
// That may be the request's own, or one that its own keeps, whose name then means another study after each run. So
// if the same command seems to have made the request's own study, it is given that, and no override is added again.
func (req Request) AfterEarlier(own *store.Folder) (Request, *store.Folder, error) {
	earlier, err := store.Open(*req.From)
	if err != nil {
		return req, nil, err
	} else if !earlier.Exists() {
		return req, nil, fault.Inputf("--from: there is no study in %s", *req.From)
	}
	if textfile.Same(*req.From, req.Dir) {
		earlier = own
	}
	if own.Exists() && (earlier == own || req.namesKeptAgain(own)) {
		stored := own.Settings().Overrides
		if slices.Equal(stored[max(0, len(stored)-len(req.Overrides)):], req.Overrides) {
			if earlier = own; req.Game == "" {
				req.Overrides = nil
			}
		}
	} else if req.Game == "" && req.Overrides != nil && slices.Equal(req.Overrides, earlier.Settings().Overrides) {
		req.Progress.Notice("the study in " + *req.From + " has just these overrides, so they are not added again")
	}
	return req.OnTopOf(earlier), earlier, nil
}

// namesKeptAgain reports whether From is a study that a folder keeps, by the name that the folder's own started from.
func (req Request) namesKeptAgain(own *store.Folder) bool {
	from := own.Settings().From
	return from != nil && textfile.Same(from.Path, *req.From) &&
		slices.ContainsFunc(own.Kept(), func(name string) bool { return textfile.Same(own.Path(name), *req.From) })
}

// StartFrom moves a setup that was resolved against an earlier study into its own folder.
func (s *Setup) StartFrom(own *store.Folder) (err error) {
	from := &store.From{Name: *s.req.From, Steps: 1}
	if before := s.Folder.Settings().From; before != nil {
		from.Steps += before.Steps
	}
	s.noteDropped(s.Folder.Settings().Overrides, s.Progress.Notice)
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
