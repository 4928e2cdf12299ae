// Package boards reads lineups as players, spreadsheets and game servers write
// them, which is more loosely than package game does.
//
// A reader first takes a board down as [Written], by names alone. A [Fielder]
// then fits it to a game, and keeps count of all that it had to leave out.
package boards
