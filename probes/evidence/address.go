package evidence

import (
	"net/netip"
	"strings"
)

// IsLoopback reports whether a host name or address means this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
