package job

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mcpdoctor/probes/evidence"
)

const chunkSize = 256 << 10

// inspect reads an artifact to its end in constant memory, and notes how it differs from the contract.
func (a artifactTerms) inspect(body io.Reader, mediaType string, d *evidence.Download) error {
	d.Opened, d.MediaType = true, mediaType
	source := &countingReader{Reader: body}
	content := bufio.NewReaderSize(source, chunkSize)
	head, _ := content.Peek(512) // the countingReader keeps any error
	webPage := strings.HasPrefix(http.DetectContentType(head), "text/html")
	lacking := search(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), a.contains)
	_, _ = content.WriteTo(io.Discard)
	d.Bytes = source.bytes
	if source.err != nil {
		return source.err
	}
	d.Flaws = append(d.Flaws, a.flaws(*d, webPage, lacking)...)
	return nil
}

// mayLookLikeHTML are the types whose content may begin with a tag.
var mayLookLikeHTML = evidence.Pattern(`html|xml|markdown`)

func (a artifactTerms) flaws(d evidence.Download, webPage bool, lacking []string) (flaws []string) {
	switch {
	case d.Bytes == 0 && a.minBytes > 0:
		return []string{"it is empty"}
	case d.Bytes < a.minBytes:
		flaws = append(flaws, fmt.Sprintf("it has %d bytes, fewer than %d", d.Bytes, a.minBytes))
	}
	switch {
	case a.mediaType == "":
	case d.MediaType != a.mediaType && (d.MediaType != "" || d.Kind == evidence.WebLink): // a resource need not state its type
		flaws = append(flaws, fmt.Sprintf("its type is %s, not %s", cmp.Or(d.MediaType, "not stated"), a.mediaType))
	case webPage && !mayLookLikeHTML().MatchString(a.mediaType):
		flaws = append(flaws, "it is an HTML page that is labelled "+a.mediaType)
	}
	for _, text := range lacking {
		flaws = append(flaws, fmt.Sprintf("it does not contain %q", text))
	}
	return flaws
}

// search returns the texts that a stream does not hold. It stops reading once it has found them all.
func search(stream io.Reader, texts []string) []string {
	lacking, overlap := slices.Clone(texts), 0
	for _, text := range texts {
		overlap = max(overlap, len(text)-1)
	}
	window := make([]byte, overlap+chunkSize)
	for kept := 0; len(lacking) > 0; {
		n, err := io.ReadFull(stream, window[kept:])
		seen := window[:kept+n]
		lacking = slices.DeleteFunc(lacking, func(text string) bool { return bytes.Contains(seen, []byte(text)) })
		if err != nil {
			break
		}
		kept = copy(window, seen[len(seen)-overlap:])
	}
	return lacking
}

// countingReader counts what is read, and keeps the error that ended it, which the readers above it may swallow.
type countingReader struct {
	io.Reader
	bytes int64
	err   error
}

func (c *countingReader) Read(buffer []byte) (int, error) {
	if c.err != nil {
		return 0, c.err
	}
	n, err := c.Reader.Read(buffer)
	c.bytes += int64(n)
	if !errors.Is(err, io.EOF) {
		c.err = err
	}
	return n, err
}
