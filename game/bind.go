package game

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/cdragon"
	"github.com/lineuplab/muster/internal/gamefile/compile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/names"
)

// ErrNoData is what loading a game matches, with errors.Is, if the game binds to a
// data file and none is named.
var ErrNoData = errors.New("the game needs a data file")

type noDataError struct{ error }

func (e noDataError) Unwrap() []error { return []error{e.error, ErrNoData} }

// rememberedData returns the path of the data file that a game file in folder
// names, or "".
func rememberedData(file *gamefile.File, folder string) string {
	if file.Data == nil || !file.Data.File.Given() || folder == "" {
		return ""
	}
	path := filepath.FromSlash(file.Data.File.Text)
	if filepath.IsAbs(path) {
		return path
	}
	// Join takes ".." off the path as written, which is wrong past a link.
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	return filepath.Join(folder, path)
}

// bind fills in the file's numbers from the data file at path. It returns nil for
// a game that has no data file.
func bind(file *gamefile.File, source []byte, path string, hold *Origin, problems *fault.List) (*Origin, error) {
	before := problems.Len()
	switch binding := file.Data; {
	case binding == nil && path == "":
		return nil, nil
	case binding == nil:
		problems.Add(fault.Place{}, "this game has all its numbers and no data section, so it cannot use --data %s",
			path)
	case !slices.Contains(compile.DataNames, binding.Format.Text):
		problems.Add(binding.Place, "%v", names.Unknown("data format", binding.Format.Text, compile.DataNames))
	case binding.Format.Text == gamefile.TableFormat && binding.Set.Given():
		problems.Add(binding.Set.Place, "a table has no set; sheet chooses a sheet of a workbook")
	case binding.Format.Text != gamefile.TableFormat && binding.IsForTable():
		problems.Add(binding.Place,
			"sheet, encoding, decimal, columns, scale, rarities and items are only for the format table")
	case path == "":
		kind := "CommunityDragon file"
		if binding.Format.Text == gamefile.TableFormat {
			kind = "workbook or table"
		}
		problems.Add(fault.Place{}, "this game reads its numbers from a %s; give one with --data", kind)
		return nil, noDataError{problems.Err()}
	default:
		origin := &Origin{Source: string(source), DataPath: path}
		data, err := origin.readData(file, hold)
		if err != nil {
			return nil, err
		}
		unread, cells := file.Bind(data, hold.earlierGame(), problems)
		origin.Cells = cells
		for _, u := range unread {
			origin.Unread = append(origin.Unread, Datum{u.Kind, u.Name, u.Key, u.Text})
		}
		if problems.Len() == before {
			return origin, nil
		}
	}
	return nil, problems.Err()
}

// readData reads the data file of a game file, and records how.
func (o *Origin) readData(file *gamefile.File, hold *Origin) (*gamefile.Data, error) {
	if file.Data.Format.Text == gamefile.CommunityDragonFormat {
		return cdragon.Read(o.DataPath, file.Data.Set.Text)
	}
	var options roster.Options
	if hold != nil {
		options.Held = hold.Reading
	}
	for _, trait := range file.Traits {
		for _, name := range trait.Names() {
			options.Traits = append(options.Traits, name.Text)
		}
	}
	table, err := roster.Read(o.DataPath, file.Data, options)
	if err != nil {
		return nil, err
	}
	reading := table.Reading // A pointer into the table would keep all its cells.
	o.Reading, o.Notes = &reading, table.Warnings
	return &table.Data, hold.checkNothingLost(table, file.Data)
}
