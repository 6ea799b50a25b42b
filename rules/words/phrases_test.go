package words

import "testing"

func TestASetPhraseAloneTiesNoTwoErrors(t *testing.T) {
	for _, c := range []struct {
		text, cause string
		share       bool
	}{
		{"The pricing engine is unavailable", "pricing engine: no such host", true},
		{"Error: rate limit exceeded", "GitHub rate limit exceeded", true},
		{"'dict' object has no attribute 'price'", "AttributeError: 'dict' object has no attribute 'price'", true},

		{"the model hit its rate limit", "GitHub rate limit exceeded", false},
		{"'NoneType' object has no attribute 'send'", "'dict' object has no attribute 'price'", false},
		{"Cannot read properties of undefined (reading 'map')", "Cannot read properties of undefined (reading 'id')", false},
		{"Order 7 does not exist", `relation "audit" does not exist`, false},
		{"Permission denied: you are no member", "Permission denied: '/data/x'", false},
		{"Too many items", "sorry, too many clients already", false},
	} {
		if SharePhrase(c.text, c.cause) != c.share {
			t.Errorf("%q, %q: want %t", c.text, c.cause, c.share)
		}
	}
}
