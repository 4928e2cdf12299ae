package battle

import (
	_ "embed"
	"strings"
)

//go:embed signature
var signature string

// Signature names the version of the engine by what it does: it is a hash of the
// outcomes of 4,000 fights, which a test keeps current.
func Signature() string { return strings.TrimSpace(signature) }
