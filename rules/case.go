package rules

import (
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules/clientlog"
)

// Case is one target's evidence as a rule sees it. Rules take what they cannot
// do without through Given, and read corroboration from here.
type Case struct {
	*evidence.Evidence
	// ClientLogs are set apart from Logs, so that no rule takes a client's error for the server's.
	ClientLogs []clientlog.Log
	Shell      Shell
	table      Table
	readings   map[any]any
	// shared holds the readings that are the same for all targets of a run.
	shared  map[any]any
	granted map[any]*Claim
}

// NewCase starts the judging of one target.
func NewCase(e *evidence.Evidence, shell Shell) *Case {
	e, clientLogs := clientlog.Split(e)
	return &Case{Evidence: e, ClientLogs: clientLogs, Shell: shell, readings: map[any]any{}, shared: map[any]any{}}
}

// Suppose returns the root causes that some other evidence would have, such as a reply that a client quotes.
func (c *Case) Suppose(e *evidence.Evidence) []Finding {
	return c.table.diagnoseTarget(NewCase(e, c.Shell), Options{}).Findings
}

// ClientFails reports whether a client's log ends with a failure.
func (c *Case) ClientFails() bool { return slices.ContainsFunc(c.ClientLogs, clientlog.Log.Fails) }

// Once works a reading out the first time that a rule asks for it. As with a context, the key's type keeps packages apart.
func Once[T any](c *Case, key any, read func(*Case) T) T {
	return remembered(c.readings, key, func() T { return read(c) })
}

// OnceForAll is Once for a reading that depends on its key alone, so that many targets with one log read each of its errors once.
func OnceForAll[T any](c *Case, key any, read func() T) T { return remembered(c.shared, key, read) }

func remembered[T any](readings map[any]any, key any, read func() T) T {
	reading, known := readings[key].(T)
	if !known {
		reading = read()
		readings[key] = reading
	}
	return reading
}

// Bind gives a reading its case, so that it can filter a list.
func Bind[T, R any](c *Case, read func(*Case, T) R) func(T) R {
	return func(item T) R { return read(c, item) }
}
