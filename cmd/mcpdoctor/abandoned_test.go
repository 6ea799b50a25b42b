package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAnInterruptedSignInSaysWhatIsKnown(t *testing.T) {
	for logged, want := range map[string]string{
		"ERROR GET /back: invalid issuer in the ID token": "another issuer than it expects",
		"ERROR GET /back: the store is closed":            "in the handler of /back",
		"ERROR nightly export: invalid issuer":            "read the issuer's log",
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/mcp":
				w.WriteHeader(http.StatusUnauthorized)
			case "/.well-known/oauth-authorization-server":
				w.Header().Set("Content-Type", "application/json")
				fmt.Fprintf(w, `{"issuer": "http://%[1]s", "authorization_endpoint": "http://%[1]s/authorize", "token_endpoint": "http://%[1]s/token", "code_challenge_methods_supported": ["S256"]}`, r.Host)
			case "/authorize":
				http.Redirect(w, r, "/back", http.StatusFound)
			case "/back":
				w.WriteHeader(http.StatusInternalServerError)
			default:
				http.NotFound(w, r)
			}
		}))
		var stdout strings.Builder
		stderr := &interruptingWriter{at: "Sign in with your browser", interrupt: interrupt}
		a := &app{stdin: strings.NewReader(logged + "\n"), stdout: &stdout, stderr: stderr, lookupEnv: func(name string) (string, bool) {
			if name == "BROWSER" {
				return "true", true
			}
			return "", false
		}}
		code := a.run(ctx, []string{"check", server.URL + "/mcp", "--oauth", "--client-id", "desk", "--logs", "-", "--no-azure"})
		server.Close()
		if said := strings.Join(strings.Fields(stderr.String()), " "); code != exitInterrupted || stdout.Len() > 0 || !strings.Contains(said, want) {
			t.Errorf("%s: exit %d, output %q, and it says %s", logged, code, stdout.String(), said)
		}
	}
}

// interruptingWriter is a user who presses Ctrl-C on reading some words.
type interruptingWriter struct {
	strings.Builder
	at        string
	interrupt func()
}

func (w *interruptingWriter) Write(text []byte) (int, error) {
	if strings.Contains(string(text), w.at) {
		w.interrupt()
	}
	return w.Builder.Write(text)
}
