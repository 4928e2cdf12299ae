package wire

import (
	"time"

	"github.com/lineuplab/muster/internal/study"
)

// Studies lists the study in a folder, and then those that it replaced.
type Studies struct {
	Studies []listedResult `json:"studies"`
}

type listedResult struct {
	Name        string    `json:"name"`
	Folder      string    `json:"folder"`
	Game        string    `json:"game"`
	Changed     time.Time `json:"changed,omitzero"`
	Finished    bool      `json:"finished"`
	Bytes       int64     `json:"bytes"`
	Differences []string  `json:"differences"`
	Error       string    `json:"error,omitempty"`
}

// NewStudies describes a listing.
func NewStudies(list []study.Listed) Studies {
	return Studies{List(list, func(s study.Listed) listedResult {
		result := listedResult{
			s.Name, s.Dir, s.Game, s.Changed, s.Finished, s.Bytes, append([]string{}, s.Differences...), "",
		}
		if s.Err != nil {
			result.Error = s.Err.Error()
		}
		return result
	})}
}
