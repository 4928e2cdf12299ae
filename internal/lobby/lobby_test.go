package lobby

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var emberwild = testkit.Must(game.Load("emberwild", game.Options{}))

func newSeries(g *game.Game, others ...Kind) *Series {
	return &Series{Game: g, Judge: battle.NewEngine(g, 1), Others: others, Seed: 1, Played: func(int) {}}
}

type playerFunc func(advisor.State) (advisor.Move, error)

func (f playerFunc) Move(s advisor.State) (advisor.Move, error) { return f(s) }

func idle(s advisor.State) (advisor.Move, error) {
	return advisor.Move{Field: s.Board, Then: advisor.End}, nil
}

func TestIncomeExperienceAndDamage(t *testing.T) {
	var gold, levels, health []int
	saver := playerFunc(func(s advisor.State) (advisor.Move, error) {
		gold, levels, health = append(gold, s.Gold), append(levels, s.Level), append(health, s.Health)
		return idle(s)
	})
	// Its opponent fields one piece from the first round on, and so wins every fight.
	single := playerFunc(func(s advisor.State) (advisor.Move, error) {
		if len(s.Board.Units) > 0 {
			return idle(s)
		}
		return advisor.Move{
			Buy: s.Shop[:1], Field: game.Lineup{Units: []game.Unit{{Piece: s.Shop[0], Star: 1}}}, Then: advisor.End,
		}, nil
	})
	result := testkit.Must(Play(context.Background(), emberwild, battle.NewEngine(emberwild, 1),
		[]Player{saver, single}, 1))
	// Income is 2, 3, 4, 5, 5...; the losing streak pays 0, 1, 1, 2, 3, 3; each ten saved pay 1.
	if want := []int{2, 5, 10, 17, 25, 35, 46, 58, 71}; !slices.Equal(gold[:9], want) {
		t.Errorf("gold %v, want %v", gold[:9], want)
	}
	if want := []int{1, 2, 3, 3, 3, 4}; !slices.Equal(levels[:6], want) {
		t.Errorf("levels %v, want %v", levels[:6], want)
	}
	if want := []int{100, 98, 96, 94, 92, 89}; !slices.Equal(health[:6], want) {
		t.Errorf("health %v, want %v", health[:6], want)
	}
	if result.Finishes[0].Placement != 2 || result.Finishes[1].Placement != 1 || result.Rounds != len(gold) {
		t.Errorf("result %+v", result)
	}
}

