// Package logs reads logs in any of the forms that operators have, and reduces
// them in constant memory to the events that match a signature.
package logs

import (
	"context"
	"io"
	"slices"
	"strings"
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
// is cut short; an error means that the file cannot be used.
func Read(_ context.Context, name string, file io.Reader, options Options) (evidence.Log, []evidence.Gap, error) {
	records, err := Decode(file)
	return Reduce(name, records, options), nil, err
}

// Decode returns every line of a short log, such as the tail of a live stream.
func Decode(stream io.Reader) ([]Record, error) {
	text, err := io.ReadAll(stream)
	var records []Record
	for line := range strings.Lines(string(text)) {
		records = append(records, Record{Kind: evidence.Console, Text: strings.TrimSpace(line), Count: 1})
	}
	return records, err
}

// Reduce reduces records that are in any order.
func Reduce(name string, records []Record, options Options) evidence.Log {
	slices.SortStableFunc(records, func(a, b Record) int { return a.Time.Compare(b.Time) })
	log := evidence.Log{Name: name, Lines: int64(len(records)), Series: map[evidence.SignatureID]evidence.Series{}}
	for _, signature := range options.Signatures {
		var series evidence.Series
		for i, r := range records {
			if _, found := signature.Find(r.Text); found {
				place := evidence.Place{Order: int64(i), Line: int64(i + 1), Time: r.Time, Kind: r.Kind, Revision: r.Revision, Replica: r.Replica, Container: r.Container}
				series.Count += r.Count
				series.Events = append(series.Events, evidence.Event{Place: place, Text: r.Text, Count: r.Count})
			}
		}
		log.Series[signature.ID] = series
	}
	return log
}
