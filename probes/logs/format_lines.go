package logs

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"mcpdoctor/probes/evidence"
)

// readLines reads a log of one row a line, be it text or JSON.
func (d *decoder) readLines() error {
	for {
		line, err := d.nextLine()
		if err == nil && d.streamed && d.addStreamed(line) {
			continue
		}
		switch line = plainText(line, &d.plain); {
		case hasPrefix(line, `{"`):
			if whole := d.addObject(line); !whole && errors.Is(err, io.EOF) {
				return io.ErrUnexpectedEOF
			}
		case err == nil || len(line) > 0:
			d.addText(line)
		}
		if err != nil {
			return err
		}
	}
}

// nextLine returns a clipped line without its ending. The last one comes with an error.
func (d *decoder) nextLine() ([]byte, error) {
	d.lines++
	d.line = d.lines
	line, err := d.input.ReadSlice('\n')
	if err != nil {
		d.buffer = appendCapped(d.buffer[:0], line)
		line = d.buffer
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = d.input.ReadSlice('\n')
		}
	}
	return d.clip(trimEnding(line)), err
}

func trimEnding(line []byte) []byte {
	for len(line) > 0 && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line
}

// addText takes off what kubectl, Compose, Docker and the container runtime put before a line.
func (d *decoder) addText(line []byte) {
	d.streamed = false
	from := origin{kind: evidence.Console}
	from.replica, from.container, line = cutWriter(line)
	time, rest, dated := d.prefixTime.recall(line)
	if !dated {
		time, rest, dated = cutISO(line)
		d.prefixTime.remember(line[:len(line)-len(rest)], time)
	}
	partial := false
	if dated = dated && (len(rest) == 0 || rest[0] == ' ' || rest[0] == '\t'); dated {
		line = rest[min(len(rest), 1):]
		if hasAnyPrefix(line, "stdout ", "stderr ") {
			from.stream = line[:len("stdout")]
			line, partial = cutRuntimeTag(line[len("stdout "):])
		}
	} else {
		time = 0
	}
	d.add(row{place{time: time, source: d.sourceOf(from)}, 1, line}, partial)
}

// cutWriter cuts kubectl's "[pod/name/container] " or Compose's "name-1  | ".
func cutWriter(line []byte) (replica, container, rest []byte) {
	if hasPrefix(line, "[pod/") {
		if names, rest, found := bytes.Cut(line[len("[pod/"):], []byte("]")); found {
			replica, container, _ = bytes.Cut(names, []byte("/"))
			return replica, container, bytes.TrimPrefix(rest, []byte(" "))
		}
	}
	if len(line) == 0 || !isLower(line[0]) {
		return nil, nil, line
	}
	name := line[:span(line, func(c byte) bool { return isLower(c) || isDigit(c) || c == '-' || c == '_' || c == '.' })]
	rest = bytes.TrimLeft(line[len(name):], " ")
	if len(name)+len(rest) == len(line) || !hasPrefix(rest, "| ") && string(rest) != "|" || isLevel(name) {
		return nil, nil, line
	}
	return name, nil, rest[min(len(rest), len("| ")):]
}

// cutRuntimeTag cuts the F of a full line or the P of a partial one.
func cutRuntimeTag(text []byte) (rest []byte, partial bool) {
	if len(text) == 0 || text[0] != 'F' && text[0] != 'P' || len(text) > 1 && text[1] != ' ' {
		return text, false
	}
	return text[min(len(text), 2):], text[0] == 'P'
}
