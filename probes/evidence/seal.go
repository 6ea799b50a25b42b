package evidence

import (
	"reflect"
	"strings"
	"unicode"
)

const (
	// KeptText bounds a remote text while it is collected. Seal clips much
	// shorter, so a secret that this first cut halves is dropped with the middle.
	KeptText   = 64 << 10
	sealedText = 8 << 10
)

// Seal makes every string in the evidence safe to print and to store. Rules and
// reports never see raw text, and a new field is covered without further work.
func Seal(e *Evidence, secrets *Secrets) {
	seal(reflect.ValueOf(e).Elem(), secrets)
}

func seal(v reflect.Value, secrets *Secrets) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(secrets.Clean(v.String()))
		} else { // one of our own constants, which a short secret must not disfigure
			v.SetString(inert(v.String()))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			seal(v.Elem(), secrets)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				seal(v.Field(i), secrets)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			seal(v.Index(i), secrets)
		}
	case reflect.Map:
		sealMap(v, secrets)
	default:
	}
}

func sealMap(v reflect.Value, secrets *Secrets) {
	if v.IsNil() {
		return
	}
	sealedCopy := func(original reflect.Value) reflect.Value {
		settable := reflect.New(original.Type()).Elem()
		settable.Set(original)
		seal(settable, secrets)
		return settable
	}
	sealed := reflect.MakeMapWithSize(v.Type(), v.Len())
	for key, value := range v.Seq2() {
		sealed.SetMapIndex(sealedCopy(key), sealedCopy(value))
	}
	v.Set(sealed)
}

// Clean returns a text as one bounded line, with no secret, control character or CI runner command.
func (s *Secrets) Clean(text string) string {
	text = Clip(s.mask(text), KeptText) // the patterns are too slow for megabytes
	text = s.mask(inert(text))          // a colour code may have sat inside a secret
	return Clip(maskShapes(s.maskPieces(text)), sealedText)
}

var colourCode = Pattern(`\x1b\[[0-9;]*m`)

// runnerCommands defuses what GitHub Actions and Azure Pipelines would execute.
var runnerCommands = Pattern(`(?i)(##)((?:vso)?\[)|((?:^| ):)(:+[a-z][a-z-]*(?: |::))`)

func inert(text string) string {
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
