package roster

import "github.com/lineuplab/muster/internal/format/sheet"

// subject is what a reader lists: pieces or items. Both have a sheet of names, to which others are joined.
type subject struct {
	// noun is for messages, and so is section, the key of the game file that pins the reading.
	noun, section string
	// flagPrefix stands before a field in the flags of import.
	flagPrefix string
	vocabulary func() sheet.Vocabulary
	// fields can be pinned to a column, and scaled can have a scale.
	fields, scaled []string
}

var (
	pieceSubject = &subject{"piece", "data", "", pieceVocabulary, Fields(), statFields()}
	itemSubject  = &subject{"item", "data.items", ItemPrefix, itemVocabulary, ItemFields(), bonusFields()}
)

// ItemPrefix tells an item's field from a piece's, in the flags of import and in what it prints.
const ItemPrefix = "item."
