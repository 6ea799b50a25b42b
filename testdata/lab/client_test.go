//go:build lab

package lab

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

var (
	plainClient = python("python-sdk-1", "clients/sdk_client.py")
	// Agent Framework 1.13 is built on version 1 of the Python SDK, and 1.26 on version 2.
	agentFramework1 = python("agent-framework-mcp1", "clients/framework_client.py")
	agentFramework2 = python("agent-framework-mcp2", "clients/framework_client.py")
)

// client is a real MCP client that stays connected, and calls a tool when told to.
type client struct {
	t       *testing.T
	orders  io.Writer
	answers *bufio.Scanner
	log     string
	kill    func()
}

func connect(t *testing.T, p program, url string) *client {
	t.Helper()
	cmd := isolated(t, slices.Concat(p.command, []string{url}), p.settings...)
	log, err := os.Create(filepath.Join(t.TempDir(), "client.log"))
	must(t, err)
	defer log.Close()
	cmd.Stderr = log
	orders, err := cmd.StdinPipe()
	must(t, err)
	answers, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	c := &client{t, orders, bufio.NewScanner(answers), log.Name(), func() { _ = cmd.Process.Kill() }}
	t.Cleanup(func() {
		c.kill()
		_ = cmd.Wait()
	})
	return c
}

// call returns the client's own error, also when it could not connect, died or hung.
func (c *client) call(tool string) error {
	defer time.AfterFunc(patience, c.kill).Stop()
	fmt.Fprintln(c.orders, tool)
	switch {
	case !c.answers.Scan():
		return fmt.Errorf("the client ended:\n%s", read(c.t, c.log))
	case c.answers.Text() != "ok":
		return fmt.Errorf("the call failed: %s", c.answers.Text())
	}
	return nil
}
