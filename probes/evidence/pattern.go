package evidence

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression on first use. A run needs few of them,
// and compiling them all would take a third of its start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
