package azure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"

	"mcpdoctor/probes/evidence"
)

// source is something that is read from Azure, with the least role that may read it.
type source struct {
	what, role string
	// extra marks a source that even --azure can do without, as it lies beyond the role Reader on the app.
	extra bool
}

var (
	appSource         = source{what: "Azure", role: "Reader on the app"}
	revisionsSource   = source{what: "The app's revisions", role: "Reader on the app"}
	replicasSource    = source{what: "The app's replicas", role: "Reader on the app"}
	authSource        = source{what: "The app's authentication settings", role: "Reader on the app"}
	environmentSource = source{what: "The app's environment", role: "Reader on the Container Apps environment"}
	workspaceSource   = source{what: "Log Analytics", role: "Reader on the workspace and on what logs to it, or pass --workspace"}
	analyticsSource   = source{what: "Log Analytics", role: "Log Analytics Reader on the workspace"}
	cosmosSource      = source{what: "Cosmos DB's network settings", role: "Reader on the Cosmos DB account", extra: true}
	streamSource      = source{what: "The live log stream", role: "Container Apps Operator on the app", extra: true}
)

// setback is a failure that is already worded for the user.
type setback struct{ why, remedy string }

func (s setback) Error() string { return s.why }

// gap words a failed read. A failed sign-in gives the same gap for every source, so that it is shown once.
func (c *Client) gap(from source, err error) evidence.Gap {
	if reason, ok := errors.AsType[signInError](err); ok {
		login := "az login"
		if c.options.Tenant != "" {
			login += " --tenant " + c.options.Tenant
		}
		return evidence.Gap{What: appSource.what, Why: string(reason), Remedy: login, Required: c.options.Require || c.options.Workspace != ""}
	}
	gap := evidence.Gap{What: from.what, Why: describe(err), Required: c.options.Require && !from.extra}
	if from == analyticsSource && c.options.Workspace != "" {
		gap.Required = true
	}
	worded, _ := errors.AsType[setback](err)
	switch statusOf(err) {
	case http.StatusUnauthorized:
		gap.Remedy = "name the resource's tenant with --tenant"
	case http.StatusForbidden:
		gap.Remedy = "get the role " + from.role
	case http.StatusTooManyRequests:
		gap.Remedy = "try again in a minute"
	default:
		gap.Remedy = worded.remedy
	}
	return gap
}

// fact is a read's value, or its failure as a gap.
func fact[T any](c *Client, from source, value T, err error) evidence.Fact[T] {
	if err != nil {
		return evidence.Missing[T](c.gap(from, err))
	}
	return evidence.Known(value)
}

// statusOf returns the HTTP status behind an error, or 0.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*azcore.ResponseError](err); ok {
		return refusal.StatusCode
	}
	return 0
}

// describe words an error in one line, without the request and reply that the SDK prints.
func describe(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return "no answer in time"
	}
	if status := statusOf(err); status != 0 {
		return strings.Join(append([]string{fmt.Sprintf("HTTP %d", status)}, causesOf(err).words()...), ": ")
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		if address, err := url.Parse(failed.URL); err == nil {
			return fmt.Sprintf("cannot reach %s: %v", address.Host, failed.Err)
		}
	}
	return err.Error()
}

// serviceError is the error object that all of Azure's APIs share.
type serviceError struct {
	Code, Message string
	InnerError    *serviceError
	Details       []serviceError
}

// causes are the innermost errors of a reply. The outer ones only say that something went wrong.
type causes []serviceError

func (e serviceError) causes() causes {
	if e.InnerError != nil {
		e.Details = append(e.Details, *e.InnerError)
	}
	var found causes
	for _, detail := range e.Details {
		found = append(found, detail.causes()...)
	}
	if len(found) == 0 && e.Message != "" {
		return causes{e}
	}
	return found
}

func causesOf(err error) causes {
	refusal, ok := errors.AsType[*azcore.ResponseError](err)
	if !ok {
		return nil
	}
	var body struct{ Error serviceError }
	if payload, err := runtime.Payload(refusal.RawResponse); err != nil || json.Unmarshal(payload, &body) != nil {
		return nil
	}
	return body.Error.causes()
}

func (c causes) words() []string {
	var words []string
	for _, cause := range c {
		words = append(words, cause.Message)
	}
	return slices.Compact(words)
}
