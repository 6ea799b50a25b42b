package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"mcpdoctor/probes/evidence"
)

var agentFiles = []string{"agent.yaml", "agent.yml", "agent.manifest.yaml"}

// ReadProject reads an azd project: its Python requirements, and the servers of
// each mcp-config.json with the variables that the agent beside it would see.
func ReadProject(dir string, lookupEnv func(string) (string, bool), secrets *evidence.Secrets) (evidence.Project, []Server, error) {
	p, err := openProject(dir, newScope(lookupEnv, secrets))
	if err != nil {
		return evidence.Project{}, nil, err
	}
	servers, serversErr := p.servers()
	parts, partsErr := readPythonParts(p.tree)
	bypass, bypassErr := p.devBypassAuth()
	if err := errors.Join(serversErr, partsErr, bypassErr); err != nil {
		return evidence.Project{}, nil, err
	}
	if len(servers)+len(parts) == 0 && p.nearest(p.root, "azure.yaml", "azure.yml") == "" {
		return evidence.Project{}, nil, fmt.Errorf("%s: not a project: it holds no azure.yaml, mcp-config.json, requirements.txt or pyproject.toml", dir)
	}
	return evidence.Project{Dir: dir, DevBypassAuth: bypass, Parts: parts}, servers, nil
}

type project struct {
	tree
	// environment and environmentFile are empty when the project has no azd environment.
	environment, environmentFile string
	variables                    *scope
}

func openProject(dir string, process *scope) (p project, err error) {
	if p.tree, err = listTree(dir); err != nil {
		return p, err
	}
	if p.environment, p.environmentFile, err = azdEnvironment(dir, process.lookup); err != nil {
		return p, err
	}
	if p.variables = process; p.environment != "" {
		p.variables, err = withDotenv(process, p.environmentFile)
	}
	return p, err
}

func (p project) servers() ([]Server, error) {
	var all []Server
	for _, path := range p.named("mcp-config.json") {
		variables, err := p.variablesIn(filepath.Dir(path))
		if err != nil {
			return nil, err
		}
		servers, err := readServers(path, variables)
		if err != nil {
			return nil, err
		}
		for _, server := range servers {
			server.Entry.InProject, server.Entry.AzdEnvironment = true, p.environment
			all = append(all, server)
		}
	}
	return distinctServers(all), nil
}

// variablesIn gives the variables of the agent that a folder belongs to: the closest above it, or for the root the only one.
func (p project) variablesIn(dir string) (*scope, error) {
	if agent := p.nearest(dir, agentFiles...); agent != "" {
		return withAgentFile(p.variables, agent)
	}
	if agents := p.named(agentFiles...); len(agents) == 1 && dir == p.root {
		return withAgentFile(p.variables, agents[0])
	}
	return p.variables, nil
}

// distinctServers drops the repeats that come of several agents using one server alike.
func distinctServers(servers []Server) []Server {
	seen := map[string]bool{}
	return slices.DeleteFunc(servers, func(s Server) bool {
		key := fmt.Sprint(s.Name, "\n", s.URL, "\n", s.Header)
		repeated := seen[key] && s.URL != ""
		seen[key] = true
		return repeated
	})
}

// bypassSetting fits NAME=true, NAME: true, ENV NAME true and a name with its value beside it, outside comments.
var bypassSetting = evidence.Pattern(`(?m)^(?:[^#/\n]|/[^/\n])*?\b(DEV_BYPASS_AUTH)["']?(?:[ \t]*[:= ]|,?\s*["']?value["']?[ \t]*[:=])[ \t]*["']?(?i:true)\b`)

// devBypassAuth looks in the files that shape a deployment. A developer's own .env is the place for that setting.
func (p project) devBypassAuth() (string, error) {
	paths := p.named(slices.Concat(agentFiles, []string{"azure.yaml", "azure.yml", "Dockerfile", "*.bicep", "*.tf"})...)
	if p.environmentFile != "" {
		paths = append(paths, p.environmentFile)
	}
	for _, path := range paths {
		f, err := readFile(path)
		if err != nil {
			return "", err
		}
		if match := bypassSetting().FindSubmatchIndex(f.text); match != nil {
			return f.at(match[2]), nil
		}
	}
	return "", nil
}
