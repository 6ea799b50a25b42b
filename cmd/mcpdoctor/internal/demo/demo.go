// Package demo runs a real MCP server on loopback and breaks it, one fault at a time.
//
// A [Scenario] (scenarios_*.go) names an app, a front that stands before it as a proxy
// would, and steps such as a restart. Starting it sets a [Stage], which the check is run on.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"
)

// Scenario is one way to break the server, and the check that shows it.
type Scenario struct {
	// Name is the rule that the check must name, or "healthy" for the sound server.
	Name string
	// Story says in one sentence what was broken, and what in it is a stand-in.
	Story string
	// Headline marks the five faults that the demo shows by default.
	Headline bool

	app   app
	front front
	// certifiedFor is the remaining life of the server's certificate. Zero means plain HTTP.
	certifiedFor time.Duration
	// path is the one in the URL that the doctor is given; /mcp by default.
	path  string
	flags []string
	// steps happen, in order, between the server's start and the check.
	steps []step
}

type step func(context.Context, *Stage) error

// Scenarios returns every scenario, the headline five first.
func Scenarios() []Scenario {
	healthy := Scenario{Name: "healthy", Story: "Nothing is broken."}
	return slices.Concat(headlineScenarios(), []Scenario{healthy}, networkScenarios(), bootScenarios(),
		protocolScenarios(), sessionScenarios(), signInScenarios(), toolScenarios(), jobScenarios())
}

// Start sets the scenario up. It keeps its log, token and certificate in dir.
func (s Scenario) Start(ctx context.Context, dir string) (*Stage, error) {
	stage := &Stage{dir: dir, app: s.app}
	if err := s.setUp(ctx, stage); err != nil {
		stage.Close()
		return nil, fmt.Errorf("setting up %s: %w", s.Name, err)
	}
	return stage, nil
}

func (s Scenario) setUp(ctx context.Context, stage *Stage) error {
	if err := stage.serve(s.front, s.certifiedFor); err != nil {
		return err
	}
	stage.Args = slices.Concat([]string{"check", stage.origin + cmp.Or(s.path, defaultPath)}, s.flags, stage.Args)
	for _, step := range s.steps {
		if err := step(ctx, stage); err != nil {
			return err
		}
	}
	return nil
}
