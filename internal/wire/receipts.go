package wire

import (
	"github.com/lineuplab/muster/internal/judge/process"
	"github.com/lineuplab/muster/model"
)

// Stage says that a stage of a study is done.
type Stage struct {
	Stage    string `json:"stage"`
	Study    string `json:"study"`
	Features int    `json:"features"`
	Fights   int    `json:"fights"`
	// Labels counts a user's own.
	Labels   int             `json:"labels,omitempty"`
	Accuracy *model.Accuracy `json:"accuracy,omitempty"`
}

// Written names a file that a command wrote.
type Written struct {
	File string `json:"file"`
}

// Export names the files of an exported network.
type Export struct {
	File     string `json:"file"`
	Slots    string `json:"slots_file"`
	Features int    `json:"features"`
}

// Serving says where the service listens.
type Serving struct {
	URL string `json:"url"`
}

// Conformance is how an outside judge did in its checks.
type Conformance struct {
	Passed bool              `json:"passed"`
	Checks []process.Finding `json:"checks"`
}

// Source is the text of a bundled file.
type Source struct {
	Source string `json:"source"`
}

// Version says which Muster this is, and the newest format of each file that it reads.
type Version struct {
	Version   string `json:"version"`
	Game      int    `json:"game_format"`
	Study     int    `json:"study_format"`
	Model     int    `json:"model_format"`
	Protocol  int    `json:"judge_protocol"`
	Signature string `json:"fight_signature"`
}
