package evidence

import (
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
)

// HeaderFlaw is a slip in a credential's header that was written by hand.
type HeaderFlaw string

// The slips.
const (
	NoScheme        HeaderFlaw = "no scheme"
	TwoSchemes      HeaderFlaw = "two schemes"
	Quoted          HeaderFlaw = "quoted"
	Spaced          HeaderFlaw = "white space"
	Unfilled        HeaderFlaw = "placeholder"
	StrayDollar     HeaderFlaw = "dollar sign"
	BrokenJWT       HeaderFlaw = "broken JWT"
	SignatureLength HeaderFlaw = "signature length"
	BasicUnencoded  HeaderFlaw = "basic, not encoded"
	BasicNewline    HeaderFlaw = "basic, with a line break"
	PairAsBearer    HeaderFlaw = "user and password as a bearer token"
	SchemeCase      HeaderFlaw = "Bearer in another case"
	PlusInQuery     HeaderFlaw = "plus sign in a query"
	// BasicScheme, AWSSignature and OtherScheme are no slips in themselves: the value begins with another word than Bearer.
	BasicScheme  HeaderFlaw = "basic scheme"
	AWSSignature HeaderFlaw = "AWS signature"
	OtherScheme  HeaderFlaw = "other scheme"
)

var (
	oneWord     = Pattern(`^\S+$`)
	twoSchemes  = Pattern(`(?i)^(?:bearer|authorization:) +(?:bearer|basic|token|authorization:) `)
	placeholder = Pattern(`^(?:\$\{[^}]+\}|\$[A-Z_]+|\$env:\w+|%[A-Z_]+%|\{\{.+\}\}|<?(?i:your)[ _-][a-zA-Z _-]+>?|undefined|null)$`)
	// strayDollar asks for a known kind of token, since some keys do begin with that sign.
	strayDollar = Pattern(`^\$(?:gh[pousr]_|github_pat_|glpat-|sk-|eyJ)`)
	quoted      = Pattern(`^["'<“‘].*["'>”’]$`)
	// userAndKey is an address with its token, a user with WordPress's application password, or a public key with its secret one.
	userAndKey = Pattern(`^(?:[\w.+-]+@[\w.-]+:\S+|[\w.@-]+:(?:\w{4} ?){6}|pk[-_][\w-]+:sk[-_][\w-]+)$`)
	whiteSpace = Pattern(`[\s\x{a0}\x{200b}\x{feff}]|\\n$`)
)

// FlawOf judges the form of an Authorization header's value.
func FlawOf(value string) HeaderFlaw {
	scheme, token, _ := strings.Cut(value, " ")
	switch {
	case value == "":
		return ""
	case quoted().MatchString(value), placeholder().MatchString(value):
		return FlawOfKey(value)
	case oneWord().MatchString(value):
		return NoScheme
	case twoSchemes().MatchString(value):
		return TwoSchemes
	case strings.EqualFold(scheme, "Basic"):
		return flawOfBasic(strings.TrimSpace(token))
	case strings.HasPrefix(scheme, "AWS4-"):
		return AWSSignature
	case !strings.EqualFold(scheme, "Bearer"):
		return OtherScheme
	case userAndKey().MatchString(token):
		return PairAsBearer
	case scheme != "Bearer" && FlawOfKey(strings.TrimSpace(token)) == "":
		return SchemeCase
	}
	return FlawOfKey(strings.TrimSpace(token))
}

func flawOfBasic(pair string) HeaderFlaw {
	switch decoded, err := base64.StdEncoding.DecodeString(pair); {
	case strings.Contains(pair, ":"):
		return BasicUnencoded
	case err == nil && strings.HasSuffix(string(decoded), "\n"):
		return BasicNewline
	}
	return BasicScheme
}

// FlawOfKey judges the form of a key or a token.
func FlawOfKey(key string) HeaderFlaw {
	key = strings.TrimPrefix(key, "Bearer ") // some gateways want that in a header of their own
	switch {
	case placeholder().MatchString(key):
		return Unfilled
	case strayDollar().MatchString(key):
		return StrayDollar
	case quoted().MatchString(key):
		return Quoted
	case whiteSpace().MatchString(key):
		return Spaced
	case strings.HasPrefix(key, "eyJ"):
		return flawOfJWT(strings.Split(key, "."))
	}
	return ""
}

// signatureBytes are the lengths that each algorithm gives. RSA's are those of its usual keys.
var signatureBytes = map[string][]int{
	"HS256": {32}, "HS384": {48}, "HS512": {64}, "ES256": {64}, "ES384": {96}, "ES512": {132}, "EdDSA": {64, 114},
	"RS256": rsaBytes, "RS384": rsaBytes, "RS512": rsaBytes, "PS256": rsaBytes, "PS384": rsaBytes, "PS512": rsaBytes,
}

var rsaBytes = []int{128, 256, 384, 512, 1024}

func flawOfJWT(parts []string) HeaderFlaw {
	decode := func(part string) []byte {
		decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(part, "="))
		if err != nil {
			return nil
		}
		return decoded
	}
	var header struct{ Alg, Zip string }
	readable := json.Unmarshal(decode(parts[0]), &header) == nil
	lengths := signatureBytes[header.Alg]
	switch {
	case !readable && len(parts) == 3 && strings.HasPrefix(parts[1], "eyJ"):
		return BrokenJWT
	case lengths == nil: // other tokens begin with JSON too
		return ""
	case len(parts) != 3, header.Zip == "" && !json.Valid(decode(parts[1])):
		return BrokenJWT
	case !slices.Contains(lengths, len(decode(parts[2]))):
		return SignatureLength
	}
	return ""
}
