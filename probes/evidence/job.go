package evidence

// Job is the trace of one background job.
type Job struct {
	ID    string `json:"id"`
	Stage string `json:"stage"`
	State string `json:"state"`
}
