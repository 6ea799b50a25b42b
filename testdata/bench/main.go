//go:build unix

// Bench times the built binary, beside jq, Drain3, MCP Inspector and authprobe where they are on the PATH.
// From the repository's root: go run ./testdata/bench [flags] [group ...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

var (
	runs      = flag.Int("runs", 5, "how many runs each median is taken over")
	megabytes = flag.Int("mb", 200, "the size of each large log")
)

// bench holds the binary under test and a scratch folder.
type bench struct{ binary, folder string }

// groups are the rows that can be asked for by name.
var groups = []struct {
	name    string
	measure func(bench)
}{
	{"start", bench.startUp},
	{"trips", bench.roundTrips},
	{"tls", bench.slowLink},
	{"inspector", func(b bench) {
		b.beside("Inspector's `tools/list`", "mcp-inspector", "--cli", "--method", "tools/list", "--server-url")
	}},
	{"authprobe", func(b bench) { b.beside("`authprobe scan`", "authprobe", "scan", "--fail-on", "none") }},
	{"oauth", bench.signIn},
	{"kube", bench.kubernetes},
	{"azure", bench.azure},
	{"targets", bench.manyTargets},
	{"suite", bench.suite},
	{"tools", bench.manyTools},
	{"watch", bench.watch},
	{"project", bench.project},
	{"job", bench.job},
	{"json", func(b bench) { b.logs(jsonLines...) }},
	{"formats", func(b bench) { b.logs(otherFormats...) }},
	{"tracebacks", bench.tracebacks},
	{"rules", bench.ownRules},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == launchArgument {
		launch(os.Args[2:])
		return
	}
	if len(os.Args) > 2 && os.Args[1] == browseArgument {
		browse(os.Args[2])
		return
	}
	parseArguments()
	folder, err := os.MkdirTemp("", "bench")
	must(err)
	defer os.RemoveAll(folder)

	b := bench{filepath.Join(folder, "mcpdoctor"), folder}
	build := exec.Command("go", "build", "-o", b.binary, "./cmd/mcpdoctor")
	build.Stderr = os.Stderr
	must(build.Run())

	fmt.Printf("%s, %s/%s, %d cores, medians of %d runs\n\n| Work | Measured |\n|---|---|\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *runs)
	for _, g := range groups {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), g.name) {
			g.measure(b)
		}
	}
}

func parseArguments() {
	var names []string
	for _, g := range groups {
		names = append(names, g.name)
	}
	flag.Usage = func() {
		log.Printf("usage: go run ./testdata/bench [flags] [group ...]\ngroups: %s", strings.Join(names, " "))
		flag.PrintDefaults()
	}
	flag.Parse()
	for _, name := range flag.Args() {
		if !slices.Contains(names, name) {
			log.Printf("there is no group %q", name)
			flag.Usage()
			os.Exit(2)
		}
	}
}

func row(work, format string, values ...any) {
	fmt.Printf("| %s | %s |\n", work, fmt.Sprintf(format, values...))
}

// must panics, so that the scratch folder is still removed.
func must(err error) {
	if err != nil {
		log.Panic(err)
	}
}

// doctor is a run that must end with this exit code and print these words.
func (b bench) doctor(code int, prints string, args ...string) command {
	return command{append([]string{b.binary}, args...), code, prints}
}

func (b bench) startUp() {
	row("Start-up (`version`)", "%s", medians(b.doctor(0, "mcpdoctor", "version"))[0])
	row("`rules`", "%s", medians(b.doctor(0, "stale-session", "rules"))[0])
	row("`replay` of a recording with two faults", "%s", medians(b.doctor(1, "cosmos-firewall", "replay", "testdata/recordings/format-1/two-faults.json"))[0])
	row("`demo`, five faults", "%s", medians(b.doctor(0, "audience-mismatch", "demo"))[0])
}
