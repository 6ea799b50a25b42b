// Package sessions judges sessions that are stale, lost or not shared.
package sessions

import (
	"slices"

	"mcpdoctor/rules"
)

// Rules returns this part of the catalogue.
func Rules() rules.Table {
	return slices.Concat(staleRules, endedRules, limitRules, unreturnedRules, unknownRules, sessionRules)
}
