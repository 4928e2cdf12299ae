// Package doctest has only tests, which hold the README and the pages under
// docs to the product. Those of links, flags, JSON fields and routes are part of
// make test, and so are those of what the docs of earlier releases named, which
// testdata lists. Those that run the example commands need bash and a study, and
// are run by make examples.
package doctest
