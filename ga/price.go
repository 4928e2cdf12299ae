package ga

// price is what the constraints ration: gold, and rarity as game.Reach counts it.
// Both add up over a lineup's units.
type price struct{ gold, rarity int }

func (p price) plus(other price) price  { return price{p.gold + other.gold, p.rarity + other.rarity} }
func (p price) minus(other price) price { return price{p.gold - other.gold, p.rarity - other.rarity} }

// within reports whether neither part exceeds the limit's.
func (p price) within(limit price) bool { return p.gold <= limit.gold && p.rarity <= limit.rarity }

func (s *space) price(g *genome) (sum price) {
	for _, held := range g.codes() {
		sum = sum.plus(s.prices[held])
	}
	return sum
}

func (s *space) affords(g *genome) bool { return s.price(g).within(s.limit) }

// spare has a negative part for a lineup that is over the limit.
func (s *space) spare(g *genome) price { return s.limit.minus(s.price(g)) }

// excess returns how far a lineup with that much to spare is over the limit, in gold.
// The whole limit on rarity counts as much as the whole limit on gold.
func (s *space) excess(spare price) float64 {
	excess := float64(max(0, -spare.gold))
	if spare.rarity < 0 {
		excess += float64(-spare.rarity) * float64(s.limit.gold) / float64(max(s.limit.rarity, 1))
	}
	return excess
}
