package main

import (
	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/model"
)

func main() {
	m := must(model.Open("muster-out/model.muster"))
	state := advisor.State{Level: 2, Bench: must(m.Game().ParseUnits("Ash Knight*2, Reed Witch, Tusk Boar"))}
	println("Field", m.Game().Format(must(advisor.New(m).Recommend(state, 1)).Options[0].Lineup))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
