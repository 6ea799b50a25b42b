package evidence

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
)

// Redacted stands where a secret was.
const Redacted = "[redacted]"

// Masking anything shorter would blot out ordinary words and status codes.
const shortestSecret = 4

// Secrets collects the secrets met during a run, so that Seal can mask them
// wherever a server echoes them. The zero value is ready for concurrent use.
type Secrets struct {
	mu       sync.Mutex
	masks    map[string]string
	replacer *strings.Replacer
}

// Add registers values that must never be printed or recorded.
func (s *Secrets) Add(values ...string) {
	for _, value := range values {
		s.register(value, Redacted)
	}
}

// AddSession registers a session id. It is shown as an alias, so that equal ids still look equal.
func (s *Secrets) AddSession(id string) {
	sum := sha256.Sum256([]byte(id))
	s.register(id, fmt.Sprintf("[session %x]", sum[:2]))
}

func (s *Secrets) register(value, mask string) {
	if len(value) < shortestSecret {
		return
	}
	quoted, _ := json.Marshal(value) // a string always marshals
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.masks == nil {
		s.masks = map[string]string{}
	}
	for _, form := range []string{value, strings.TrimRight(value, "="), url.QueryEscape(value), url.PathEscape(value), string(quoted[1 : len(quoted)-1])} {
		if len(form) >= shortestSecret {
			s.masks[form] = mask
		}
	}
	s.replacer = nil
}

func (s *Secrets) mask(text string) string {
	s.mu.Lock()
	if s.replacer == nil {
		// Longest first: one secret may be the start of another.
		longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
		var pairs []string
		for _, secret := range slices.SortedFunc(maps.Keys(s.masks), longestFirst) {
			pairs = append(pairs, secret, s.masks[secret])
		}
		s.replacer = strings.NewReplacer(pairs...)
	}
	replacer := s.replacer
	s.mu.Unlock()
	return replacer.Replace(text)
}
