// Package job follows one background job from its submission to an artifact that its consumer can use.
//
// A [Contract] describes the job, and a [Drafter] guesses one. A [Follower] takes these steps:
//
//	claim     submits the job, or inherits the one in the state file (claim.go, state.go)
//	watch     polls it through one of three providers (poll.go, provider*.go, status.go)
//	retrieve  downloads the artifact and checks it (artifact.go, download.go, validate.go)
//	settle    saves what the next run must know (settle.go)
package job
