package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// release is set by the linker in release builds.
var release string

// version is the release, or else what the Go toolchain derived from the checkout's tags.
func version() string {
	if build, known := debug.ReadBuildInfo(); known && build.Main.Version != "(devel)" {
		return cmp.Or(release, build.Main.Version, "devel")
	}
	return cmp.Or(release, "devel")
}

// buildDetails names the commit, if the toolchain saw one, then the toolchain and the platform.
func buildDetails() string {
	var details []string
	if build, known := debug.ReadBuildInfo(); known {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				details = append(details, fmt.Sprintf("commit %.12s", setting.Value))
			}
		}
	}
	return strings.Join(append(details, runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH), ", ")
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version and the build",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(a.stdout, "mcpdoctor %s (%s)\n", version(), buildDetails())
			return err
		},
	}
}
