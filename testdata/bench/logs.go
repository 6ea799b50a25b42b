//go:build unix

package main

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// logFormat writes lines as one of the tools that operators export with.
type logFormat struct {
	name, head, tail string
	line             func(at time.Time, text string) string
	newestFirst      bool
	encode           func(io.Writer) io.Writer
	// calm leaves out the warnings, and forJQ has jq search it too.
	calm, forJQ bool
}

func quoted(text string) string {
	encoded, _ := json.Marshal(text) // a string always marshals
	return string(encoded)
}

func plainLine(_ time.Time, text string) string { return text + "\n" }

func jsonLine(at time.Time, text string) string {
	return `{"TimeStamp": "` + at.Format(time.RFC3339Nano) + `", "Log": ` + quoted("F "+text) + "}\n"
}

var jsonLines = []logFormat{
	{name: "JSON lines with one error", line: jsonLine, forJQ: true, calm: true},
	{name: "JSON lines, one in six an error", line: jsonLine, forJQ: true},
}

var otherFormats = []logFormat{
	{name: "plain text", line: plainLine},
	{name: "plain text, gzip", line: plainLine, encode: func(w io.Writer) io.Writer {
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
		return packer
	}},
	{name: "plain text, UTF-16", line: plainLine, encode: unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Writer},
	{name: "`kubectl logs --timestamps --prefix`", line: func(at time.Time, text string) string {
		return "[pod/mcp-5d8f7c9b64-x2k9q/mcp] " + at.Format(time.RFC3339Nano) + " " + text + "\n"
	}},
	{name: "portal CSV, newest first", head: "\ufeff\"TimeGenerated [UTC]\",\"Log_s\"\r\n", newestFirst: true, line: func(at time.Time, text string) string {
		return at.Format(`"1/2/2006, 3:04:05.000 PM","`) + strings.ReplaceAll(text, `"`, `""`) + "\"\r\n"
	}},
	{name: "`az monitor log-analytics query`", head: "[\n", tail: "  {}\n]\n", line: func(at time.Time, text string) string {
		return "  {\n    \"Log_s\": " + quoted(text) + ",\n    \"TableName\": \"PrimaryResult\",\n    \"TimeGenerated\": \"" + at.Format(time.RFC3339Nano) + "\"\n  },\n"
	}},
}

// chatter is a line of a busy server. One in six tells of a failure.
func chatter(random *rand.Rand) string {
	client := fmt.Sprintf("INFO:     100.100.%d.%d:%d -", random.IntN(4), random.IntN(250), 32768+random.IntN(28000))
	switch random.IntN(6) {
	case 0:
		return client + ` "POST /mcp HTTP/1.1" ` + []string{"200 OK", "200 OK", "202 Accepted"}[random.IntN(3)]
	case 1:
		return client + ` "GET /health HTTP/1.1" 200 OK`
	case 2:
		return fmt.Sprintf(`INFO:httpx:HTTP Request: GET https://api.example.com/orders/%x "HTTP/1.1 200 OK"`, random.Uint64())
	case 3:
		return fmt.Sprintf("WARNING:orders.retry:attempt %d for tenant Søndergård failed with TimeoutError, backing off %.2f s", random.IntN(4), random.Float64())
	case 4:
		return fmt.Sprintf("    'x-ms-request-charge': '%.2f'", 10*random.Float64())
	}
	return fmt.Sprintf(`INFO:orders.audit:{"order": "%x", "items": %d, "state": "packed"}`, random.Uint32(), random.IntN(9))
}

// firewallError is wrapped, so that no one line holds the address and the words around it.
var firewallError = []string{
	"[11/03/26 10:15:02] Error calling tool 'get_item'",
	"                    CosmosHttpResponseError: (Forbidden) Request originated from",
	"                    IP 203.0.113.57 through public internet. This is blocked by",
	"                    your Cosmos DB account firewall settings. More info:",
}

// write fills a file with so many megabytes of text, with the error in the last tenth of its time.
func (f logFormat) write(path string, megabytes int) {
	file, err := os.Create(path)
	must(err)
	defer file.Close()
	var sink io.Writer = file
	if f.encode != nil {
		sink = f.encode(file)
		defer sink.(io.Closer).Close()
	}
	out := bufio.NewWriterSize(sink, 1<<20)
	defer out.Flush()

	at, step, errorAt := time.Date(2026, 11, 3, 10, 0, 0, 0, time.UTC), time.Millisecond, megabytes*9e5
	if f.newestFirst {
		step, errorAt = -step, megabytes*1e5
	}
	written, _ := out.WriteString(f.head) // a failed write shows as a wrong verdict
	emit := func(text string) {
		n, _ := out.WriteString(f.line(at, text))
		at, written = at.Add(step), written+n
	}
	next := chatter
	if f.calm {
		next = calm
	}
	for random := rand.New(rand.NewPCG(1, 2)); written < megabytes*1e6; {
		if emit(next(random)); written < errorAt {
			continue
		}
		errorAt = megabytes * 2e6
		for i := range firewallError {
			if f.newestFirst {
				i = len(firewallError) - 1 - i
			}
			emit(firewallError[i])
		}
	}
	_, _ = out.WriteString(f.tail)
}

func (b bench) logs(formats ...logFormat) {
	small, large := filepath.Join(b.folder, "small.log"), filepath.Join(b.folder, "large.log")
	judge := func(path string) command { return b.doctor(1, "egress address 203.0.113.57", "check", "--logs", path) }
	for _, format := range formats {
		format.write(small, *megabytes/10)
		format.write(large, *megabytes)
		commands := []command{judge(large), judge(small)}
		if _, err := exec.LookPath("jq"); err == nil && format.forJQ {
			const byHand = `jq -r .Log "$0" | grep -F -e 'Request originated' -e 'No module named' -e Traceback -e '404 Not Found'`
			commands = append(commands, command{[]string{"sh", "-c", byHand, large}, 0, "Request originated"})
		}
		m := medians(commands...)
		row(fmt.Sprintf("%d MB log: %s", *megabytes, format.name), "%s; %.1fx a tenth of it", m[0], m[0].over(m[1]))
		if len(m) > 2 {
			row("The same searched with `jq` and `grep -F`", "%.2f s: mcpdoctor is %.1fx as fast", m[2].Wall.Seconds(), m[2].over(m[0]))
		}
	}
}
