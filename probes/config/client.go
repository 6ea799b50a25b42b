package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"

	"github.com/tailscale/hujson"

	"mcpdoctor/probes/evidence"
)

// Server is one entry of a client's configuration file.
type Server struct {
	Name string
	// URL is empty when it is unresolved, or when the entry is a local command or disabled.
	URL    string
	Header http.Header
	Entry  evidence.ConfigEntry
	Gaps   []evidence.Gap
}

// serverLists are where clients keep their servers: mcp-config.json and VS Code,
// Claude and Cursor, VS Code's settings.json, and Zed.
var serverLists = []string{"/servers", "/mcpServers", "/mcp/servers", "/context_servers"}

// The parser recurses without a limit of its own, and a text cannot nest deeper than it has brackets.
const mostBrackets = 100_000

// ReadClientFile returns the servers of a client's configuration file, in the file's order.
func ReadClientFile(path string, lookupEnv func(string) (string, bool), secrets *evidence.Secrets) ([]Server, error) {
	servers, err := readServers(path, newScope(lookupEnv, secrets))
	if err == nil && len(servers) == 0 {
		err = fmt.Errorf(`%s: no server is listed under "servers" or "mcpServers"`, path)
	}
	return servers, err
}

func readServers(path string, variables *scope) ([]Server, error) {
	f, err := readFile(path)
	if err != nil {
		return nil, err
	}
	root, err := parseJSON(f)
	if err != nil {
		return nil, err
	}
	var servers []Server
	position := map[string]int{}
	for _, pointer := range serverLists {
		list := root.Find(pointer)
		if list == nil {
			continue
		}
		object, isObject := list.Value.(*hujson.Object)
		if !isObject {
			return nil, fmt.Errorf("%s: %s must be an object, with the servers' names as its keys", f.at(list.StartOffset), pointer[1:])
		}
		for _, member := range object.Members {
			server, err := readEntry(f, member, variables)
			if err != nil {
				return nil, err
			}
			if i, repeated := position[server.Name]; repeated { // clients keep the last of a name
				servers[i] = server
			} else {
				position[server.Name], servers = len(servers), append(servers, server)
			}
		}
	}
	return servers, nil
}

// syntaxError keeps the line and the cause of the parser's error, and drops the text that it quotes.
var syntaxError = regexp.MustCompile(`^hujson: line (\d+), column \d+: (invalid literal|.*)`)

// parseJSON accepts comments and trailing commas, as editors do.
func parseJSON(f file) (hujson.Value, error) {
	if bytes.Count(f.text, []byte("["))+bytes.Count(f.text, []byte("{")) > mostBrackets {
		return hujson.Value{}, fmt.Errorf("%s: more than the limit of 100,000 objects and lists", f.path)
	}
	// A comment on the last line needs its line end.
	root, err := hujson.Parse(append(bytes.Clone(f.text), '\n'))
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return root, fmt.Errorf("%s: not valid JSON: it is empty or cut short", f.at(len(f.text)-1))
	} else if err != nil {
		parts := syntaxError.FindStringSubmatch(err.Error())
		return root, fmt.Errorf("%s:%s: not valid JSON: %s", f.path, parts[1], parts[2])
	}
	root.Standardize()
	return root, nil
}
