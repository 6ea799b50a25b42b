package demo

import (
	"context"
	"crypto/tls"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Stage is a scenario that is running.
type Stage struct {
	// Args is the mcpdoctor command line that shows the fault, without the program's name.
	Args []string

	dir    string
	app    app
	origin string
	log    *serverLog
	web    *http.Server
	// process is the app's current boot. The port outlives it, as an ingress does.
	process atomic.Pointer[process]
	agents  []*mcp.ClientSession
}

// Close stops everything that the scenario started.
func (s *Stage) Close() {
	for _, agent := range s.agents {
		_ = agent.Close()
	}
	if s.web != nil {
		_ = s.web.Close()
		s.process.Load().stop()
	}
	if s.log != nil {
		_ = s.log.file.Close()
	}
}

func (s *Stage) serve(before front, certifiedFor time.Duration) (err error) {
	if s.log, err = createLog(filepath.Join(s.dir, "server.log")); err != nil {
		return err
	}
	listener, err := s.listen(certifiedFor)
	if err != nil {
		return err
	}
	s.boot()
	handler := s.log.requests(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.process.Load().ServeHTTP(w, r)
	}))
	if before != nil {
		handler = before(handler)
	}
	s.web = &http.Server{Handler: handler, ErrorLog: log.New(s.log, "", 0)}
	go func() { _ = s.web.Serve(listener) }() // It ends with Close.
	return nil
}

func (s *Stage) listen(certifiedFor time.Duration) (net.Listener, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	if certifiedFor == 0 {
		s.origin = "http://" + listener.Addr().String()
		return listener, nil
	}
	s.origin = "https://" + listener.Addr().String()
	certificate, err := s.certify(certifiedFor)
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}}), nil
}

func (s *Stage) boot() {
	s.process.Store(s.app.start(s.log))
	s.log.printf("Listening on %s", s.endpoint())
}

// endpoint is where the app really serves MCP.
func (s *Stage) endpoint() string { return s.origin + s.app.mount() }

// pass saves a file, and gives it to the doctor.
func (s *Stage) pass(flag, name string, content []byte) error {
	path := filepath.Join(s.dir, name)
	s.Args = append(s.Args, flag, path)
	return os.WriteFile(path, content, 0o600)
}

// restart replaces the app with a new one, which knows none of the old one's sessions.
func restart(_ context.Context, s *Stage) error {
	old := s.process.Load()
	s.log.printf("Shutting down")
	s.boot()
	old.stop()
	return nil
}

func closePort(_ context.Context, s *Stage) error { return s.web.Close() }
