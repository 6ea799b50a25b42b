// Package evidence holds what the probes observed, as plain data. It is the
// only thing that probes, rules and reports share, and what a recording stores.
//
// [Evidence] is the root, and each source has its file below it. What may be unknown is
// a [Fact], with a [Gap] that says why. Before anyone reads it, [Secrets.Seal] masks the
// secrets met during the run, and whatever else has the shape of one.
package evidence

import (
	"slices"
	"time"
)

// Evidence is everything known about one target.
type Evidence struct {
	// CollectedAt is "now" for every rule, so that a replay judges alike.
	CollectedAt time.Time `json:"collected_at"`
	Target      Target    `json:"target"`
	Asked       Asked     `json:"asked"`

	Exchanges Exchanges `json:"exchanges,omitempty"`
	// Server is present once some URL completed a handshake.
	Server Fact[Server]   `json:"server,omitzero"`
	Tools  Fact[ToolList] `json:"tools,omitzero"`
	// Displaced is a ping that a session sent in vain once a second one was open, which got its answers.
	Displaced *Exchange `json:"displaced,omitempty"`
	// ModernLacks lists the required fields that the 2026-07-28 tool list left out.
	ModernLacks  []string            `json:"modern_lacks,omitempty"`
	Calls        Fact[[]Call]        `json:"calls,omitzero"`
	Token        Fact[Claims]        `json:"token,omitzero"`
	HeaderTrials Fact[[]HeaderTrial] `json:"header_trials,omitzero"`
	// RefusedHabits are the habits of real clients that make a request fail.
	RefusedHabits []RefusedHabit `json:"refused_habits,omitempty"`
	// OlderVersion is a protocol version at which initialize works again and again, while it fails in between at the current one.
	OlderVersion string `json:"older_version,omitempty"`
	// TokenError is why no token could be had for Asked.Audience.
	TokenError string       `json:"token_error,omitempty"`
	OAuth      Fact[OAuth]  `json:"oauth,omitzero"`
	SignIn     Fact[SignIn] `json:"sign_in,omitzero"`

	Logs       Fact[[]Log]       `json:"logs,omitzero"`
	Deployment Fact[Deployment]  `json:"deployment,omitzero"`
	Azure      Azure             `json:"azure,omitzero"`
	Cluster    Cluster           `json:"cluster,omitzero"`
	Entry      Fact[ConfigEntry] `json:"entry,omitzero"`
	Project    Fact[Project]     `json:"project,omitzero"`
	Job        Fact[Job]         `json:"job,omitzero"`

	// Watch is nil for a single check.
	Watch *Watch `json:"watch,omitempty"`
	// AwaitedVersions are those that the last handshakes of a wait gave, if a version is expected.
	AwaitedVersions []string `json:"awaited_versions,omitempty"`
	// FailedLooks counts the looks of a wait whose handshake got a 5xx, since a log may hold their requests too.
	FailedLooks int `json:"failed_looks,omitempty"`
	// Baseline is the same target's evidence from before a deploy.
	Baseline *Evidence `json:"baseline,omitempty"`
	// Gaps are the limits reached and the sources missed that no single fact stands for.
	Gaps []Gap `json:"gaps,omitempty"`
}

// BrowserHeaders are those that a page would send to this server, and that CORS must therefore allow.
func (e *Evidence) BrowserHeaders() []string {
	headers := []string{"Content-Type", "Mcp-Protocol-Version"}
	if slices.Contains(e.Asked.Credentials, "Authorization") {
		headers = slices.Insert(headers, 0, "Authorization")
	}
	if e.Server.OrZero().IssuedSession {
		headers = append(headers, "Mcp-Session-Id")
	}
	return headers
}

// Target names what was checked. URL is empty when only files were judged.
type Target struct {
	Name string `json:"name,omitempty"`
	URL  string `json:"url,omitempty"`
}

// Asked is what the user asked for, as far as it bears on the judgement.
type Asked struct {
	// Clients are the names given to --client.
	Clients []string `json:"clients,omitempty"`
	// NoPath says that the URL was given without a path, so the target's is one that the doctor chose.
	NoPath bool `json:"no_path,omitempty"`
	// Credentials names the headers and query parameters that carried a secret.
	Credentials []string `json:"credentials,omitempty"`
	// Authorization is what is odd about the form of that header, if anything.
	Authorization HeaderFlaw `json:"authorization,omitempty"`
	// Key is the same for the first other header that holds a key.
	Key HeaderFlaw `json:"key,omitempty"`
	// Withheld says that they were not sent, since the URL is plain HTTP to another machine.
	Withheld      bool          `json:"withheld,omitempty"`
	Audience      string        `json:"audience,omitempty"`
	Origin        string        `json:"origin,omitempty"`
	NoCalls       bool          `json:"no_calls,omitempty"`
	ExpectTools   []string      `json:"expect_tools,omitempty"`
	Timeout       time.Duration `json:"timeout,omitempty"`
	CallTimeout   time.Duration `json:"call_timeout,omitempty"`
	ExpectVersion string        `json:"expect_version,omitempty"`
	Gate          Gate          `json:"gate,omitzero"`
	Invocation    Invocation    `json:"invocation,omitzero"`
}
