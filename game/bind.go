package game

import (
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/internal/cdragon"
	"github.com/lineuplab/muster/internal/compile"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/roster"
)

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

// bind fills in the file's numbers from the data file at path.
func bind(file *gamefile.File, path string, problems *fault.List) error {
	before := problems.Len()
	switch binding := file.Data; {
	case binding == nil && path == "":
		return nil
	case binding == nil:
		problems.Add(fault.Place{}, "this game has all its numbers and no data section, so it cannot use --data %s", path)
	case !slices.Contains(compile.DataNames, binding.Format.Text):
		problems.Add(binding.Place, "%v", names.Unknown("data format", binding.Format.Text, compile.DataNames))
	case binding.Format.Text == gamefile.TableFormat && binding.Set.Given():
		problems.Add(binding.Set.Place, "a table has no set; sheet chooses a sheet of a workbook")
	case binding.Format.Text != gamefile.TableFormat && binding.IsForTable():
		problems.Add(binding.Place, "sheet, decimal, columns and scale are only for the format table")
	case path == "" && binding.Format.Text == gamefile.TableFormat:
		problems.Add(fault.Place{}, "this game reads its numbers from a workbook or table; give one with --data")
	case path == "":
		problems.Add(fault.Place{}, "this game reads its numbers from a CommunityDragon file; give one with --data")
	default:
		data, err := readData(path, binding)
		if err != nil {
			return err
		}
		if file.Bind(data, problems); problems.Len() == before {
			return nil
		}
	}
	return problems.Err()
}

func readData(path string, binding *gamefile.Binding) (*gamefile.Data, error) {
	if binding.Format.Text == gamefile.CommunityDragonFormat {
		return cdragon.Read(path, binding.Set.Text)
	}
	table, err := roster.Read(path, binding)
	if err != nil {
		return nil, err
	}
	return &table.Data, nil
}
