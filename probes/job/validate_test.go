package job

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"mcpdoctor/probes/evidence"
)

func TestATextIsFoundWhereverTheChunksEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stream := strings.Repeat(".", chunkSize-rapid.IntRange(0, 12).Draw(t, "gap")) + rapid.StringMatching(`[ab]{0,24}`).Draw(t, "tail")
		text := rapid.StringMatching(`[ab]{1,6}`).Draw(t, "text")
		if found := len(search(strings.NewReader(stream), []string{text})) == 0; found != strings.Contains(stream, text) {
			t.Errorf("found = %t", found)
		}
	})
}

func TestAFileSavedAsUTF16IsSearchedAsText(t *testing.T) {
	file, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("acme,2026-11\r\n")
	var d evidence.Download
	if err := (artifactTerms{contains: words{"acme"}}).inspect(strings.NewReader(file), "text/csv", &d); err != nil || d.Flaws != nil || d.Bytes != int64(len(file)) {
		t.Errorf("got %+v, %v", d, err)
	}
}

func BenchmarkInspect(b *testing.B) {
	rows := strings.Repeat("globex,2026-10,412\n", 1<<20)
	terms := artifactTerms{contains: words{"acme", "2026-11"}}
	b.SetBytes(int64(len(rows)))
	b.ReportAllocs()
	for b.Loop() {
		if err := terms.inspect(io.NopCloser(strings.NewReader(rows)), "text/csv", new(evidence.Download)); err != nil {
			b.Fatal(err)
		}
	}
}
