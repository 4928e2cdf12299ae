// Package doctest has only tests, which hold the README and the pages under
// docs to the product. Those of links and flags are part of make test. Those that
// run the example commands need bash and a study, and are run by make examples.
package doctest
