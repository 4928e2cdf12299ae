package findings

// Page is the file that shows a study's findings, or a comparison's.
const Page = "report.html"

// A View is a file that shows findings of some kind.
type View[F any] struct {
	Name   string
	Render func(*F) ([]byte, error)
}

// Views are the files that show findings of some kind, in the order of their writing.
type Views[F any] []View[F]

// Names returns those of the files.
func (views Views[F]) Names() []string {
	names := make([]string, len(views))
	for i, view := range views {
		names[i] = view.Name
	}
	return names
}

// Write hands each file to put.
func (views Views[F]) Write(found *F, put func(name string, data []byte) error) error {
	for _, view := range views {
		data, err := view.Render(found)
		if err != nil {
			return err
		}
		if err := put(view.Name, data); err != nil {
			return err
		}
	}
	return nil
}
