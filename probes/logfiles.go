package probes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs"
	"mcpdoctor/probes/logs/decode"
)

func readLogs(ctx context.Context, plan Plan) (read []evidence.Log, gaps []evidence.Gap, err error) {
	if len(plan.Logs) > 0 {
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(logHeap))
		defer PostponeCollection()
		defer debug.FreeOSMemory() // or the rules' memory comes on top of the reader's
	}
	for _, file := range plan.Logs {
		plan.Progress("Reading " + file.Name)
		reader, gaveUp := file.Reader, new(atomic.Bool)
		if file.Stream {
			reader = impatient(file.Reader, plan.Probing.Timeout, gaveUp)
		}
		log, fileGaps, err := logs.Read(ctx, file.Name, reader, logs.Options{Signatures: plan.Signatures, Clients: plan.ClientWords, Since: plan.Since})
		if errors.Is(err, decode.ErrEmpty) && slices.ContainsFunc(plan.Targets, func(t Target) bool { return t.URL != nil }) {
			gaps = append(gaps, evidence.Gap{What: "The log " + file.Name, Why: evidence.EmptyLog, Remedy: "a log of a longer period"})
			continue
		}
		if err != nil {
			return nil, nil, fmt.Errorf("--logs: %w", err)
		}
		if gaveUp.Load() {
			fileGaps = append(fileGaps, evidence.Gap{What: "The rest of " + file.Name, Why: "it had not ended when reading stopped at the time-out"})
		}
		read, gaps = append(read, log), append(gaps, fileGaps...)
	}
	return read, gaps, nil
}

// impatient ends a stream once the waits for it add up to patience, as they do for
// `logs --follow`. A large file that comes down a pipe is never waited for that long.
func impatient(stream io.Reader, patience time.Duration, gaveUp *atomic.Bool) io.Reader {
	reader, writer := io.Pipe()
	giveUp := func() { gaveUp.Store(true); writer.Close() }
	go func() {
		for buffer := make([]byte, 256<<10); ; {
			start, timer := time.Now(), time.AfterFunc(patience, giveUp)
			n, err := stream.Read(buffer)
			timer.Stop()
			patience -= time.Since(start)
			if _, closed := writer.Write(buffer[:n]); closed != nil || err != nil {
				writer.CloseWithError(err)
				return
			}
		}
	}()
	return reader
}

// addLogs completes the evidence, and follows a boot line to an endpoint that no guess found.
func (v *visit) addLogs(ctx context.Context, files []evidence.Log, fileGaps []evidence.Gap) {
	read, gaps := slices.Concat(files, v.liveLogs), slices.Concat(fileGaps, v.logGaps)
	v.evidence.Gaps = slices.Concat(v.evidence.Gaps, gaps, omittedErrors(read))
	// A log without a line shows nothing, good or bad.
	read = slices.DeleteFunc(read, func(log evidence.Log) bool { return log.Lines == 0 })
	switch {
	case len(read) > 0:
		v.evidence.Logs = evidence.Known(read)
	case len(gaps) > 0:
		v.evidence.Logs = evidence.Missing[[]evidence.Log](gaps[0])
	case len(files) > 0 || len(v.liveLogs) > 0:
		v.evidence.Logs = evidence.Missing[[]evidence.Log](evidence.Gap{What: "Logs", Why: "they hold no line of this period", Remedy: "a longer --since"})
	default:
		v.evidence.Logs = evidence.Missing[[]evidence.Log](evidence.Gap{What: "Logs", Why: "none were given", Remedy: "--logs FILE, --kube, --workspace GUID or --azure"})
	}

	if paths := loggedPaths(read, v.plan.PathSignatures); len(paths) > 0 && v.prober != nil && v.prober.Lost() {
		v.prober.TryPaths(ctx, paths)
	}
	if v.prober != nil {
		v.prober.TrySecondClient(ctx, read)
	}
}

func omittedErrors(read []evidence.Log) (gaps []evidence.Gap) {
	for _, log := range read {
		if log.OmittedErrors > 0 {
			gaps = append(gaps, evidence.Gap{
				What: "The older errors of " + log.Name, Why: fmt.Sprintf("it holds more than the limit of %d kinds, and the newest were kept", evidence.MaxErrorKinds),
				Remedy: "a log of a shorter period",
			})
		}
	}
	return gaps
}

// readStacks takes apart the stacks that failed calls quote, which sealing would turn into one line.
func (v *visit) readStacks() {
	calls := v.evidence.Calls.OrZero()
	for i, call := range calls {
		if call.Failed() {
			calls[i].Stack = logs.StackIn(call.AsError().Message)
		}
	}
}

// mostLoggedPaths bounds the requests that a log can cause.
const mostLoggedPaths = 6

// loggedPaths are where a log says that MCP is, or shows that it was served. Only the path is taken: a log must not steer the probes to another origin.
func loggedPaths(read []evidence.Log, signatures []evidence.Signature) (paths []string) {
	add := func(path string) {
		if strings.HasPrefix(path, "/") && !slices.Contains(paths, path) && len(paths) < mostLoggedPaths {
			paths = append(paths, path)
		}
	}
	for _, log := range read {
		for _, signature := range signatures {
			events := log.Series[signature.ID].Events
			for _, event := range slices.Backward(events[max(len(events)-2, 0):]) {
				match, _ := signature.Find(event.Text)
				if named, err := url.Parse(strings.TrimRight(match.Fields["url"]+match.Fields["path"], ".,)")); err == nil {
					add(named.Path)
				}
				if route := strings.TrimRight(match.Fields["route"], "."); !evidence.CouldAct(route) {
					add(route)
				}
				if prefix := match.Fields["prefix"]; prefix != "" {
					add(prefix + "/mcp")
					add(prefix + "/sse")
				}
			}
		}
		for _, request := range log.Requests {
			if request.Method == http.MethodPost && request.Status == http.StatusAccepted && evidence.LikeEndpoint(request.Path) { // 202 is a handshake's notification
				add(request.Path)
			}
		}
	}
	return paths
}
