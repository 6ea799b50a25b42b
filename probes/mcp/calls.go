package mcp

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"mcpdoctor/probes/evidence"
)

// CallRequest is a call that the user named.
type CallRequest struct {
	Tool      string
	Arguments map[string]any
	Purpose   evidence.Purpose
}

const (
	maxAutomaticCalls = 3
	automaticBudget   = 3 * time.Second
	// schemaBudget bounds a validation whose cost the server's schema decides.
	schemaBudget = time.Second
	maxEvents    = 100
)

// CallMessage is a tools/call that is sent once, whatever happens to it.
func (s Session) CallMessage(tool Tool, arguments map[string]any) Message {
	if arguments == nil {
		arguments = map[string]any{}
	}
	m := Message{Probe: evidence.CallTool, Method: "tools/call", Params: Params{"name": tool.Name, "arguments": arguments}, Header: http.Header{}, Once: true}
	if s.Era == evidence.Modern {
		mirrorArguments(DecodeJSON(tool.InputSchema), arguments, m.Header)
	}
	return m
}

func (s Session) call(ctx context.Context, tool Tool, request CallRequest) evidence.Call {
	call := evidence.Call{Tool: tool.Name, Purpose: request.Purpose, Arguments: slices.Sorted(maps.Keys(request.Arguments))}
	start := time.Now()
	var result ToolResult
	m := s.CallMessage(tool, request.Arguments)
	m.Params["_meta"] = Params{"progressToken": s.lastID.Add(1)}
	m.Validate = result.Decode
	m.OnProgress = func() {
		if len(call.Progress) < maxEvents {
			call.Progress = append(call.Progress, time.Since(start))
		}
	}
	reply := s.Send(ctx, m)
	call.Exchange = reply.Exchange
	if !reply.Answered {
		return call
	}
	if request.Purpose == evidence.Rejection {
		call.Refusal = result.refusal()
	}
	if call.Error = result.Failure(); call.Error == "" {
		observeSuccess(ctx, &call, tool, result, reply.Result)
	}
	return call
}

func observeSuccess(ctx context.Context, call *evidence.Call, tool Tool, result ToolResult, raw json.RawMessage) {
	if result.ResultType == "input_required" {
		call.Result, call.Unfinished = "a request for more input", true
		return
	}
	call.Result = result.describe(len(raw))
	call.SecretKind = evidence.SecretKind(result.Text() + "\n" + string(result.StructuredContent))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), schemaBudget)
	defer cancel()
	call.OutputError, _ = await(ctx, func() string { return tool.outputProblem(result.StructuredContent) })
}

// safeTools are those that may be called unasked: read-only by their own word, and needing no argument.
func safeTools(listing Listing) []Tool {
	namesakes := map[string]int{}
	for _, tool := range listing.Tools {
		namesakes[tool.Name]++
	}
	var safe []Tool
	for _, tool := range listing.Tools {
		if len(safe) == maxAutomaticCalls {
			break
		}
		// With two tools of one name, there is no telling which would run.
		if !tool.readOnly() || tool.TaskSupport() == "required" || namesakes[tool.Name] > 1 {
			continue
		}
		if required, plain := tool.requiredArguments(); plain && len(required) == 0 {
			safe = append(safe, tool)
		}
	}
	return safe
}

func (s Session) callAutomatically(ctx context.Context, tools []Tool) []evidence.Call {
	ctx, cancel := context.WithTimeout(ctx, automaticBudget)
	defer cancel()
	calls := make([]evidence.Call, len(tools))
	var group sync.WaitGroup
	for i, tool := range tools {
		group.Go(func() { calls[i] = s.call(ctx, tool, CallRequest{Purpose: evidence.Automatic}) })
	}
	group.Wait()
	return calls
}

// callNamed goes one by one: a call may depend on the one before it.
func (s Session) callNamed(ctx context.Context, listing Listing, requests []CallRequest, timeout time.Duration) []evidence.Call {
	var calls []evidence.Call
	for _, request := range requests {
		if ctx.Err() != nil {
			break
		}
		bounded, cancel := context.WithTimeout(ctx, timeout)
		calls = append(calls, s.call(bounded, listing.Find(request.Tool), request))
		cancel()
	}
	return calls
}

func (r *round) callTools(s Session, listing Listing) evidence.Fact[[]evidence.Call] {
	skipped := evidence.Gap{What: "Tool calls", Remedy: "--call TOOL"}
	safe := safeTools(listing)
	switch {
	case len(r.plan.Calls) > 0:
		return evidence.Known(s.callNamed(r.life, listing, r.plan.Calls, r.plan.CallTimeout))
	case r.plan.NoCalls:
		skipped.Why = "--no-calls was given"
	case !listing.First.Answered:
		skipped.Why = "there is no list of tools"
	case len(safe) == 0:
		skipped.Why = "no tool is marked read-only and needs no argument"
	default:
		return evidence.Known(s.callAutomatically(r.probes, safe))
	}
	return evidence.Missing[[]evidence.Call](skipped)
}
