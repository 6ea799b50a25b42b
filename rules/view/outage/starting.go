package outage

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

const (
	takesStdio       = "It runs the stdio transport, which opens no port and ends when its input closes: start its HTTP entry point or transport, on 0.0.0.0 at the port that requests are sent to. If it has none, put a bridge such as supergateway or mcp-proxy before it"
	listensElsewhere = "It listens on another port, or only on 127.0.0.1: bind 0.0.0.0 at the port that requests are sent to"
	unpublished      = "It listens only on 127.0.0.1 inside its container, which a published port does not reach: set its host or address to 0.0.0.0"
	otherInnerPort   = "It listens on another port than the container's side of the published one: make the two agree"
	keptOnStdio      = "It runs the stdio transport, and an open input (-i, stdin_open) keeps it alive: start its HTTP entry point or transport, on 0.0.0.0"
	listenFirst      = "Start-up code runs before the port opens: open the port first, and do that work in the background or on first use"
)

// neverOpened reads a start that has named no address.
func neverOpened(c *rules.Case, x evidence.Exchange) *Reading {
	if prompt, asks := closing(c, timeline.Prompt); asks {
		cause := "It waits for a sign-in or a secret: sign in elsewhere, and give it the stored token or a service credential"
		if prompt.Fields["confirm"] != "" {
			cause = "It waits for a confirmation: pass the flag that gives it (npx -y), or install the package in the image"
		}
		return read(prompt, "The log ends with a question to a person, which nobody can answer there", cause)
	}
	if slices.ContainsFunc(c.Logs.OrZero(), func(log evidence.Log) bool { return len(log.Requests) > 0 }) && !booted(c) {
		return nil // the log begins after the start
	}
	if usage, printed := newest(c, timeline.Usage); printed {
		return read(usage, "The log shows the program's help, and no address",
			"The start command lacks the subcommand that serves HTTP, or has an argument that the program refuses, so it prints its help and ends: compare the command with that help and the line before it. A deployment's command replaces the image's CMD")
	}
	if socket, listens := newest(c, timeline.OnSocket); listens {
		return read(socket, "The log shows that the server listens on a socket file, and on no port", "Give it a port as a number, or have the proxy use "+socket.Fields["path"]+" and allow its user to")
	}
	if fpm, runs := newest(c, timeline.FastCGI); runs && x.Status == 0 {
		return read(fpm, "The log is that of PHP-FPM, which speaks FastCGI and not HTTP", "Put nginx or Caddy before it with fastcgi_pass, or use the image that includes a web server")
	}
	if stdio, named := newest(c, timeline.NamesStdio); named {
		return read(stdio, "The log names the stdio transport, and no address", takesStdio).of("stdio-transport")
	}
	if last, said := closing(c, timeline.StartStep); said && strings.Contains(last.Text, "Waiting for application shutdown") && booted(c) {
		if _, told := newest(c, timeline.ShuttingDown); !told {
			return read(last, "The log shows that uvicorn gave up when it was to open its port",
				"Its host is no address of this machine: set it to a bare 0.0.0.0, with no scheme, port, quotes or public name", "The port is taken, or is not allowed: choose another").firm()
		}
	}
	step, stuck := Unfinished(c)
	stuck = stuck && !wentOn(c, x, step)
	if started, said := newest(c, timeline.SaysStarted); said && !stuck {
		if namesHTTP().MatchString(started.Text) {
			return read(started, "The log says that the server has started with an HTTP transport, and names no address", listensElsewhere)
		}
		return read(started, "The log says that the server has started, and names no address, as with the stdio transport", takesStdio, listensElsewhere)
	}
	if !stuck {
		return onlyBegun(c, x)
	}
	shows := "The log shows a start that got no further than \"" + words.Clip(step.Text[step.Start:], 80) + "\""
	switch {
	case step.Fields["fetch"] != "":
		return read(step, shows, "It downloads a model or packages at each start, which is too slow or has no way out: put them in the image when it is built (for uv, run with --no-sync), or allow more time and memory", listenFirst)
	case step.Fields["lock"] != "":
		return read(step, shows, "Another instance holds the lock, or a connection pooler has kept it: end that session, and run migrations once, in a job with a direct connection")
	case step.Fields["wait"] != "" && !strings.Contains(step.Text, "application startup"):
		return read(step, shows, "What it waits for cannot be reached from there: start that, correct its address, or let the server through its firewall. Give the attempt a time-out", listenFirst)
	}
	return read(step, shows, listenFirst+". Give each connection that it makes a time-out", "It is only slow: allow the start more time", "It is killed there for lack of memory: raise the limit")
}

