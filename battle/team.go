package battle

import (
	"slices"

	"github.com/lineuplab/muster/battle/internal/prefetch"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// team is a lineup made ready to fight: traits counted, passive stats folded
// in and cells chosen. Building into a used team reuses its memory.
type team struct {
	members []member
	details []details   // Of the members.
	units   []game.Unit // The lineup's, in canonical order.
}

// member is a unit as it starts a fight, with what a fight only reads.
type member struct {
	start body
	// rules holds those granted by traits, items and the game, then the form's own.
	rules   rulebook
	few     [4]entry // Holds them, if they fit, where expect will fetch them.
	granted uint32
	census
	*details
}

// details is what a fight seldom reads of a member. It is kept apart, so that expect has less to fetch.
type details struct {
	traits  [game.MaxTraits / 64]uint64
	tallies tallies
	piece   int
	gold    int
	items   int
	brings  [game.MaxBrought]fixed
}

// census is what a member's expressions can read of its lineup. A summon's is all zero.
type census struct {
	copies       uint8 // Of its piece, itself included.
	activeTraits uint8 // Those of its own traits that have reached a tier.
	teamTraits   uint8 // All that have.
}

func (m *member) hasTrait(trait int32) bool { return m.traits[trait/64]>>(trait%64)&1 != 0 }

func (m *member) addTraits(traits []game.TraitID) {
	for _, trait := range traits {
		m.traits[trait/64] |= 1 << (trait % 64)
	}
}

// expect readies the processor's cache for a team that will fight next. A pool
// of teams is too large to stay there.
func (t *team) expect() { prefetch.Slice(t.members) }

func (t *team) build(g *game.Game, l game.Lineup) {
	tables := g.Tables
	t.units = append(t.units[:0], l.Units...)
	game.Lineup{Units: t.units}.Sort()
	t.members = slices.Grow(t.members[:0], len(t.units))[:len(t.units)]
	t.details = slices.Grow(t.details[:0], len(t.units))[:len(t.units)]
	for i := range t.units {
		u, m := &t.units[i], &t.members[i]
		m.reset(tables.Pieces[u.Piece][u.Star-1], &t.details[i])
		m.piece, m.gold = int(u.Piece), g.Pieces[u.Piece].Gold(int(u.Star))
		m.addTraits(g.Pieces[u.Piece].Traits)
		m.bring(u)
		held := u.Held()
		m.items = len(held)
		for slot, item := range held {
			if g.Item(item).Unique && slices.Contains(held[:slot], item) {
				continue
			}
			m.addTraits(g.Item(item).Emblems)
			for j := range tables.Items[item-1] {
				m.receive(&tables.Items[item-1][j])
			}
		}
	}
	var counts game.TraitCounts
	g.CountTraits(l, &counts)
	for trait, count := range counts[:len(g.Traits)] {
		if count > 0 {
			tier := g.Traits[trait].Tier(int(count))
			t.grant(tables.Traits[trait][tier], int32(trait))
			if tier > 0 {
				t.countActive(int32(trait))
			}
		}
	}
	t.grantAugments(tables, l.Augments)
	t.grant(tables.Everyone, -1)
	for i := range t.members {
		t.countCopies(&t.members[i])
		t.members[i].finish(&tables.Combat)
	}
	t.place(tables.Board)
}

// countActive enters an active trait in every member's census.
func (t *team) countActive(trait int32) {
	for i := range t.members {
		m := &t.members[i]
		m.teamTraits++
		if m.hasTrait(trait) {
			m.activeTraits++
		}
	}
}

func (t *team) countCopies(m *member) {
	for i := range t.members {
		if t.members[i].piece == m.piece {
			m.copies++
		}
	}
}

// grant hands out a trait's grants, or the game's if trait is negative.
func (t *team) grant(grants []mechanics.Grant, trait int32) {
	for i := range grants {
		grant := &grants[i]
		var leader *member
		leaderBelongs := false
		for j := range t.members {
			m := &t.members[j]
			belongs := trait < 0 || m.hasTrait(trait)
			switch grant.Holders {
			case mechanics.Leader: // With surplus alone there is no member, and anyone may lead.
				outranks := leader == nil || belongs && !leaderBelongs ||
					belongs == leaderBelongs && m.gold > leader.gold
				if m.suits(grant) && outranks {
					leader, leaderBelongs = m, belongs
				}
			case mechanics.Team:
				m.receive(grant)
			default:
				if belongs == (grant.Holders == mechanics.Members) {
					m.receive(grant)
				}
			}
		}
		if leader != nil {
			leader.receive(grant)
		}
	}
}

func (m *member) reset(form *mechanics.Form, d *details) {
	entries := m.rules.entries[:0]
	if cap(entries) <= len(m.few) {
		entries = m.few[:0]
	}
	*d = details{piece: -1, brings: form.Brings}
	*m = member{rules: rulebook{entries: entries}, details: d}
	m.start.form, m.start.ability = form, form.Ability
	for stat, base := range form.Base {
		d.tallies[stat].sum = base
	}
}

func (m *member) suits(grant *mechanics.Grant) bool {
	return len(grant.Pieces) == 0 || slices.Contains(grant.Pieces, m.piece)
}

func (m *member) receive(grant *mechanics.Grant) {
	if !m.suits(grant) {
		return
	}
	m.addPassive(grant.Passive)
	if grant.Rule != nil {
		m.rules.add(grant.Rule)
	}
}

func (m *member) addPassive(modifiers []mechanics.Modifier) {
	for i := range modifiers {
		m.tallies[modifiers[i].Stat].change(modifiers[i].Boost, modifiers[i].Amount.Constant)
	}
}

// finish adds the form's own rules and computes the starting unit.
func (m *member) finish(combat *mechanics.Combat) {
	u := &m.start
	m.addPassive(u.form.Passive)
	m.granted = uint32(len(m.rules.entries))
	m.rules.add(u.form.Rules...)
	for stat := range mechanics.StatCount {
		u.stat[stat] = m.tallies[stat].value(stat)
		if m.tallies[stat] != (tally{sum: u.stat[stat]}) {
			u.layered |= 1 << stat
		}
	}
	for _, stat := range roots {
		u.derive(stat, combat)
	}
	u.health = u.stat[mechanics.Health]
	u.mana = min(u.stat[mechanics.StartMana], u.stat[mechanics.Mana])
	u.follow(&m.rules)
	u.member = m
}
