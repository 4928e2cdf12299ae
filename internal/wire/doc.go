// Package wire defines the JSON that the command line prints and the HTTP
// service sends, so that the two cannot drift apart. The doc tags become the
// descriptions of the OpenAPI document.
package wire
