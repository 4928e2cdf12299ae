package findings

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Archetype is the kind of an archetype's Topic.
const Archetype analysis.Kind = "archetype"

// Topic is something that has a profile. It goes by name, and so is the same in every study of a game.
type Topic struct {
	Kind analysis.Kind
	Name string
	// Level is zero but for an archetype, whose name is its own only within its level.
	Level game.Level
}

// TopicOf returns that of a part. A piece's star has the piece's, and a trait's tier the trait's.
func TopicOf(g *game.Game, part analysis.Part) Topic {
	return Topic{Kind: part.Kind, Name: part.Name(g)}
}

// SubjectTopic returns that of a piece, trait, item or cost, by its id.
func SubjectTopic[ID game.PieceID | game.TraitID | game.ItemID | int](g *game.Game, kind analysis.Kind, id ID) Topic {
	return TopicOf(g, analysis.Part{Subject: analysis.Subject{Kind: kind, ID: int(id)}})
}

// ArchetypeTopic returns that of a level's archetype.
func ArchetypeTopic(level game.Level, name string) Topic { return Topic{Archetype, name, level} }

// Text returns the topic's name.
func (t Topic) Text() Text { return Text{{t.Name, t}} }

// Fragment returns the id of the topic's view in the study's page, such as "piece-Ash-Knight". It is the
// kind, an archetype's size and gold, and the name, between hyphens. In the name a space is a hyphen too,
// and any other byte but an ASCII letter or digit is _ and two capital hex digits. So no two topics
// share one, and a URL needs no escape for it.
func (t Topic) Fragment() string {
	var id strings.Builder
	id.WriteString(string(t.Kind) + "-")
	if t.Kind == Archetype {
		fmt.Fprintf(&id, "%d-%d-", t.Level.Size, t.Level.Gold)
	}
	for _, b := range []byte(t.Name) {
		switch {
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z', '0' <= b && b <= '9':
			id.WriteByte(b)
		case b == ' ':
			id.WriteByte('-')
		default:
			fmt.Fprintf(&id, "_%02X", b)
		}
	}
	return id.String()
}
