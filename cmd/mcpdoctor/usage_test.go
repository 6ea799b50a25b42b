package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWrongUsageIsExit2AndSendsNothing(t *testing.T) {
	server := serve(t, serverOptions{})
	log, folder := tempFile(t, "app.log", "hello\n"), t.TempDir()
	var many []string
	for i := range maxTargets + 1 {
		many = append(many, fmt.Sprint(server.url, i))
	}
	in := invocation{env: map[string]string{"EMPTY": " ", "UNEXPANDED": "$(MCP_TOKEN)", "JSON": `{"accessToken": "x"}`}}
	for _, c := range []struct {
		args []string
		says string
	}{
		{[]string{""}, "empty"},
		{[]string{"ftp://127.0.0.1/mcp"}, "ftp"},
		{[]string{"https:///mcp"}, "no host"},
		{[]string{"$(MCP_URL)/mcp"}, "variable"},
		{[]string{"http://admin:" + secretKey + "@127.0.0.1:port/"}, "not a valid URL"},
		{[]string{log}, "pass it with --logs"},
		{[]string{"--call", "a", `{"n":1}`}, "TOOL={"},
		{[]string{"--wait", "180"}, "such as 90s"},
		{[]string{"--log", log}, "did you mean --logs?"},
		{many, "limit is 1000"},
		{[]string{"--call", "a={"}, "--call a"},
		{[]string{"--call", "a=[1]"}, "JSON object"},
		{[]string{"--call", "a=@absent.json"}, "absent.json"},
		{[]string{"--call", "a", "--no-calls"}, "--no-calls and --call cannot"},
		{[]string{"--logs", "absent.log"}, "absent.log"},
		{[]string{"--logs", folder}, "folder"},
		{[]string{"--logs", ""}, "--logs is empty"},
		{[]string{"--since", "yesterday"}, "--since"},
		{[]string{"--timeout", "0s"}, "--timeout"},
		{[]string{"--token-env", "EMPTY"}, "EMPTY"},
		{[]string{"--token-env", "UNSET"}, "UNSET"},
		{[]string{"--token-env", "UNEXPANDED"}, "did not expand"},
		{[]string{"--token-env", "JSON"}, "--query accessToken"},
		{[]string{"--token-env", secretKey}, "not the token itself"},
		{[]string{"--token-file", tempFile(t, "token.txt", "\r\n")}, "token.txt"},
		{[]string{"-H", secretKey}, "Name: value"},
		{[]string{"-H", "Authorization: Bearer "}, "empty"},
		{[]string{"-H", "Authorization: Bearer " + secretKey, "--audience", "api://x"}, "cannot be used too"},
		{[]string{"--cacert", log}, "no PEM certificate"},
		{[]string{"--format", "yaml"}, "--format"},
		{[]string{"--shell", "fish"}, "--shell"},
		{[]string{"--ignore", "no-such-rule"}, "no-such-rule"},
		{[]string{"--fail-on", "note"}, "--fail-on"},
		{[]string{"--server", "cases"}, "--config"},
		{[]string{"--output", "report.json"}, "FORMAT=FILE"},
		{[]string{"--output", "json=" + filepath.Join(folder, "absent", "report.json")}, "report.json"},
		{[]string{"--record", folder}, "folder"},
		{[]string{"--logs", log, "--output", "json=" + log}, "already reads"},
		{[]string{"--baseline", log}, "app.log"},
		{[]string{"--workspace", "not-a-guid"}, "--workspace"},
	} {
		in.doctor(t, append([]string{"check", server.url}, c.args...)...).exits(exitUsage).says(c.says).omits(secretKey)
	}
	doctor(t, server.url).exits(exitUsage).says("mcpdoctor check URL")
	doctor(t, "check").exits(exitUsage).says("give a URL")
	invocation{env: map[string]string{tokenVariable: ""}}.doctor(t, "check", server.url).exits(exitUsage).says(tokenVariable)
	if sent := len(server.requests()); sent > 0 {
		t.Errorf("%d requests were sent", sent)
	}
}

func TestATokenAsItIsSavedOrPasted(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(secretToken+"\r\n", ""), "\x00") + "\x00"
	for _, saved := range []string{secretToken + "\n", `"` + secretToken + `"` + "\r\n", "Bearer " + secretToken, "\ufeff" + secretToken, utf16} {
		server := serve(t, serverOptions{})
		doctor(t, "check", server.url, "--token-file", tempFile(t, "token", saved)).exits(exitHealthy)
		if got := server.requests()[0].Header.Get("Authorization"); got != "Bearer "+secretToken {
			t.Errorf("%q was sent as %q", saved, got)
		}
	}
}

func TestSince(t *testing.T) {
	now := time.Date(2026, 11, 3, 12, 0, 0, 0, time.UTC)
	for text, want := range map[string]time.Duration{
		"90m": 90 * time.Minute, "2d": 48 * time.Hour, "2026-11-03": 12 * time.Hour,
		"2026-11-03 10:00": 2 * time.Hour, "2026-11-03T12:00:00+01:00": time.Hour,
	} {
		if since, err := parseSince(text, now); err != nil || now.Sub(since) != want {
			t.Errorf("%s: %v, %v", text, since, err)
		}
	}
	for _, text := range []string{"-1h", "0s", "2027-01-01", "3/11/2026"} {
		if _, err := parseSince(text, now); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestTheFaultReferenceIsCurrent(t *testing.T) {
	published, err := os.ReadFile("../../docs/faults.md")
	if err != nil {
		t.Fatal(err)
	}
	if doctor(t, "rules", "--markdown").stdout != string(published) {
		t.Error("run: go generate ./cmd/mcpdoctor")
	}
}

func TestRulesAndExplain(t *testing.T) {
	doctor(t, "rules").exits(exitHealthy).says("stale-session", "cosmos-firewall")
	doctor(t, "explain", "mount-moved").exits(exitHealthy).says("Fix", "slash-redirect")
	doctor(t, "check", "--help").exits(exitHealthy).says("Logs and Azure: --logs FILE")
	doctor(t, "explain", "stale").exits(exitUsage).says("did you mean stale-session?")
	doctor(t, "explain").exits(exitUsage).says("give one rule")
	doctor(t, "explain", "no-such-rule").exits(exitUsage).says("no-such-rule")
}
