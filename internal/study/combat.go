package study

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Combat watches even fights among the pool, to say what each piece, trait and item does in them.
var Combat = &Stage{
	Name:    "combat",
	Purpose: "Watch even fights, for what each piece, trait and item does in them",
	withFights: work{
		needs:  files(poolFile),
		makes:  files(combatFile, sourcesFile, lengthsFile),
		run:    (*Study).watchFights,
		gather: (*Study).gatherCombat,
	},
	cost:    func(p *preset, _ *game.Game) int { return p.poolSize * watchedRounds(p) },
	implied: true,
}

const (
	combatFile  = "combat.parquet"
	sourcesFile = "sources.parquet"
	lengthsFile = "lengths.parquet"
)

// watchedRounds is how many opponents each reference meets. It follows the pool's rating, and so its budget.
func watchedRounds(p *preset) int { return max(1, p.poolRounds/4) }

// fielded holds the columns that say what a row is about.
type fielded struct {
	Kind  string `parquet:"kind,dict"`
	Name  string `parquet:"name"`
	Step  int32  `parquet:"step"`
	Count int32  `parquet:"count"`
}

type deeds struct {
	Damage    float64 `parquet:"damage"`
	Physical  float64 `parquet:"physical"`
	Magic     float64 `parquet:"magic"`
	True      float64 `parquet:"true"`
	Healing   float64 `parquet:"healing"`
	Shielding float64 `parquet:"shielding"`
	Control   float64 `parquet:"control"`
}

// conduct is a row of combat.parquet.
type conduct struct {
	fielded
	deeds
	DamageShare  float64 `parquet:"damage_share"`
	Taken        float64 `parquet:"taken"`
	Controlled   float64 `parquet:"controlled"`
	Casts        float64 `parquet:"casts"`
	CastShare    float64 `parquet:"cast_share"`
	FirstCast    float64 `parquet:"first_cast"`
	SecondsAlive float64 `parquet:"seconds_alive"`
}

// source is a row of sources.parquet.
type source struct {
	fielded
	SourceKind string  `parquet:"source_kind,dict"`
	Source     string  `parquet:"source"`
	Part       string  `parquet:"part"`
	Fired      float64 `parquet:"fired"`
	deeds
}

// lengths is a row of lengths.parquet. That of all sizes together comes first, with a size of zero.
type lengths struct {
	Size     int32   `parquet:"size"`
	Fights   int32   `parquet:"fights"`
	Mean     float64 `parquet:"mean"`
	Short    float64 `parquet:"short"`
	Median   float64 `parquet:"median"`
	Long     float64 `parquet:"long"`
	TimedOut float64 `parquet:"timed_out"`
}

// evenFights pairs each reference with those of its size that are next below it in strength.
// The weakest meets itself, so that a size of one lineup is seen too.
func (s *Study) evenFights(pool []game.Lineup) battle.Batch {
	batch := battle.Batch{Lineups: pool, Opponents: pool}
	bySize := map[int][]int32{}
	for i, l := range pool { // From the weakest up.
		weaker := bySize[s.Game.Size(l)]
		bySize[s.Game.Size(l)] = append(weaker, int32(i))
		for round := range min(watchedRounds(&s.preset), max(len(weaker), 1)) {
			opponent := int32(i)
			if len(weaker) > 0 {
				opponent = weaker[len(weaker)-1-round]
			}
			seed := s.Seed("combat", uint64(i), uint64(round))
			batch.Matches = append(batch.Matches, battle.Match{Lineup: int32(i), Opponent: opponent, Seed: seed})
		}
	}
	return batch
}

func (s *Study) watchFights(ctx context.Context) error {
	pool, err := s.rows(poolFile)
	if err != nil {
		return err
	}
	slices.SortStableFunc(pool, dataset.ByStrength)
	batch := s.evenFights(dataset.Lineups(pool))
	combat, bySize := analysis.Combat{Game: s.Game}, map[int][]battle.Outcome{}
	s.Progress.Start("Watching even fights", len(batch.Matches))
	bySize[0], err = analysis.Watch(s.Session.Judge, func(sides [2]game.Lineup, o battle.Outcome, r battle.Record) {
		combat.Add(sides[0], r[0])
		combat.Add(sides[1], r[1])
		size := s.Game.Size(sides[0])
		bySize[size] = append(bySize[size], o)
		s.Progress.Advance(1)
	}).Judge(ctx, batch)
	if err != nil {
		return err
	}
	var rows []lengths
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		l := analysis.LengthsOf(bySize[size])
		rows = append(rows, lengths{int32(size), int32(l.Fights), l.Mean, l.Short, l.Median, l.Long, l.TimedOut})
	}
	return errors.Join(s.putConducts(combat.Conducts()), putTable(s, lengthsFile, rows, len(batch.Matches)))
}

func (s *Study) putConducts(conducts []analysis.Conduct) error {
	var rows []conduct
	var sources []source
	for _, c := range conducts {
		about := fielded{string(c.Kind), c.Name(s.Game), int32(c.Step), int32(c.Count)}
		rows = append(rows, conduct{
			about, deeds(c.Deeds), c.DamageShare, c.Taken, c.Controlled,
			c.Casts, c.CastShare, c.FirstCast, c.SecondsAlive,
		})
		for _, r := range c.Sources {
			sources = append(sources, source{about, r.Kind, r.Name, r.Part, r.Fired, deeds(r.Deeds)})
		}
	}
	return errors.Join(putTable(s, combatFile, rows, 0), putTable(s, sourcesFile, sources, 0))
}

func (s *Study) gatherCombat(f *findings.Study) error {
	rows, errRows := readTable[conduct](s, combatFile)
	sources, errSources := readTable[source](s, sourcesFile)
	all, errLengths := readTable[lengths](s, lengthsFile)
	if err := cmp.Or(errRows, errSources, errLengths); err != nil {
		return err
	}
	if len(all) > 0 {
		l := all[0]
		f.Lengths = analysis.Lengths{
			Fights: int(l.Fights), Mean: l.Mean, Short: l.Short, Median: l.Median, Long: l.Long, TimedOut: l.TimedOut,
		}
	}
	for _, row := range rows {
		subject, err := analysis.FindSubject(s.Game, analysis.Kind(row.Kind), row.Name)
		if err != nil {
			return fault.Inputf("%s: %w", s.Folder.Path(combatFile), err)
		}
		unit := battle.UnitRecord{
			Deeds: battle.Deeds(row.deeds), Taken: row.Taken, Controlled: row.Controlled,
			Casts: row.Casts, FirstCast: row.FirstCast, SecondsAlive: row.SecondsAlive,
		}
		for ; len(sources) > 0 && sources[0].fielded == row.fielded; sources = sources[1:] {
			r := sources[0]
			from := battle.Source{Kind: r.SourceKind, Name: r.Source, Part: r.Part}
			did := battle.SourceRecord{Source: from, Deeds: battle.Deeds(r.deeds), Fired: r.Fired}
			unit.Sources = append(unit.Sources, did)
		}
		f.Conducts = append(f.Conducts, analysis.Conduct{
			Subject: subject, Step: int(row.Step), Count: int(row.Count), UnitRecord: unit,
			CastShare: row.CastShare, DamageShare: row.DamageShare,
		})
	}
	return nil
}
