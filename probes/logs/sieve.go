package logs

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// sieve rules out the many lines that hold no literal, several times faster than the automaton reads them.
// It samples four bytes at every other position, so one sample always falls within a literal's first five.
type sieve struct {
	// starts marks the hashes of those samples, and near has the literals that each may belong to.
	starts [1 << hashBits]bool
	near   map[uint32][]placedLiteral
	// short literals may fall between the samples.
	short [][]byte
}

// placedLiteral is a literal and where in it a sample lies.
type placedLiteral struct {
	text   []byte
	offset int
}

const (
	sampleSize = 4
	stride     = 2
	hashBits   = 14
)

func hashOf(sample uint32) uint32 { return sample * 0x9e3779b1 >> (32 - hashBits) }

func newSieve(literals []string) *sieve {
	s := &sieve{near: map[uint32][]placedLiteral{}}
	for _, literal := range literals {
		text := []byte(literal)
		if len(text) < sampleSize+stride-1 {
			s.short = append(s.short, text)
			continue
		}
		for offset := range stride {
			sample := binary.LittleEndian.Uint32(text[offset:])
			s.starts[hashOf(sample)] = true
			s.near[sample] = append(s.near[sample], placedLiteral{text, offset})
		}
	}
	return s
}

// passes reports whether a text holds any of the literals.
func (s *sieve) passes(text []byte) bool {
	for at := 0; at+sampleSize <= len(text); at += stride {
		sample := binary.LittleEndian.Uint32(text[at : at+sampleSize])
		if s.starts[hashOf(sample)] && s.holdsLiteralAround(text, at, sample) {
			return true
		}
	}
	return slices.ContainsFunc(s.short, func(literal []byte) bool { return bytes.Contains(text, literal) })
}

func (s *sieve) holdsLiteralAround(text []byte, at int, sample uint32) bool {
	return slices.ContainsFunc(s.near[sample], func(literal placedLiteral) bool {
		return literal.offset <= at && bytes.HasPrefix(text[at-literal.offset:], literal.text)
	})
}
