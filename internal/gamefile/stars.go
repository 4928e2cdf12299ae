package gamefile

const (
	defaultMaxStar = 3
	defaultGrowth  = 1.8
	// MaxStars is the most star levels that a piece may have.
	MaxStars = 5
)

// MaxStar returns a piece's highest star, held to the range that is allowed.
func (f *File) MaxStar(piece *Piece) int {
	star := defaultMaxStar
	if f.Stars.Max != nil {
		star = *f.Stars.Max
	}
	if len(piece.Cost.Values) > 0 {
		if cost := piece.Cost.At(1); cost >= 1 && cost <= float64(len(f.Stars.MaxByCost)) {
			star = f.Stars.MaxByCost[int(cost)-1]
		}
	}
	if piece.MaxStar != nil {
		star = *piece.MaxStar
	}
	return min(max(star, 1), MaxStars)
}

// TopStar returns the highest star of any piece, and so of any summon.
func (f *File) TopStar() int {
	top := 1
	for i := range f.Pieces {
		top = max(top, f.MaxStar(&f.Pieces[i]))
	}
	return top
}

// Growth returns what each star multiplies a stat by.
func (f *File) Growth(stat string) float64 {
	if growth := f.Stars.Growth.Get(stat); growth != nil {
		return *growth
	}
	if stat == "health" || stat == "attack" {
		return defaultGrowth
	}
	return 1
}

// Expand returns a number for each star or tier from 1 to levels. A single
// number is multiplied by growth at each; a list is taken as it is.
func (n Numbers) Expand(levels int, growth float64) []float64 {
	values := make([]float64, levels)
	for i := range values {
		values[i] = n.At(i + 1)
		if i > 0 && len(n.Values) == 1 && growth != 1 {
			values[i] = tidy(values[i-1] * growth)
		}
	}
	return values
}
