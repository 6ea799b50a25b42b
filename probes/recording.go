package probes

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mcpdoctor/probes/evidence"
)

const (
	recordingKind = "mcpdoctor recording"
	// recordingSchema rises only when an older recording would be misread. Those must then be migrated here.
	recordingSchema = 1
)

// Recording is a run's sealed evidence, and all else that its diagnosis depends on.
type Recording struct {
	// Rules holds the text of each --rules file.
	Rules   []string             `json:"rules,omitempty"`
	Targets []*evidence.Evidence `json:"targets"`
}

type recordingHeader struct {
	Kind   string `json:"kind"`
	Schema int    `json:"schema"`
}

// Encode returns the file's content.
func (r Recording) Encode() ([]byte, error) {
	encoded, err := json.MarshalIndent(struct {
		recordingHeader
		Recording
	}{recordingHeader{recordingKind, recordingSchema}, r}, "", "  ")
	return append(encoded, '\n'), err
}

// DecodeRecording reads a recording and seals it again, since anyone may have edited the file.
func DecodeRecording(file io.Reader) (Recording, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return Recording{}, err
	}
	var header recordingHeader
	switch err := json.Unmarshal(text, &header); {
	case err != nil:
		return Recording{}, fmt.Errorf("it is damaged, or is no recording: %w", err)
	case header.Kind != recordingKind || header.Schema < 1:
		return Recording{}, errors.New("it is not a recording made by --record")
	case header.Schema > recordingSchema:
		return Recording{}, fmt.Errorf("it has format %d, and this mcpdoctor reads up to %d: use a newer one", header.Schema, recordingSchema)
	}
	var recording Recording
	if err := json.Unmarshal(text, &recording); err != nil {
		return Recording{}, fmt.Errorf("it is damaged: %w", err)
	}
	incomplete := func(e *evidence.Evidence) bool { return e == nil || e.CollectedAt.IsZero() }
	if len(recording.Targets) == 0 || slices.ContainsFunc(recording.Targets, incomplete) {
		return Recording{}, errors.New("it is damaged: a target's evidence is missing")
	}
	for _, e := range recording.Targets {
		evidence.Seal(e, &evidence.Secrets{})
	}
	return recording, nil
}
