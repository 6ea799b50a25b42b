package job

import (
	"cmp"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/net/http/httpguts"

	"mcpdoctor/probes/config"
)

// Contract says how a job is submitted and followed, and what it must produce.
type Contract struct {
	submit   submission
	status   statusTerms
	artifact artifactTerms
	cancel   toolCall

	interval, deadline time.Duration
	maxChecks          int
}

// toolCall with no tool is a call that the contract leaves out.
type toolCall struct {
	tool      string
	arguments arguments
}

type submission struct {
	toolCall
	id   path
	task bool
}

type statusTerms struct {
	toolCall
	url, state, failure, partial, retryAfter path
	succeeded, failed                        words
}

type artifactTerms struct {
	url, expires path
	refresh      toolCall
	grace        time.Duration
	// header is the consumer's own credential.
	header http.Header

	mediaType string
	contains  words
	minBytes  int64
}

// ReadContract reads and checks a contract. Its errors begin with the file and the line.
func ReadContract(file string, lookupEnv func(string) (string, bool)) (*Contract, error) {
	text, err := config.ReadText(file)
	if err != nil {
		return nil, err
	}
	contract, err := parseContract(text, lookupEnv)
	if wrong, placed := errors.AsType[lineError](err); placed {
		return nil, fmt.Errorf("%s:%d: %s", file, wrong.line, wrong.cause)
	}
	return contract, err
}

func parseContract(text []byte, lookupEnv func(string) (string, bool)) (*Contract, error) {
	root, err := parseYAML(text)
	if err != nil {
		return nil, err
	}
	c := &Contract{interval: 2 * time.Second, deadline: 5 * time.Minute, maxChecks: 200}
	c.artifact = artifactTerms{grace: 30 * time.Second, minBytes: 1, header: http.Header{}}
	err = section{"the contract", root}.read(fields{
		"submit": c.submit.read, "status": c.status.read, "cancel": c.cancel.readFollowUp,
		"artifact": func(s section) error { return c.artifact.read(s, lookupEnv) },
		"interval": duration(&c.interval, time.Millisecond), "deadline": duration(&c.deadline, time.Millisecond),
		"max_checks": count(&c.maxChecks, 1),
	})
	if err != nil {
		return nil, err
	}
	return c, c.checkProvider(section{"the contract", root})
}

// checkProvider sees that the sections add up to one of the three kinds of provider.
func (c *Contract) checkProvider(whole section) error {
	if err := whole.requires("submit", "artifact"); err != nil {
		return err
	}
	submit := whole.child("submit")
	if !c.submit.task {
		if err := whole.requires("status"); err != nil || c.status.url.given() {
			return err
		}
		return submit.requires("id")
	}
	for _, needless := range []section{submit.child("id"), whole.child("status"), whole.child("cancel")} {
		if needless.node != nil {
			return needless.errorf("does not go with task: true, since MCP provides it")
		}
	}
	return nil
}

func (s *submission) read(from section) error {
	err := from.read(fields{"tool": text(&s.tool), "arguments": s.arguments.read, "id": s.id.read, "task": value(&s.task, "true or false")})
	if err == nil && s.arguments.mentionID() {
		return from.child("arguments").errorf("cannot hold %s: the job has no id yet", idVariable)
	}
	return cmp.Or(err, from.requires("tool"))
}

func (t *toolCall) readFollowUp(from section) error {
	return cmp.Or(from.read(fields{"tool": text(&t.tool), "arguments": t.arguments.read}), t.checkFollowUp(from))
}

func (t *toolCall) checkFollowUp(from section) error {
	if t.tool != "" && !t.arguments.mentionID() {
		return from.errorf("must name the job: put %q in its arguments", idVariable)
	}
	return from.requires("tool")
}

func (s *statusTerms) read(from section) error {
	err := from.read(fields{
		"tool": text(&s.tool), "arguments": s.arguments.read, "url": s.url.read,
		"state": s.state.read, "succeeded": s.succeeded.read, "failed": s.failed.read,
		"error": s.failure.read, "partial": s.partial.read, "retry_after": s.retryAfter.read,
	})
	switch {
	case err != nil:
		return err
	case s.url.given() == (s.tool != ""):
		return from.errorf("needs either a tool or a url")
	case len(s.succeeded) == 0:
		return from.errorf("must list a state under succeeded")
	case slices.ContainsFunc(s.succeeded, s.failed.hold):
		return from.child("failed").errorf("lists a state that succeeded lists too")
	case s.tool != "":
		err = s.checkFollowUp(from)
	}
	return cmp.Or(err, from.requires("state", "failed"))
}

func (a *artifactTerms) read(from section, lookupEnv func(string) (string, bool)) error {
	return from.read(fields{
		"url": a.url.read, "expires": a.expires.read, "refresh": a.refresh.readFollowUp, "grace": duration(&a.grace, 0),
		"content_type": a.readMediaType, "contains": a.contains.read, "min_bytes": count(&a.minBytes, 0),
		"headers_env": func(s section) error { return a.readHeaders(s, lookupEnv) },
	})
}

func (a *artifactTerms) readMediaType(from section) (err error) {
	if a.mediaType, _, err = mime.ParseMediaType(from.node.Value); err != nil || !strings.Contains(a.mediaType, "/") {
		return from.errorf("must be a media type, such as text/csv")
	}
	return nil
}

// readHeaders never quotes a variable's name: people paste the credential there.
func (a *artifactTerms) readHeaders(from section, lookupEnv func(string) (string, bool)) error {
	if from.node.Kind != yaml.MappingNode {
		return from.errorf("must map each header to the name of a variable")
	}
	for name, variable := range from.entries() {
		credential, _ := lookupEnv(variable.node.Value)
		switch credential = strings.TrimSpace(credential); {
		case credential == "":
			return variable.errorf("must be the name of a variable that is set and not empty")
		case !httpguts.ValidHeaderFieldName(name.Value) || !httpguts.ValidHeaderFieldValue(credential):
			return variable.errorf("does not make a valid header")
		}
		a.header.Set(name.Value, credential)
	}
	return nil
}

func (c *Contract) canCancel() bool { return c.submit.task || c.cancel.tool != "" }
