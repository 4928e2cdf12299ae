package study

import (
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/ledger"
)

// The fights behind some tables are kept in ledgers, since the same ones are asked for again after a patch.

const (
	testLedger      = "ledgers/test.parquet"
	levelTestLedger = "ledgers/stage-test.parquet"
	minedLedger     = "ledgers/mined.parquet"
	rankedLedger    = "ledgers/ranked.parquet"
	valuesLedger    = "ledgers/values.parquet"
)

// keeping returns a judge that keeps a ledger. It knows the earlier study's of that name, if
// there is one, and a budget counts only the other fights.
func (s *Study) keeping(name string, fights *judge.Budget) (*ledger.Judge, error) {
	j := &ledger.Judge{Game: s.Game, Next: fights.Before(s.Session.Judge)}
	if !s.startsFromEarlier() {
		return j, nil
	}
	e, err := s.earlier()
	if err != nil {
		return nil, err
	}
	j.Reaches = e.patch.Reaches
	j.Known, err = readTable[ledger.Entry](e.Study, name)
	return j, err
}
