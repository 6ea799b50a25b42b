package demo

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// The ids are made up, and the key signs nothing but the demo's own tokens.
const (
	homeTenant  = "11111111-1111-4111-8111-111111111111"
	otherTenant = "22222222-2222-4222-8222-222222222222"
	apiID       = "33333333-3333-4333-8333-333333333333"
	agentID     = "44444444-4444-4444-8444-444444444444"
	strangerID  = "55555555-5555-4555-8555-555555555555"
	signingKey  = "mcpdoctor demo"
)

// token lists the ways in which a token differs from the one that the sign-in front admits.
type token struct {
	audience, tenant, caller, key string
	lifetime                      time.Duration
}

func issuer(tenant string) string { return "https://login.microsoftonline.com/" + tenant + "/v2.0" }

// passToken signs a token and gives it to the doctor.
func passToken(t token) step {
	return func(_ context.Context, s *Stage) error {
		tenant := cmp.Or(t.tenant, homeTenant)
		signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{
			"aud": cmp.Or(t.audience, apiID), "iss": issuer(tenant), "tid": tenant, "azp": cmp.Or(t.caller, agentID),
			"exp": time.Now().Add(cmp.Or(t.lifetime, time.Hour)).Unix(), "ver": "2.0",
		}).SignedString([]byte(cmp.Or(t.key, signingKey)))
		if err != nil {
			return err
		}
		return s.pass("--token-file", "token", []byte(signed))
	}
}

// easyAuth stands in for the built-in authentication of Container Apps. It really validates each token.
func easyAuth(app http.Handler) http.Handler {
	parser := jwt.NewParser(jwt.WithValidMethods([]string{"HS256"}), jwt.WithAudience(apiID), jwt.WithIssuer(issuer(homeTenant)))
	key := func(*jwt.Token) (any, error) { return []byte(signingKey), nil }
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		claims := jwt.MapClaims{}
		switch _, err := parser.ParseWithClaims(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), claims, key); {
		case err != nil:
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(
				`Bearer realm=%q authorization_uri="https://login.microsoftonline.com/%s/oauth2/v2.0/authorize" resource_id=%q`, r.Host, homeTenant, apiID))
			w.WriteHeader(http.StatusUnauthorized)
		case claims["azp"] != agentID:
			w.WriteHeader(http.StatusForbidden)
		default:
			app.ServeHTTP(w, r)
		}
	})
}
