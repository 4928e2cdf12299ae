// Package train fits a network to labelled sets of inputs, with Gorgonia.
//
// Gorgonia holds the graph, derives the backward pass and runs both on its
// tape machine. The operations are this package's own, built on package
// kernel, so nothing process-wide such as Gorgonia's BLAS is changed.
//
// Start at Run in run.go. The numbers to tune are in settings.go.
package train
