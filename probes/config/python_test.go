package config_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mcpdoctor/probes/evidence"
)

// brief words a requirement as "name[extras] lowest..highest".
func brief(r evidence.Requirement) string {
	text := fmt.Sprintf("%s%v %d..", r.Name, r.Extras, r.LowestMajor)
	if r.HighestMajor != nil {
		text += fmt.Sprint(*r.HighestMajor)
	}
	if r.Direct {
		text += " direct"
	}
	return text
}

func TestTheMajorsThatARequirementAdmits(t *testing.T) {
	for written, want := range map[string]string{
		"fastmcp":                                "fastmcp[] 0..",
		"FastMCP >= 2.0":                         "fastmcp[] 2..",
		"fastmcp>=2.14,!=3.0.1":                  "fastmcp[] 2..",
		"fastmcp>=3.1,<4":                        "fastmcp[] 3..3",
		"fastmcp (>=2, <3.0.0a0)":                "fastmcp[] 2..2",
		"fastmcp<3.2":                            "fastmcp[] 0..3",
		"fastmcp<=3":                             "fastmcp[] 0..3",
		"fastmcp==2.*":                           "fastmcp[] 2..2",
		"fastmcp~=2.14":                          "fastmcp[] 2..2",
		"fastmcp==3.0.0rc1":                      "fastmcp[] 3..3",
		"fastmcp>=2 # not <3":                    "fastmcp[] 2..",
		"Azure_Core[AIO, tracing]>1":             "azure-core[aio tracing] 1..",
		`mcp[cli]>=1.9; python_version < "3.14"`: "mcp[cli] 1..",
		"mcp @ git+https://example.com/mcp@v2":   "mcp[] 0.. direct",
	} {
		t.Run(written, func(t *testing.T) {
			files{"requirements.txt": written}.enter(t)
			project, _ := readProject(t, nil)
			if got := brief(project.Parts[0].Requirements[0]); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

const (
	requirementsText = "# pinned\n--index-url https://example.com/simple\n-c constraints.txt\n-r requirements.txt\n\n" +
		"fastmcp==3.2.4 \\\n    --hash=sha256:00\n-e .\naiohttp \\\n  >=3\n"
	pyprojectText = "[project]\nname = \"mcp\"\ndependencies = [\n  # \"mcp\",\n  \"mcp\",\n]\n[dependency-groups]\ndev = [\"aiohttp\"]\n" +
		"[tool.uv]\nconstraint-dependencies = ['mcp<2']\n"
	poetryText = "[tool.poetry.dependencies]\nfastmcp = \"^2.14\"\nmcp = \"*\"\nazure-core = {version = \">=1\", extras = [\"aio\"]}\nours = {path = \"..\"}\n"
	uvLock     = "version = 1\n\n[[package]]\nname = \"mcp\"\nversion = \"1.28.1\"\ndependencies = [{ name = \"anyio\" }]\n"
)

func TestEachFolderWithRequirementsIsAPart(t *testing.T) {
	for _, c := range []struct {
		name  string
		files files
		want  []string
	}{
		{"pip's format", files{"requirements.txt": requirementsText, "constraints.txt": "mcp<2\n"}, []string{
			"part . ", "constraints.txt:1 constraint mcp[] 0..1", "requirements.txt:6 declared fastmcp[] 3..3", "requirements.txt:9 declared aiohttp[] 3.."}},
		{"a workspace's lock covers its member, and not a folder that pip installs",
			files{"uv.lock": uvLock, "a/pyproject.toml": pyprojectText, "b/requirements.txt": "mcp\n"}, []string{
				"part a uv.lock", "a/pyproject.toml:5 declared mcp[] 0..", "a/pyproject.toml:10 constraint mcp[] 0..1", "uv.lock:5 locked mcp[] 1..1",
				"part b ", "b/requirements.txt:1 declared mcp[] 0.."}},
		{"Poetry beside requirements", files{"pyproject.toml": poetryText, "requirements.txt": "aiohttp"}, []string{
			"part . ", "requirements.txt:1 declared aiohttp[] 0..", "pyproject.toml:4 declared azure-core[aio] 1..",
			"pyproject.toml:2 declared fastmcp[] 2..2", "pyproject.toml:3 declared mcp[] 0..", "pyproject.toml:5 declared ours[] 0.. direct"}},
		{"Pipenv's lock", files{"requirements.txt": "", "Pipfile.lock": "{\"default\": {\n  \"mcp\": {\n    \"version\": \"==1.9.4\"\n}}}"}, []string{
			"part . Pipfile.lock", "Pipfile.lock:3 locked mcp[] 1..1"}},
	} {
		c.files.inBothEncodings(t, c.name, func(t *testing.T) {
			project, _ := readProject(t, nil)
			var got []string
			for _, part := range project.Parts {
				got = append(got, fmt.Sprint("part ", part.Dir, " ", part.LockFile))
				for _, r := range part.Requirements {
					got = append(got, fmt.Sprint(filepath.ToSlash(r.At), " ", r.Kind, " ", brief(r)))
				}
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestOnlyTheCodeShowsThatCosmosIsUsedWithoutAsync(t *testing.T) {
	for code, want := range map[string]bool{
		"from azure.cosmos import CosmosClient":                                      true,
		"from azure.cosmos.aio import CosmosClient":                                  false,
		"from azure.cosmos import aio":                                               false,
		"import azure.cosmos\nfrom azure.identity.aio import DefaultAzureCredential": false,
		"import shared.database":                                                     false,
	} {
		t.Run(code, func(t *testing.T) {
			files{"requirements.txt": "azure-cosmos", "app/main.py": code, "other/requirements.txt": "", "other/main.py": "import azure.cosmos.aio"}.enter(t)
			if project, _ := readProject(t, nil); project.Parts[1].SyncCosmosOnly != want {
				t.Errorf("got %+v", project.Parts[1])
			}
		})
	}
}
