package decode

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/scan"
)

// readLines reads a log of one row a line, be it text or JSON.
func (d *decoder) readLines() error {
	for {
		d.readBufferedLines()
		line, err := d.nextLine()
		if err != nil && len(scan.PlainText(line, &d.plain)) == 0 {
			return err
		}
		if whole := d.addLine(line, false); !whole && errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		}
		if err != nil {
			return err
		}
	}
}

// readBufferedLines takes the whole lines that have been read already, at less cost for each than nextLine has.
func (d *decoder) readBufferedLines() {
	buffered, _ := d.input.Peek(d.input.Buffered())                          // they are in the buffer
	rest, plain := buffered, d.streamed.head == "" && scan.IsPlain(buffered) // addStreamed has no use for it
	for end := bytes.IndexByte(rest, '\n'); end >= 0; end = bytes.IndexByte(rest, '\n') {
		d.lines++
		d.line = d.lines
		d.addLine(d.clip(scan.TrimEnding(rest[:end])), plain)
		rest = rest[end+1:]
	}
	_, _ = d.input.Discard(len(buffered) - len(rest))
}

// addLine reports false for an object without its end; plain says that the line is known to have no escapes.
func (d *decoder) addLine(line []byte, plain bool) (whole bool) {
	if d.streamed.head != "" && d.addStreamed(line) {
		return true
	}
	if !plain {
		line = scan.PlainText(line, &d.plain)
	}
	if d.collector != nil {
		line = d.collector.untag(line)
	}
	if scan.HasPrefix(line, `{"`) {
		return d.addObject(line)
	}
	d.addText(line)
	return true
}

// nextLine returns a clipped line without its ending. The last one comes with an error.
func (d *decoder) nextLine() ([]byte, error) {
	d.lines++
	d.line = d.lines
	line, err := d.input.ReadSlice('\n')
	if err != nil {
		d.buffer = scan.AppendCapped(d.buffer[:0], line)
		line = d.buffer
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = d.input.ReadSlice('\n')
		}
	}
	return d.clip(scan.TrimEnding(line)), err
}

// speaksOfSite recognises those of App Service's own lines that look like errors. az webapp log tail mixes them with the server's.
func speaksOfSite(line []byte) bool {
	switch {
	case scan.HasPrefix(line, "ERROR - Container "):
		return bytes.Contains(line, []byte(" for site ")) || bytes.Contains(line, []byte(" site start"))
	case scan.HasPrefix(line, "State: "):
		return bytes.Contains(line, []byte(", LastError: "))
	}
	return scan.HasAnyPrefix(line, "Failed to start site", "Site startup probe ", "Site container: ", "Container has finished running")
}

// addText takes off what kubectl, Compose, Docker and the container runtime put before a line.
func (d *decoder) addText(line []byte) {
	d.streamed.head = ""
	if len(line) == 0 || !mayBeginPrefix(line[0]) {
		d.add(0, d.console(), 1, line, false)
		return
	}
	from := origin{kind: evidence.Console}
	from.replica, from.container, line = d.cutWriter(line)
	time, rest, dated := d.prefixTime.Recall(line)
	if !dated {
		time, rest, dated = clock.CutISO(line)
		d.prefixTime.Remember(line[:len(line)-len(rest)], time)
	}
	partial := false
	if dated = dated && (len(rest) == 0 || rest[0] == ' ' || rest[0] == '\t'); dated {
		line = rest[min(len(rest), 1):]
		if scan.HasAnyPrefix(line, "stdout ", "stderr ") {
			from.stream = line[:len("stdout")]
			line, partial = cutRuntimeTag(line[len("stdout "):])
			d.notice(evidence.Kubernetes) // unless the banner of Container Apps came first
		} else if speaksOfSite(line) {
			from.kind = evidence.System
			d.notice(evidence.AppService)
		}
	} else {
		time = 0
	}
	d.add(time, d.sourceOf(&from), 1, line, partial)
}

// mayBeginPrefix recognises the first byte of a time, and of all that cutWriter reads.
func mayBeginPrefix(c byte) bool { return scan.IsDigit(c) || scan.IsLower(c) || c == '[' || c == '+' }
