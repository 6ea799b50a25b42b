package logs

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"mcpdoctor/probes/evidence"
)

func FuzzRead(f *testing.F) {
	records := timed(linesOf(wrappedBoot + accessLine("POST", "/mcp?mcpdoctor=probe", 404)))
	for _, save := range exports {
		f.Add(save(records))
	}
	for _, name := range []string{"tracebacks/group-rich-ascii.log", "tracebacks/group-rich-box.log", "tracebacks/group-plain.log", "exports/containerapp-logs-system.jsonl", "exports/la-200-http.json"} {
		f.Add(fixture(f, name))
	}
	f.Add("Request finished HTTP/1.1 POST http://h/mcp - 151 - 400\n/a.js:1\nx\n" + `{"a":[{"b":"\u001b[0mc\nd"}],"time":1795472102500}`)
	f.Fuzz(func(t *testing.T, file string) {
		log, _, _ := Read(t.Context(), "app.log", strings.NewReader(file), Options{Signatures: []evidence.Signature{anything}})
		events := log.Series[anything.ID].Events
		for _, event := range events {
			if strings.ContainsAny(event.Text, "\n\x1b") || len(event.Text) > maxEventText {
				t.Errorf("the entry %q is not one short, plain line", event.Text)
			}
		}
		if !slices.IsSortedFunc(events, func(a, b evidence.Event) int { return cmp.Compare(a.Order, b.Order) }) {
			t.Errorf("out of order: %+v", events)
		}
	})
}

func FuzzCSVAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add(`a,"b ""c"", d"`+"\n", 3)
	f.Add("\"two\nlines\",\n", 5)
	f.Fuzz(func(t *testing.T, row string, chunkSize int) {
		rows, err := csv.NewReader(strings.NewReader(row)).ReadAll()
		if err != nil || len(rows) != 1 || len(rows[0]) != 2 || chunkSize < 1 || len(row) > maxLine || strings.Contains(row, "\r") || row[0] == '\n' || strings.HasSuffix(row, "\n\n") {
			t.Skip()
		}
		table := csvTable{separator: ',', columns: []column{logText, message}}
		table.startCell(0)
		for chunk := range slices.Chunk([]byte(row), min(chunkSize, len(row))) {
			table.split(chunk)
		}
		if got := []string{string(table.cells[logText]), string(table.cells[message])}; !slices.Equal(got, rows[0]) {
			t.Errorf("got %q, want %q", got, rows[0])
		}
	})
}

func FuzzNestingFindsTheEndOfAnyObject(f *testing.F) {
	f.Add([]byte(`{"a":["}\\",{"b":"\"]"}]}`), 1)
	f.Fuzz(func(t *testing.T, object []byte, chunkSize int) {
		if !json.Valid(object) || object[0] != '{' || chunkSize < 1 {
			t.Skip()
		}
		var nesting nesting
		var got []byte
		for chunk := range slices.Chunk(append(bytes.Clone(object), `,{"next":1}`...), min(chunkSize, len(object))) {
			part, closed := nesting.follow(chunk)
			if got = append(got, part...); closed {
				break
			}
		}
		if !bytes.Equal(got, bytes.TrimSpace(object)) {
			t.Errorf("got %s", got)
		}
	})
}

func FuzzISOAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add("2026-11-03T10:15:02.1200431+05:30")
	f.Add("2028-02-29T23:59:59Z")
	f.Fuzz(func(t *testing.T, text string) {
		got, _, _ := cutISO([]byte(text))
		want, err := time.Parse(time.RFC3339Nano, text)
		if _, offset := want.Zone(); err == nil && want.Year()/100 == 20 && max(offset, -offset) <= 14*3600 && !got.asTime().Equal(want) {
			t.Errorf("got %v, want %v", got.asTime(), want)
		}
	})
}
