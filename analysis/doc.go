// Package analysis turns mined lineups into findings: how much each trait and
// piece is used, what to nerf or buff, and how the best lineups compare with
// those that people play. It returns data and draws nothing.
package analysis
