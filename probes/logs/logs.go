// Package logs reads logs in any of the forms that operators have, and reduces
// them in constant memory to the events that match a signature.
//
// A log passes through four stages:
//
//	decoder  turns a file into rows (format_*.go, with columns.go and calendar.go for exports)
//	window   puts the rows in the order of time (direction.go)
//	stream   joins one source's lines into entries (rich.go, rich_box.go, traceback.go)
//	summary  keeps the entries that match (matcher.go, sieve.go) and the requests (access.go, requests.go)
//
// The first two run beside the last two, which the reducer drives.
package logs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// Options say what to look for.
type Options struct {
	Signatures []evidence.Signature
	// Since drops older lines. Lines of unknown time are kept.
	Since time.Time
}

// Record is one line of a platform's log.
type Record struct {
	Time                                 time.Time
	Kind                                 evidence.LogKind
	Revision, Replica, Container, Stream string
	Text                                 string
	// Count is how many like, consecutive lines the record stands for.
	Count int64
}

// Read reduces a log file. The gaps tell of limits reached and of a file that
// is cut short; an error means that the file cannot be used. When ctx ends,
// Read returns what it has read so far.
func Read(ctx context.Context, name string, file io.Reader, options Options) (evidence.Log, []evidence.Gap, error) {
	input := interruptible(ctx, file)
	defer input.Close()

	window := newWindow()
	decoder := newDecoder(window.add)
	var err error
	go func() {
		err = decoder.decode(input)
		window.close(decoder.portal)
	}()
	reducer := newReducer(options)
	for batch := range window.sorted {
		reducer.take(batch)
		window.spare <- batch
	}

	interrupted := err != nil && errors.Is(err, ctx.Err())
	switch {
	case interrupted:
	case err != nil && !damaged(err):
		return evidence.Log{}, nil, fmt.Errorf("%s: %w", name, err)
	case decoder.rows == 0 && err != nil:
		return evidence.Log{}, nil, fmt.Errorf("%s: cut short or damaged before its first log line", name)
	case decoder.rows == 0:
		return evidence.Log{}, nil, fmt.Errorf("%s: no log lines in it", name)
	}
	log := reducer.finish().log(name, decoder.calendar.shift)
	log.Truncated = err != nil
	flaws := decoder.flaws
	flaws.interrupted, flaws.cutShort = interrupted, err != nil && !interrupted
	flaws.disordered = window.disordered
	flaws.dates = decoder.calendar.doubt(!options.Since.IsZero())
	flaws.allOlder = log.Lines == 0 && decoder.rows > 0
	return log, flaws.gaps(name), nil
}

// Decode returns every line of a short log, such as the tail of a live stream.
// With an error it returns the lines before it.
func Decode(stream io.Reader) ([]Record, error) {
	var records []Record
	err := newDecoder(func(r row) {
		from := r.source
		records = append(records, Record{r.time.asTime(), from.kind, from.revision, from.replica, from.container, from.stream, string(r.text), r.count})
	}).decode(stream)
	return records, err
}

// Reduce reduces records that are in any order. It sorts them in place.
func Reduce(name string, records []Record, options Options) evidence.Log {
	slices.SortStableFunc(records, func(a, b Record) int { return a.Time.Compare(b.Time) })
	reducer := newReducer(options)
	sources := sourceSet{}
	for i, r := range records {
		from := sources.intern(source{r.Kind, r.Revision, r.Replica, r.Container, r.Stream})
		reducer.add(&row{place{order: int64(i), time: instantOf(r.Time), source: from}, max(r.Count, 1), clipLine([]byte(r.Text))}, false)
	}
	return reducer.finish().log(name, 0)
}
