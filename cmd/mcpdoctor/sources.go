package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"mcpdoctor/probes"
	"mcpdoctor/probes/azure"
	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp"
	"mcpdoctor/rules"
)

// sourceFlags say where the logs and the deployment's settings are.
type sourceFlags struct {
	logFiles []string
	since    string
	azure    azure.Options
}

func (f *sourceFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVar(&f.logFiles, "logs", nil, "read a log `FILE`; - is standard input (repeatable)")
	flags.StringVar(&f.since, "since", "", "the log window, as a `duration` or a timestamp (default 1h for Azure, and all of a file)")
	flags.StringVar(&f.azure.Workspace, "workspace", "", "query the Log Analytics workspace with this `GUID`")
	flags.StringVar(&f.azure.App, "app", "", "the app's `NAME` in Azure (default from the host name)")
	flags.BoolVar(&f.azure.Require, "azure", false, "require the Azure look-ups")
	flags.BoolVar(&f.azure.Skip, "no-azure", false, "skip the Azure look-ups")
	flags.StringVar(&f.azure.Tenant, "tenant", "", "sign in to the tenant with this `ID`")
	flags.StringVar(&f.azure.Subscription, "subscription", "", "look only in the subscription with this `ID`")
	underHeading(command, "Logs and Azure")
}

// newPlan checks the flags that check and job share. The caller closes the plan's logs.
func (a *app) newPlan(command *cobra.Command, connection connectionFlags, sources sourceFlags, targets []probes.Target, table rules.Table) (plan probes.Plan, err error) {
	plan = probes.Plan{
		Targets: targets, Secrets: &a.secrets, Signatures: table.Signatures(), PathSignatures: rules.PathSignatures,
		Exam: mcp.Plan{Timeout: connection.timeout, CallTimeout: connection.callTimeout},
		Asked: evidence.Asked{
			Client: evidence.AnyClient, Audience: connection.audience, Flags: repeatedFlags(command.Flags()),
			Timeout: connection.timeout, CallTimeout: connection.callTimeout,
		},
	}
	if plan.Network, err = a.network(connection); err != nil {
		return plan, err
	}
	if plan.Since, err = parseSince(sources.since, time.Now()); err != nil {
		return plan, err
	}
	if plan.Azure, err = newAzureClient(sources.azure, plan); err != nil {
		return plan, err
	}
	plan.Logs, err = a.openLogs(sources.logFiles)
	return plan, err
}

func newAzureClient(options azure.Options, plan probes.Plan) (*azure.Client, error) {
	options.Transport, options.Secrets, options.Signatures = plan.Network.Transport(), plan.Secrets, plan.Signatures
	if options.Since = plan.Since; plan.Since.IsZero() {
		options.Since = time.Now().Add(-time.Hour)
	}
	client, err := azure.NewClient(options)
	for _, target := range plan.Targets {
		if err == nil {
			err = client.Accepts(target.Host())
		}
	}
	return client, err
}

// parseSince reads a timestamp without a zone as UTC, which is what Azure's logs are in.
func parseSince(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	window, err := time.ParseDuration(text)
	if days, daysErr := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 12); daysErr == nil && strings.HasSuffix(text, "d") {
		window, err = time.Duration(days)*24*time.Hour, nil
	}
	since := now.Add(-window)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if err != nil {
			since, err = time.Parse(layout, strings.Replace(text, " ", "T", 1))
		}
	}
	if err != nil || !since.Before(now) {
		return since, fmt.Errorf("--since %s: give a duration such as 90m or 2d, or a past time such as 2026-11-03T10:00:00Z", text)
	}
	return since, nil
}

func (a *app) openLogs(paths []string) (opened []probes.LogFile, err error) {
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		if path == "-" {
			opened = append(opened, probes.LogFile{Name: "stdin", Reader: a.stdin, Stream: true})
			continue
		}
		file, err := openLog(path)
		if err != nil {
			closeLogs(opened)
			return nil, fileError("--logs", path, err)
		}
		opened = append(opened, file)
	}
	return opened, nil
}

func openLog(path string) (probes.LogFile, error) {
	info, err := os.Stat(path)
	if err != nil {
		return probes.LogFile{}, err
	}
	if info.IsDir() {
		return probes.LogFile{}, errors.New("it is a folder")
	}
	file, err := os.Open(path)
	return probes.LogFile{Name: path, Reader: file, Stream: !info.Mode().IsRegular()}, err
}

func closeLogs(logs []probes.LogFile) {
	for _, log := range logs {
		if file, isFile := log.Reader.(*os.File); isFile && file != os.Stdin {
			file.Close()
		}
	}
}
