// Package loopback tells this machine's own addresses from those that others can reach.
package loopback

import (
	"net"
	"strings"
)

// Is reports whether a host, without its port, is localhost or a loopback address.
func Is(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
