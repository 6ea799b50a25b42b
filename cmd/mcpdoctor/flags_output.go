package main

import (
	"runtime"

	"github.com/spf13/cobra"

	"mcpdoctor/report"
	"mcpdoctor/rules"
)

// outputFlags say how evidence is judged and where the report goes.
type outputFlags struct {
	format                    report.Format
	shell                     rules.Shell
	files                     []string
	ruleFiles, failOn, ignore []string
	verbose, quiet            bool
	// record is set only by the commands that collect evidence.
	record string
}

func (f *outputFlags) register(command *cobra.Command) {
	shell := rules.POSIX
	if runtime.GOOS == "windows" {
		shell = rules.PowerShell
	}
	flags := command.Flags()
	flags.StringArrayVar(&f.ruleFiles, "rules", nil, "a YAML `FILE` of your own signatures")
	flags.StringArrayVar(&f.failOn, "fail-on", nil, "also fail on `warning` or on a rule (repeatable)")
	flags.StringArrayVar(&f.ignore, "ignore", nil, "show a `RULE` only as a note (repeatable)")
	choiceFlag(command, &f.format, "format", "what goes to standard output", report.Text, report.Formats...)
	flags.StringArrayVar(&f.files, "output", nil, "also write `FORMAT=FILE` (repeatable)")
	choiceFlag(command, &f.shell, "shell", "how printed commands are quoted", shell, rules.POSIX, rules.PowerShell)
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every finding in full, and the table of probes")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print only the verdict and the faults")
	underHeading(command, "Verdict and report")
}
