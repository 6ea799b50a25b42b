package rules

import (
	"fmt"

	"mcpdoctor/probes/evidence"
)

// Source is the kind of place that a piece of evidence came from.
type Source string

// The sources of evidence.
const (
	FromProbe    Source = "probe"
	FromLog      Source = "log"
	FromToken    Source = "token"
	FromAzure    Source = "azure"
	FromFile     Source = "file"
	FromBaseline Source = "baseline"
)

// Cite is a quoted piece of evidence and where it was seen.
type Cite struct {
	Source Source `json:"source"`
	At     string `json:"at"`
	Text   string `json:"text"`
}

const quoteLength = 240

func citeAzure(at, format string, values ...any) Cite {
	return Cite{FromAzure, at, brief(fmt.Sprintf(format, values...))}
}

func citeExchange(x evidence.Exchange) Cite {
	return Cite{FromProbe, requestLine(x), brief(x.Outcome())}
}

func citeCall(call evidence.Call) Cite {
	return Cite{FromProbe, "tools/call " + clip(call.Tool, 60), brief(call.Outcome())}
}

func requestLine(x evidence.Exchange) string {
	return fmt.Sprintf("%s %s (%s)", x.Method, clip(pathOf(x.URL), 80), x.Probe)
}
