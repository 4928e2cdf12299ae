// Package stamp tells cheaply whether files have changed. It looks at them by name, which
// unlike notifications also sees network folders, swapped symbolic links and saving by renaming.
package stamp

import (
	"os"
	"slices"
)

// Stamp is the state of some paths, with nil for one that is missing.
type Stamp []os.FileInfo

// Of returns that of some paths, as they are now.
func Of(paths ...string) Stamp {
	infos := make(Stamp, len(paths))
	for i, path := range paths {
		infos[i], _ = os.Stat(path)
	}
	return infos
}

// Equal reports whether nothing changed between two stamps.
func (a Stamp) Equal(b Stamp) bool {
	return slices.EqualFunc(a, b, func(x, y os.FileInfo) bool {
		if x == nil || y == nil {
			return x == y
		}
		return os.SameFile(x, y) && x.Size() == y.Size() && x.ModTime().Equal(y.ModTime())
	})
}
