package ga

import (
	"errors"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// playedBoards returns the small game, and boards on which Archer, its one ranged piece,
// holds swords, Ogre holds the crown, and Scout once held a sword.
func playedBoards() (*game.Game, []game.Lineup) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	boards := func(count int, text string) []game.Lineup {
		return slices.Repeat([]game.Lineup{testkit.Must(g.ParseLineup(text))}, count)
	}
	return g, slices.Concat(
		boards(100, "Archer+Sword, Ogre+Crown, Grunt"),
		boards(100, "Archer*2+Sword+Sword, Ogre*2+Crown, Grunt+Elf Ears, Snail"),
		boards(1, "Scout+Sword"),
	)
}

func TestHabitsFollowThePieceAndThenItsRole(t *testing.T) {
	g, boards := playedBoards()
	habits := LearnHabits(g, boards, game.Level{Size: 3})
	for name, want := range map[string][]game.ItemID{
		"Archer": {sword}, "Ogre": {crown}, "Scout": {crown}, "Grunt": {crown},
	} {
		if got := habits.Suited[testkit.Must(g.FindPiece(name))]; !slices.Equal(got, want) {
			t.Errorf("%s is suited by %v, want %v", name, got, want)
		}
	}
	want := []game.ItemID{sword, sword, sword, sword, crown, crown} // Six, as 301 to 200.
	if got := slices.Sorted(slices.Values(habits.Bag)); !slices.Equal(got, want) {
		t.Errorf("the bag is %v, want %v", got, want)
	}
}

func TestHabitsCountTheItemsOfTheNearestBoards(t *testing.T) {
	g, boards := playedBoards()
	counts := map[game.Level]int{{Size: 3}: 2, {Size: 4}: 4, {Size: 4, Gold: 3}: 2, {Size: 3, Gold: 8}: 4}
	for level, want := range counts {
		if got := LearnHabits(g, boards, level).Count; got != want {
			t.Errorf("%+v holds %d items, want %d", level, got, want)
		}
	}
	bare := []game.Lineup{testkit.Must(g.ParseLineup("Archer, Ogre"))}
	if LearnHabits(g, bare, game.Level{Size: 2}) != nil || LearnHabits(g, nil, game.Level{Size: 2}) != nil {
		t.Error("boards without items give habits")
	}
}

func TestMinedItemsKeepToTheHabits(t *testing.T) {
	g, boards := playedBoards()
	c, habits := game.Constraints{Size: 3, Gold: 5}, LearnHabits(g, boards, game.Level{Size: 3})
	unsuited := func(l game.Lineup) bool {
		return slices.ContainsFunc(l.Units, func(u game.Unit) bool {
			return slices.ContainsFunc(u.Held(), func(item game.ItemID) bool { return !habits.Suits(u.Piece, item) })
		})
	}
	for seed := range uint64(6) {
		fitness, options := armedFitness(g, seed), Options{Seed: seed, Habits: habits, Restarts: 2}
		for _, find := range mustMine(t, g, fitness, c, options).Finds {
			if find.Lineup.ItemCount() != habits.Count || unsuited(find.Lineup) {
				t.Errorf("seed %d: mined %s, want %d items that suit", seed, g.Format(find.Lineup), habits.Count)
			}
		}
		options.Items = []game.ItemID{sword, ears, ears}
		if best := mustMine(t, g, fitness, c, options).Finds[0].Lineup; best.ItemCount() != 3 || !unsuited(best) {
			t.Errorf("seed %d: a given bag is handed out as %s", seed, g.Format(best))
		}
	}
	_, err := Mine(t.Context(), g, nil, c, Options{Habits: &Habits{Count: 1, Bag: []game.ItemID{sword}}})
	if !errors.As(err, new(*ConstraintError)) {
		t.Errorf("habits for no piece give %v", err)
	}
}
