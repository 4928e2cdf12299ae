package gamefile

// Owners returns the entries of a kind: piece, summon, trait, item or augment.
func (f *File) Owners(kind string) []*Owner {
	switch kind {
	case "piece":
		return ownersOf(f.Pieces)
	case "summon":
		return ownersOf(f.Summons)
	case "trait":
		return ownersOf(f.Traits)
	case "item":
		return ownersOf(f.Items)
	case "augment":
		return ownersOf(f.Augments)
	}
	return nil
}

func (o *Owner) owner() *Owner { return o }

// owning is a pointer to an entry that embeds an Owner.
type owning[T any] interface {
	*T
	owner() *Owner
}

func ownersOf[T any, P owning[T]](entries []T) []*Owner {
	owners := make([]*Owner, len(entries))
	for i := range entries {
		owners[i] = P(&entries[i]).owner()
	}
	return owners
}
