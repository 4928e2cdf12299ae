package starter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/cdragon"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/names"
)

// maxSniffedBytes is how far into JSON the sets of a CommunityDragon file may start.
const maxSniffedBytes = 64 << 20

// Request says what to import, with the corrections to what would be guessed.
type Request struct {
	// Roster is the file to read, and Output is where the game file will stand.
	Roster, Output string
	// Name is the game's. By default it is the roster's file name.
	Name string
	// Set is for a CommunityDragon file, and the rest are for a table.
	Set                      string
	Sheet, Encoding, Decimal string
	// ItemSheet lists the items, or is roster.Off to read none.
	ItemSheet string
	// Columns are each FIELD=HEADING, and Scales each STAT=NUMBER. Those of items begin with roster.ItemPrefix.
	Columns, Scales []string
}

// Draft is a game file that is bound to a roster, and passes its checks.
type Draft struct {
	Source []byte
	Game   *game.Game
	// Roster tells how the file was read.
	Roster *roster.Roster
	// Missing lists what the designer must still supply.
	Missing []string
}

// Import drafts a game file for a roster. It writes nothing.
func Import(req Request) (*Draft, error) {
	binding, err := req.binding()
	if err != nil {
		return nil, err
	}
	read, err := readRoster(req.Roster, binding)
	if err != nil {
		return nil, err
	}
	if read.MayHaveItems && binding.Items == nil && req.ItemSheet != roster.Off {
		read = withItems(req.Roster, *binding, read)
	}
	if textfile.Same(req.Roster, req.Output) {
		return nil, fault.Inputf("-o names the roster itself, %s; the game file is another file", req.Roster)
	}
	if binding.Format.Text == gamefile.TableFormat {
		fresh := gamefile.Binding{Format: binding.Format}
		if read.ListsItems {
			fresh.Items = new(gamefile.ItemBinding)
		}
		binding = read.Pin(fresh)
	}
	binding.File.Text = pathFrom(filepath.Dir(req.Output), req.Roster)
	base := filepath.Base(req.Roster)
	stem := strings.TrimSpace(strings.TrimSuffix(base, filepath.Ext(base)))
	o, err := newOutline(cmp.Or(strings.TrimSpace(req.Name), stem, "My Game"), binding, read)
	if err != nil {
		return nil, err
	}
	source, err := o.render()
	if err != nil {
		return nil, err
	}
	g, err := game.Parse("its game file", source, game.Options{Data: req.Roster})
	if err != nil {
		return nil, fault.Inputf("%s does not make a valid game:\n%w", req.Roster, err)
	}
	return &Draft{source, g, read, o.Missing}, nil
}

// withItems reads a workbook again, with its items. Since no one asked for them, a
// sheet that cannot be read so is passed over with a note, and read is returned.
func withItems(path string, binding gamefile.Binding, read *roster.Roster) *roster.Roster {
	binding.Items = new(gamefile.ItemBinding)
	whole, err := roster.Read(path, &binding, roster.Options{})
	if err != nil {
		read.Notes = append(read.Notes, fmt.Sprintf("No items are read, since %v", err))
		return read
	}
	return whole
}

func (req Request) binding() (*gamefile.Binding, error) {
	b := &gamefile.Binding{
		Set: word(req.Set), Sheet: word(req.Sheet), Encoding: word(req.Encoding), Decimal: word(req.Decimal),
	}
	items := &gamefile.Binding{Sheet: word(req.ItemSheet)}
	// place returns the binding that a typed field belongs to, and the field's own name.
	place := func(typed string) (*gamefile.Binding, gamefile.Word) {
		if field, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(typed)), roster.ItemPrefix); ok {
			return items, fieldName(field, roster.ItemFields())
		}
		return b, fieldName(typed, roster.Fields())
	}
	for _, pin := range req.Columns {
		field, heading, _ := strings.Cut(pin, "=")
		if !word(heading).Given() {
			return nil, fault.Inputf("--column %q: write FIELD=HEADING, such as cost=Rarity", pin)
		}
		to, name := place(field)
		to.AddColumns(name.Text, word(heading).Text)
	}
	for _, scale := range req.Scales {
		stat, number, _ := strings.Cut(scale, "=")
		factor, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		to, name := place(stat)
		if err != nil || to.Scale.Get(name.Text) != nil {
			return nil, fault.Inputf("--scale %q: write STAT=NUMBER once for a stat, such as attack_speed=0.01", scale)
		}
		to.Scale = append(to.Scale, gamefile.Entry[float64]{Key: name, Value: factor})
	}
	if items.IsForTable() && req.ItemSheet != roster.Off {
		b.Items = &gamefile.ItemBinding{Sheet: items.Sheet, Columns: items.Columns, Scale: items.Scale}
	}
	return b, nil
}

