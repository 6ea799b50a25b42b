package logs

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"mcpdoctor/probes/evidence"
)

// chatter is what a busy, healthy server logs.
func chatter(count int) []string {
	random := rand.New(rand.NewPCG(3, 4))
	shapes := []string{
		`INFO:     100.100.0.17:%d - "POST /mcp HTTP/1.1" 200 OK`,
		`INFO:     100.100.0.17:%d - "POST /mcp HTTP/1.1" 202 Accepted`,
		`INFO:     100.100.0.9:%d - "GET /health HTTP/1.1" 200 OK`,
		`INFO:httpx:HTTP Request: GET https://api.example.com/v2/cases/%x?expand=notes "HTTP/1.1 200 OK"`,
		`INFO:cases.search:ranked %d documents for team Zürich in 0.120 s`,
		`DEBUG:cases.cache:hit key=case/%x age=17s size=48211`,
		`    'x-ms-activity-id': '%032x'`,
		`INFO:cases.audit:{"case": "%x", "fields": ["owner", "title", "state"]}`,
	}
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprintf(shapes[random.IntN(len(shapes))], random.IntN(60000))
	}
	return lines
}

func BenchmarkRead(b *testing.B) {
	signatures := []evidence.Signature{firewall, boot, toolName}
	for i := range 42 {
		signatures = append(signatures, evidence.NewSignature(evidence.SignatureID(fmt.Sprint(i)), "",
			fmt.Sprintf("%c: request %d was refused", 'A'+i, i), fmt.Sprintf("No module named %d", i), fmt.Sprintf("%cerver failed with %d", 'A'+i, i)))
	}
	records := timed(slices.Concat(chatter(200_000), linesOf(fixture(b, "tool-cosmos-firewall-fastmcp-3.2.4.log"))))
	for _, export := range slices.Sorted(maps.Keys(exports)) {
		b.Run(export, func(b *testing.B) {
			file := exports[export](records)
			b.SetBytes(int64(len(file)))
			b.ReportAllocs()
			for b.Loop() {
				if log, _ := read(b, file, signatures...); log.Series[firewall.ID].Count != 1 {
					b.Fatal("the fault was not found")
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(records)), "ns/line")
		})
	}
}
