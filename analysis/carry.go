package analysis

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// What was found before a patch, as the patched game can use it.

// Carry returns a lineup of the earlier game as one of the patched game, and whether it still exists.
func (p *Patch) Carry(l game.Lineup) (game.Lineup, bool) { return p.diff.Carry(l) }

// Carried returns those of some lineups that still exist, as lineups of the patched game.
func (p *Patch) Carried(lineups []game.Lineup) []game.Lineup {
	_, after := sides(p.twins(lineups))
	return after
}

// CarriedResults returns the fights among lineups that still exist. Those that the patch reaches are stale.
func (p *Patch) CarriedResults(results game.Results) (carried game.Results) {
	const gone = -1
	places, reached := make([]int32, len(results.Lineups)), make([]bool, len(results.Lineups))
	for i, l := range results.Lineups {
		places[i] = gone
		if t, exists := p.twin(l); exists {
			places[i], reached[i] = int32(len(carried.Lineups)), t.reached
			carried.Lineups = append(carried.Lineups, t.after)
		}
	}
	for _, f := range results.Fights {
		f.Stale = f.Stale || reached[f.Lineup] || reached[f.Opponent]
		if f.Lineup, f.Opponent = places[f.Lineup], places[f.Opponent]; f.Lineup != gone && f.Opponent != gone {
			carried.Fights = append(carried.Fights, f)
		}
	}
	return carried
}

// CarriedFinds returns the searches' finds that still exist, without their ratings. Finalists, which repeat
// those, are left out.
func (p *Patch) CarriedFinds(finds []Find) (carried []Find) {
	for _, find := range finds {
		if l, exists := p.Carry(find.Lineup); exists && find.Origin != Finalist {
			level, forced := p.carriedLevel(find.Level), p.carriedTraits(find.Forced)
			carried = append(carried, Find{Rated: Rated{Lineup: l}, Level: level, Origin: find.Origin, Forced: forced})
		}
	}
	return carried
}

// carriedLevel returns the patched game's level that stands for an earlier one, or else that one itself.
func (p *Patch) carriedLevel(level game.Level) game.Level {
	if like, found := p.After.LevelLike(level); found {
		return like
	}
	return level
}

func (p *Patch) carriedTraits(traits []game.TraitID) (carried []game.TraitID) {
	for _, id := range traits {
		if later := p.Later(Part{Subject: Subject{Trait, int(id)}}); later != (Part{}) {
			carried = append(carried, game.TraitID(later.ID))
		}
	}
	return carried
}

// Starts returns the lineups from which the patched game's fields are solved: the finds and the fields before it.
func (p *Patch) Starts(before Scene) (starts []game.Lineup) {
	for _, find := range p.CarriedFinds(before.Finds) {
		starts = append(starts, find.Lineup)
	}
	for _, field := range before.Fields {
		starts = append(starts, p.Carried(field.Solved.Lineups())...)
	}
	return starts
}

// WithMetas returns some fields of the patched game, each with its level's meta before the patch.
func (p *Patch) WithMetas(fields []Field, before []Meta) []Field {
	fields = slices.Clone(fields)
	for i, field := range fields {
		was, _ := p.Before.LevelLike(field.Level)
		if meta := MetaAt(before, was); meta != nil {
			fields[i].Before = new(p.carriedMeta(meta))
			fields[i].Before.League = p.carriedLeague(meta)
		}
	}
	return fields
}

// carriedLeague returns the builds of a meta's league that still exist, with the records that the patch cannot reach.
func (p *Patch) carriedLeague(meta *Meta) League {
	league, twins := p.twinLeague(meta, func(game.Lineup) bool { return true })
	forgetReached(league, twins)
	return league
}

// forgetReached clears the records of a league's builds that a patch reaches, and reports whether there are any.
func forgetReached(league League, twins []twin) (forgot bool) {
	for i, t := range twins {
		for j := range league.Records[i] {
			if t.reached || twins[j].reached {
				league.Records[i][j], forgot = Record{}, true
			}
		}
	}
	return forgot
}

// twinLeague returns the builds of a meta's league that still exist and are allowed, with their records before
// the patch, and as twins. A meta that has no league gives its played builds, with no records.
func (p *Patch) twinLeague(meta *Meta, allows func(game.Lineup) bool) (League, []twin) {
	before := meta.League
	if before.Builds == nil {
		before = meta.playedLeague()
	}
	var seen game.Set // Builds that differed only in what is gone are now one.
	after := before.where(func(l game.Lineup) bool {
		carried, exists := p.Carry(l)
		return exists && allows(carried) && seen.Add(carried)
	})
	twins := p.twins(after.Builds)
	_, after.Builds = sides(twins)
	return after, twins
}

// CarriedMetas returns metas of the earlier game as if nothing were played otherwise after the patch.
func (p *Patch) CarriedMetas(metas []Meta) (carried []Meta) {
	for i := range metas {
		carried = append(carried, p.carriedMeta(&metas[i]))
	}
	return carried
}

// carriedMeta has the archetypes of which a build still exists, and the check. That has no lineup if its own is gone.
func (p *Patch) carriedMeta(m *Meta) Meta {
	after := Meta{Level: p.carriedLevel(m.Level), Viable: m.Viable, Margin: m.Margin}
	if m.Responses != nil {
		after.Responses = []Counter{{WinRate: m.Challenger().WinRate}}
		if challenger, exists := p.Carry(m.Challenger().Lineup); exists {
			after.Responses[0].Lineup = challenger
		}
	}
	for _, a := range m.Archetypes {
		if _, a.Builds = p.twinMixes(a.Builds); a.Builds != nil {
			after.Archetypes = append(after.Archetypes, a)
		}
	}
	return after
}

// twinMixes returns the builds of a mix that still exist, in both games.
func (p *Patch) twinMixes(mix game.Mix) (before, after game.Mix) {
	for _, build := range mix {
		if t, exists := p.twin(build.Lineup); exists {
			before, after = append(before, build), append(after, game.Build{Lineup: t.after, Share: build.Share})
		}
	}
	return before.Top(len(before)), after.Top(len(after))
}
