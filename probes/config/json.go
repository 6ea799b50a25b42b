package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/tailscale/hujson"

	"mcpdoctor/probes/evidence"
)

// The parser recurses without a limit of its own, and a text cannot nest deeper than it has brackets.
const maxBrackets = 100_000

// syntaxError keeps the line and the cause of the parser's error, and drops the text that it quotes.
var syntaxError = evidence.Pattern(`^hujson: line (\d+), column \d+: (invalid literal|.*)`)

// parseJSON accepts comments and trailing commas, as editors do.
func parseJSON(f file) (hujson.Value, error) {
	if bytes.Count(f.text, []byte("["))+bytes.Count(f.text, []byte("{")) > maxBrackets {
		return hujson.Value{}, fmt.Errorf("%s: more than the limit of 100,000 objects and lists", f.path)
	}
	// A comment on the last line needs its line end.
	root, err := hujson.Parse(append(bytes.Clone(f.text), '\n'))
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return root, fmt.Errorf("%s: not valid JSON: it is empty or cut short", f.at(len(f.text)-1))
	} else if err != nil {
		parts := syntaxError().FindStringSubmatch(err.Error())
		return root, fmt.Errorf("%s:%s: not valid JSON: %s", f.path, parts[1], parts[2])
	}
	root.Standardize()
	return root, nil
}
