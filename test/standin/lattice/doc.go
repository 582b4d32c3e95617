// Package lattice stands in for the target group calls of Amazon VPC Lattice. It follows AWS's API
// model and guide, and has never been compared with the service; Assumptions lists the guesses.
//
//	cloud := lattice.New(t, lattice.Options{CreateTime: time.Second, PageSize: 2})
//	client := vpclattice.NewFromConfig(cloud.AWSConfig())
//
// That client needs no socket, so it works inside a testing/synctest bubble. Code that builds its own
// client takes Endpoint, AccessKey, SecretKey and cloud.Client(). A Server is also an http.Handler:
// Serve puts it on loopback, and Isolation is the environment for a process that is pointed at it.
//
//	Time      The clock is time.Now, which a bubble controls, plus Advance. Options.ManualClock leaves
//	          only Advance. Every delay is zero unless Options sets it.
//	State     Groups and Group return copies, with tags and targets.
//	Outsiders Add, Edit and Remove change things behind the client's back. Lookup, Attach and Detach
//	          do what an importing cluster does. SetHealth decides a health check.
//	Faults    Inject answers with an error, fails targets inside a 200 or loses a reply. FailCreates
//	          and FailDeletes lead to the _FAILED states. Options.Rate throttles.
//	Steps     SetHooks runs a test's code before and after a call takes effect.
//	Cost      Calls is the log, with Of, Writes and Counts; ResetCalls empties it.
//
// The SDK tries a call three times, so a fault that the caller is to see needs Times: 3.
package lattice
