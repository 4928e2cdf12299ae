package riot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// emptySlot stands among a unit's items for a slot that holds nothing.
const emptySlot = "TFT_Item_EmptyBag"

// Match is the part of a match that Muster reads.
type Match struct {
	Metadata Metadata `json:"metadata"`
	Info     Info     `json:"info"`
}

// Metadata identifies a match.
type Metadata struct {
	MatchID Text `json:"match_id"`
}

// Info is what was played, and by whom.
type Info struct {
	QueueID Text `json:"queue_id"`
	// NewQueueID repeats QueueID in newer matches.
	NewQueueID   Text          `json:"queueId"`
	GameType     Text          `json:"tft_game_type"`
	GameVersion  Text          `json:"game_version"`
	Participants []Participant `json:"participants"`
}

// Participant is a player's final board, and how far it got.
type Participant struct {
	PUUID     Text    `json:"puuid"`
	Team      Text    `json:"partner_group_id"`
	Placement Count   `json:"placement"`
	LastRound Count   `json:"last_round"`
	Units     []Unit  `json:"units"`
	Traits    []Trait `json:"traits"`
	Augments  Names   `json:"augments"`
}

// Unit is a champion, or now and then a summon or a prop.
type Unit struct {
	CharacterID Text  `json:"character_id"`
	Tier        Count `json:"tier"`
	// Older matches have only Items, and newer ones only ItemNames.
	ItemNames []Text `json:"itemNames"`
	Items     []Text `json:"items"`
}

// Trait is how many of a board's units, emblems and augments count for a trait.
type Trait struct {
	Name     Text  `json:"name"`
	NumUnits Count `json:"num_units"`
}

// IsRead reports whether a key is that of a single value, or a list of them, in a Match.
func IsRead(key string) bool {
	return slices.Contains([]string{
		"match_id", "queue_id", "queueId", "tft_game_type", "game_version", "puuid", "partner_group_id",
		"placement", "last_round", "character_id", "tier", "itemNames", "items", "name", "num_units", "augments",
	}, key)
}

// Held returns the names of the unit's items, or else their ids.
func (u *Unit) Held() (held []string) {
	items := u.ItemNames
	if len(items) == 0 {
		items = u.Items
	}
	for _, item := range items {
		if item != "" && item != emptySlot {
			held = append(held, string(item))
		}
	}
	return held
}

// Text is a name or an id, given as a string or as a number. Null is empty, and
// the 11.0 of a data frame is "11".
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(data []byte) error {
	switch {
	case string(data) == "null":
	case data[0] == '{' || data[0] == '[':
		return fmt.Errorf("expected a name or an id, found %.20s", data)
	case data[0] != '"':
		*t = Text(bytes.TrimSuffix(data, []byte(".0")))
	case bytes.IndexByte(data, '\\') < 0:
		*t = Text(bytes.TrimSpace(data[1 : len(data)-1]))
	default:
		return json.Unmarshal(data, (*string)(t))
	}
	return nil
}

// Names is a list of names or ids. Any other value is taken for one name, so that
// a board is still read, and a note can show what stood there.
type Names []Text

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Names) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*[]Text)(n)) != nil {
		*n = Names{Text(bytes.Trim(data, `"`))}
	}
	return nil
}

// Count is a small whole number. Data frames write one as 2.0, and a missing one as null.
type Count int

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Count) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "null" || text == "" {
		return nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint8 {
		return fmt.Errorf("a tier, count, placement or round must be a whole number up to 255, not %.20s", data)
	}
	*c = Count(number)
	return nil
}
