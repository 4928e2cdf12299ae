package gamefile

import (
	"regexp"
	"strings"

	"github.com/lineuplab/muster/internal/names"
)

// Renamer returns the name to write for an entry of a kind, which may be the one that it is given.
type Renamer func(kind, name string) string

// Retarget passes every name by which one entry refers to another through rename.
func (f *File) Retarget(kind string, index int, rename Renamer) {
	var ability *Ability
	switch kind {
	case "piece":
		piece := &f.Pieces[index]
		rename.words("trait", piece.Traits)
		rename.counts(piece.Counts)
		ability = piece.Ability
	case "summon":
		ability = f.Summons[index].Ability
	case "item":
		rename.words("trait", f.Items[index].Emblem)
	case "augment":
		rename.word("trait", &f.Augments[index].Trait)
		rename.counts(f.Augments[index].Counts)
	}
	owner := f.Owners(kind)[index]
	if ability != nil {
		rename.effects(ability.Effects)
	}
	rename.Rules(owner.Rules)
	for _, expr := range owner.Expressions(ability) {
		rename.expression(expr)
	}
}

// Rules is Retarget for rules, less their expressions.
func (rename Renamer) Rules(rules []Rule) {
	for _, rule := range rules {
		rename.words("piece", rule.Pieces)
		rename.effects(rule.Effects)
	}
}

func (rename Renamer) effects(effects []Effect) {
	for i := range effects {
		effect := &effects[i]
		rename.word("summon", &effect.Summon)
		rename.word("summon", &effect.Transform)
		rename.words("item", effect.Equip)
		for _, selector := range []*Selector{effect.To, effect.Throw, effect.Aim} {
			for ; selector != nil; selector = selector.Covering {
				rename.word("trait", &selector.Trait)
			}
		}
		rename.effects(effect.Do)
	}
}

// traitReading matches a value of an expression that names a trait, with what stands before it.
var traitReading = regexp.MustCompile(`((?:^|[^\pL\pN_.${])(?:target\.)?(?:stars|allies)\.)([\pL\pN_.]+)`)

func (rename Renamer) expression(expr *Expr) {
	expr.Text = traitReading.ReplaceAllStringFunc(expr.Text, func(match string) string {
		trait := traitReading.FindStringSubmatch(match)[2]
		if renamed := rename("trait", trait); renamed != trait {
			return strings.TrimSuffix(match, trait) + names.Fold(renamed) // An expression takes no spaces here.
		}
		return match
	})
}

func (rename Renamer) counts(counts Entries[int]) {
	for i := range counts {
		rename.word("trait", &counts[i].Key)
	}
}

func (rename Renamer) words(kind string, words []Word) {
	for i := range words {
		rename.word(kind, &words[i])
	}
}

func (rename Renamer) word(kind string, word *Word) {
	if word.Given() {
		word.Text = rename(kind, word.Text)
	}
}
