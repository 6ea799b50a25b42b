package job

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// lineError is a mistake at a line of the contract.
type lineError struct {
	line  int
	cause string
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.cause) }

func parseYAML(text []byte) (*yaml.Node, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&document)
	switch {
	case errors.Is(err, io.EOF):
		return nil, lineError{1, "the contract is empty; job --init drafts one"}
	case err != nil:
		syntax := lineError{line: 1}
		_, _ = fmt.Sscanf(err.Error(), "yaml: line %d:", &syntax.line) // the parser names no line for the first
		syntax.cause = "not valid YAML:" + err.Error()[strings.LastIndex(err.Error(), ": ")+1:]
		return nil, syntax
	case decoder.Decode(&second) == nil && second.Content[0].ShortTag() != "!!null":
		return nil, lineError{second.Line, "a second YAML document; a contract describes one job"}
	}
	keepSpelling(&document)
	return document.Content[0], nil
}

// section is a value in the contract, with its dotted name. Its node is nil if it is not there.
type section struct {
	name string
	node *yaml.Node
}

func (s section) errorf(format string, values ...any) error {
	return lineError{s.node.Line, s.name + " " + fmt.Sprintf(format, values...)}
}

// entries yields a mapping's keys and values.
func (s section) entries() iter.Seq2[*yaml.Node, section] {
	return func(yield func(*yaml.Node, section) bool) {
		if s.node.Kind != yaml.MappingNode {
			return
		}
		for pair := range slices.Chunk(s.node.Content, 2) {
			name := strings.TrimPrefix(s.name+"."+pair[0].Value, "the contract.")
			if !yield(pair[0], section{name, cmp.Or(pair[1].Alias, pair[1])}) {
				return
			}
		}
	}
}

func (s section) blank() bool { return s.node.ShortTag() == "!!null" }

func (s section) child(name string) section {
	for key, child := range s.entries() {
		if key.Value == name && !child.blank() {
			return child
		}
	}
	return section{}
}

func (s section) requires(names ...string) error {
	for _, name := range names {
		if s.child(name).node == nil {
			return s.errorf("lacks %s", name)
		}
	}
	return nil
}

// fields says how each key of a mapping is read.
type fields map[string]func(section) error

func (s section) read(known fields) error {
	names := strings.Join(slices.Sorted(maps.Keys(known)), ", ")
	if s.node.Kind != yaml.MappingNode {
		return s.errorf("must be a mapping; it takes %s", names)
	}
	seen := map[string]bool{}
	for key, child := range s.entries() {
		switch read := known[key.Value]; {
		case read == nil:
			return section{s.name, key}.errorf("has no field %q; it takes %s", key.Value, names)
		case seen[key.Value]:
			return section{child.name, key}.errorf("is given twice")
		case !child.blank():
			if err := read(child); err != nil {
				return err
			}
		}
		seen[key.Value] = true
	}
	return nil
}

func value[T any](target *T, kind string) func(section) error {
	return func(s section) error {
		if s.node.Decode(target) != nil {
			return s.errorf("must be %s", kind)
		}
		return nil
	}
}

func text(target *string) func(section) error {
	return func(s section) error {
		if *target = s.node.Value; strings.TrimSpace(*target) == "" {
			return s.errorf("must be a text that is not empty")
		}
		return s.edited()
	}
}

// edited refuses what a draft left for the user to fill in.
func (s section) edited() error {
	if s.node.Value == placeholder {
		return s.errorf("still holds the draft's %s", placeholder)
	}
	for _, node := range s.node.Content {
		if err := (section{s.name, node}).edited(); err != nil {
			return err
		}
	}
	return nil
}

func count[N int | int64](target *N, least N) func(section) error {
	return func(s section) error {
		if s.node.ShortTag() != "!!int" || s.node.Decode(target) != nil || *target < least {
			return s.errorf("must be a whole number, at least %d", least)
		}
		return nil
	}
}

func duration(target *time.Duration, least time.Duration) func(section) error {
	return func(s section) (err error) {
		if *target, err = time.ParseDuration(s.node.Value); err != nil || *target < least {
			return s.errorf("must be a duration with its unit, such as 30s or 5m, and at least %s", least)
		}
		return nil
	}
}

// words is a list of texts, which may be written as its only item.
type words []string

func (w *words) read(from section) error {
	items := []*yaml.Node{from.node}
	if from.node.Kind == yaml.SequenceNode {
		items = from.node.Content
	}
	*w = make(words, len(items))
	for i, item := range items {
		if err := text(&(*w)[i])(section{from.name, cmp.Or(item.Alias, item)}); err != nil {
			return err
		}
	}
	return nil
}

// hold ignores case, since providers are not consistent in it.
func (w words) hold(word string) bool {
	return slices.ContainsFunc(w, func(listed string) bool { return strings.EqualFold(listed, word) })
}
