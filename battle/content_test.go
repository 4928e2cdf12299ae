package battle_test

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Each piece fights among random allies until every verb of its ability and of
// its own rules has left a mark in the log. Every other fight adds to its
// traits, since some verbs wait for one.
func TestEveryPieceDoesWhatItDeclares(t *testing.T) {
	const mostFights = 100
	eachBundledGame(t, func(t *testing.T, r testGame) {
		allies, opponents := r.randomLineups(6, mostFights, 4), r.randomLineups(7, mostFights, 6)
		for id, piece := range r.Pieces {
			form := r.Tables.Pieces[id][1]
			missing := declaredBy(form)
			if len(missing)+len(form.Passive) == 0 && !slices.Contains(r.Mining.Without, game.PieceID(id)) {
				t.Errorf("%s has neither an ability nor a rule", piece.Name)
			}
			for i := 0; i < mostFights && len(missing) > 0; i++ {
				l := allies[i].Clone()
				l.Units = append(l.Units, game.Unit{Piece: game.PieceID(id), Star: 2})
				if i%2 == 1 {
					for _, trait := range piece.Traits {
						l.Surplus = append(l.Surplus, game.TraitCount{Trait: trait, Count: 2})
					}
				}
				replay := r.replay(t, l, opponents[i], uint64(i))
				missing = slices.DeleteFunc(missing, func(want trace) bool { return want.isIn(replay, piece.Name) })
			}
			if len(missing) > 0 {
				t.Errorf("in %d fights %s never showed %+v", mostFights, piece.Name, missing)
			}
		}
	})
}

// Each item goes to random holders until every verb of its rules has left a
// mark in the log, and until a fight has gone otherwise than without it.
func TestEveryItemDoesWhatItDeclares(t *testing.T) {
	const mostFights = 200
	eachBundledGame(t, func(t *testing.T, r testGame) {
		allies, opponents := r.randomLineups(8, mostFights, 5), r.randomLineups(9, mostFights, 6)
		for id, item := range r.Items {
			grants := r.Tables.Items[id]
			missing, idle := grantedBy(grants), len(grants)+len(item.Emblems) > 0
			for i := 0; i < mostFights && (idle || len(missing) > 0); i++ {
				without := allies[i].Clone()
				holder := &without.Units[0]
				holder.Star, holder.Items = uint8(1+i%r.Pieces[holder.Piece].MaxStar), [game.MaxItems]game.ItemID{}
				with := without.Clone()
				with.Units[0].Items[0] = game.ItemID(id + 1)
				replay := r.replay(t, with, opponents[i], uint64(i))
				missing = slices.DeleteFunc(missing, func(want trace) bool {
					return want.isIn(replay, r.Pieces[holder.Piece].Name)
				})
				idle = idle && replay.Outcome.Margin == r.replay(t, without, opponents[i], uint64(i)).Outcome.Margin
			}
			if idle || len(missing) > 0 {
				t.Errorf("in %d fights %s changed none (%v), or never showed %+v", mostFights, item.Name, idle, missing)
			}
		}
	})
}

// trace is the event that an effect leaves. Empty strings match anything.
type trace struct {
	kind           battle.EventKind
	source, detail string
}

func (want trace) isIn(replay *battle.Replay, piece string) bool {
	sized := []battle.EventKind{battle.EventDamage, battle.EventHeal, battle.EventShield, battle.EventMana}
	casting := false // A move names the unit moved, so it is told by the cast just before it.
	for _, e := range replay.Events {
		own := replay.Fighters[e.Unit].Name == piece
		if e.Kind == battle.EventCast {
			casting = own
		}
		if e.Kind == want.kind && (own || casting && e.Kind == battle.EventMove) &&
			(want.source == "" || e.Source == want.source) && (want.detail == "" || e.Detail == want.detail) &&
			(e.Amount != 0 || !slices.Contains(sized, e.Kind)) {
			return true
		}
	}
	return false
}

func declaredBy(form *mechanics.Form) (traces []trace) {
	if form.Ability != nil {
		traces = append(tracesOf(form.Ability.Effects), trace{kind: battle.EventCast, source: form.Ability.Name})
	}
	for _, rule := range form.Rules {
		traces = append(traces, tracesOf(rule.Effects)...)
	}
	return traces
}

func grantedBy(grants []mechanics.Grant) (traces []trace) {
	for _, grant := range grants {
		if grant.Rule != nil {
			traces = append(traces, tracesOf(grant.Rule.Effects)...)
		}
	}
	return traces
}

func tracesOf(effects []mechanics.Effect) (traces []trace) {
	for i := range effects {
		e := &effects[i]
		if want, logged := map[mechanics.Op]trace{
			mechanics.OpDamage:    {battle.EventDamage, e.Origin.Label, mechanics.DamageTypeNames[e.Type]},
			mechanics.OpHeal:      {battle.EventHeal, e.Origin.Label, ""},
			mechanics.OpShield:    {battle.EventShield, e.Origin.Label, ""},
			mechanics.OpMana:      {battle.EventMana, e.Origin.Label, ""},
			mechanics.OpBuff:      {battle.EventBuff, e.Origin.Label, ""},
			mechanics.OpSlow:      {battle.EventBuff, e.Origin.Label, ""},
			mechanics.OpMark:      {battle.EventBuff, e.Origin.Label, "the mark " + e.Mark},
			mechanics.OpStatus:    {battle.EventStatus, "", mechanics.StatusNames[e.Status]},
			mechanics.OpCleanse:   {battle.EventCleanse, "", ""},
			mechanics.OpLeap:      {battle.EventMove, "", "leaps"},
			mechanics.OpPull:      {battle.EventMove, "", "is pulled"},
			mechanics.OpPush:      {battle.EventMove, "", "is pushed"},
			mechanics.OpSummon:    {battle.EventSummon, e.Origin.Label, ""},
			mechanics.OpTransform: {battle.EventTransform, "", ""},
			mechanics.OpStrike:    {battle.EventAttack, "", ""},
			mechanics.OpExecute:   {battle.EventDamage, e.Origin.Label, "true"},
		}[e.Op]; logged {
			traces = append(traces, want)
		}
		traces = append(traces, tracesOf(e.Do)...)
	}
	return traces
}

func TestMedianFightLasts15To40SecondsAndFewTimeOut(t *testing.T) {
	check := func(t *testing.T, r testGame) {
		var seconds []float32
		timeouts := 0
		for _, outcome := range r.judge(t, r.randomBatch(501)) {
			seconds = append(seconds, outcome.Seconds)
			if outcome.TimedOut {
				timeouts++
			}
		}
		slices.Sort(seconds)
		if median := seconds[len(seconds)/2]; median < 15 || median > 40 || timeouts > len(seconds)/50 {
			t.Errorf("the median of %d fights lasts %v s, and %d time out", len(seconds), median, timeouts)
		}
	}
	t.Run("default", func(t *testing.T) { check(t, bundledGame(t, "default", "")) })
	t.Run("chessrush", func(t *testing.T) { check(t, chessRushRing(t)) })
}
