package demo

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"time"
)

// serverLog is the app's output, with each line dated as by `docker logs -t`.
type serverLog struct{ file *os.File }

func createLog(path string) (*serverLog, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	return &serverLog{file}, nil
}

func (l *serverLog) Write(line []byte) (int, error) {
	_, err := fmt.Fprintf(l.file, "%s %s", time.Now().UTC().Format(time.RFC3339Nano), line)
	return len(line), err
}

func (l *serverLog) printf(format string, values ...any) {
	fmt.Fprintf(l, format+"\n", values...)
}

// requests writes the access log. A line is written before its reply is sent,
// so that a client which has its answer also finds the line.
func (l *serverLog) requests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		watcher := &statusWatcher{ResponseWriter: w, seen: func(status int) {
			l.printf(`%s - "%s %s %s" %d %s`, r.RemoteAddr, r.Method, r.RequestURI, r.Proto, status, http.StatusText(status))
		}}
		next.ServeHTTP(watcher, r)
		watcher.WriteHeader(http.StatusOK)
	})
}

// statusWatcher reports the status of a reply as it is decided.
type statusWatcher struct {
	http.ResponseWriter
	seen    func(status int)
	decided bool
}

func (w *statusWatcher) WriteHeader(status int) {
	if !w.decided {
		w.decided = true
		w.seen(status)
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *statusWatcher) Write(data []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.ResponseWriter.Write(data)
}

func (w *statusWatcher) Flush() {
	w.WriteHeader(http.StatusOK)
	_ = http.NewResponseController(w.ResponseWriter).Flush()
}

// passLog gives the doctor the app's log.
func passLog(_ context.Context, s *Stage) error {
	s.Args = append(s.Args, "--logs", s.log.file.Name())
	return nil
}

// passLogOf gives the doctor a log that holds these lines alone, for what a Go app never prints.
func passLogOf(lines ...string) step {
	return func(ctx context.Context, s *Stage) error {
		if err := os.Truncate(s.log.file.Name(), 0); err != nil {
			return err
		}
		for _, line := range lines {
			s.log.printf("%s", line)
		}
		return passLog(ctx, s)
	}
}
