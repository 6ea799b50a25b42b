package evidence

// ConfigEntry is a server's entry in a client's configuration file.
type ConfigEntry struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Project is what an azd project's files declare.
type Project struct {
	Dir string `json:"dir"`
	// DevBypassAuth is the file and line that set DEV_BYPASS_AUTH to true, if any does.
	DevBypassAuth string `json:"dev_bypass_auth,omitempty"`
}
