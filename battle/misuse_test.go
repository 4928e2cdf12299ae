package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestMisusedWordsAreRefusedWithTheirCause(t *testing.T) {
	refused := func(text, cause string) {
		t.Helper()
		_, err := game.Parse("test.yaml", tinySource(text), game.Options{})
		if !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
	for rule, cause := range map[string]string{
		"hit, effects: {blow: 1}":                                           "blow needs",
		"taking, effects: {after: 1, do: {blow: 1}}":                        "with no delay",
		"taking, effects: {strike: true}":                                   "in the middle of a blow",
		"always, effects: {damage: 1}":                                      "takes add, boost, multiply and slow",
		"always, effects: {slow: 1%, for: 1}":                               "lasts while it applies",
		"always, limit: 1, effects: {slow: 1%}":                             "holds all the time",
		"always, effects: {add: {armor: armor}}":                            "a stat that it changes",
		"always, effects: [{add: {armor: attack}}, {add: {attack: armor}}]": "another works out",
		"taking, effects: {to: allies, do: {blow: 1}}":                      "blow needs",
		"taking, effects: {blow: 120%}":                                     "write 120% * amount",
		"hit, effects: {block: 30%}":                                        "block is a count",
		"hit, effects: {heal: 1, speed: 5}":                                 "from its owner to its owner",
		"hit, effects: {damage: 1, speed: 0}":                               "speed is 0",
		"hit, effects: {damage: 1, to: {ground: true}}":                     "ground needs",
		"hit, effects: {damage: 1, to: {width: 1}}":                         "only a line or a row",
		"hit, effects: {damage: 1, to: {revisit: true}}":                    "revisit needs",
		"hit, effects: {damage: 1, to: {covering: {count: 2}}}":             "covering takes an area",
		"hit, effects: {damage: 1, to: {covering: {within: 2}}}":            "must follow the target",
		"hit, effects: {throw: {count: 2}}":                                 "picks one unit",
		"hit, effects: {leap: beside, cells: 2}":                            "cells is for",
		"hit, effects: {stun: 1, until: cast}":                              "stun does not take until",
		"hit, effects: {shield: 1, while: amount > 0}":                      "amount has a value only",
		"hit, effects: {shield: 1, name: two words}":                        "must be one word",
		"hit, effects: [{shield: 1, name: x}, {mark: x}]":                   "must be alike",
		"hit, effects: {multiply: {armor: -30%}}":                           "write 70% to take off 30%",
		"hit, effects: {block: 1, against: all}":                            "thing to block",
		"hit, effects: {equip: Crown}":                                      "unique items and emblems",
		"hit, effects: {equip: Sword}":                                      "Sword",
		"takedown, effects: {damage: 1}":                                    "which has died",
	} {
		refused("  - {name: X, cost: 1, rules: {on: "+rule+"}}\nitems: {name: Crown, unique: true}", cause)
	}
	for defense, cause := range map[string]string{
		"share: defense / (100 + defense)": "lets nothing past",
		"share: 1 - armor":                 "unknown value",
		"share: 1, scale: 5":               "takes the place of",
		`share: "random(1, 2)"`:            "cannot be random",
	} {
		refused("combat: {armor: {"+defense+"}}", cause)
	}
}
