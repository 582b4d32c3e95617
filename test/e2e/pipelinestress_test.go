//go:build e2e && stress

package e2e

import "testing"

func TestStressPipeline(t *testing.T) { testPipeline(t, 100_000) }
