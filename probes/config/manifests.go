package config

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"mcpdoctor/probes/evidence"
)

var (
	// pipLine is a line of a requirements file with those that a backslash joins to it.
	pipLine = evidence.Pattern(`(?m)^(?:.*\\\n)*.+`)
	// pipNoise is a joint between lines, a comment, or an option such as --hash after a requirement.
	pipNoise   = evidence.Pattern(`\\\n|(?s:(?:^|\s)#.*|\s--(?:hash|config-settings)\b.*)`)
	pipInclude = evidence.Pattern(`^(?:(-r|--requirement)|-c|--constraint)[\s=]*["']?([^"']+)`)
)

// readRequirementsFile reads pip's format, with the local files that it includes.
func readRequirementsFile(path string) ([]evidence.Requirement, error) {
	return includedFiles{}.read(path, evidence.Declared)
}

// includedFiles are the files read so far, so that files which include each other end.
type includedFiles map[string]bool

func (seen includedFiles) read(path string, kind evidence.RequirementKind) ([]evidence.Requirement, error) {
	if seen[path] {
		return nil, nil
	}
	seen[path] = true
	f, err := readFile(path)
	if err != nil {
		return nil, err
	}
	if slices.Contains(f.text, 0) {
		return nil, fmt.Errorf("%s: not text: save it as UTF-8", path)
	}
	var requirements []evidence.Requirement
	for _, line := range pipLine().FindAllIndex(f.text, -1) {
		text := strings.TrimSpace(pipNoise().ReplaceAllString(string(f.text[line[0]:line[1]]), ""))
		if r, valid := parseRequirement(text, f.at(line[0]), kind); valid {
			requirements = append(requirements, r)
		}
		included, err := seen.follow(text, filepath.Dir(path), kind)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.at(line[0]), err)
		}
		requirements = append(requirements, included...)
	}
	return requirements, nil
}

// follow reads the file that a line includes, if it includes a local one.
func (seen includedFiles) follow(line, dir string, kind evidence.RequirementKind) ([]evidence.Requirement, error) {
	include := pipInclude().FindStringSubmatch(line)
	if include == nil || strings.Contains(include[2], "://") || filepath.IsAbs(include[2]) {
		return nil, nil
	}
	if include[1] == "" {
		kind = evidence.Constraint
	}
	return seen.read(filepath.Join(dir, include[2]), kind)
}

// pyproject is the part of pyproject.toml that decides what a deployment installs.
type pyproject struct {
	Project struct{ Dependencies []string }
	Tool    struct {
		UV struct {
			Constraints []string `toml:"constraint-dependencies"`
		}
		Poetry struct{ Dependencies map[string]any }
	}
}

func readPyproject(path string) ([]evidence.Requirement, error) {
	f, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	var manifest pyproject
	if err := toml.Unmarshal(f.text, &manifest); err != nil {
		if located, is := errors.AsType[*toml.DecodeError](err); is {
			line, _ := located.Position()
			path = place(path, line)
		}
		return nil, fmt.Errorf("%s: not a project's definition in valid TOML", path)
	}

	var requirements []evidence.Requirement
	at := mentionsIn(f)
	add := func(text, written string, kind evidence.RequirementKind) {
		if r, valid := parseRequirement(text, at(written), kind); valid {
			requirements = append(requirements, r)
		}
	}
	for _, text := range manifest.Project.Dependencies {
		add(text, text, evidence.Declared)
	}
	for _, text := range manifest.Tool.UV.Constraints {
		add(text, text, evidence.Constraint)
	}
	for _, name := range slices.Sorted(maps.Keys(manifest.Tool.Poetry.Dependencies)) {
		add(name+fromPoetry(manifest.Tool.Poetry.Dependencies[name]), name, evidence.Declared)
	}
	return requirements, nil
}

// fromPoetry rewrites what follows a name in Poetry's table the way that pip would have it.
func fromPoetry(dependency any) string {
	if version, plain := dependency.(string); plain {
		return " " + version
	}
	table, _ := dependency.(map[string]any)
	version, indexed := table["version"].(string)
	if !indexed {
		version = "@"
	}
	if extras, some := table["extras"].([]any); some {
		return fmt.Sprint(extras, " ", version)
	}
	return " " + version
}

// tomlMention is a quoted item of a list, or a bare key.
var tomlMention = evidence.Pattern(`(?m)#.*|"([^"\n]*)"\s*[,\]#]|'([^'\n]*)'\s*[,\]#]|^[ \t]*([\w.-]+)[ \t]*=`)

// mentionsIn returns a look-up of the place where a text is first written, which the decoder does not keep.
func mentionsIn(f file) func(string) string {
	first := map[string]int{}
	for _, match := range slices.Backward(tomlMention().FindAllSubmatchIndex(f.text, -1)) {
		first[string(tomlMention().Expand(nil, []byte("$1$2$3"), f.text, match))] = match[0]
	}
	return func(text string) string {
		if offset, found := first[text]; found {
			return f.at(offset)
		}
		return f.path
	}
}
