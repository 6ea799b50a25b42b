package evidence

import (
	"encoding/json"
	"reflect"
	"strings"
	"unicode"

	"mcpdoctor/probes/evidence/redact"
)

const (
	// KeptText bounds a remote text while it is collected. Seal clips much
	// shorter, so a secret that this first cut halves is dropped with the middle.
	KeptText   = 64 << 10
	sealedText = 8 << 10
)

// Seal makes every string in the evidence safe to print and to store. Rules and
// reports never see raw text, and a new field is covered without further work.
func (s *Secrets) Seal(targets ...*Evidence) {
	for _, e := range targets {
		// A printed command must repeat these as they were given.
		asked, _ := json.Marshal(e.Asked) // plain data always marshals
		s.Spare(string(asked), e.Job.OrZero().ID)
	}
	sealer{s, map[memory]bool{}, map[string]string{}}.seal(reflect.ValueOf(targets))
}

// sealer works in place, and visits once what several targets share, such as a log.
type sealer struct {
	secrets *Secrets
	visited map[memory]bool
	// cleaned has the first short texts that were met. A long list of tools repeats its types and names thousands of times.
	cleaned map[string]string
}

func (s sealer) clean(text string) string {
	const longest, most = 128, 4096
	clean, known := s.cleaned[text]
	if !known {
		clean = s.secrets.Clean(text)
		if len(text) <= longest && len(s.cleaned) < most {
			s.cleaned[text] = clean
		}
	}
	return clean
}

// memory has no pointers, which makes it a quick key.
type memory struct {
	address uintptr
	length  int
	// holds is the address of its type.
	holds uintptr
}

func (s sealer) firstVisit(v reflect.Value, length int) bool {
	if length == 0 || v.IsNil() {
		return false
	}
	known := len(s.visited)
	s.visited[memory{v.Pointer(), length, reflect.ValueOf(v.Type()).Pointer()}] = true
	return len(s.visited) > known
}

func (s sealer) seal(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if v.Len() == 0 {
			return
		}
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(s.clean(v.String()))
		} else { // one of our own constants, which a short secret must not disfigure
			v.SetString(inert(v.String()))
		}
	case reflect.Pointer:
		if s.firstVisit(v, 1) {
			s.seal(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				s.seal(field)
			}
		}
	case reflect.Slice:
		if s.firstVisit(v, v.Len()) {
			for i := range v.Len() {
				s.seal(v.Index(i))
			}
		}
	case reflect.Map:
		if s.firstVisit(v, v.Len()) {
			s.sealMap(v)
		}
	default:
	}
}

func (s sealer) sealMap(v reflect.Value) {
	key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for _, original := range v.MapKeys() {
		key.Set(original)
		value.Set(v.MapIndex(original))
		s.seal(key)
		s.seal(value)
		if !key.Equal(original) {
			v.SetMapIndex(original, reflect.Value{})
		}
		v.SetMapIndex(key, value)
	}
}

// Clean returns a text as one bounded line, with no secret, personal data, control character or CI runner command.
func (s *Secrets) Clean(text string) string {
	if text == "" {
		return ""
	}
	text = Clip(s.mask(text), KeptText)
	text = s.mask(inert(text)) // a colour code may have sat inside a secret
	return Clip(redact.Text(s.maskPieces(text), s.isSpared), sealedText)
}

// SecretKind names the kind of secret that a text unmistakably holds, or returns "". Of a long text it searches 1 MiB.
func SecretKind(text string) string { return redact.Kind(Clip(text, 1<<20)) }

var colourCode = Pattern(`\x1b\[[0-9;]*m`)

// runnerCommands defuses what GitHub Actions and Azure Pipelines would execute.
var runnerCommands = Pattern(`(?i)(##)((?:vso)?\[)|((?:^| ):)(:+[a-z][a-z-]*(?: |::))`)

func inert(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '#' || r == ':' }) {
		return text // one plain word, as most are
	}
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf), r == 0xFFFE, r == 0xFFFF:
			return -1
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(text), " ")
	for (strings.Contains(text, "##") || strings.Contains(text, "::")) && runnerCommands().MatchString(text) {
		text = runnerCommands().ReplaceAllString(text, "$1$3\u00b7$2$4")
	}
	return text
}

// Clip bounds a text to limit bytes. It keeps both ends, since a traceback has its cause last.
func Clip(text string, limit int) string {
	const gap = " … "
	if len(text) <= limit {
		return text
	}
	tail := limit / 4
	head := limit - tail - len(gap)
	return strings.ToValidUTF8(text[:head]+gap+text[len(text)-tail:], "")
}
