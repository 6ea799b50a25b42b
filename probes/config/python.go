package config

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"

	"mcpdoctor/probes/evidence"
)

var (
	manifests = []string{"pyproject.toml", "requirements.txt"}
	lockFiles = []string{"uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock", "requirements.lock"}
)

// readPythonParts has a part for each folder that holds a manifest.
func readPythonParts(t tree) ([]evidence.PythonPart, error) {
	sources := map[string][]string{}
	for _, path := range t.named("*.py") {
		dir := filepath.Dir(t.nearest(filepath.Dir(path), manifests...))
		sources[dir] = append(sources[dir], path)
	}
	var parts []evidence.PythonPart
	for _, path := range t.named(manifests...) {
		dir := filepath.Dir(path)
		if t.nearest(dir, manifests...) != path {
			continue // the folder's first manifest stands for it
		}
		part, err := readPythonPart(t, dir, sources[dir])
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return parts, nil
}

func readPythonPart(t tree, dir string, sources []string) (evidence.PythonPart, error) {
	part := evidence.PythonPart{Dir: dir, LockFile: lockFileOf(t, dir)}
	for _, source := range []struct {
		path string
		read func(string) ([]evidence.Requirement, error)
	}{
		{filepath.Join(dir, "requirements.txt"), readRequirementsFile},
		{filepath.Join(dir, "pyproject.toml"), readPyproject},
		{part.LockFile, readLockFile},
	} {
		if t.present[source.path] {
			requirements, err := source.read(source.path)
			if err != nil {
				return part, err
			}
			part.Requirements = append(part.Requirements, requirements...)
		}
	}
	if slices.ContainsFunc(part.Requirements, func(r evidence.Requirement) bool { return r.Name == "azure-cosmos" }) {
		part.SyncCosmosOnly = importsSyncCosmosOnly(sources)
	}
	return part, nil
}

// lockFileOf finds a folder's lock file. One further up covers a workspace's members, which have a pyproject.toml.
func lockFileOf(t tree, dir string) string {
	lock := t.nearest(dir, lockFiles...)
	if filepath.Dir(lock) == dir || t.present[filepath.Join(dir, "pyproject.toml")] {
		return lock
	}
	return ""
}

// lockedPackage fits an entry of the lock files written in TOML, of Pipfile.lock and of requirements.lock.
var lockedPackage = evidence.Pattern(`(?m)^(?:name = "([\w.-]+)"\nversion = "|\s*"([\w.-]+)": \{[^{}]*"version": "==|([\w.-]+)(?:\[.*\])?==)(\d[\w.]*)`)

// readLockFile lists the locked versions. A file past the size limit still counts as a lock.
func readLockFile(path string) ([]evidence.Requirement, error) {
	f, err := readFile(path)
	if errors.Is(err, errTooLarge) {
		return nil, nil
	}
	var locked []evidence.Requirement
	for _, match := range lockedPackage().FindAllSubmatchIndex(f.text, -1) {
		pin := lockedPackage().Expand(nil, []byte("$1$2$3==$4"), f.text, match)
		if r, valid := parseRequirement(string(pin), f.at(match[1]), evidence.Locked); valid {
			locked = append(locked, r)
		}
	}
	return locked, err
}

var asyncAzureImport = evidence.Pattern(`\bazure\.[\w.]+(?:\.| import .*\b)aio\b`)

// importsSyncCosmosOnly is false when the code is absent or unreadable, since it then proves nothing.
func importsSyncCosmosOnly(sources []string) (imported bool) {
	for _, path := range sources {
		code, err := ReadText(path)
		if err != nil || bytes.Contains(code, []byte("aio")) && asyncAzureImport().Match(code) {
			return false
		}
		imported = imported || bytes.Contains(code, []byte("azure.cosmos"))
	}
	return imported
}
