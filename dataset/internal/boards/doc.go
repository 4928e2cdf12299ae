// Package boards reads lineups as players, spreadsheets and game servers write
// them, which is more loosely than package game does.
//
// A board is first taken down as [Written], by names alone. A [Fielder] then
// fits it to a game, and keeps count of all that it had to leave out.
//
// Match tables ([ReadMatches]), lists ([ReadList]) and labels ([ReadLabels])
// share one way to find boards in a table. A table has one or more slots: a
// column of units, with the columns that give their stars and items. A lineup
// column is a slot with many units in a cell. A board is a row, or else the
// rows of one player.
//
// Riot's format is not searched for so: a table of it is put back into the
// types of package riot, row by row, and then read as its JSON is.
package boards
