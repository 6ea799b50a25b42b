//go:build lab

package lab

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const blockedAddress = "203.0.113.57"

type object = map[string]any

func sendJSON(w http.ResponseWriter, status int, document object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(document)
}

// cosmos stands in for a Cosmos DB account. Its firewall refuses everyone until it is opened.
type cosmos struct {
	// setting points a Python server at the account.
	setting string
	open    atomic.Bool
}

func startCosmos(t *testing.T) *cosmos {
	account := new(cosmos)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !account.open.Load():
			sendJSON(w, http.StatusForbidden, object{"code": "Forbidden", "message": "Request originated from IP " + blockedAddress +
				" through public internet. This is blocked by your Cosmos DB account firewall settings. More info: https://aka.ms/cosmosdb-tsg-forbidden"})
		case r.URL.Path == "/":
			sendJSON(w, http.StatusOK, object{"id": "cases", "userConsistencyPolicy": object{"defaultConsistencyLevel": "Session"}})
		default:
			sendJSON(w, http.StatusOK, object{"Databases": []object{{"id": "cases"}}})
		}
	}))
	t.Cleanup(web.Close)
	account.setting = "COSMOS_ENDPOINT=" + web.URL
	return account
}

const signingKey = "a made-up key that signs the lab's tokens"

// issuer stands in for an OAuth authorization server. It is the server's URL.
type issuer string

func startIssuer(t *testing.T) issuer {
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		self := "http://" + r.Host + "/tenant"
		sendJSON(w, http.StatusOK, object{"issuer": self, "authorization_endpoint": self + "/authorize", "token_endpoint": self + "/token",
			"response_types_supported": []string{"code"}, "code_challenge_methods_supported": []string{"S256"}})
	}))
	t.Cleanup(web.Close)
	return issuer(web.URL + "/tenant")
}

// guard returns a FastMCP server that validates the issuer's tokens.
func (i issuer) guard(p program) program {
	return p.with("ISSUER="+string(i), "SIGNING_KEY="+signingKey)
}

// tokenFile signs a token and returns the file that holds it.
func (i issuer) tokenFile(t *testing.T, audience string, lifetime time.Duration) string {
	t.Helper()
	claims := jwt.MapClaims{"iss": string(i), "sub": "case-agent", "aud": audience, "exp": time.Now().Add(lifetime).Unix()}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(signingKey))
	must(t, err)
	path := filepath.Join(t.TempDir(), "token")
	must(t, os.WriteFile(path, []byte(token), 0o600))
	return path
}

// gateway starts a proxy that answers one JSON-RPC method itself, and returns its MCP URL.
// With status 200 the answer is "Method not found"; with any other it is plain text.
func gateway(t *testing.T, app *server, method string, status int) string {
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: app.address()}) }}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var request object
		switch _ = json.Unmarshal(body, &request); {
		case request["method"] != method:
			proxy.ServeHTTP(w, r)
		case status == http.StatusOK:
			sendJSON(w, status, object{"jsonrpc": "2.0", "id": request["id"], "error": object{"code": -32601, "message": "Method not found"}})
		default:
			http.Error(w, "unsupported", status)
		}
	}))
	t.Cleanup(web.Close)
	return web.URL + "/mcp"
}
