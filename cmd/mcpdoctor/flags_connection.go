package main

import (
	"errors"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"mcpdoctor/probes/config"
	"mcpdoctor/probes/wire"
)

// connectionFlags say how to reach a server, and as whom.
type connectionFlags struct {
	headers, caFiles              []string
	tokenEnv, tokenFile, audience string
	timeout, callTimeout          time.Duration
	insecure                      bool
}

func (f *connectionFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVarP(&f.headers, "header", "H", nil, "send a header, as `'Name: value'` (repeatable)")
	flags.StringVar(&f.tokenEnv, "token-env", "", "take a bearer token from the variable `NAME` (default "+tokenVariable+", if set)")
	flags.StringVar(&f.tokenFile, "token-file", "", "take a bearer token from a `FILE`")
	flags.StringVar(&f.audience, "audience", "", "get a token for `api://ID` from Entra")
	flags.DurationVar(&f.timeout, "timeout", 30*time.Second, "bound all probes of one server")
	flags.DurationVar(&f.callTimeout, "call-timeout", 100*time.Second, "bound each named call")
	flags.StringArrayVar(&f.caFiles, "cacert", nil, "also trust the certificates in a PEM `FILE`")
	flags.BoolVar(&f.insecure, "insecure", false, "do not verify the server's certificate")
	underHeading(command, "Credentials and network")
}

func (a *app) network(f connectionFlags) (*wire.Network, error) {
	if f.timeout <= 0 || f.callTimeout <= 0 {
		return nil, errors.New("--timeout and --call-timeout must be more than zero")
	}
	network := &wire.Network{Insecure: f.insecure}
	trust := func(source, path string) error {
		certificates, err := config.ReadText(path)
		if err == nil {
			err = network.Trust(certificates)
		}
		if err != nil {
			return fileError(source, path, err)
		}
		return nil
	}
	// Go reads this variable itself on every other OS.
	if path := a.env("SSL_CERT_FILE"); path != "" && (runtime.GOOS == "windows" || runtime.GOOS == "darwin") {
		if err := trust("SSL_CERT_FILE", path); err != nil {
			return nil, err
		}
	}
	for _, path := range f.caFiles {
		if err := trust("--cacert", path); err != nil {
			return nil, err
		}
	}
	return network, nil
}
