package findings

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Profiles gather what a study says of each topic in one place. They hold no figure that took a fight of its own.
type Profiles struct {
	// Parts has each piece, trait and item in the game's order, and then the costs and stars that were judged.
	Parts []Profile
	// Archetypes has those of each level, in falling order of share.
	Archetypes []ArchetypeProfile
}

// Profile is all that a study says of a piece, trait, item, cost or star.
type Profile struct {
	Topic Topic
	Part  analysis.Part
	// Judged is nil if neither fights nor usage speak of it.
	Judged *Judged
	// Why explains a verdict by value, or the lack of one. Evidence is zero for what is balanced.
	Why      Text
	Evidence Evidence
	// Kin are a piece's traits, the pieces of a trait or a cost, or the traits that an item gives.
	Kin []Topic
	// Emblems are the items that give a trait.
	Emblems []Topic
	// Staller is nil unless its boards run out of time far more than the rest.
	Staller  *Staller
	Prospect Prospect
	Company  Company
	// Holdings are an item's best holders, or the items that a piece is among those of, and clearly gains from.
	Holdings []Holding
	// PlayedBy are the archetypes that have it in their core, the most important first.
	PlayedBy []Contender
	// Trend is empty unless it was measured in an earlier study too.
	Trend []Point[analysis.Ruling]
}

// Holding is the simulated win rate that an item adds when some piece holds it. Topic is the one or the other.
type Holding struct {
	Topic Topic
	Excess
}

// Profiles returns one for every topic of the study.
func (f *Study) Profiles() (all Profiles) {
	judged, census, history := map[analysis.Part]*Judged{}, newCensus(f.Game, f.Crowd.Boards), f.history()
	for _, kind := range []analysis.Kind{analysis.Piece, analysis.Trait, analysis.Item, analysis.Cost, analysis.Star} {
		for _, j := range f.Judged(kind) {
			judged[j.Ruling.Part] = &j
		}
	}
	prospects, timeOuts, dominant := f.prospects(), f.TimeOuts(), f.Dominant()
	for _, c := range contendersOf(f.Metas) {
		a := f.archetypeProfile(c, dominant)
		a.Repairs, a.Trend = prospects.ofArchetype(a), history.shares(c.Topic())
		all.Archetypes = append(all.Archetypes, a)
	}
	for _, part := range f.parts() {
		p := Profile{
			Topic: TopicOf(f.Game, part), Part: part, Judged: judged[part], Prospect: prospects.of(part),
			Company: census.companyOf(part.Subject), Holdings: f.holdings(part),
			PlayedBy: f.playedBy(part, all.Archetypes),
		}
		p.Kin, p.Emblems = kinOf(f.Game, part)
		p.Why, p.Evidence = f.why(f.Of(part))
		p.Staller, p.Trend = timeOuts.of(p.Topic), history.excesses(p.Topic)
		all.Parts = append(all.Parts, p)
	}
	return all
}

// parts lists those that have a profile.
func (f *Study) parts() (parts []analysis.Part) {
	for _, subject := range subjectsOf(f.Game) {
		parts = append(parts, analysis.Part{Subject: subject})
	}
	first := len(parts)
	for _, r := range f.Rulings {
		if r.Kind.IsPrice() {
			parts = append(parts, r.Part)
		}
	}
	slices.SortFunc(parts[first:], func(a, b analysis.Part) int { return cmp.Or(a.Compare(b.Subject), a.Step-b.Step) })
	return parts
}

// subjectsOf lists a game's pieces, traits and items.
func subjectsOf(g *game.Game) (subjects []analysis.Subject) {
	for id := range g.Pieces {
		subjects = append(subjects, analysis.Subject{Kind: analysis.Piece, ID: id})
	}
	for id := range g.Traits {
		subjects = append(subjects, analysis.Subject{Kind: analysis.Trait, ID: id})
	}
	for id := range g.Items {
		subjects = append(subjects, analysis.Subject{Kind: analysis.Item, ID: id + 1})
	}
	return subjects
}

func kinOf(g *game.Game, part analysis.Part) (kin, emblems []Topic) {
	switch part.Kind {
	case analysis.Piece:
		return topicsOf(g, analysis.Trait, g.Pieces[part.ID].Traits), nil
	case analysis.Item:
		return topicsOf(g, analysis.Trait, g.Item(game.ItemID(part.ID)).Emblems), nil
	case analysis.Trait:
		for i, item := range g.Items {
			if slices.Contains(item.Emblems, game.TraitID(part.ID)) {
				emblems = append(emblems, SubjectTopic(g, analysis.Item, i+1))
			}
		}
		return topicsOf(g, analysis.Piece, g.Traits[part.ID].Pieces), emblems
	default:
		for id, piece := range g.Pieces {
			if piece.Cost == part.ID && piece.MaxStar >= part.Step {
				kin = append(kin, SubjectTopic(g, analysis.Piece, id))
			}
		}
		return kin, nil
	}
}

func topicsOf[ID game.PieceID | game.TraitID](g *game.Game, kind analysis.Kind, ids []ID) (topics []Topic) {
	for _, id := range ids {
		topics = append(topics, SubjectTopic(g, kind, id))
	}
	return topics
}

// holdings returns those of a piece or an item, the greatest gain first.
func (f *Study) holdings(part analysis.Part) (holdings []Holding) {
	for _, r := range f.Rulings {
		for _, h := range r.Holders {
			switch gain := Excess(h.Gain.Estimate()); {
			case r.Part == part:
				holdings = append(holdings, Holding{SubjectTopic(f.Game, analysis.Piece, h.Piece), gain})
			case part.Kind == analysis.Piece && int(h.Piece) == part.ID && gain.Low > 0:
				holdings = append(holdings, Holding{TopicOf(f.Game, r.Part), gain})
			}
		}
	}
	slices.SortStableFunc(holdings, func(a, b Holding) int { return cmp.Compare(b.Value, a.Value) })
	return holdings
}
