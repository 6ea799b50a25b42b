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

var signInAddress = Pattern(`(?i)^https?://(?:login\.|accounts\.|sso\.|[\w.-]+\.(?:okta|auth0|cloudflareaccess|b2clogin|ciamlogin)\.com)|/(?:\.auth|log[io]n|sign[_-]?in|authorize|oauth2?|sso)\b`)

// IsSignInPage recognises an address to which browsers are sent to sign in.
func IsSignInPage(address string) bool {
	page, _, _ := strings.Cut(address, "?")
	return signInAddress().MatchString(page)
}
