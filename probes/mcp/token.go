package mcp

import (
	"cmp"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"mcpdoctor/probes/evidence"
)

// claimsOf decodes a JWT without verifying it. An opaque token has no claims.
func claimsOf(token string) evidence.Fact[evidence.Claims] {
	var decoded struct {
		jwt.RegisteredClaims
		Tenant string `json:"tid"`
		Party  string `json:"azp"`
		AppID  string `json:"appid"`
	}
	if _, _, err := jwt.NewParser().ParseUnverified(token, &decoded); err != nil {
		return evidence.Fact[evidence.Claims]{}
	}
	return evidence.Known(evidence.Claims{
		Audiences: decoded.Audience, Issuer: decoded.Issuer, Tenant: decoded.Tenant, Caller: cmp.Or(decoded.Party, decoded.AppID),
		Expires: timeOf(decoded.ExpiresAt), NotBefore: timeOf(decoded.NotBefore),
	})
}

// timeOf ignores a year that a recording could not hold.
func timeOf(date *jwt.NumericDate) time.Time {
	if date == nil || date.Year() < 1 || date.Year() > 9999 {
		return time.Time{}
	}
	return date.UTC()
}
