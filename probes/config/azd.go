package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/joho/godotenv"
	"go.yaml.in/yaml/v3"

	"mcpdoctor/probes/evidence"
)

// azdEnvironment returns the name and the file of the environment that azd would use, or nothing if there is none.
func azdEnvironment(dir string, lookupEnv func(string) (string, bool)) (name, path string, err error) {
	if name, _ = lookupEnv("AZURE_ENV_NAME"); name == "" {
		if name, err = defaultEnvironment(filepath.Join(dir, ".azure", "config.json")); err != nil {
			return "", "", err
		}
	}
	found, _ := fs.Glob(os.DirFS(dir), ".azure/*/.env") // the pattern is well formed
	for _, candidate := range found {
		candidateName := filepath.Base(filepath.Dir(candidate))
		if candidateName == name || name == "" && len(found) == 1 {
			return candidateName, filepath.Join(dir, candidate), nil
		}
	}
	switch {
	case len(found) == 0:
		return "", "", nil
	case name == "":
		return "", "", fmt.Errorf("%s: there are several azd environments and no default: run azd env select, or set AZURE_ENV_NAME", dir)
	}
	return "", "", fmt.Errorf("%s: there is no azd environment named %q: run azd env select, or set AZURE_ENV_NAME", dir, name)
}

func defaultEnvironment(path string) (string, error) {
	f, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	root, err := parseJSON(f)
	if err != nil {
		return "", err
	}
	var config struct{ DefaultEnvironment string }
	if json.Unmarshal(root.Pack(), &config) != nil {
		return "", fmt.Errorf("%s: defaultEnvironment is not a name", path)
	}
	return config.DefaultEnvironment, nil
}

var assignment = evidence.Pattern(`(?m)^[ \t]*(?:export[ \t]+)?([\w.]+)[ \t]*[=:]`)

// hiddenReference stands in for "${" while godotenv parses, which would turn an unset variable into nothing.
const hiddenReference = "\uE000"

// withDotenv puts a .env file's variables over a scope.
func withDotenv(outer *scope, path string) (*scope, error) {
	f, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer(`\${`, `\${`, "${", hiddenReference).Replace(string(f.text))
	values, err := godotenv.Unmarshal(text + "\n")
	if err != nil { // its message quotes the rest of the file
		return nil, fmt.Errorf(`%s: not a line of the form NAME="value"`, place(path, firstBadLine(text)))
	}
	variables := outer.inner()
	for _, match := range assignment().FindAllSubmatchIndex(f.text, -1) {
		name, at := string(f.text[match[2]:match[3]]), f.at(match[2])
		if written, assigned := values[name]; assigned {
			v, err := variables.expand(strings.ReplaceAll(written, hiddenReference, "${"))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", at, err)
			}
			variables.set(name, at, v)
		}
	}
	return variables, nil
}

func firstBadLine(text string) (number int) {
	for line := range strings.Lines(text) {
		number++
		if _, err := godotenv.Unmarshal(line + "\n"); err != nil {
			break
		}
	}
	return number
}

// agentFile is the part of agent.yaml that gives a hosted agent its environment. A manifest nests it under template.
type agentFile struct {
	Variables yaml.Node `yaml:"environment_variables"`
	Template  struct {
		Variables yaml.Node `yaml:"environment_variables"`
	}
}

// yamlLine takes the line from a YAML error, whose own words may quote a value.
var yamlLine = evidence.Pattern(`line (\d+)`)

// withAgentFile puts an agent's variables over the azd environment, from which azd fills them in.
func withAgentFile(outer *scope, path string) (*scope, error) {
	f, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	var agent agentFile
	if err := yaml.Unmarshal(f.text, &agent); err != nil {
		if line := yamlLine().FindStringSubmatch(err.Error()); line != nil {
			path += ":" + line[1]
		}
		return nil, fmt.Errorf("%s: not an agent's definition in valid YAML", path)
	}
	variables := outer.inner()
	for _, setting := range append(settingsOf(agent.Template.Variables), settingsOf(agent.Variables)...) {
		at := place(path, setting.Value.Line)
		v, err := outer.expand(setting.Value.Value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", at, err)
		}
		variables.set(setting.Name, at, v)
	}
	return variables, nil
}

type setting struct {
	Name  string
	Value yaml.Node
}

// settingsOf reads a list of names and values, or a map.
func settingsOf(node yaml.Node) (settings []setting) {
	for i, item := range node.Content {
		var s setting
		switch {
		case node.Kind == yaml.MappingNode && i%2 == 1:
			settings = append(settings, setting{node.Content[i-1].Value, *item})
		case node.Kind == yaml.SequenceNode && item.Decode(&s) == nil && !s.Value.IsZero():
			settings = append(settings, s)
		}
	}
	return settings
}
