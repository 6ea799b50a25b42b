package rules

import (
	"cmp"
	"net/url"
	"strings"
)

func parseURL(address string) *url.URL {
	if parsed, err := url.Parse(address); err == nil {
		return parsed
	}
	return &url.URL{Host: address, Path: address}
}

func pathOf(address string) string { return cmp.Or(parseURL(address).EscapedPath(), "/") }

func hostOf(address string) string { return parseURL(address).Hostname() }

func authorityOf(address string) string { return parseURL(address).Host }

func canonical(name string) string { return strings.ToLower(strings.TrimSuffix(name, "/")) }

func namesMCP(path string) bool { return strings.Contains(strings.ToLower(path), "mcp") }
