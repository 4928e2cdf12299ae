package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/model"
)

// Description is a game, without its mechanics.
type Description struct {
	Game         string          `json:"game"`
	Features     int             `json:"features" doc:"The network's inputs"`
	Slots        int             `json:"slots" doc:"Those inputs that are not for items"`
	TeamSize     int             `json:"team_size" doc:"The most slots that a player normally fills"`
	HistoryOnly  bool            `json:"history_only" doc:"The game has no combat numbers, so nothing can be simulated"`
	Pieces       []Piece         `json:"pieces"`
	Traits       []Trait         `json:"traits"`
	Items        []Item          `json:"items"`
	Augments     []Augment       `json:"augments"`
	Knobs        []Knob          `json:"knobs"`
	Approximated []Approximation `json:"approximated"`
	Warnings     []lint.Warning  `json:"warnings"`
}

// Piece is something that a player can buy and field.
type Piece struct {
	Name    string       `json:"name"`
	Cost    int          `json:"cost"`
	MaxStar int          `json:"max_star"`
	Traits  []string     `json:"traits"`
	Slots   int          `json:"slots" doc:"How many of a team's slots it fills"`
	Counts  []TraitCount `json:"counts,omitempty" doc:"The traits for which it counts more than once"`
	Brings  []string     `json:"brings,omitempty" doc:"The numbers that a lineup may give it"`
	View    string       `json:"view" doc:"The fragment of its view in a study's report"`
}

// Augment is something that a whole lineup holds.
type Augment struct {
	Name   string       `json:"name"`
	Counts []TraitCount `json:"counts" doc:"What it adds to the counts of traits"`
}

// TraitCount is what something counts for a trait.
type TraitCount struct {
	Trait string `json:"trait"`
	Count int    `json:"count"`
}

// Trait is a bond between pieces.
type Trait struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Tiers []int  `json:"tiers" doc:"The count at which each tier starts"`
	View  string `json:"view" doc:"As for a piece"`
}

// Item is something that a unit can hold.
type Item struct {
	Name    string   `json:"name"`
	Emblems []string `json:"emblems" doc:"The traits that it gives to its holder"`
}

// Knob is a number that an override can change.
type Knob struct {
	Path   string    `json:"path"`
	Value  float64   `json:"value" doc:"At the first star or tier"`
	Values []float64 `json:"values"`
}

// Approximation is a mechanic that the game file simplifies or leaves out.
type Approximation struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Note string `json:"note"`
}

// Describe describes a game.
func Describe(g *game.Game) Description {
	traitName := func(id game.TraitID) string { return g.Traits[id].Name }
	return Description{
		Game: g.Name, Features: model.Features(g), Slots: model.Slots(g),
		TeamSize: g.TeamSize, HistoryOnly: g.HistoryOnly,
		Pieces: List(g.Pieces, func(p game.Piece) Piece {
			counts := List(p.ExtraCounts, func(c game.TraitCount) TraitCount {
				return TraitCount{traitName(c.Trait), p.Count(c.Trait)}
			})
			return Piece{
				p.Name, p.Cost, p.MaxStar, List(p.Traits, traitName), p.Slots(), counts, p.Brings,
				view(analysis.Piece, p.Name),
			}
		}),
		Augments: List(g.Augments, func(a game.Augment) Augment {
			return Augment{a.Name, List(a.Counts, func(c game.TraitCount) TraitCount {
				return TraitCount{traitName(c.Trait), c.Count}
			})}
		}),
		Traits: List(g.Traits, func(t game.Trait) Trait {
			return Trait{t.Name, t.Kind, t.Tiers, view(analysis.Trait, t.Name)}
		}),
		Items:        List(g.Items, func(i game.Item) Item { return Item{i.Name, List(i.Emblems, traitName)} }),
		Knobs:        newKnobs(g),
		Approximated: List(g.Approximated, func(a game.Approximation) Approximation { return Approximation(a) }),
		Warnings:     append([]lint.Warning{}, lint.Warnings(g)...),
	}
}

// view returns the fragment of a part's view in the report.
func view(kind analysis.Kind, name string) string {
	return findings.Topic{Kind: kind, Name: name}.Fragment()
}

func newKnobs(g *game.Game) []Knob {
	return List(g.Knobs, func(k game.Knob) Knob { return Knob{k.Path, k.Values[0], k.Values} })
}
