// Package sheet reads tables as people save them, and writes CSV that
// spreadsheets open safely.
//
// Reading has three steps, and a caller stops at the one it needs:
//
//   - [Read] turns a workbook, records in JSON, or text in any usual encoding and
//     with any usual separator, into a [Book] of [Sheet]s: rows of trimmed text,
//     without the blank ones. A list with no header needs no more.
//   - [Sheet.Table] finds the header with the help of the caller's [Vocabulary],
//     and drops title rows and repeated headers.
//   - A [Column] of that table reads its cells as numbers, per-star numbers or
//     lists, by the conventions that the column and its sheet show.
//
// Every error is an input error that names its file, sheet, row and column.
// Time and memory grow in step with the file, up to the limits in book.go.
package sheet