func word(text string) gamefile.Word { return gamefile.Word{Text: strings.TrimSpace(text)} }

// fieldName takes "Attack Speed" for attack_speed.
func fieldName(typed string, fields []string) gamefile.Word {
	for _, field := range fields {
		if names.Fold(field) == names.Fold(typed) {
			return word(field)
		}
	}
	return word(typed)
}

// readRoster reads a file of either format, and completes the binding with it.
func readRoster(path string, binding *gamefile.Binding) (*roster.Roster, error) {
	dragon, err := isCommunityDragon(path)
	switch {
	case err != nil:
		return nil, err
	case !dragon && binding.Set.Given():
		return nil, fault.Inputf("--set-name is for a CommunityDragon file, and %s is a table; --sheet chooses a sheet",
			path)
	case !dragon:
		binding.Format.Text = gamefile.TableFormat
		return roster.Read(path, binding, roster.Options{})
	case binding.IsForTable():
		return nil, fault.Inputf("--sheet, --item-sheet, --column, --scale, --decimal and --encoding are for a table, "+
			"and %s is a CommunityDragon file", path)
	}
	binding.Format.Text = gamefile.CommunityDragonFormat
	if binding.Set.Text, err = chooseSet(path, binding.Set.Text); err != nil {
		return nil, err
	}
	data, err := cdragon.Read(path, binding.Set.Text)
	if err != nil {
		return nil, err
	}
	return &roster.Roster{Data: *data}, nil
}

// chooseSet returns the one set of a CommunityDragon file that name, which may be empty, can mean.
func chooseSet(path, name string) (string, error) {
	sets, err := cdragon.Candidates(path, name)
	if err != nil {
		return "", err
	}
	if len(sets) == 1 {
		return sets[0].Key, nil
	}
	question := "several sets"
	if name != "" {
		question = "several versions of set " + name
	}
	var list strings.Builder
	for _, set := range sets {
		list.WriteString("\n  " + set.String())
	}
	return "", fault.Inputf("%s holds %s; choose one with --set-name:%s", path, question, &list)
}

// isCommunityDragon reports whether a file is a JSON object with sets of champions.
func isCommunityDragon(path string) (bool, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		return false, fault.Inputf("%s is not a plain file, and a game file must be able to read it again", path)
	}
	// The reader of either format will tell of any error.
	decoder := json.NewDecoder(io.LimitReader(textfile.NewReader(file), maxSniffedBytes))
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return false, nil
	}
	for decoder.More() {
		key, _ := decoder.Token()
		var value json.RawMessage
		err := decoder.Decode(&value)
		if (key == "sets" || key == "setData") && (err != nil || bytes.Contains(value, []byte(`"champions"`))) {
			return true, nil
		} else if err != nil {
			break
		}
	}
	return false, nil
}

// pathFrom returns the way from a folder to a file, so that the two can move
// together. It is absolute if they share no folder but the root.
func pathFrom(folder, file string) string {
	folder, file = resolve(folder), filepath.Join(resolve(filepath.Dir(file)), filepath.Base(file))
	relative, err := filepath.Rel(folder, file)
	depth := strings.Count(folder, string(filepath.Separator))
	if err != nil || strings.HasPrefix(filepath.ToSlash(relative), strings.Repeat("../", depth)) {
		return filepath.ToSlash(file)
	}
	return filepath.ToSlash(relative)
}

// resolve returns a folder's absolute path without links. It need not exist yet.
func resolve(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return resolved
	} else if parent := filepath.Dir(folder); parent != folder {
		return filepath.Join(resolve(parent), filepath.Base(folder))
	}
	return folder
}
