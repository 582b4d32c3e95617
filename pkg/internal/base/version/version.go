// Package version reports what was built.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"k8s.io/apimachinery/pkg/version"
)

// Set by the linker.
var release, commit string

// Get describes this build.
func Get() version.Info {
	info := version.Info{
		GitVersion: release,
		GitCommit:  commit,
		GoVersion:  runtime.Version(),
		Compiler:   runtime.Compiler,
		Platform:   runtime.GOOS + "/" + runtime.GOARCH,
	}
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		info.GitVersion = build.Main.Version
	}
	return info
}

// String describes this build in one line.
func String() string {
	info := Get()
	if info.GitCommit == "" {
		return fmt.Sprintf("%s (%s, %s)", info.GitVersion, info.GoVersion, info.Platform)
	}
	return fmt.Sprintf("%s (commit %s, %s, %s)", info.GitVersion, info.GitCommit, info.GoVersion, info.Platform)
}
