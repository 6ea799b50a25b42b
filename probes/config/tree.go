package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const maxEntries = 100_000

// undeployed are the folders whose files say nothing of what is deployed.
var undeployed = []string{"node_modules", "site-packages", "__pycache__", "venv", "vendor", "build", "dist", "docs", "examples", "samples", "test", "tests", "testdata"}

// tree lists a project's own files.
type tree struct {
	root string
	// files are in lexical order, and present holds the same paths.
	files   []string
	present map[string]bool
}

func listTree(dir string) (tree, error) {
	t := tree{root: filepath.Clean(dir), present: map[string]bool{}}
	info, err := os.Stat(dir)
	if err == nil && !info.IsDir() {
		err = errors.New("not a folder")
	}
	if err != nil {
		return t, pathError(dir, err)
	}
	entries := 0
	err = fs.WalkDir(os.DirFS(dir), ".", func(relative string, entry fs.DirEntry, err error) error {
		path := filepath.Join(dir, relative)
		switch entries++; {
		case err != nil:
			return pathError(path, err)
		case entries > maxEntries:
			return fmt.Errorf("%s: more than the limit of 100,000 files", dir)
		case entry.IsDir() && relative != "." && isUndeployed(path):
			return fs.SkipDir
		case isFile(path, entry):
			t.files, t.present[path] = append(t.files, path), true
		}
		return nil
	})
	return t, err
}

func isUndeployed(dir string) bool {
	name := filepath.Base(dir)
	_, err := os.Stat(filepath.Join(dir, "pyvenv.cfg"))
	isVirtualEnvironment := err == nil
	return strings.HasPrefix(name, ".") || slices.Contains(undeployed, name) || isVirtualEnvironment
}

// isFile follows a link, and passes over pipes and devices, on which a read could wait for ever.
func isFile(path string, entry fs.DirEntry) bool {
	if entry.Type() == fs.ModeSymlink {
		target, err := os.Stat(path)
		return err == nil && target.Mode().IsRegular()
	}
	return entry.Type().IsRegular()
}

// named returns the files whose name fits one of the patterns.
func (t tree) named(patterns ...string) []string {
	return slices.DeleteFunc(slices.Clone(t.files), func(path string) bool {
		return !slices.ContainsFunc(patterns, func(pattern string) bool {
			fits, _ := filepath.Match(pattern, filepath.Base(path)) // the patterns are ours
			return fits
		})
	})
}

// nearest returns a file of one of the names in a folder or the closest one above it, or "".
func (t tree) nearest(dir string, names ...string) string {
	for ; ; dir = filepath.Dir(dir) {
		for _, name := range names {
			if path := filepath.Join(dir, name); t.present[path] {
				return path
			}
		}
		if dir == t.root {
			return ""
		}
	}
}
