// Package starter writes a designer's first game file: from their roster, or
// else a small example.
package starter

import _ "embed"

// Example is a small commented game that has all its numbers.
//
//go:embed example.yaml
var Example []byte
