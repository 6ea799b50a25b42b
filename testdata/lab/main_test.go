//go:build lab

// Package lab runs the built mcpdoctor, as a black box, against servers, proxies and clients that others wrote.
package lab

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// doctor is the binary under test.
var doctor string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	if _, err := os.Stat(installed()); err != nil {
		return fmt.Errorf("run testdata/lab/install first: %w", err)
	}
	dir, err := os.MkdirTemp("", "mcpdoctor-lab")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	doctor = filepath.Join(dir, "mcpdoctor")
	if output, err := exec.Command("go", "build", "-o", doctor, "mcpdoctor/cmd/mcpdoctor").CombinedOutput(); err != nil {
		return fmt.Errorf("building mcpdoctor: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

// installed returns a path in the folder that the install script fills.
func installed(path ...string) string {
	userCache := cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache"))
	return filepath.Join(cmp.Or(os.Getenv("MCPDOCTOR_LAB"), filepath.Join(userCache, "mcpdoctor-lab")), filepath.Join(path...))
}

// isolated prepares a program that sees none of this machine's credentials, proxies or settings.
func isolated(t *testing.T, command []string, settings ...string) *exec.Cmd {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "LANG=C.UTF-8",
		"PYTHONUNBUFFERED=1", "PYTHONDONTWRITEBYTECODE=1",
		"FASTMCP_CHECK_FOR_UPDATES=off", "OTEL_SDK_DISABLED=true", "AZURE_TOKEN_CREDENTIALS=EnvironmentCredential",
	}, settings...)
	return cmd
}
