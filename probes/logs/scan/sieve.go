package scan

import (
	"encoding/binary"
	"iter"
	"math"
)

// Sieve finds any number of literals in one pass over a text, at a cost that hardly grows with
// their number. It samples four bytes at every other position, so one always meets either of a literal's two.
type Sieve struct {
	// filter has a bit for each sample that a literal may give. It is sparse, and still fits the fastest cache.
	filter [1 << hashBits]uint64
	// slots has, for each word of the filter, one more than the place in near of the literals behind its bits.
	slots [1 << hashBits]uint16
	near  [][]placedLiteral
	// tiny literals are in too many samples, and are searched for one by one.
	tiny []placedLiteral
}

// placedLiteral is a literal and where in it a sample lies.
type placedLiteral struct {
	text          string
	index, offset int
	// sample and last, the text's last byte, settle most without a look at the text.
	sample uint32
	last   byte
}

func (l *placedLiteral) standsIn(text []byte, start int) bool {
	end := start + len(l.text)
	return start >= 0 && end <= len(text) && text[end-1] == l.last && string(text[start:end]) == l.text
}

const (
	sampleSize = 4
	stride     = 2
	hashBits   = 12
)

func spread(sample uint32) uint32 { return sample * 0x9e3779b1 }

// hashOf chooses the word of the filter. The first byte of the sample chooses the bit.
func hashOf(sample uint32) uint32 { return spread(sample) >> (32 - hashBits) }

func sampleOf(text []byte) uint32 { return binary.LittleEndian.Uint32(text) }

// shortSampleOf takes three bytes.
func shortSampleOf(text []byte) uint32 {
	return uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16
}

// NewSieve takes literals that are not empty. It is quickest on texts that are like the specimen, which may be empty.
func NewSieve(literals []string, specimen []byte) *Sieve {
	s, usual := &Sieve{}, tallyOf(specimen)
	for index, literal := range literals {
		text := []byte(literal)
		add := func(sample uint32, offset int) {
			s.add(placedLiteral{literal, index, offset, sample, text[len(text)-1]})
		}
		switch {
		case len(text) < sampleSize-1:
			s.tiny = append(s.tiny, placedLiteral{text: literal, index: index})
		case len(text) > sampleSize:
			at := usual.rarestPart(text)
			add(sampleOf(text[at:]), at)
			add(sampleOf(text[at+1:]), at+1)
		case len(text) == sampleSize: // a sample holds all of it, or its first three bytes, which are rarer than a word's ending
			add(sampleOf(text), 0)
			for other := range uint32(256) {
				add(shortSampleOf(text)<<8|other, -1)
			}
		default: // a sample holds its three bytes, and any other before or after them
			for other := range uint32(256) {
				add(shortSampleOf(text)<<8|other, -1)
				add(shortSampleOf(text)|other<<24, 0)
			}
		}
	}
	return s
}

// tally is about how often each sample occurs in a specimen. It is nil without one.
type tally []uint16

const tallyBits = 15

func tallyOf(specimen []byte) (t tally) {
	if len(specimen) > 0 {
		t = make(tally, 1<<tallyBits)
	}
	for rest := specimen[:min(len(specimen), math.MaxUint16)]; len(rest) >= sampleSize; rest = rest[1:] {
		t[spread(sampleOf(rest))>>(32-tallyBits)]++
	}
	return t
}

func (t tally) count(text []byte) int {
	if t == nil {
		return 0
	}
	return int(t[spread(sampleOf(text))>>(32-tallyBits)])
}

// rarestPart returns where a literal's samples start. Among those that the specimen
// has least, bytes that reach from one word to the next are in fewer lines than any word is.
func (t tally) rarestPart(literal []byte) (best int) {
	most := math.MinInt
	for at := range len(literal) - sampleSize {
		rarity := -t.count(literal[at:]) - t.count(literal[at+1:])
		for i := at; i < at+sampleSize; i++ {
			if a, b := literal[i], literal[i+1]; IsLower(a) != IsLower(b) || IsUpper(a) != IsUpper(b) {
				rarity++
				if i > at && i < at+sampleSize-1 { // it is in both samples
					rarity++
				}
			}
		}
		if rarity > most {
			best, most = at, rarity
		}
	}
	return best
}

func (s *Sieve) add(literal placedLiteral) {
	hash := hashOf(literal.sample)
	s.filter[hash] |= 1 << (literal.sample % 64)
	slot := &s.slots[hash]
	if *slot == 0 {
		s.near = append(s.near, nil)
		*slot = uint16(len(s.near)) //nolint:gosec // there are no more than slots
	}
	s.near[*slot-1] = append(s.near[*slot-1], literal)
}

// Find yields the index of each literal that a text holds, at least once, and where it starts.
func (s *Sieve) Find(text []byte) iter.Seq2[int, int] {
	return func(yield func(index, start int) bool) {
		for at, sample := s.nextSample(text, 0); at >= 0; at, sample = s.nextSample(text, at+stride) {
			near := s.near[s.slots[hashOf(sample)]-1]
			for near = skipAbsent(near, text, at, sample); len(near) > 0; near = skipAbsent(near[1:], text, at, sample) {
				if !yield(near[0].index, at-near[0].offset) {
					return
				}
			}
		}
		for _, literal := range s.tiny {
			if start := Index(text, literal.text); start >= 0 && !yield(literal.index, start) {
				return
			}
		}
	}
}

// skipAbsent drops the literals before the first that stands at a sample.
func skipAbsent(near []placedLiteral, text []byte, at int, sample uint32) []placedLiteral {
	for i := range near {
		if l := &near[i]; l.sample == sample && l.standsIn(text, at-l.offset) {
			return near[i:]
		}
	}
	return nil
}

// nextSample is the loop in which most of a log's bytes are spent. Inlined, it would run out of registers.
//
//go:noinline
func (s *Sieve) nextSample(text []byte, at int) (int, uint32) {
	const block = 3*stride + sampleSize // four samples for one check of the bounds
	for ; at >= 0 && at <= len(text)-block; at += 4 * stride {
		b := (*[block]byte)(text[at : at+block : at+block])
		if s.passes(sampleOf(b[:])) || s.passes(sampleOf(b[stride:])) || s.passes(sampleOf(b[2*stride:])) || s.passes(sampleOf(b[3*stride:])) {
			break
		}
	}
	for ; at >= 0 && at <= len(text)-sampleSize; at += stride {
		if sample := sampleOf(text[at : at+sampleSize : at+sampleSize]); s.passes(sample) {
			return at, sample
		}
	}
	if at == len(text)-(sampleSize-1) {
		if sample := shortSampleOf(text[at:]); s.passes(sample) {
			return at, sample
		}
	}
	return -1, 0
}

func (s *Sieve) passes(sample uint32) bool { return s.filter[hashOf(sample)]&(1<<(sample%64)) != 0 }
