// Package mcp probes an MCP server in overlapping waves, in whichever protocol era it speaks.
package mcp

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/tmaxmax/go-sse"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/wire"
)

// Params are the parameters of a request.
type Params = map[string]any

// message is any JSON-RPC message. It is lenient, since a doctor must read what clients refuse.
type message struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  any             `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   json.RawMessage `json:"error,omitempty"`
}

func (m message) encode() []byte {
	m.Version = "2.0"
	encoded, _ := json.Marshal(m) // it holds only what was decoded from JSON or YAML, or made here
	return encoded
}

func decodeMessage(data []byte) (message, error) {
	var incoming struct {
		message
		Params json.RawMessage `json:"params"`
	}
	err := json.Unmarshal(data, &incoming)
	switch {
	case err == nil:
		return incoming.message, nil
	case strings.Contains(err.Error(), "exceeded max depth"):
		return message{}, wire.LimitError("the reply is nested past the limit of 10,000 levels")
	}
	return message{}, wire.MalformedError("the reply is not a JSON-RPC message")
}

func (m message) rpcError() *evidence.RPCError {
	var failure struct {
		Code    *int
		Message string
		Data    any
	}
	if json.Unmarshal(m.Error, &failure) != nil || failure.Code == nil {
		return nil
	}
	if detail, _ := failure.Data.(string); detail != "" {
		failure.Message += ": " + detail
	}
	return &evidence.RPCError{Code: *failure.Code, Message: evidence.Clip(failure.Message, evidence.KeptText)}
}

// Reply is what came of one message.
type Reply struct {
	evidence.Exchange
	// Result is the raw result. It is never evidence.
	Result json.RawMessage

	sessionID string
	// lastEventID is where a stream that ended early can be resumed.
	lastEventID string
}

// settle takes a message as the answer to the request with this id.
func (r *Reply) settle(m message, id json.RawMessage, x *evidence.Exchange) error {
	// Servers refuse with any id, or none.
	if x.Error = m.rpcError(); x.Error != nil {
		return nil
	}
	switch {
	case !bytes.HasPrefix(m.Result, []byte("{")):
		return wire.MalformedError("the reply has neither a result object nor an error")
	case plainID(m.ID) != plainID(id):
		return wire.MalformedError("the reply's id is not the request's")
	}
	r.Result, x.Answered = m.Result, true
	return nil
}

// plainID takes 7, 7.0 and "7" for one id, as clients do.
func plainID(id json.RawMessage) float64 {
	number, _ := strconv.ParseFloat(strings.Trim(string(id), `"`), 64) // anything else is 0, which is never sent
	return number
}

// readDocument reads a reply that is not a stream. A nil id means that no answer is due.
func (r *Reply) readDocument(response *wire.Response, id json.RawMessage, x *evidence.Exchange) error {
	if !x.Succeeded() || id == nil {
		err := wire.KeepBody(response, x)
		if m, malformed := decodeMessage([]byte(x.Body)); malformed == nil {
			x.Error = m.rpcError()
		}
		return err
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	m, err := decodeMessage(body)
	if err == nil && response.MediaType != "application/json" {
		err = wire.MalformedError("its type is " + cmp.Or(response.MediaType, "missing") + ", which clients refuse")
	}
	if err == nil {
		err = r.settle(m, id, x)
	}
	if err != nil {
		x.Body = evidence.Clip(string(body), evidence.KeptText)
	}
	return err
}

var errStreamEnded = wire.MalformedError("the stream ended without the answer")

// readStream reads events until the answer is in, and passes the other messages on.
func (r *Reply) readStream(body io.Reader, id json.RawMessage, x *evidence.Exchange, other func(message)) error {
	for event, err := range events(body) {
		if err != nil {
			return err
		}
		r.lastEventID = event.LastEventID
		if event.Type == "endpoint" {
			return wire.MalformedError("it is a stream of the old SSE transport")
		}
		if event.Data == "" || event.Type != "" && event.Type != "message" {
			continue
		}
		m, err := decodeMessage([]byte(event.Data))
		if _, pastLimit := errors.AsType[wire.LimitError](err); pastLimit {
			return err
		}
		switch {
		case err != nil: // clients skip an event that they cannot parse
		case m.Method != "":
			other(m)
		default:
			return r.settle(m, id, x)
		}
	}
	return errStreamEnded
}

func events(body io.Reader) func(func(sse.Event, error) bool) {
	return sse.Read(body, &sse.ReadConfig{MaxEventSize: wire.ReplyLimit + 1<<10})
}

const eventStream = "text/event-stream"
