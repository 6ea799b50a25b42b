package mcp

import "testing"

func TestARecordThatTellsOfAnErrorIsData(t *testing.T) {
	for _, c := range []struct {
		tool, text string
		fails      bool
	}{
		{"get_logs", "Error: the pool is closed\n    at run (a.js:1)\nlistening on 80", false},
		{"tailLog", "ERROR: disk full", false},
		{"get_ticket", "Error: cannot print since the update. Please help", false},
		{"get_issue", "TypeError: x is undefined\n\nIt happens on each start.", false},
		{"last_error", "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 1", false},
		{"get_log_entry", `{"level": "error", "status": 500, "message": "upstream broke"}`, false},

		{"get_logs", "Error fetching logs: the pool is closed", true},
		{"get_logs", "Error: connect ECONNREFUSED 10.0.0.1:3100", true},
		{"get_logs", `{"status": 500, "message": "upstream broke"}`, true},
		{"get_ticket", "Error: Request failed with status code 401", true},
		{"get_issue", "Error: SHOP-7 was not found", true},
		{"get_issue", "Error: Bad credentials", true},
		{"get_issue", "KeyError: 'fields'", true},
		{"read_file", "Error: path is outside the allowed directories", true},
		{"query_logs", "HTTP 502: Bad Gateway", true},
		{"get_issue", "Traceback (most recent call last):\n  File \"a.py\", line 1, in get_issue\nKeyError: 1", true},
		{"get_ticket", "TypeError: x is undefined\n    at async Desk.getTicket (a.js:1)", true},
		{"get_issue", "Error: the project is archived\nSee the manual", true},
		{"create_ticket", "Error: the pool is closed", true},
		{"get_issue_types", "Error: the pool is closed", true},
		{"list_orders", "Error: the pool is closed", true},
	} {
		if got := (ToolResult{Content: []Content{{Type: "text", Text: c.text}}}).unmarkedFailure(c.tool, true); (got != "") != c.fails {
			t.Errorf("%s, %q: got %q", c.tool, c.text, got)
		}
	}
}
