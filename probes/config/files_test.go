package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mcpdoctor/probes/config"
)

// secret is in the files that fail to parse, and must be in no error.
const secret = "s3cretQ7f3Lx92VbN4"

type files map[string]string

// enter writes the files into a new folder and makes it the working directory.
func (f files) enter(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range f {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// savedOnWindows is the same files in UTF-16 with CRLF line ends.
func (f files) savedOnWindows(t *testing.T) files {
	t.Helper()
	saved := files{}
	for path, text := range f {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		saved[path] = encoded
	}
	return saved
}

// inBothEncodings runs a test among the files as they are, and as Windows saves them.
func (f files) inBothEncodings(t *testing.T, name string, test func(*testing.T)) {
	t.Helper()
	t.Run(name, func(t *testing.T) { f.enter(t); test(t) })
	t.Run(name+", saved on Windows", func(t *testing.T) { f.savedOnWindows(t).enter(t); test(t) })
}

type env map[string]string

func (e env) lookup(name string) (string, bool) {
	value, set := e[name]
	return value, set
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), want) || strings.Contains(err.Error(), secret[:7]) {
		t.Errorf("got %v, want an error with %q and no secret", err, want)
	}
}

func TestReadText(t *testing.T) {
	const limit = 4 << 20
	files{"marked": "\ufeffé", "big-endian": "\xfe\xff\x00\xe9", "full": strings.Repeat(" ", limit), "over": strings.Repeat(" ", limit+1), "folder/file": ""}.enter(t)
	for path, want := range map[string]string{"marked": "é", "big-endian": "é", "full": strings.Repeat(" ", limit)} {
		if got, err := config.ReadText(path); err != nil || string(got) != want {
			t.Errorf("%s: got %.20q, %v", path, got, err)
		}
	}
	for path, want := range map[string]string{"over": "over: larger than the limit of 4 MiB", "absent": "absent: ", "folder": "folder: "} {
		_, err := config.ReadText(path)
		wantError(t, err, want)
	}
}
