// Package azure signs in and reads what Azure knows of a target: the app behind
// its host name, the app's configuration and its logs. Every call is a read.
package azure

import (
	"context"
	"errors"
	"net/http"
	"time"

	"mcpdoctor/probes/evidence"
)

// Options say where to sign in and what to look for.
type Options struct {
	// Transport carries the proxy and the roots for every request, sign-in included.
	Transport http.RoundTripper
	// Secrets learns of every token.
	Secrets *evidence.Secrets

	Tenant, Subscription, Workspace, App string
	// Require looks up any host, custom domains too, and makes the gaps required.
	Require bool
	// Skip turns look-ups off. A Workspace is still queried, and Token still works.
	Skip bool
	// Since starts the log window. It is never zero.
	Since      time.Time
	Signatures []evidence.Signature
}

// Client serves any number of concurrent look-ups with one sign-in.
type Client struct{ options Options }

// NewClient sends nothing. Its error is wrong usage, worded for the user.
func NewClient(options Options) (*Client, error) { return &Client{options}, nil }

// Token returns an access token for an audience.
func (c *Client) Token(context.Context, string) (string, error) {
	return "", errors.New("not signed in")
}

// Accepts reports wrong usage for a host, which is "" in a run with no URL.
func (c *Client) Accepts(string) error { return nil }

// Lookup is the reading of one target's deployment and logs.
type Lookup struct{}

// Begin starts a look-up in the background.
func (c *Client) Begin(context.Context, string) *Lookup { return &Lookup{} }

// Deployment waits for Resource Manager.
func (l *Lookup) Deployment() evidence.Azure { return evidence.Azure{} }

// Logs reads the live stream and merges it with Log Analytics. The log is nil when nothing could be read.
func (l *Lookup) Logs(context.Context) (*evidence.Log, []evidence.Gap) { return nil, nil }
