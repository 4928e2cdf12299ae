package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// MostPast is how many earlier studies a trend goes back over.
const MostPast = 8

// Past is what an earlier study of the same game found, with its own band.
type Past struct {
	// Name is its folder, which for a kept study is within this study's.
	Name string
	// Differences say what it had, and what this study has in its place.
	Differences []string
	// Changes lead from its game to this study's.
	Changes []game.Change
	Game    *game.Game
	Rulings []analysis.Ruling
	Metas   []analysis.Meta
}

func (p *Past) changesTo(topic Topic) (changes []game.Change) {
	for _, c := range p.Changes {
		if c.Kind == string(topic.Kind) && c.Name == topic.Name {
			changes = append(changes, c)
		}
	}
	return changes
}

// Point is what one study found of a topic.
type Point[T any] struct {
	// Past is nil for this study.
	Past *Past
	// Found is nil if that study did not measure anything of the name.
	Found *T
	// Changes are those of the past study that are to the topic's own entry in the game.
	Changes []game.Change
}

// history has what each study found of each topic: the earlier ones, the oldest first, and then this one.
type history []record

type record struct {
	past       *Past
	rulings    map[Topic]*analysis.Ruling
	contenders map[Topic]*Contender
}

func (f *Study) history() (h history) {
	for i := range f.Past {
		past := &f.Past[i]
		h = append(h, newRecord(past, past.Game, past.Rulings, past.Metas))
	}
	return append(h, newRecord(nil, f.Game, f.Rulings, f.Metas))
}

func newRecord(past *Past, g *game.Game, rulings []analysis.Ruling, metas []analysis.Meta) record {
	r := record{past, map[Topic]*analysis.Ruling{}, map[Topic]*Contender{}}
	for i, ruling := range rulings {
		if ruling.Pairs > 0 {
			r.rulings[TopicOf(g, ruling.Part)] = &rulings[i]
		}
	}
	for _, c := range contendersOf(metas) {
		r.contenders[c.Topic()] = &c
	}
	return r
}

func (h history) excesses(topic Topic) []Point[analysis.Ruling] {
	return trend(h, topic, func(r record) *analysis.Ruling { return r.rulings[topic] })
}

func (h history) shares(topic Topic) []Point[Contender] {
	return trend(h, topic, func(r record) *Contender { return r.contenders[topic] })
}

// trend returns a point for each study, or none if no earlier one found anything.
func trend[T any](h history, topic Topic, find func(record) *T) (points []Point[T]) {
	for _, r := range h {
		point := Point[T]{Past: r.past, Found: find(r)}
		if r.past != nil && point.Found != nil {
			point.Changes = r.past.changesTo(topic)
		}
		points = append(points, point)
	}
	if !slices.ContainsFunc(points, func(p Point[T]) bool { return p.Past != nil && p.Found != nil }) {
		return nil
	}
	return points
}
