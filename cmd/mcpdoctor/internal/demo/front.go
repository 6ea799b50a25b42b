package demo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
)

// front is what stands between the clients and the app: an ingress, a gateway or middleware.
type front func(app http.Handler) http.Handler

// reply is a fixed answer. Headers are "Name: value"; {origin} stands for the server's own.
func reply(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		own := strings.NewReplacer("{origin}", "http://"+r.Host)
		for _, header := range headers {
			name, value, _ := strings.Cut(header, ": ")
			w.Header().Set(name, own.Replace(value))
		}
		w.WriteHeader(status)
		_, _ = own.WriteString(w, body)
	}
}

const contentJSON = "Content-Type: application/json"

// rpcError answers a request with a JSON-RPC error.
func rpcError(status, code int, message string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		id, _ := json.Marshal(peek(r).ID)
		body := fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%q}}`, id, code, message)
		reply(status, body, contentJSON)(w, r)
	}
}

type rpcRequest struct {
	ID     any    `json:"id"`
	Method string `json:"method"`
}

// peek reads a request's JSON-RPC envelope, if it has one, and leaves the body to be read again.
func peek(r *http.Request) (request rpcRequest) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	_ = json.Unmarshal(body, &request)
	return request
}

// instead answers every request itself.
func instead(answer http.Handler) front {
	return func(http.Handler) http.Handler { return answer }
}

// when answers the requests that match, and passes the others on.
func when(matches func(*http.Request) bool, answer http.Handler) front {
	return func(app http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if matches(r) {
				answer.ServeHTTP(w, r)
			} else {
				app.ServeHTTP(w, r)
			}
		})
	}
}

func calls(method string) func(*http.Request) bool {
	return func(r *http.Request) bool { return peek(r).Method == method }
}

func visits(path string) func(*http.Request) bool {
	return func(r *http.Request) bool { return r.URL.Path == path }
}

// chain puts fronts one behind another, the outermost first.
func chain(outer, inner front) front {
	return func(app http.Handler) http.Handler { return outer(inner(app)) }
}

// onRequest alters each request on its way in.
func onRequest(alter func(*http.Request)) front {
	return func(app http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			alter(r)
			app.ServeHTTP(w, r)
		})
	}
}

// buffering holds each reply back until it is whole, and then makes the replacements (old, new, ...) in its body.
func buffering(replacements ...string) front {
	return func(app http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			held := httptest.NewRecorder()
			app.ServeHTTP(held, r)
			maps.Copy(w.Header(), held.Header())
			w.WriteHeader(held.Code)
			_, _ = strings.NewReplacer(replacements...).WriteString(w, held.Body.String())
		})
	}
}