func TestCheatingIsRefused(t *testing.T) {
	unit := []game.Unit{{Star: 2}}
	for want, cheat := range map[string]playerFunc{
		"does not own": func(advisor.State) (advisor.Move, error) { return advisor.Move{Sell: unit}, nil },
		"fields what": func(advisor.State) (advisor.Move, error) {
			return advisor.Move{Field: game.Lineup{Units: unit}}, nil
		},
		"not on offer": func(advisor.State) (advisor.Move, error) {
			return advisor.Move{Buy: []game.PieceID{53}}, nil
		},
		"but has 0":     func(s advisor.State) (advisor.Move, error) { return advisor.Move{Buy: s.Shop}, nil },
		"cannot afford": func(advisor.State) (advisor.Move, error) { return advisor.Move{Then: advisor.Reroll}, nil },
		"2 pieces at level 1": func(s advisor.State) (advisor.Move, error) {
			return advisor.Move{
				Buy:   s.Shop[:2],
				Field: game.Lineup{Units: []game.Unit{{Piece: s.Shop[0], Star: 1}, {Piece: s.Shop[1], Star: 1}}},
			}, nil
		},
		"on a bench for 9": func(s advisor.State) (advisor.Move, error) {
			return advisor.Move{Buy: s.Shop[:1], Then: advisor.End}, nil
		},
	} {
		_, err := Play(context.Background(), emberwild, battle.NewEngine(emberwild, 1),
			[]Player{cheat, playerFunc(idle)}, 1)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestNoCopyIsMadeOrLost(t *testing.T) {
	g, series := emberwild, newSeries(emberwild)
	var players []Player
	for _, kind := range slices.Repeat(Bots(), 3) {
		players = append(players, series.Player(kind))
	}
	for m := newMatch(g, players, 1); len(m.alive) > 0; {
		testkit.Must(0, playRound(context.Background(), series.Judge, []*match{m}, 1))
		for _, b := range m.stock.bags {
			for i, piece := range b.pieces {
				copies := int(b.copies[i])
				for _, s := range m.alive {
					copies += inventory.Count(s.units, piece)
				}
				if b.copies[i] < 0 || copies != g.Shop.Stock.At(b.cost) {
					t.Fatalf("round %d: %d copies of %s", m.Rounds, copies, g.Pieces[piece].Name)
				}
			}
		}
	}
}

func TestOffersFollowTheOdds(t *testing.T) {
	const shops, level = 4000, 8
	s, r, shares := newStock(emberwild), rng.New(1), make([]float64, 5)
	for range shops {
		offers := s.offer(&r, level)
		for _, piece := range offers {
			shares[emberwild.Pieces[piece].Cost-1] += 1.0 / (5 * shops)
		}
		s.withdraw(offers)
	}
	for i, want := range emberwild.Shop.Odds[level-1] {
		if math.Abs(shares[i]-want) > 0.013 { // Four standard errors.
			t.Errorf("cost %d has %v of the offers, want %v", i+1, shares[i], want)
		}
	}
}

func TestSeatsAreFairAndWorkersChangeNothing(t *testing.T) {
	series := newSeries(emberwild, Trait)
	records := testkit.Must(series.Play(context.Background(), Trait, 120))
	if p := Stand(records, FirstSeat).Placement; math.Abs(p.Value-4.5) > 3*p.Error {
		t.Errorf("one of eight alike places %+v", p)
	}
	for _, record := range records {
		var placements []int
		for _, finish := range record.Finishes {
			placements = append(placements, finish.Placement)
		}
		slices.Sort(placements)
		if !slices.Equal(placements, []int{1, 2, 3, 4, 5, 6, 7, 8}) {
			t.Fatalf("placements %v", placements)
		}
	}
	series.Workers = 1
	if again := testkit.Must(series.Play(context.Background(), Trait, 4)); !reflect.DeepEqual(again, records[:4]) {
		t.Error("one worker plays other matches")
	}
}

func TestEachBotPlaysItsStyle(t *testing.T) {
	records := testkit.Must(newSeries(emberwild, Bots()...).Play(context.Background(), Value, 30))
	topStars, depth, seats := map[Kind]float64{}, map[Kind]float64{}, map[Kind]float64{}
	for _, record := range records {
		for seat, finish := range record.Finishes {
			kind := record.Kinds[seat]
			seats[kind]++
			if slices.ContainsFunc(finish.Lineup.Units, func(u game.Unit) bool { return u.Star == 3 }) {
				topStars[kind]++
			}
			if active := emberwild.ActiveTraits(finish.Lineup); active != nil {
				depth[kind] += float64(active[0].Count)
			}
			if len(finish.Lineup.Units) < 5 || emberwild.Gold(finish.Lineup) < 20 {
				t.Errorf("a %s bot ends with %s", kind, emberwild.Format(finish.Lineup))
			}
		}
	}
	if topStars[Reroll]/seats[Reroll] < 0.5 || depth[Trait]/seats[Trait] < depth[Value]/seats[Value]+0.5 {
		t.Errorf("of %v seats, %v have three stars, and their deepest traits sum to %v", seats, topStars, depth)
	}
}

func TestACheapLineupIsReachedAndAnAbsurdOneIsNot(t *testing.T) {
	chase := func(text string) Reach {
		reach, err := newSeries(emberwild, Bots()...).Chase(context.Background(),
			testkit.Must(emberwild.ParseLineup(text)), 12)
		return testkit.Must(reach, err)
	}
	cheap := chase("Ash Knight*2, Mud Toad")
	dear := chase("Sun Wyrm*2, Moon Seer*2, Dusk Wyrm*2, Leviathan*2, Ash Knight*3")
	if cheap.Stars < 0.9 || dear.Stars > 0 {
		t.Errorf("reached %v and %v", cheap.Stars, dear.Stars)
	}
}

func TestAChaserBenchesATargetUntilItIsWorthFielding(t *testing.T) {
	at := func(text string) game.Unit { return testkit.Must(emberwild.ParseLineup(text)).Units[0] }
	target := game.Lineup{Units: []game.Unit{at("Ash Knight*2")}}
	chaser := bot{emberwild, &chaseStyle{valueStyle: valueStyle{emberwild}, target: target}}
	for owned, want := range map[string]string{"Ash Knight": "Mud Toad*2", "Ash Knight*2": "Ash Knight*2"} {
		if got := emberwild.Format(chaser.field([]game.Unit{at("Mud Toad*2"), at(owned)}, 1)); got != want {
			t.Errorf("with %s and Mud Toad*2 it fields %s, want %s", owned, got, want)
		}
	}
}

func TestOddRulesStillEnd(t *testing.T) {
	for _, rules := range []string{
		"lobby: {damage: {base: 0, every: 1000, survivor: 0}, players: 3}",
		"lobby: {income: {rounds: [0], streak: [0]}, bench: 1}",
		"lobby: {income: {rounds: [100000]}, players: 2, health: 5}",
		"shop: {stock: [1], offers: 10}",
		"shop: {odds: [[0, 100%]]}",
	} {
		g := testkit.Must(game.Parse("odd", slices.Concat(testkit.SmallGame, []byte(rules)), game.Options{}))
		records, err := newSeries(g, Bots()...).Play(context.Background(), Reroll, 2)
		if err != nil || records[0].Finishes[0].Placement == 0 {
			t.Errorf("%s: %v", rules, err)
		}
	}
}

func TestHistoryReadsBackAsBotPlayed(t *testing.T) {
	series := newSeries(emberwild, Bots()...)
	records := testkit.Must(series.Play(context.Background(), Value, 3))
	path := testkit.WriteFile(t, "bots.csv", testkit.Must(series.History(records)))
	h := testkit.Must(dataset.ReadHistory(context.Background(), emberwild, path, dataset.HistoryOptions{}))
	last, want := h.Boards[23], records[2].Finishes[7]
	if h.Matches != 3 || h.Bots != 24 || last.Placement != want.Placement || last.Round != want.Round ||
		emberwild.Format(last.Lineup) != emberwild.Format(want.Lineup) {
		t.Errorf("%d matches, %d bots, and the last board is %+v", h.Matches, h.Bots, last)
	}
}
