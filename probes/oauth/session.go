package oauth

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/oauth2"

	"mcpdoctor/probes/evidence"
)

// Session is the outcome of a sign-in.
type Session struct {
	Evidence evidence.SignIn
	// Abandoned says that the run was interrupted while it waited for the user.
	Abandoned bool
	tokens    *tokens
}

// HasToken reports whether there was a sign-in, and it succeeded.
func (s *Session) HasToken() bool { return s != nil && s.tokens != nil }

// Token returns the access token. It renews one that is about to expire, so that a long run goes on.
func (s *Session) Token(ctx context.Context) string { return s.tokens.current(ctx) }

// tokens is an access token and the way to its successor.
type tokens struct {
	*attempt
	renew func(context.Context, *oauth2.Token) (*oauth2.Token, error)

	mu      sync.Mutex
	token   *oauth2.Token
	renewAt time.Time
	// fields are those of the last reply that gave a token.
	fields map[string]string
}

// retryPause spares an issuer that will not renew a token.
const retryPause = 30 * time.Second

// redeem makes the first request to the token endpoint.
func (a *attempt) redeem(
	ctx context.Context, first func(context.Context) (*oauth2.Token, error), renew func(context.Context, *oauth2.Token) (*oauth2.Token, error),
) (*tokens, *evidence.SignInFailure) {
	t := &tokens{attempt: a, renew: renew}
	if failure := t.fetch(ctx, first); failure != nil {
		return nil, failure
	}
	granted, _ := t.token.Extra("scope").(string)
	a.record.At, a.record.Granted = time.Now().UTC(), strings.Fields(granted)
	a.noteFields(evidence.TokenRequest, t.fields)
	a.record.Expires = t.token.Expiry.UTC()
	a.record.Unrenewable = a.record.Grant == evidence.InBrowser && t.token.RefreshToken == "" && !t.token.Expiry.IsZero()
	return t, nil
}

func (t *tokens) fetch(ctx context.Context, request func(context.Context) (*oauth2.Token, error)) *evidence.SignInFailure {
	endpoint := &tokenEndpoint{attempt: t.attempt}
	token, err := request(context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Transport: endpoint}))
	if err == nil && !httpguts.ValidHeaderFieldValue(token.AccessToken) {
		err = errors.New("the token cannot stand in a header")
	}
	if err != nil {
		return endpoint.failure(err)
	}
	t.fields = fieldsOf(endpoint.replies[len(endpoint.replies)-1])
	identity, _ := token.Extra("id_token").(string)
	t.client.Secrets.Add(token.AccessToken, token.RefreshToken, identity)
	if t.token, t.renewAt = token, (time.Time{}); !token.Expiry.IsZero() {
		t.renewAt = time.Now().Add(max(time.Until(token.Expiry)*4/5, time.Second))
	}
	return nil
}

func (t *tokens) current(ctx context.Context) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.renewAt.IsZero() && time.Now().After(t.renewAt) {
		if t.next(ctx) != nil {
			t.renewAt = time.Now().Add(retryPause)
		}
	}
	return t.token.AccessToken
}

func (t *tokens) next(ctx context.Context) *evidence.SignInFailure {
	return t.fetch(ctx, func(ctx context.Context) (*oauth2.Token, error) { return t.renew(ctx, t.token) })
}

// tryRenewal uses the refresh token now, as a client will within the hour. The check goes on with the newest token, since the issuer may end the old one.
func (t *tokens) tryRenewal(ctx context.Context) *evidence.Renewal {
	if t.token.RefreshToken == "" {
		return nil
	}
	before := ClaimsOf(t.token.AccessToken).OrZero()
	failure := t.next(ctx)
	after, readable := ClaimsOf(t.token.AccessToken).Get()
	lost := slices.DeleteFunc(before.Scopes, func(scope string) bool {
		return !readable || slices.Contains(after.Scopes, scope) || slices.Contains(openIDScopes, scope) || scope == "offline" // Hydra's offline_access
	})
	return &evidence.Renewal{Failure: failure, Before: before.Audiences, After: after.Audiences, LostScopes: lost}
}

func (a *attempt) noteFields(step evidence.Probe, fields map[string]string) {
	if a.record.Fields == nil {
		a.record.Fields = map[evidence.Probe]map[string]string{}
	}
	a.record.Fields[step] = fields
}
