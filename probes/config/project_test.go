package config_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mcpdoctor/probes/config"
	"mcpdoctor/probes/evidence"
)

const (
	mcpConfig  = `{"servers": {"tools": {"url": "${MCP_URL}/mcp"}}}`
	defaultDev = `{"version": 1, "defaultEnvironment": "dev"}`
	agentYAML  = "kind: hosted\nenvironment_variables:\n  - name: MCP_URL\n    value: ${TOOLS_ENDPOINT}\n"
)

func readProject(t *testing.T, e env) (evidence.Project, []config.Server) {
	t.Helper()
	project, servers, err := config.ReadProject(".", e.lookup, &evidence.Secrets{})
	if err != nil {
		t.Fatal(err)
	}
	return project, servers
}

func TestAProjectsURLIsResolvedAsItsAgentWould(t *testing.T) {
	for _, c := range []struct {
		name  string
		files files
		shell env
		want  string
	}{
		{"the default environment outranks the shell",
			files{"mcp-config.json": mcpConfig, ".azure/config.json": defaultDev, ".azure/dev/.env": `MCP_URL="https://dev"`, ".azure/prod/.env": `MCP_URL="https://prod"`},
			env{"MCP_URL": "https://shell"}, "https://dev/mcp"},
		{"AZURE_ENV_NAME outranks the default",
			files{"mcp-config.json": mcpConfig, ".azure/config.json": defaultDev, ".azure/dev/.env": `MCP_URL="https://dev"`, ".azure/prod/.env": `MCP_URL="https://prod"`},
			env{"AZURE_ENV_NAME": "prod"}, "https://prod/mcp"},
		{"the shell fills in for a missing environment", files{"mcp-config.json": mcpConfig}, env{"MCP_URL": "https://shell"}, "https://shell/mcp"},
		{"agent.yaml outranks the environment",
			files{"src/a/mcp-config.json": mcpConfig, "src/a/agent.yaml": agentYAML, ".azure/dev/.env": "MCP_URL=https://other\nTOOLS_ENDPOINT=https://dev\n"},
			nil, "https://dev/mcp"},
		{"the only agent, in a manifest, with a map",
			files{"mcp-config.json": mcpConfig, "src/a/agent.manifest.yaml": "template:\n  environment_variables: {MCP_URL: https://fixed}\n"},
			nil, "https://fixed/mcp"},
		{"each agent has its own variables, and a shared server is checked once", files{
			"a/mcp-config.json": mcpConfig, "a/agent.yaml": agentYAML, "b/mcp-config.json": mcpConfig, "c/mcp-config.json": mcpConfig,
			".azure/dev/.env": "MCP_URL=https://other\nTOOLS_ENDPOINT=https://dev\n"},
			nil, "https://dev/mcp https://other/mcp"},
		{"an environment edited by hand",
			files{"mcp-config.json": mcpConfig, ".azure/dev/.env": "# ours\nexport HOST=dev\nNOTE=\"pay \\$5\\!\"\nMCP_URL=\"https://${HOST}\"\n"},
			nil, "https://dev/mcp"},
		{"lines that end in a carriage return", files{"mcp-config.json": mcpConfig, ".azure/dev/.env": "A=1\rMCP_URL=https://dev\r"}, nil, "https://dev/mcp"},
		{"agent.yaml passes on what is not set",
			files{"mcp-config.json": mcpConfig, "agent.yaml": agentYAML, ".azure/dev/.env": "MCP_URL=https://other\n"},
			nil, "{TOOLS_ENDPOINT false agent.yaml:4}"},
		{"empty in the environment", files{"mcp-config.json": mcpConfig, ".azure/dev/.env": "A=1\nMCP_URL=\"\"\n"}, nil, "{MCP_URL true .azure/dev/.env:2}"},
		{"built from what is not set", files{"mcp-config.json": mcpConfig, ".azure/dev/.env": `MCP_URL="https://${HOST}"`}, nil, "{HOST false .azure/dev/.env:1}"},
		{"dependencies and samples are not the project", files{"azure.yaml": "", "node_modules/x/mcp-config.json": mcpConfig, "samples/mcp-config.json": mcpConfig,
			"py/pyvenv.cfg": "", "py/mcp-config.json": mcpConfig}, nil, ""},
	} {
		c.files.inBothEncodings(t, c.name, func(t *testing.T) {
			_, servers := readProject(t, c.shell)
			var got []string
			for _, server := range servers {
				got = append(got, server.URL)
				for _, variable := range server.Entry.Unset {
					got = append(got, filepath.ToSlash(fmt.Sprint(variable)))
				}
			}
			if diff := cmp.Diff(c.want, strings.TrimSpace(strings.Join(got, " "))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTheEnvironmentsSecretsAreMasked(t *testing.T) {
	files{"azure.yaml": "", ".azure/dev/.env": "COSMOS_KEY=" + secret + "\nKEY_VAULT_NAME=kv-production-east\nPARTITION_KEY=tenant\n"}.enter(t)
	var secrets evidence.Secrets
	if _, _, err := config.ReadProject(".", env{}.lookup, &secrets); err != nil {
		t.Fatal(err)
	}
	if got := secrets.Clean(secret + " kv-production-east tenant"); got != "[redacted] kv-production-east tenant" {
		t.Errorf("got %s", got)
	}
}

func TestDevBypassAuth(t *testing.T) {
	for _, c := range []struct{ path, text, want string }{
		{".azure/dev/.env", "A=1\nDEV_BYPASS_AUTH=\"True\"\n", ".azure/dev/.env:2"},
		{"agent.yaml", "environment_variables:\n  - name: DEV_BYPASS_AUTH\n    value: \"true\"\n", "agent.yaml:2"},
		{"infra/app.bicep", "env: [\n  { name: 'DEV_BYPASS_AUTH', value: 'true' }\n]\n", "infra/app.bicep:2"},
		{"Dockerfile", "FROM python\nENV DEV_BYPASS_AUTH true\n", "Dockerfile:2"},
		{".azure/dev/.env", "DEV_BYPASS_AUTH=false\n# DEV_BYPASS_AUTH=true\nNO_DEV_BYPASS_AUTH=true\n", ""},
		{"infra/app.bicep", "// DEV_BYPASS_AUTH: true\n{ name: 'DEV_BYPASS_AUTH', value: local ? 'true' : 'false' }\n", ""},
		{".env", "DEV_BYPASS_AUTH=true\n", ""},
	} {
		files{"azure.yaml": "", c.path: c.text}.inBothEncodings(t, c.path, func(t *testing.T) {
			if project, _ := readProject(t, nil); filepath.ToSlash(project.DevBypassAuth) != c.want {
				t.Errorf("got %q, want %q", project.DevBypassAuth, c.want)
			}
		})
	}
}

func doubling() string {
	text := "V0=aaaaaaaa\n"
	for i := range 40 {
		text += fmt.Sprintf("V%d=${V%d}${V%[2]d}\n", i+1, i)
	}
	return text
}

func TestAProjectThatCannotBeReadIsNamedAndNeverQuoted(t *testing.T) {
	for want, f := range map[string]files{
		"app: ":                                     {},
		"app: not a folder":                         {"app": ""},
		"app: not a project":                        {"app/README.md": ""},
		"app/.azure/dev/.env:2: not a line":         {"app/.azure/dev/.env": "A=1\nKEY=\"" + secret + "\n"},
		"app/.azure/dev/.env:1: not a line":         {"app/.azure/dev/.env": "what?\nKEY=" + secret + "\n"},
		"variables expand past the limit":           {"app/.azure/dev/.env": doubling()},
		"several azd environments and no default":   {"app/.azure/a/.env": "", "app/.azure/b/.env": ""},
		`no azd environment named "dev"`:            {"app/.azure/config.json": defaultDev, "app/.azure/prod/.env": ""},
		"app/.azure/config.json:1: not valid JSON":  {"app/.azure/config.json": secret},
		"app/agent.yaml:1: not an agent's":          {"app/mcp-config.json": mcpConfig, "app/agent.yaml": secret},
		"app/pyproject.toml:2: not a project's":     {"app/pyproject.toml": "[project]\nkey = " + secret},
		"app/requirements.txt:2: app/absent.txt: ":  {"app/requirements.txt": "mcp\n-r absent.txt"},
		"app/pyproject.toml: larger than the limit": {"app/pyproject.toml": strings.Repeat("#\n", 1<<16+1)},
		"app/requirements.txt: not text":            {"app/requirements.txt": "m\x00c\x00p\x00"},
	} {
		t.Run(want, func(t *testing.T) {
			f.enter(t)
			_, _, err := config.ReadProject("app", env{}.lookup, &evidence.Secrets{})
			wantError(t, err, want)
		})
	}
}

func FuzzReadProject(f *testing.F) {
	names := []string{".azure/dev/.env", "agent.yaml", "requirements.txt", "pyproject.toml", "uv.lock"}
	for i, seed := range []string{"A=1\nMCP_URL=\"${A}\"\n", agentYAML, requirementsText, pyprojectText, uvLock} {
		f.Add(uint(i), seed)
	}
	f.Fuzz(func(t *testing.T, which uint, text string) {
		name := names[which%uint(len(names))]
		project := files{"mcp-config.json": mcpConfig, "requirements.txt": ""}
		project[name] = text
		project.enter(t)
		if _, _, err := config.ReadProject(".", env{}.lookup, &evidence.Secrets{}); err != nil && !strings.Contains(err.Error(), filepath.Base(name)) {
			t.Errorf("does not name %s: %v", name, err)
		}
	})
}
