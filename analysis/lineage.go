package analysis

import (
	"slices"

	"github.com/lineuplab/muster/internal/gamefile/diff"
)

// Which part of one version of a game is which of the other.

// Later returns a part of the earlier game as one of the later, or the zero value if it is gone.
func (p *Patch) Later(part Part) Part {
	switch fates, first := p.fates(part.Kind); {
	case part.Kind.IsPrice() && slices.Contains(p.partsAfter, part):
		return part
	case fates == nil || fates[part.ID-first].Index == diff.Gone:
		return Part{}
	default:
		return Part{Subject{part.Kind, first + fates[part.ID-first].Index}, part.Step}
	}
}

// Earlier returns a part of the later game as one of the earlier, or the zero value if it is new.
func (p *Patch) Earlier(part Part) Part {
	if part.Kind.IsPrice() && slices.Contains(p.partsBefore, part) {
		return part
	}
	fates, first := p.fates(part.Kind)
	if at := slices.IndexFunc(fates, func(f diff.Fate) bool { return f.Index == part.ID-first }); at >= 0 {
		return Part{Subject{part.Kind, first + at}, part.Step}
	}
	return Part{}
}

// isNew reports whether the earlier game lacks a subject of the later.
func (p *Patch) isNew(s Subject) bool { return p.Earlier(Part{Subject: s}) == Part{} }

// fates returns those of a kind's entries, and the id of its first.
func (p *Patch) fates(kind Kind) (fates []diff.Fate, first int) {
	switch kind {
	case Piece:
		return p.diff.Pieces, 0
	case Trait:
		return p.diff.Traits, 0
	case Item:
		return p.diff.Items, 1
	default:
		return nil, 0
	}
}

// Removed returns the pieces, traits and items of the earlier game that the later lacks.
func (p *Patch) Removed() (subjects []Subject) {
	for _, part := range p.partsBefore {
		if !part.Kind.IsPrice() && p.Later(part) == (Part{}) {
			subjects = append(subjects, part.Subject)
		}
	}
	return subjects
}

// changed returns the pieces, traits and items of the later game that are changed or new.
func (p *Patch) changed() (subjects []Subject) {
	for _, part := range p.partsAfter {
		fates, first := p.fates(part.Kind)
		if was := p.Earlier(part); !part.Kind.IsPrice() && (was == Part{} || fates[was.ID-first].Changed) {
			subjects = append(subjects, part.Subject)
		}
	}
	return subjects
}

// touched returns what is changed, and the members of each changed trait that cannot be told from them.
func (p *Patch) touched() []Subject {
	subjects := p.changed()
	for _, s := range subjects {
		for _, id := range p.standIns(s) {
			subjects = append(subjects, Subject{Piece, id})
		}
	}
	return subjects
}

// standIns returns the pieces of the later game in whose value a subject's change shows, if it has none of its own.
func (p *Patch) standIns(s Subject) (pieces []int) {
	if s.Kind != Trait {
		return nil
	}
	trait, was := &p.After.Traits[s.ID], p.Earlier(Part{Subject: s})
	if apart(trait) && (was == Part{} || apart(&p.Before.Traits[was.ID])) {
		return nil
	}
	for _, id := range trait.Pieces {
		pieces = append(pieces, int(id))
	}
	return pieces
}
