package logs

import (
	"bytes"
	"slices"

	"github.com/coregx/ahocorasick"

	"mcpdoctor/probes/evidence"
)

// matcher finds all signatures in one pass over a text.
type matcher struct {
	signatures []evidence.Signature
	sieve      *sieve
	// owners has the signatures of each of the literals.
	literals *ahocorasick.Automaton
	owners   [][]int

	// tried has, for each signature, the number of the last text on which it was tried.
	tried   []int64
	texts   int64
	matched []int
}

// newMatcher needs at least one literal.
func newMatcher(signatures []evidence.Signature) *matcher {
	m := &matcher{signatures: signatures, tried: make([]int64, len(signatures))}
	var literals []string
	numbers := map[string]int{}
	for i, signature := range signatures {
		for _, literal := range signature.Literals {
			if literal == "" {
				continue
			}
			if _, known := numbers[literal]; !known {
				numbers[literal] = len(literals)
				literals, m.owners = append(literals, literal), append(m.owners, nil)
			}
			m.owners[numbers[literal]] = append(m.owners[numbers[literal]], i)
		}
	}
	m.sieve = newSieve(literals)
	// The only errors are an empty literal and an empty list.
	m.literals, _ = ahocorasick.NewBuilder().AddStrings(literals).Build()
	return m
}

// match returns the indexes of the signatures that fit a text. They are valid until the next call.
func (m *matcher) match(text []byte) []int {
	if !m.sieve.passes(text) {
		return nil
	}
	m.texts++
	m.matched = m.matched[:0]
	for _, hit := range m.literals.FindAllOverlapping(text) {
		for _, i := range m.owners[hit.PatternID] {
			if m.tried[i] != m.texts && m.signatures[i].Confirms(text) {
				m.matched = append(m.matched, i)
			}
			m.tried[i] = m.texts
		}
	}
	return m.matched
}

// maxEventText bounds what is kept of an entry.
const maxEventText = 2 << 10

// excerpt is the part of an entry that an event keeps. It is cut at white
// space, and not between a word such as "Bearer" and the secret after it,
// so that every secret in it can still be masked.
func excerpt(entry []byte, signature evidence.Signature) string {
	if len(entry) <= maxEventText {
		return string(entry)
	}
	match, _ := signature.Find(string(entry))
	word := bytes.LastIndexAny(entry[:match.Start], " \t") + 1
	parts := []string{
		string(clip(entry, maxEventText)),
		string(clip(entry[word:], maxEventText)),
		string(clip(entry[match.Start:match.End], maxEventText)),
	}
	if match.End > maxEventText/2 && match.Start > maxEventText/4 {
		parts[0], parts[1] = parts[1], parts[0] // leave room for what follows the match
	}
	fits := slices.IndexFunc(parts, func(part string) bool {
		_, found := signature.Find(part)
		return found
	})
	return parts[max(fits, 0)]
}
