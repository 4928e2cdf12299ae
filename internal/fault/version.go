package fault

// Newer refuses a stored format that only a later release reads. Its text goes on
// from the name of what has that format, as in "the table has format 2, but ...".
func Newer[T int | uint32 | float64](format, newest T) error {
	return Inputf("has format %v, but this Muster reads format %v at most; use a newer Muster", format, newest)
}