// wentOn reports that other lines follow a short step, and that nothing shows an HTTP server which waits.
func wentOn(c *rules.Case, x evidence.Exchange, step timeline.Line) bool {
	long := step.Fields["fetch"] != "" || step.Fields["lock"] != ""
	begun, _ := newest(c, timeline.SaysStarting)
	waits := booted(c) || replies.Hangs(x) || namesHTTP().MatchString(begun.Text) || len(timeline.InService(c, timeline.ProbeFailed)) > 0
	return !long && !waits && !step.Log.Live && step.Order < step.Log.Lines-1
}

func onlyBegun(c *rules.Case, x evidence.Exchange) *Reading {
	begun, said := closing(c, timeline.SaysStarting)
	if !said {
		return nil
	}
	const shows, slow = "The log shows a start, and then neither an address nor an error", listenFirst + ". Give each connection that it makes a time-out"
	if namesHTTP().MatchString(begun.Text) {
		return read(begun, shows, listensElsewhere, slow)
	}
	if replies.Hangs(x) || len(timeline.InService(c, timeline.ProbeFailed)) > 0 { // under stdio it would have ended before any probe
		return read(begun, shows, slow+", and the start more time", takesStdio, listensElsewhere)
	}
	if stillRuns(c, x) {
		return read(begun, shows+". The port takes connections and closes them, as a published one does while its container runs", unpublished, otherInnerPort, keptOnStdio, slow)
	}
	return read(begun, shows, takesStdio, slow, listensElsewhere)
}

// stillRuns reports a port that closes each connection at once, and a log of one start with no end.
// Under stdio the process would have ended with its input, and the port would refuse.
func stillRuns(c *rules.Case, x evidence.Exchange) bool {
	_, exited := LastExit(c)
	starts := timeline.Events(c, timeline.SaysStarting)
	again := len(starts) > 1 && slices.ContainsFunc(starts[1:], func(l timeline.Line) bool { return l.Text[l.Start:] == starts[0].Text[starts[0].Start:] })
	return x.Status == 0 && x.FailedWith(evidence.Reset) && x.Duration < HeldOpen && !exited && !again
}

// wordless reads a log that is short enough to be a whole start, and holds nothing that any reading knows.
func wordless(c *rules.Case, x evidence.Exchange) *Reading {
	const short = 200
	logs := c.Logs.OrZero()
	says := func(log evidence.Log) bool {
		return log.Lines > short || log.Truncated || log.Live || len(log.Errors)+len(log.Requests) > 0
	}
	closed := x.FailedWith(evidence.Refused) || x.FailedWith(evidence.Reset) || replies.FromDeadUpstream(x) && !replies.Hangs(x) && fronts.ReplyOf(x).Front == nil
	if len(logs) == 0 || slices.ContainsFunc(logs, says) || booted(c) || !closed {
		return nil
	}
	return read(timeline.Line{}, "The log names neither an address nor an error", takesStdio,
		"It ends for a reason that its last lines give in plain words, or it is still starting", listensElsewhere)
}

// namesHTTP is a start line that rules stdio out.
var namesHTTP = evidence.Pattern(`(?i)streamable|\b(?:sse|http)\W{1,2}(?:transport|mode|server)|(?:transport|mode)\W{1,4}(?:sse|http)\b`)

var stepKind = evidence.Pattern(`\b(?:(?P<fetch>Downloading|Installing|Creating virtual environment|Load pretrained)|(?P<wait>[Ww]aiting for|[Cc]onnecting to)|(?P<lock>[Ll]ock (?:is )?held|[Aa]cquiring \w* ?lock)|Loading|Initializing|Indexing|Running (?:database )?migrations)\b`)

// Unfinished returns the step of a start with which the log ends.
func Unfinished(c *rules.Case) (timeline.Line, bool) {
	step, last := closing(c, timeline.StartStep)
	match, said := evidence.FindPattern(stepKind(), step.Text)
	step.Match = match
	ready, _ := newest(c, timeline.SaysStarted)
	return step, last && said && !strings.Contains(step.Text, "shutdown") && !ready.IsAfter(step)
}

func booted(c *rules.Case) bool {
	_, booted := timeline.NewestBoot(c)
	return booted
}
