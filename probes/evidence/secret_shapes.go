package evidence

import (
	"regexp"
	"slices"
	"strings"
)

// secretShape recognises a kind of secret that nobody registered.
// The pattern's first group is what stays visible before the mask.
type secretShape struct {
	kind string
	// hints are lower-case; one of them must occur before the slow pattern is tried.
	hints   []string
	pattern func() *regexp.Regexp
	// certain shapes are never anything but a secret; the others are masked out of caution.
	certain bool
}

func shape(kind string, certain bool, pattern string, hints ...string) secretShape {
	return secretShape{kind, hints, Pattern(pattern), certain}
}

// valueAfterName is the `": "` or `=` between a name and its value, however it was quoted.
const valueAfterName = `\\?["']?\s*[:=]\s*\\?["']?`

var secretShapes = []secretShape{
	shape("private key", true, `(-----BEGIN [A-Z ]*PRIVATE KEY-----)[^-]+`, "private key"),
	shape("JSON web token", true, `()\beyJ[\w-]{8,}(?:\.[\w-]*){1,2}`, "eyj"),
	shape("connection string", true, `(?i)((?:Account|SharedAccess|Access)Key=)[^;\s"'\[]{16,}`, "key="),
	shape("connection string", true, `(?i)(;\s*(?:Password|Pwd)=)[^;"'\[][^;"']*`, "password=", "pwd="),
	shape("URL with a password", true, `(://[^/\s:@"']*:)[^/\s"'\[][^/\s"']*(@)`, "@"),
	shape("API key", true, `()\b(?:sk-[\w-]{20,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|AKIA[0-9A-Z]{16}\b|xox[abp]-[\w-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{31,34})`,
		"sk-", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "akia", "xox", "q~"),
	shape("storage key", false, `()[A-Za-z0-9+/]{86}==`, "=="),
	shape("signed URL", false, `(?i)((?:[?&]|&amp;|\\u0026|%26|%3F)(?:sig|code|key|subscription-key|x-amz-(?:signature|credential|security-token)|x-goog-signature|signature)(?:=|%3D))[^&\s"'<>\[]+`,
		"sig", "code=", "key=", "code%3d", "x-amz-"),
	shape("signed URL", false, `(\b(?:sig|code)=)[\w%+/=-]{16,}`, "sig=", "code="),
	shape("credential", false, `(?i)(\b(?:Bearer|Basic)\s+)(?:[\w.~+/-]*\d[\w.~+/-]{7,}|[\w.~+/-]{7,}\d[\w.~+/-]*|[\w.~+/-]{24,})=*`, "bearer", "basic"),
	shape("credential", false, `(?i)((?:password|passwd|secret|[-_]token|accesstoken|[-_]key|apikey|accountkey|masterkey|cookie)`+valueAfterName+`)[^\s"'\\,;&}\[]{6,}`,
		"passw", "secret", "token", "key", "cookie"),
	shape("credential", false, `(?i)(\b(?:token|key|pwd)`+valueAfterName+`)[\w.~+/=%-]*\d[\w.~+/=%-]{10,}`, "token", "key", "pwd"),
	shape("session id", false, `(?i)(session(?:[ _-]?id)?(?:`+valueAfterName+`|\s+["']?))(?:[0-9a-f][0-9a-f -]{22,40}[0-9a-f]\b|[\w-]{24,})`, "session"),
}

func (s secretShape) mayOccurIn(lowerCase string) bool {
	return slices.ContainsFunc(s.hints, func(hint string) bool { return strings.Contains(lowerCase, hint) })
}

func maskShapes(text string) string {
	lowerCase := strings.ToLower(text)
	for _, s := range secretShapes {
		if s.mayOccurIn(lowerCase) {
			text = s.pattern().ReplaceAllString(text, "${1}"+Redacted+"${2}")
		}
	}
	return text
}

// SecretKind names the kind of secret that a text unmistakably holds, or returns "". Of a long text it searches 1 MiB.
func SecretKind(text string) string {
	text = Clip(text, 1<<20)
	lowerCase := strings.ToLower(text)
	for _, s := range secretShapes {
		if s.certain && s.mayOccurIn(lowerCase) && s.pattern().MatchString(text) {
			return s.kind
		}
	}
	return ""
}
