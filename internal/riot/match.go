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
	Metadata struct {
		MatchID string `json:"match_id"`
	} `json:"metadata"`
	Info struct {
		Participants []Participant `json:"participants"`
	} `json:"info"`
}

// Participant is a player's final board, and how far it got.
type Participant struct {
	Placement count  `json:"placement"`
	LastRound count  `json:"last_round"`
	Units     []Unit `json:"units"`
	Traits    []struct {
		Name     string `json:"name"`
		NumUnits count  `json:"num_units"`
	} `json:"traits"`
}

// Unit is a champion, or now and then a summon or a prop.
type Unit struct {
	CharacterID string `json:"character_id"`
	Tier        count  `json:"tier"`
	// Older matches have only Items, and newer ones only ItemNames.
	ItemNames []string      `json:"itemNames"`
	Items     []json.Number `json:"items"`
}

// Held returns the names of the unit's items, or else their ids.
func (u *Unit) Held() []string {
	if len(u.ItemNames) > 0 {
		return slices.DeleteFunc(slices.Clone(u.ItemNames), func(name string) bool { return name == "" || name == emptySlot })
	}
	var ids []string
	for _, id := range u.Items {
		if id != "" {
			ids = append(ids, strings.TrimSuffix(id.String(), ".0"))
		}
	}
	return ids
}

// count is a small whole number. Data frames write one as 2.0, and a missing one as null.
type count uint8

func (c *count) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	number, err := strconv.ParseFloat(string(bytes.Trim(text, `"`)), 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint8 {
		return fmt.Errorf("a tier, count, placement or round must be a whole number up to 255, not %.20s", text)
	}
	*c = count(number)
	return nil
}
