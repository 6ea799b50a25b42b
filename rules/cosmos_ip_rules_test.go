package rules_test

import (
	"os/exec"
	"strings"
	"testing"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
)

func TestTheFirewallCommandNeverDropsARule(t *testing.T) {
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("no POSIX shell")
	}
	table := rules.Builtin()
	refused := ruleCase{Log: "Request originated from IP 203.0.113.57 through public internet."}.evidence(t, table)
	command := table.Diagnose([]*evidence.Evidence{refused}, rules.Options{}).Targets[0].Findings[0].Fix[0].Command

	for _, c := range []struct{ name, show, sent string }{
		{"the rules are kept", "echo 192.0.2.0/24,198.51.100.7", "192.0.2.0/24,198.51.100.7,203.0.113.57"},
		{"an open account stays open", "echo", ""},
		{"a failed read changes nothing", "echo 192.0.2.0/24; return 1", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			az := `az() { if [ "$2" = show ]; then ` + c.show + `; else shift $(($# - 1)); echo "$1"; fi; }; `
			sent, err := exec.CommandContext(t.Context(), shell, "-c", az+command).Output()
			if got := strings.TrimSpace(string(sent)); got != c.sent || (err == nil) != (c.sent != "") {
				t.Errorf("sent the list %q (%v), want %q", got, err, c.sent)
			}
		})
	}
}
