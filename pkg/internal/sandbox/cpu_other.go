//go:build !unix

package sandbox

import "time"

var started = time.Now()

// processCPU assumes a whole core, since no pod runs on these systems.
func processCPU() time.Duration { return time.Since(started) }
